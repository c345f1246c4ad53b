"""Playing with real keys and clicks."""
import subprocess
import time

import pytest
from diagrams import Diagram

HALL = "countdown: 3\n" + "\n".join(["#" * 30, "#" + "." * 28 + "#", "#@" + "." * 26 + ">#",
                                     "#" + "." * 28 + "#", "#" * 30])
WAVE_TARGET = (0xb4, 0x5a, 0xe6)


@pytest.fixture
def hall(tmp_path):
    (tmp_path / "hall.txt").write_text(HALL)
    return "--level", "hall.txt"


def test_keys_move_the_player_a_chair_falls_and_f1_opens_the_overlay(play, hall):
    game = play(*hall)
    game.press("Right", "d", "l")
    game.wait_for(lambda: game.actions() == ["east"] * 3)
    state = game.state()
    assert (state["player"]["x"], state["player"]["y"]) == (4, 2)
    assert {"type": "chair_fell", "x": 5, "y": 2, "from": [5, 2],
            "kind": "plain"} in state["events"]

    assert not game.pixels_of(WAVE_TARGET)
    game.press("F1")
    game.wait_for(lambda: game.pixels_of(WAVE_TARGET))
    game.press("F1")
    game.wait_for(lambda: not game.pixels_of(WAVE_TARGET))


def test_every_set_of_keys_walks_waits_and_throws_sparks(play, hall):
    game = play(*hall)
    game.press("w", "s", "a", "Up", "Down", "Left", "k", "j", "h",
               "KP_Up", "KP_Down", "KP_Left", "KP_Right", "KP_Begin", "space", "shift+Right")
    game.wait_for(lambda: game.actions() == ["north", "south", "west"] * 4 +
                  ["east", "wait", "wait", "spark-east"])


@pytest.fixture
def french_keyboard(display):
    def lay_out(name):
        subprocess.run(["setxkbmap", name], env=display.environment, check=True)

    display.press("shift")  # the layout is that of the keyboard last used
    lay_out("fr")
    yield
    lay_out("us")


def test_on_a_french_keyboard_the_keys_under_the_same_fingers_walk(french_keyboard, play, hall):
    game = play(*hall)
    game.press("z", "s", "q", "d", "w", "a", "space")
    game.wait_for(lambda: "wait" in game.actions())
    assert game.actions() == ["north", "south", "west", "east", "wait"]


def test_on_a_french_keyboard_prompts_show_its_own_signs(french_keyboard, play):
    lab = Diagram(play("--lab", "room-map"))
    lab.press("Shift_L")  # the keys are listed while nothing is pointed at
    lab.says("P play ; : step")


def test_a_held_key_repeats_and_leaves_no_backlog(play, hall, display):
    game = play(*hall)
    display.xdotool("keydown", "space")
    try:
        game.wait_for(lambda: len(game.actions()) >= 4)
    finally:
        display.xdotool("keyup", "space")
    game.press("Up")
    game.wait_for(lambda: "north" in game.actions())
    time.sleep(0.4)  # long enough for several repeats, had they gone on
    assert game.actions()[-1] == "north"
