"""What is promised about run files, tried with real processes."""
import json
import os
import resource
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from support.runs import states_in

LEVEL = "1: rat\n#########\n#@.k...>#\n#......1#\n#########\n"
MIB = 1 << 20


@pytest.fixture
def run(fairhaunt, tmp_path):
    """A short run on a small level: a header, a state and three actions."""
    (tmp_path / "level.txt").write_text(LEVEL)
    fairhaunt("sim", "--level", "level.txt", "--run", "run", stdin="east\neast\nwait\n")
    return tmp_path / "run"


@pytest.fixture
def refused(fairhaunt, run):
    """Checks that both a reader and a writer refuse these bytes, and leave them as they are."""
    def check(data, cause):
        run.write_bytes(data)
        for command in (["show", "run"], ["show", "run", "--step", 0], ["sim", "--run", "run"]):
            done = fairhaunt(*command, stdin="wait\n", status=2)
            assert cause in done.stderr and not done.stdout
        assert run.read_bytes() == data
    return check


@pytest.fixture
def live(program, tmp_path):
    """A sim that has shown its first state, and waits for actions."""
    @contextmanager
    def start(*flags, **how):
        with subprocess.Popen([program, "sim", "--run", "run", *flags], cwd=tmp_path, text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE, bufsize=1, **how) as process:
            process.stdout.readline()
            yield process
    return start


def play(process, action):
    process.stdin.write(action + "\n")
    return process.stdout.readline()


def test_the_patches_add_up_to_what_was_shown(fairhaunt, tmp_path):
    shown = fairhaunt("sim", "--run", "run", stdin="auto\n" * 120 + "up\n").stdout.splitlines()
    header, _, *later = map(json.loads, (tmp_path / "run").read_text().splitlines())
    assert header == {"format": 1}
    assert "auto" not in {line["action"] for line in later}
    for state, printed in zip(states_in(tmp_path / "run"), map(json.loads, shown), strict=True):
        del printed["view"]
        assert state == printed
    for step in (0, 1, 77, 121):
        assert fairhaunt("show", "run", "--step", step).stdout == shown[step] + "\n"
    assert fairhaunt("show", "run").stdout == shown[-1] + "\n"
    assert "has 121 actions" in fairhaunt("show", "run", "--step", 122, status=2).stderr
    assert os.listdir(tmp_path) == ["run"]


def test_the_patches_add_up_from_one_floor_to_the_next(fairhaunt, tmp_path):
    shutil.copy(Path(__file__).parents[2] / "fixtures/format-1/flight.jsonl", tmp_path / "run")
    shown = fairhaunt("sim", "--run", "run", stdin="up\nskip\nauto\n").stdout.splitlines()
    *lines, whole, last = (tmp_path / "run").read_text().splitlines(keepends=True)
    (tmp_path / "patches").write_text("".join(lines) + last)
    before, landed, after = states = states_in(tmp_path / "patches")[-3:]
    assert landed == json.loads(whole)["state"]
    assert [{**state, "view": 0} for state in states] == [
        {**json.loads(line), "view": 0} for line in shown[1:]]
    for things in ("areas", "items", "creatures"):
        assert not before[things].keys() & after[things].keys()


@pytest.mark.parametrize("flags", [["--seed", "attic", "--difficulty", "hard"],
                                   ["--rocket", "--stage", "5"]])
def test_a_resumed_run_is_the_same_as_an_unbroken_one(fairhaunt, tmp_path, flags):
    whole = fairhaunt("sim", *flags, "--run", "whole", stdin="auto\n" * 150).stdout.splitlines()
    for part in range(5):
        given = [] if part % 2 else flags
        shown = fairhaunt("sim", *given, "--run", "parts", stdin="auto\n" * 30)
        assert shown.stdout.splitlines() == whole[part * 30:part * 30 + 31]
    assert (tmp_path / "parts").read_bytes() == (tmp_path / "whole").read_bytes()


@pytest.mark.parametrize("flags", [[], ["--rocket"]])
@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGTERM])
def test_a_killed_game_loses_no_turn_that_was_shown(fairhaunt, live, flags, end):
    with live(*flags) as process:
        shown = [play(process, "auto") for _ in range(12)]
        process.send_signal(end)
        assert process.wait() == -end
    assert fairhaunt("sim", "--run", "run").stdout == shown[-1]


