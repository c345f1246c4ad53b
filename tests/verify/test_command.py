"""`fairhaunt verify`, and whether the commands that it prints show what it says they do."""
import json
import os
import pty
import re
import subprocess
from pathlib import Path

import pytest

PROMISES = ["route", "keys", "regeneration", "flight"]
BREAKS_ALL_FOUR = 1


@pytest.fixture(scope="module")
def unguarded(program):
    seeds = f"{BREAKS_ALL_FOUR}..{BREAKS_ALL_FOUR}"
    return subprocess.run([program, "verify", "--seeds", seeds, "--no-guards", "--json"],
                          capture_output=True, text=True, check=False)


@pytest.fixture
def shown(program, unguarded):
    """What verify said of a promise, and what the command under that line prints."""
    def show(promise, more=""):
        said, command = re.search(f"^{promise}: (.*)\n(.*)", unguarded.stderr, re.M).groups()
        path = f"{Path(program).parent}:{os.environ['PATH']}"
        done = subprocess.run(["sh", "-c", command + more], env={**os.environ, "PATH": path},
                              stdout=subprocess.PIPE, text=True, check=False)
        return said, done.stdout
    return show


def place_in(said):
    return tuple(map(int, re.search(r"at (\d+),(\d+)", said).groups()))


def area_at(state, x, y):
    return next(area for area in state["areas"].values()
                if (area["x"], area["y"]) == (x // state["area_width"], y // state["area_height"]))


def test_without_guards_one_seed_breaks_every_promise(unguarded):
    assert unguarded.returncode == 1
    assert json.loads(unguarded.stdout)["violations"] == dict.fromkeys(PROMISES, 1)


def test_the_command_for_the_route_ends_with_the_target_cut_off(shown):
    said, printed = shown("route")
    state = json.loads(printed)
    assert f"turn {state['turn']}," in said

    player = state["player"]["x"], state["player"]["y"]
    area = area_at(state, *player)
    left, top = area["x"] * state["area_width"], area["y"] * state["area_height"]
    glyphs = {(left + x, top + y): glyph
              for y, row in enumerate(area["rows"]) for x, glyph in enumerate(row)}
    reached = [player]
    for x, y in reached:
        if glyphs[x, y] in state["walkable"]:
            reached += [step for step in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
                        if glyphs.get(step, "#") not in "#h" and step not in reached]
    assert place_in(said) in glyphs and place_in(said) not in reached


def test_the_command_for_keys_draws_a_floor_whose_keys_and_locks_differ(shown):
    _, printed = shown("keys", " --json")
    rooms = json.loads(printed)["rooms"]
    locks = sum(room[side] == 2 for room in rooms for side in ["door_right", "door_down"])
    assert sum(room["key"] for room in rooms) != locks


def test_the_command_for_regeneration_ends_with_an_area_changing_beside_the_player(shown):
    said, printed = shown("regeneration")
    state = json.loads(printed)
    [event] = [event for event in state["events"] if event["type"] == "area_regenerated"]
    x, y = place_in(said)
    assert area_at(state, x, y) == area_at(state, event["x"], event["y"])
    assert max(abs(x - state["player"]["x"]), abs(y - state["player"]["y"])) <= 10


def test_the_command_for_flight_names_the_same_tick(shown):
    said, printed = shown("flight")
    assert re.search(r"tick \d+", said).group() in printed


def test_each_command_has_the_mod_that_made_the_game(fairhaunt, program, tmp_path):
    mod = tmp_path / "ann's $mod"
    mod.mkdir()
    (mod / "creatures.json").write_text('{"rat": {"helth": 1}}')
    told = fairhaunt("verify", "--seeds", "1..2", "--no-guards", "--mod", mod, status=1).stderr
    commands = re.findall("^  (.*)", told, re.M)
    assert len(commands) == len(PROMISES)
    path = f"{Path(program).parent}:{os.environ['PATH']}"
    for command in commands:
        done = subprocess.run(["sh", "-c", command], capture_output=True, text=True, check=False,
                              env={**os.environ, "PATH": path})
        assert done.stdout and f"{mod}/creatures.json: rat.helth" in done.stderr


def test_the_result_is_the_same_for_any_number_of_jobs(fairhaunt):
    one, many = (fairhaunt("verify", "--seeds", "7..9", "--no-guards", "--jobs", jobs, status=1)
                 for jobs in [1, 5])
    assert (one.stdout, one.stderr) == (many.stdout, many.stderr)


def test_with_guards_it_says_what_it_met_and_nothing_else(fairhaunt):
    done = fairhaunt("verify", "--seeds", "0..0", "--json")
    report = json.loads(done.stdout)
    assert all(report.pop(count) > 0 for count in ["turns", "chairs_refused", "regenerations"])
    assert report == {"seeds": 1, "floors": 5, "stages": 5, "dead_ends": 0,
                      "violations": dict.fromkeys(PROMISES, 0)}
    assert done.stderr == ""


def test_a_terminal_is_shown_progress(program):
    ours, theirs = pty.openpty()
    subprocess.run([program, "verify", "--seeds", "1..2"], stderr=theirs, check=True)
    os.close(theirs)
    assert b"\r1 of 2 seeds" in os.read(ours, 1000)
    os.close(ours)


@pytest.mark.parametrize("seeds", ["5", "9..3", "..3", "3..", "-1..3", "a..b", "1..3..5", "1...3",
                                   "1..99999999999", "9" * 40 + "..1"])
def test_a_bad_range_is_repeated_in_the_refusal(fairhaunt, seeds):
    assert seeds in fairhaunt("verify", "--seeds", seeds, status=2).stderr
