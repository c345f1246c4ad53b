"""Stopping the real program in every way, and finding all as it was left."""
import json
import signal
from pathlib import Path

import pytest

FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1"


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_continue_goes_on_as_an_unbroken_run_would(play, fairhaunt, stop):
    first = play("--seed", "attic")
    first.press("Right", "Up", "Left", "space", "Down")
    first.wait_for(lambda: len(first.actions()) == 5)
    first.process.send_signal(stop)
    first.process.wait()

    second = play()
    second.press("Return", "Left", "space")
    second.wait_for(lambda: len(second.actions()) == 7)
    assert len(second.runs()) == 1
    unbroken = fairhaunt("sim", "--seed", "attic", stdin="\n".join(second.actions())).stdout
    assert second.state() == json.loads(unbroken.splitlines()[-1])


def test_a_flight_that_is_killed_goes_on_from_the_same_tick(play, fairhaunt, tmp_path):
    in_flight = (FORMAT_1 / "flight.jsonl").read_text()
    in_flight = in_flight.replace('"invulnerable":true', '"invulnerable":false')
    (tmp_path / "data/runs").mkdir(parents=True)
    for name in "data/runs/run.jsonl", "unbroken.jsonl":
        (tmp_path / name).write_text(in_flight)

    first = play()
    before = len(first.actions())
    first.press("Return")
    first.wait_for(lambda: len(first.actions()) > before + 3)
    first.kill()
    flown = first.actions()

    second = play()
    second.press("Return")
    second.wait_for(lambda: len(second.actions()) > len(flown))
    second.quit()
    assert len(second.runs()) == 1 and second.actions()[:len(flown)] == flown
    unbroken = fairhaunt("sim", "--run", "unbroken.jsonl",
                         stdin="\n".join(second.actions()[before:])).stdout
    assert second.state() == json.loads(unbroken.splitlines()[-1])


def test_the_overlay_marks_a_run_that_is_then_killed(play):
    game = play("--seed", "attic")
    game.press("F1")
    game.wait_for(lambda: b'"assisted":true}\n' in game.runs()[-1].read_bytes())
    game.kill()
    assert json.loads(game.runs()[-1].read_bytes().splitlines()[-1])["assisted"]


def test_a_mod_marks_a_run_that_it_begins_or_continues(play, tmp_path):
    def marked(run):
        return json.loads(run.read_bytes().splitlines()[-1]).get("assisted")

    (tmp_path / "mod").mkdir()
    (tmp_path / "mod" / "difficulties.json").write_text('{"normal": {"hearts": 9}}')
    plain = play("--seed", "attic")
    plain.quit()
    [run] = plain.runs()
    assert not marked(run)

    continued = play("--mod", "mod")
    continued.press("Return")
    continued.wait_for(lambda: b'"assisted":true}\n' in run.read_bytes())
    continued.kill()

    begun = play("--mod", "mod", "--seed", "attic")
    begun.kill()
    assert [marked(each) for each in begun.runs()] == [True, True]


def test_quit_in_the_pause_menu_ends_the_program_and_keeps_the_run(play):
    game = play("--seed", "attic")
    game.press("space", "Escape", "Up", "Return")
    assert game.process.wait(60) == 0
    assert game.actions() == ["wait"]


def test_the_windows_size_and_full_screen_are_remembered(play, display):
    def stored(game):
        return json.loads((game.folder / "settings.json").read_text())

    first = play()
    display.xdotool("windowsize", "--sync", first.id, "700", "600")
    first.wait_for(lambda: first.picture().getbbox()[2:] == (700, 600))
    first.quit()

    second = play(size=None)
    assert second.picture().getbbox()[2:] == (700, 600)
    second.press("F11")
    second.wait_for(lambda: stored(second)["full_screen"])
    second.quit()
    assert (stored(second)["window_width"], stored(second)["window_height"]) == (700, 600)
