"""`fairhaunt sim`: the state that it prints, and what it makes of its flags and its input."""
import json
import subprocess

import pytest

HALL = "countdown: 2\n1: rat\n#########\n#@.....>#\n#.k.....#\n#########\n"
CORRIDOR = "countdown: 2\n@....>\n"


@pytest.fixture
def sim(fairhaunt, tmp_path):
    def run(*flags, actions="", level=None):
        if level:
            (tmp_path / "level.txt").write_text(level)
            flags += ("--level", "level.txt")
        lines = fairhaunt("sim", *flags, stdin=actions.replace(" ", "\n")).stdout.splitlines()
        return [json.loads(line) for line in lines]
    return run


def leaves(value):
    if isinstance(value, (dict, list)):
        for member in value.values() if isinstance(value, dict) else value:
            yield from leaves(member)
    else:
        yield value


def test_the_public_fields(sim, fairhaunt):
    state = sim("--seed", "attic")[0]
    assert list(state) == ["seed", "guest", "night", "phase", "turn", "floor", "chair_in",
                           "area_width", "area_height", "walkable", "player", "chair_queue",
                           "areas", "items", "creatures", "events", "internal", "view"]
    assert (state["seed"], state["phase"], state["turn"]) == ("attic", "house", 0)
    assert list(state["player"]) == ["x", "y", "facing", "hearts", "wax", "light", "keys",
                                     "relics"]
    assert {tuple(item) for item in state["items"].values()} == {("kind", "x", "y")}
    assert {tuple(creature) for creature in state["creatures"].values()} == {
        ("kind", "x", "y", "health", "stunned", "aim", "boss")}
    rooms = json.loads(fairhaunt("map", "--seed", "attic", "--json").stdout)["rooms"]
    for room, area in zip(rooms, state["areas"].values(), strict=True):
        assert area == {**room, "status": 0 if room["room_type"] == "start" else -1,
                        "regenerated": 0, "purpose": area["purpose"], "rows": area["rows"]}
        assert set("".join(area["rows"])) <= set("#.h>+=%")
        assert [len(row) for row in area["rows"]] == [state["area_width"]] * state["area_height"]
    assert state["areas"]["0"]["purpose"] == "start"
    assert [type(kind) for kind in state["chair_queue"]] == [str] * 3


def test_a_stored_state_has_no_null_and_no_wide_number(sim):
    for state in sim(actions="auto " * 20) + sim("--rocket", actions="up skip"):
        del state["view"]
        for leaf in leaves(state):
            assert isinstance(leaf, str) or (isinstance(leaf, int) and abs(leaf) < 2**31)


def test_the_view_foretells_the_chair(sim):
    first, ready, after = sim(level=HALL, actions="east east")
    assert first["view"] == {"chairs": {}}
    assert ready["view"]["chairs"]["east"] == {"x": 4, "y": 1, "falls": True}
    assert ready["view"]["chairs"]["south"] == {"x": 2, "y": 3, "falls": False}
    assert {"type": "chair_fell", "x": 4, "y": 1, "from": [4, 1],
            "kind": "plain"} in after["events"]
    assert after["areas"]["0"]["rows"][1] == "#...h..>#"


def test_a_chair_is_refused_only_with_the_guards_on(sim):
    states = sim(level=CORRIDOR, actions="east east east east east")
    assert {"type": "chair_refused", "x": 3, "y": 0, "from": [3, 0],
            "reason": "route"} in states[2]["events"]
    assert states[-1]["phase"] == "won"
    assert sim("--no-guards", level=CORRIDOR, actions="east east")[2]["areas"]["0"]["rows"] == [
        "...h.>"]


def test_an_action_that_does_not_apply_changes_only_events(sim):
    states = sim(level=HALL, actions="north up skip")
    assert [state.pop("events")[0]["reason"] for state in states[1:]] == [
        "wall", "wrong_phase", "wrong_phase"]
    del states[0]["events"]
    assert states == states[:1] * 4