def test_a_last_line_cut_at_any_byte_never_happened(fairhaunt, run):
    whole = run.read_bytes()
    before = fairhaunt("show", "run", "--step", 2).stdout
    start = whole.rindex(b"\n", 0, -1) + 1
    for size in range(start, len(whole)):
        run.write_bytes(whole[:size])
        assert fairhaunt("sim", "--run", "run", stdin="wait\n").stdout.startswith(before)
        assert run.read_bytes() == whole


def test_only_a_new_turn_cuts_a_torn_line_off(fairhaunt, run):
    whole = run.read_bytes()
    shown = fairhaunt("show", "run").stdout
    run.write_bytes(whole + b"\0" * 4000)
    assert fairhaunt("show", "run").stdout == shown
    assert fairhaunt("sim", "--run", "run").stdout == shown
    assert run.stat().st_size == len(whole) + 4000
    fairhaunt("sim", "--run", "run", stdin="wait\n")
    assert run.read_bytes().startswith(whole)
    assert json.loads(run.read_bytes()[len(whole):])["action"] == "wait"


def test_whatever_sim_begins_is_assisted_and_says_so(run):
    first = json.loads(run.read_bytes().splitlines()[1])
    assert first["assisted"] and first["by_sim"]


def test_sim_marks_a_players_run_once_it_plays_in_it(fairhaunt, live, run):
    unmarked = run.read_bytes().replace(b',"assisted":true,"by_sim":true', b"")
    run.write_bytes(unmarked)
    fairhaunt("sim", "--run", "run")
    fairhaunt("sim", "--run", "run", stdin="dance\n", status=2)
    assert run.read_bytes() == unmarked
    with live() as process:
        play(process, "wait")
        process.kill()
    mark, turn = map(json.loads, run.read_bytes()[len(unmarked):].splitlines())
    assert mark["assisted"] and "by_sim" not in mark and turn["action"] == "wait"


@pytest.mark.parametrize("closed, actions", [([1], b""), ([1], b"wait\n"), ([2], b"dance\n"),
                                             ([0], b""), ([0, 1, 2], b"")])
def test_a_run_never_takes_the_place_of_a_closed_stream(program, run, closed, actions):
    before = run.read_bytes()
    done = subprocess.run([program, "sim", "--run", run], input=actions, capture_output=True,
                          preexec_fn=lambda: [os.close(each) for each in closed], check=False)
    assert done.returncode == 2
    assert run.read_bytes() == before


@pytest.mark.parametrize("number, line, cause", [
    (1, b"{}", "format: is missing"),
    (1, b'{"format": 2}', "format 2 is newer"),
    (2, b'{"action": "wait", "patch": {}}', "state: is missing"),
    (2, b'{"state": {}}', "internal: is missing"),
    (3, b"", "the line is not JSON"),
    (3, b'{"action": "east", "pa', "the line is not JSON"),
    (3, b"[" * 100000, "the line is not JSON"),
    (5, b"\xff\0", "the line is not JSON"),
    (4, b"[]", "must be an object"),
    (4, b'{"action": "dance", "patch": {}}', 'action: "dance" is not one of'),
    (4, b'{"action": "wait", "patch": 3}', "patch: must be an object"),
    (4, b'{"action": "wait", "patch": {"internal": {"version": 99}}}',
     "internal: version 99 is newer"),
    # The next line moves the player back on to the floor, so only this one shows the fault.
    (3, b'{"action": "wait", "patch": {"player": {"x": 0}}}', "the player is at 0,1"),
], ids=lambda value: str(value)[:30])
def test_damage_is_refused_with_its_line(run, refused, number, line, cause):
    lines = run.read_bytes().split(b"\n")
    lines[number - 1] = line
    refused(b"\n".join(lines) + b"torn", f"run:{number}: {cause}")


def test_a_file_without_its_first_two_lines_is_refused(refused):
    refused(b"", "run:1: the file ends before")
    refused(b'{"format": 1}\n{"state": {', "run:2: the file ends before")


