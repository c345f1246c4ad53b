"""The real program in a real window, on a private X server, with real keys and clicks.

    def test_waiting(play):
        game = play("--seed", "attic")
        game.press("space")
        game.wait_for(lambda: game.actions() == ["wait"])

Events are handled in the order that they are sent, so wait only before looking at a result.
"""
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import ImageGrab

sys.path.insert(0, str(Path(__file__).parents[2] / "tools"))
from display import private_display  # noqa: E402

PATIENCE = 60  # seconds; only a failing test waits this long


class Window:
    def __init__(self, display, command, folder, **options):
        self.display, self.program, self.folder = display, command[0], folder
        self.id = None
        self.log = folder.with_name(f"stderr-{time.monotonic_ns()}.txt")
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, env=display.environment, stderr=log,
                                            cwd=folder.parent, **options)

    def take_focus(self):
        returning = self.id is not None
        self.id = self.wait_for(self.find)
        self.display.xdotool("windowmove", self.id, "0", "0", "windowfocus", "--sync", self.id)
        self.wait_for(lambda: self.picture().getbbox())
        if returning:
            time.sleep(0.5)  # the game ignores what arrives along with the focus

    def find(self):
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid)]
        return subprocess.run(search, env=self.display.environment, capture_output=True, text=True,
                              check=False).stdout.strip()

    def wait_for(self, condition):
        """Returns the condition's first true answer. Fails if the game ends or none comes."""
        deadline = time.monotonic() + PATIENCE
        while not (answer := condition()):
            assert self.process.poll() is None, f"the game ended: {self.errors()}"
            assert time.monotonic() < deadline, f"it never happened. {self.errors()}"
            time.sleep(0.03)
        return answer

    def press(self, *keys):
        """By X's names: "Right", "space", "shift+Up", "F1"."""
        self.display.press(*keys)

    def point(self, x, y):
        self.display.xdotool("mousemove", str(x), str(y))

    def click(self, x, y, button=1):
        self.display.xdotool("mousemove", str(x), str(y), "click", str(button))

    def picture(self):
        """What is on the screen, as a PIL image. The window's corner is at 0,0."""
        return ImageGrab.grab(xdisplay=self.display.name)

    def pixels_of(self, colour):
        """How many pixels have exactly this (red, green, blue)."""
        return sum(count for count, each in self.picture().getcolors(1 << 20) if each == colour)

    def runs(self):
        return sorted(self.folder.glob("runs/*.jsonl"))

    def actions(self):
        """All that the newest run file holds."""
        lines = self.runs()[-1].read_bytes().split(b"\n")[:-1] if self.runs() else []
        return [line["action"] for line in map(json.loads, lines) if "action" in line]

    def state(self):
        """The last state in the newest run file."""
        return json.loads(subprocess.check_output([self.program, "show", self.runs()[-1]]))

    def errors(self):
        return self.log.read_text(errors="replace")

    def quit(self):
        """By SIGTERM. A sanitizer's report, of a leak too, shows in the exit status."""
        self.process.terminate()
        assert self.process.wait(PATIENCE) == 0, self.errors()

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture(scope="module")
def display():
    tools = ("Xvfb", "xdotool", "setxkbmap", "xclip", "xprop", "openbox", "wmctrl")
    missing = [tool for tool in tools if not shutil.which(tool)]
    if missing:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"window tests need {', '.join(missing)}")
    with private_display() as server:
        yield server


@pytest.fixture
def play(display, program, tmp_path):
    """Starts the game, and returns its Window once it has drawn a frame and has the keyboard.

    It runs in tmp_path, and every game of one test has the data folder tmp_path/data. `size` may
    be None, and other options go to Popen. A game that is left open must then quit cleanly. Only a
    `newcomer` is welcomed before the title."""
    windows = []

    def start(*arguments, size="960x540", newcomer=False, **options):
        folder = tmp_path / "data"
        if not (arguments or newcomer or folder.exists()):
            folder.mkdir()
            (folder / "settings.json").write_text("{}")
        command = [program, "--data-dir", folder, *(["--size", size] if size else []), *arguments]
        windows.append(Window(display, list(map(str, command)), folder, **options))
        windows[-1].take_focus()
        return windows[-1]

    yield start
    try:
        for window in windows:
            if window.process.returncode is None:
                window.quit()
    finally:
        for window in windows:
            window.kill()