def test_a_stage_is_the_one_that_rocket_prints_and_ends_won(sim, fairhaunt):
    ticks = fairhaunt("rocket", "--seed", "x", "--stage", 3, "--json").stdout.splitlines()[1:201]
    ticks = [json.loads(tick) for tick in ticks]
    states = sim("--seed", "x", "--rocket", "--stage", "3",
                 actions=" ".join(tick["input"] for tick in ticks) + " skip")
    assert ticks[-1]["obstacles"]
    for tick, state in zip(ticks, states[1:]):
        assert state["view"]["flight"] == {
            key: tick[key] for key in ("tick", "x", "y", "obstacles")}
    assert states[-1]["phase"] == "won"


def test_actions_saved_by_an_editor(fairhaunt):
    assert (fairhaunt("sim", stdin="\ufeffEast \r\n\r\n\twait").stdout
            == fairhaunt("sim", stdin="east\nwait\n").stdout)


def test_an_unknown_word_ends_it(fairhaunt):
    done = fairhaunt("sim", stdin="wait\ndance\nwait\n", status=2)
    assert len(done.stdout.splitlines()) == 2
    assert 'standard input:2: "dance" is no action' in done.stderr


@pytest.mark.parametrize("line", ["east" + " " * 251 + "west", "east\0west", "east west"],
                         ids=["long", "zero", "two"])
def test_a_line_is_never_taken_in_part(fairhaunt, line):
    done = fairhaunt("sim", stdin=line + "\n", status=2)
    assert len(done.stdout.splitlines()) == 1
    assert "standard input:1: " in done.stderr


def test_a_full_standard_output_is_told(program):
    with open("/dev/full", "wb") as full:
        done = subprocess.run([program, "sim"], input=b"wait\n", stdout=full,
                              stderr=subprocess.PIPE, check=False)
    assert done.returncode == 2 and b"standard output: No space left" in done.stderr


def test_the_difficulty_is_read_in_either_case(sim):
    assert sim("--difficulty", "Hard") == sim("--difficulty", "hard") != sim()


def test_invulnerable_keeps_the_hearts_full_and_rockets_still_crash(sim):
    den = "1: rat\n@1.>\n"
    assert sim(level=den, actions="wait " * 60)[-1]["phase"] == "dead"
    states = sim("--invulnerable", level=den, actions="wait " * 60)
    assert {state["player"]["hearts"] for state in states} == {states[0]["player"]["hearts"]}
    states = sim("--invulnerable", "--rocket", actions="coast " * 900)
    crash = next(state for state in states if state["phase"] != "rocket")
    assert crash["phase"] == "won"
    assert "flight_crashed" in [event["type"] for event in crash["events"]]


@pytest.mark.parametrize("seed", ["%s%n", "../../x", 'a "b"\\\n', "château", "007", "-1"])
def test_a_seed_is_only_text(sim, seed):
    assert sim("--seed", seed)[0]["seed"] == seed


@pytest.mark.parametrize("flags, cause", [
    (["--seed", ""], "a seed is 1 to 255 bytes"),
    (["--seed", "x" * 256], "a seed is 1 to 255 bytes"),
    (["--seed", "caf\udce9"], "UTF-8"),
    (["--stage", "2"], "--stage needs --rocket"),
    (["--rocket", "--stage", "6"], "from 1 to 5"),
    (["--rocket", "--level", "x"], "cannot be used together"),
    (["--difficulty", "cruel"], "cruel"),
    (["--level", "nowhere.txt"], "nowhere.txt: No such file"),
    (["--level", "."], "Is a directory"),
])
def test_bad_flags(fairhaunt, flags, cause):
    done = fairhaunt("sim", *flags, status=2)
    assert cause in done.stderr and not done.stdout


@pytest.mark.parametrize("level, cause", [
    ("@h>", "fails the exit check"),
    ("@>\n" + ("k" * 200 + "\n") * 3, "600 items, and a game has room for 512"),
    ("1: rat\n@>" + "1" * 81, "81 creatures, and a game has room for 80"),
    ("@>\n" + ";" * 2**20, "over the limit of 1 MiB"),
], ids=["route", "items", "creatures", "size"])
def test_a_level_that_cannot_be_played(fairhaunt, tmp_path, level, cause):
    (tmp_path / "la pièce %s.txt").write_text(level)
    error = fairhaunt("sim", "--level", "la pièce %s.txt", status=2).stderr
    assert "la pièce %s.txt: " in error and cause in error


def test_with_the_guards_off_any_level_plays(sim):
    assert sim("--no-guards", level="@h>")[0]["phase"] == "house"
