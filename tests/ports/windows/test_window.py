"""Play Fairhaunt.exe in a real window, with real keys."""
import json
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (answer := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return answer


@contextmanager
def started(wine, program, *arguments, title="^Fairhaunt$"):
    """Gives the process once its window has the keyboard, and kills it afterwards."""
    with subprocess.Popen(["wine", program, *arguments], env=wine.environment, cwd="/") as process:
        try:
            window = wine.xdotool("search", "--sync", "--onlyvisible", "--name", title)
            wait_for(lambda: len(ImageGrab.grab(xdisplay=wine.name).getcolors(1 << 20)) > 8)
            wine.xdotool("mousemove", "--window", window, "2", "2", "windowfocus", "--sync", window)
            time.sleep(1)  # the game ignores what arrives along with the focus
            yield process
        finally:
            process.kill()
    wait_for(lambda: not ImageGrab.grab(xdisplay=wine.name).getbbox())


@pytest.fixture
def saves(wine):
    [appdata] = Path(wine.environment["WINEPREFIX"]).glob("drive_c/users/*/AppData/Roaming")
    shutil.rmtree(appdata / "fairhaunt", ignore_errors=True)
    return appdata / "fairhaunt"


def actions(saves):
    return [line["action"] for run in saves.glob("runs/*.jsonl")
            for line in map(json.loads, run.read_bytes().split(b"\n")[:-1]) if "action" in line]


def test_it_takes_keys_is_killed_and_continues(wine, bundle, saves, on_windows, on_linux):
    with started(wine, bundle / "Play Fairhaunt.exe", "--seed", "attic"):
        wine.press("Right", "Up", "Left", "space", "Down")
        wait_for(lambda: len(actions(saves)) == 5)
        [run] = saves.glob("runs/*.jsonl")
        assert b"another game is writing it" in on_windows("sim", "--run", run).stderr
        assert on_windows("show", run).returncode == 0
    assert actions(saves) == ["east", "north", "west", "wait", "south"]

    with started(wine, bundle / "Play Fairhaunt.exe") as game:
        wine.press("Return", "Left", "space")
        wait_for(lambda: len(actions(saves)) == 7 and list(saves.glob("runs/*")) == [run])
        wine.press("alt+F4")
        assert game.wait(60) == 0
    unbroken = on_linux("sim", "--seed", "attic", stdin="\n".join(actions(saves)).encode())
    assert on_linux("show", run).stdout == unbroken.stdout.splitlines(keepends=True)[-1]


def test_a_failure_to_start_is_shown_in_a_box(wine, bundle, tmp_path):
    alone = shutil.copy(bundle / "Play Fairhaunt.exe", tmp_path)
    with started(wine, alone, title="^Fairhaunt cannot go on$") as game:
        wine.press("Return")
        assert game.wait(60) == 2
