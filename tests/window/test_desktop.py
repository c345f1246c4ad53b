"""Under a real window manager, on a display of 1280 x 720."""
import json
import re
import subprocess
import time

import pytest

WHOLE_DISPLAY = (1280, 720)
AT_REST = 0.6  # seconds; the game looks at its window once that has been still for a while


def ask(display, *command):
    return subprocess.run(command, env=display.environment, capture_output=True, text=True,
                          check=False).stdout


@pytest.fixture(scope="module", autouse=True)
def openbox(display, tmp_path_factory):
    home = str(tmp_path_factory.mktemp("openbox"))
    environment = {**display.environment, "XDG_CONFIG_HOME": home, "XDG_CACHE_HOME": home}
    with subprocess.Popen(["openbox", "--sm-disable", "--startup", "echo ready"], env=environment,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as manager:
        assert "ready\n" in manager.stdout
        yield
        manager.terminate()


@pytest.fixture
def play(play):
    """Waits for the title's sky too, since the manager draws the frame before the game is ready."""
    def start(**options):
        game = play(**options)
        game.wait_for(lambda: game.picture().crop((100, 100, 400, 400)).getbbox())
        return game
    return start


def size(game):
    said = game.display.xdotool("getwindowgeometry", game.id)
    return tuple(map(int, re.search(r"Geometry: (\d+)x(\d+)", said).groups()))


def comes_to(game, condition):
    game.wait_for(lambda: condition(size(game)))
    time.sleep(AT_REST)


def tell_manager(game, change):
    ask(game.display, "wmctrl", "-i", "-r", game.id, "-b", change)


def resized(game):
    game.display.xdotool("windowsize", game.id, "700", "600")
    comes_to(game, lambda now: now == (700, 600))
    return game


def remembered(game):
    game.quit()
    settings = json.loads((game.folder / "settings.json").read_text())
    return settings["window_width"], settings["window_height"], settings["full_screen"]


@pytest.mark.parametrize("wanted", ["4000x3000", "1280x720"])
def test_the_window_opens_within_the_display_frame_and_all(play, wanted):
    game = play(size=wanted)
    frame = ask(game.display, "xprop", "-id", game.id, "_NET_FRAME_EXTENTS")
    left, right, top, bottom = map(int, re.findall(r"\d+", frame))
    width, height = size(game)
    assert top > 0 and (left + width + right, top + height + bottom) == WHOLE_DISPLAY


def test_a_maximised_size_is_not_remembered(play):
    game = resized(play())
    tell_manager(game, "add,maximized_vert,maximized_horz")
    comes_to(game, lambda now: now[0] == 1280)
    assert remembered(game) == (700, 600, False)


def test_full_screen_by_the_manager_is_remembered_and_its_size_is_not(play):
    game = resized(play())
    tell_manager(game, "add,fullscreen")
    comes_to(game, lambda now: now == WHOLE_DISPLAY)
    assert remembered(game) == (700, 600, True)

    game = play(size=None)
    comes_to(game, lambda now: now == WHOLE_DISPLAY)
    game.press("F11")
    comes_to(game, lambda now: now == (700, 600))
    assert remembered(game) == (700, 600, False)


def test_f11_undoes_whatever_the_manager_has_done(play):
    game = play()
    tell_manager(game, "add,fullscreen")
    comes_to(game, lambda now: now == WHOLE_DISPLAY)
    game.press("F11")
    comes_to(game, lambda now: now == (960, 540))
    game.press("F11")
    comes_to(game, lambda now: now == WHOLE_DISPLAY)
    tell_manager(game, "remove,fullscreen")
    comes_to(game, lambda now: now == (960, 540))
    game.press("F11")
    comes_to(game, lambda now: now == WHOLE_DISPLAY)
    assert remembered(game)[2]
