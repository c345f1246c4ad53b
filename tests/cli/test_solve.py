"""`fairhaunt solve`, checked as a user would check it: through `sim`."""
import json
import os
import pty
import subprocess
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]
LESSONS = sorted(TESTS.parent.glob("levels/lessons/*"))
LESSON = LESSONS[0]
BLOCKED = "countdown: 20\nwax: 0\n1: lodger\n#########\n#@...1.>#\n#########\n"


def assert_wins_unhurt(fairhaunt, actions, *flags):
    assert not {"auto", "skip"} & set(actions.split())
    states = fairhaunt("sim", *flags, stdin=actions).stdout.splitlines()
    assert not any('"player_hurt"' in state for state in states[1:])
    assert json.loads(states[-1])["phase"] == "won"


@pytest.mark.parametrize("flags", [
    ["--seed", "attic", "--difficulty", "easy", "--guest", "porter", "--night", 2,
     "--mod", TESTS / "cases/steady"],
    *(["--level", lesson] for lesson in LESSONS),
], ids=lambda flags: Path(flags[1]).stem)
def test_sim_wins_with_its_answer_which_never_changes(fairhaunt, flags):
    done = fairhaunt("solve", *flags)
    assert done.stderr == ""
    assert_wins_unhurt(fairhaunt, done.stdout, *flags)
    assert fairhaunt("solve", *flags).stdout == done.stdout


def test_it_goes_on_from_any_step_of_a_run_and_leaves_the_file_alone(fairhaunt, tmp_path):
    whole = fairhaunt("solve", "--level", LESSON).stdout.splitlines(keepends=True)
    fairhaunt("sim", "--level", LESSON, "--run", "run", stdin="".join(whole[:5]))
    before = (tmp_path / "run").read_bytes()
    from_two = fairhaunt("solve", "--run", "run", "--step", 2).stdout
    from_last = fairhaunt("solve", "--run", "run").stdout
    assert (tmp_path / "run").read_bytes() == before
    assert_wins_unhurt(fairhaunt, "".join(whole[:2]) + from_two, "--level", LESSON)
    assert_wins_unhurt(fairhaunt, from_last, "--run", "run")
    assert fairhaunt("solve", "--run", "run").stdout == ""


@pytest.mark.parametrize("flags", [["--level", "blocked"], ["--effort", 100]])
def test_it_says_that_it_found_none_and_prints_no_action(fairhaunt, tmp_path, flags):
    (tmp_path / "blocked").write_text(BLOCKED)
    done = fairhaunt("solve", *flags, status=1)
    assert done.stdout == ""
    assert "found no way" in done.stderr


@pytest.mark.parametrize("flags, cause", [
    (["--step", 0], "--step needs --run"),
    (["--run", "missing"], "missing"),
    (["--level", "missing"], "missing"),
    (["--run", "run", "--step", 2], "there is no step 2"),
    (["--run", "run", "--guest", "porter"], "--guest contradicts"),
    (["--guest", "cook"], ": sleepwalker, governess, porter, conjuror\n"),
    (["--night", 11], "from 0 to 10"),
    (["--effort", 0], "--effort"),
])
def test_bad_usage(fairhaunt, tmp_path, flags, cause):
    fairhaunt("sim", "--run", "run", stdin="wait\n")
    done = fairhaunt("solve", *flags, status=2)
    assert done.stdout == ""
    assert cause in done.stderr
    assert not (tmp_path / "missing").exists()


def test_a_terminal_is_shown_progress(program):
    ours, theirs = pty.openpty()
    subprocess.run([program, "solve"], stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    os.close(theirs)
    assert b" actions tried" in os.read(ours, 1000)
    os.close(ours)
