"""Stopping the real program in every way, and finding all as it was left."""
import json
import signal

import pytest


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


def test_a_flight_that_is_killed_goes_on_from_the_same_tick(play, fairhaunt):
    first = play("--rocket", "--stage", "2", "--seed", "attic")
    first.wait_for(lambda: len(first.actions()) > 10)
    first.kill()
    flown = first.actions()
    assert first.state()["view"]["flight"]["tick"] == len(flown)

    second = play()
    second.press("Return")
    second.wait_for(lambda: len(second.actions()) > len(flown))
    second.quit()
    assert len(second.runs()) == 1 and second.actions()[:len(flown)] == flown
    unbroken = fairhaunt("sim", "--rocket", "--stage", 2, "--seed", "attic",
                         stdin="\n".join(second.actions())).stdout
    assert second.state() == json.loads(unbroken.splitlines()[-1])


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
