"""Other layouts, chords and the clipboard, as X really sends them."""
import subprocess

import numpy
import pytest
from diagrams import GLYPHS, INKS, LINE_HEIGHT, Diagram, columns

# X's numbers for keys, by their position.
ESCAPE, CAPS_LOCK, LEFT_CONTROL, RIGHT_ALT, Q = "9", "66", "37", "108", "24"
TO_THE_SEED_BOX = ("Return", "Up", "Up", "Return")
TO_THE_RUN = ("Return", "Down", "Down", "Return")


@pytest.fixture
def lay_out(display):
    def setxkbmap(*arguments):
        subprocess.run(["setxkbmap", "-option", "", *arguments], env=display.environment,
                       check=True)

    display.press("shift")  # the layout is that of the keyboard last used
    yield setxkbmap
    setxkbmap("us")


def strike(game, *keys):
    """Holds keys down in order, by their numbers or names, and lets go of them."""
    game.display.xdotool("keydown", *keys, "keyup", *reversed(keys))


def shows(game, words):
    ink = numpy.isin(Diagram(game).pixels(), INKS)
    wanted = "".join(GLYPHS[letter] for letter in words)
    return any(wanted in columns(ink, y) for y in range(len(ink) - LINE_HEIGHT))


def seed_of(game):
    game.press(*TO_THE_RUN, "space")
    game.wait_for(game.actions)
    return game.state()["seed"]


@pytest.mark.parametrize("option, meanwhile", [("caps:swapescape", False), ("caps:escape", False),
                                               ("caps:swapescape", True)])
def test_caps_lock_as_escape_pauses_and_goes_back(lay_out, play, option, meanwhile):
    if not meanwhile:
        lay_out("-option", option)
    game = play("--seed", "attic")
    if meanwhile:
        lay_out("-option", option)
        game.press("shift")
    strike(game, CAPS_LOCK)
    game.press("Left")
    strike(game, CAPS_LOCK)
    game.press("space")
    assert game.wait_for(game.actions) == ["wait"]


def test_chords_play_no_turn_wherever_control_is(lay_out, play):
    lay_out("-option", "ctrl:swapcaps")
    game = play("--seed", "attic")
    strike(game, CAPS_LOCK, "s")
    game.press("super+a", "alt+d", "space")
    assert game.wait_for(game.actions) == ["wait"]


def test_altgr_types_in_the_seed_box_and_a_chord_does_not(lay_out, play):
    lay_out("de")
    game = play()
    game.press(*TO_THE_SEED_BOX)
    game.wait_for(lambda: shows(game, "Erase"))  # SDL drops text until the box is open
    strike(game, RIGHT_ALT, Q)
    strike(game, LEFT_CONTROL, "1")
    game.press("alt+b", "super+c", "shift+d")
    assert seed_of(game) == "@D"


def test_the_seed_box_takes_a_paste_from_another_program(play, display, tmp_path):
    (tmp_path / "copied").write_text("grün\n")
    with subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard", tmp_path / "copied"],
                          env=display.environment, stderr=subprocess.DEVNULL) as owner:
        try:
            game = play()
            game.press(*TO_THE_SEED_BOX, "ctrl+v", "shift+Insert", "super+v")
            assert seed_of(game) == "grün" * 3
        finally:
            owner.terminate()