def test_a_whole_state_is_no_action_and_unknown_fields_are_ignored(fairhaunt, run):
    shown = fairhaunt("show", "run").stdout
    known = json.dumps({"state": {**json.loads(shown), "weather": "fog"}, "note": 1})
    run.write_text(run.read_text().replace('"format"', '"by": "me", "format"') + known + "\n")
    assert fairhaunt("show", "run", "--step", 3).stdout == shown
    fairhaunt("show", "run", "--step", 4, status=2)
    last = fairhaunt("sim", "--run", "run", stdin="wait\n").stdout.splitlines()[-1]
    assert fairhaunt("show", "run", "--step", 4).stdout == last + "\n"


def test_a_run_saved_by_an_editor(fairhaunt, run):
    shown = fairhaunt("show", "run").stdout
    run.write_bytes(b"\xef\xbb\xbf" + run.read_bytes().replace(b"\n", b" \r\n"))
    assert fairhaunt("sim", "--run", "run", stdin="wait\n").stdout.startswith(shown)
    fairhaunt("show", "run", "--step", 4)


def test_loading_never_runs_the_rules(fairhaunt, run):
    with run.open("a") as file:
        file.write('{"action": "north", "patch": {"turn": 900, "player": {"x": 1, "wax": 7}}}\n')
    state = json.loads(fairhaunt("show", "run").stdout)
    assert (state["turn"], state["player"]["x"], state["player"]["wax"]) == (900, 1, 7)


def test_the_limits(fairhaunt, run, refused):
    whole = run.read_bytes()
    longest = b'{"action": "wait", "patch": {}}'.ljust(4 * MIB)
    run.write_bytes(whole + longest + b"\n")
    fairhaunt("show", "run", "--step", 4)
    refused(whole + longest + b" \n", "run:6: the line is over the limit of 4 MiB")
    os.truncate(run, 256 * MIB + 1)
    for command in (["show", "run"], ["sim", "--run", "run"]):
        assert "over the limit of 256 MiB" in fairhaunt(*command, status=2).stderr
    assert run.stat().st_size == 256 * MIB + 1


def test_a_second_writer_is_refused_and_a_reader_is_not(fairhaunt, live, tmp_path):
    for _ in ("begun", "resumed"):
        with live() as process:
            shown = play(process, "wait")
            before = (tmp_path / "run").read_bytes()
            assert "in use" in fairhaunt("sim", "--run", "run", stdin="wait\n", status=2).stderr
            assert (tmp_path / "run").read_bytes() == before
            assert fairhaunt("show", "run").stdout == shown


@pytest.mark.parametrize("flags", [["--seed", "other"], ["--difficulty", "easy"], ["--no-guards"],
                                   ["--invulnerable"], ["--rocket"], ["--level", "other.txt"]])
def test_a_flag_that_contradicts_the_file(fairhaunt, run, flags):
    (run.parent / "other.txt").write_text(LEVEL.replace("k.", ".k"))
    before = run.read_bytes() + b"torn"
    run.write_bytes(before)
    assert f"{flags[0]} contradicts" in fairhaunt("sim", "--run", "run", *flags, status=2).stderr
    assert run.read_bytes() == before
    fairhaunt("sim", "--run", "run", "--seed", 1, "--difficulty", "normal", "--level", "level.txt")


def size_limit(size):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


def test_a_turn_that_cannot_be_saved_is_told_and_not_shown(live, run):
    whole = run.read_bytes()
    with live(**size_limit(len(whole) + 20)) as process:
        assert play(process, "wait") == ""
        assert process.wait() == 2
        assert "run: the run cannot be saved: File too large" in process.stderr.read()
    assert run.read_bytes() == whole


def test_the_first_two_lines_appear_together_or_not_at_all(live, tmp_path):
    with live(**size_limit(100)) as process:
        assert process.wait() == 2
    assert not os.listdir(tmp_path)


def test_a_path_that_can_hold_no_run(fairhaunt, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "No such file" in fairhaunt("sim", "--run", "no/run", status=2).stderr
    assert "No such file" in fairhaunt("show", "run", status=2).stderr
    for path in (".", "pipe"):
        assert "ordinary file" in fairhaunt("show", path, status=2).stderr
        fairhaunt("sim", "--run", path, status=2)
