"""--guest and --night, on playing and on `sim`."""
import json

import pytest

GUESTS = ["sleepwalker", "governess", "porter", "conjuror"]
COMMANDS = [["sim"], ["--screenshot", "shot.png"]]


def first_state(fairhaunt, *flags):
    return json.loads(fairhaunt("sim", *flags).stdout.splitlines()[0])


def test_the_defaults(fairhaunt):
    state = first_state(fairhaunt)
    assert (state["guest"], state["night"]) == ("sleepwalker", 0)


@pytest.mark.parametrize("guest", GUESTS)
def test_any_guest_plays_on_any_night_with_nothing_opened(fairhaunt, guest):
    state = first_state(fairhaunt, "--guest", guest.upper(), "--night", 10)
    assert (state["guest"], state["night"]) == (guest, 10)


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("name", ["cook", "", "a: b, c", "é" * 20000], ids=len)
def test_an_unknown_guest_is_answered_with_all_the_names(fairhaunt, command, name):
    message = fairhaunt(*command, "--guest", name, status=2).stderr
    assert message.endswith(": " + ", ".join(GUESTS) + "\n")
    assert message.count("\n") == 1


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("night", ["-1", "11", "1.5", "two", ""])
def test_a_night_that_is_none(fairhaunt, command, night):
    assert "from 0 to 10" in fairhaunt(*command, "--night", night, status=2).stderr


@pytest.mark.parametrize("flags", [["--guest", "sleepwalker"], ["--night", "0"]])
def test_a_resumed_run_keeps_its_own_and_refuses_another(fairhaunt, tmp_path, flags):
    own = ["--guest", "porter", "--night", 3]
    fairhaunt("sim", "--run", "run", *own, stdin="wait\n")
    before = (tmp_path / "run").read_bytes()
    assert f"{flags[0]} contradicts" in fairhaunt("sim", "--run", "run", *flags, status=2).stderr
    assert (tmp_path / "run").read_bytes() == before
    for given in ([], own):
        state = first_state(fairhaunt, "--run", "run", *given)
        assert (state["guest"], state["night"], state["turn"]) == ("porter", 3, 1)


def test_the_window_plays_them(fairhaunt, tmp_path):
    fairhaunt("--seed", "s", "--guest", "conjuror", "--night", 7, "--frames", 1, "--data-dir", "d",
              env={"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"})
    state = json.loads(fairhaunt("show", *tmp_path.glob("d/runs/*.jsonl")).stdout)
    assert (state["guest"], state["night"]) == ("conjuror", 7)
