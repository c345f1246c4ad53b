"""A private X server, and the real game on it, with real keys and the software renderer."""
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator

SIZE = (1280, 720)


class Display:
    def __init__(self, number: str, folder: Path) -> None:
        self.name = f":{number}"
        self.folder = folder
        self.environment = {**os.environ, "DISPLAY": self.name, "SDL_VIDEODRIVER": "x11",
                            "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0",
                            "SDL_AUDIODRIVER": "dummy"}

    def xdotool(self, *arguments: str) -> str:
        return subprocess.run(["xdotool", *arguments], env=self.environment, check=True, timeout=30,
                              stdout=subprocess.PIPE, text=True).stdout.strip()

    def press(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def game_command(self, program: str, *arguments: str) -> list[str]:
        """Each game has a new data folder, so that none sees another's runs or settings."""
        return [program, "--size", "x".join(map(str, SIZE)),
                "--data-dir", tempfile.mkdtemp(dir=self.folder), *arguments]

    @contextmanager
    def playing(self, program: str, *arguments: str) -> Iterator[tuple[int, str]]:
        """Gives the process's id and its window's, once the window has the keyboard."""
        with subprocess.Popen(self.game_command(program, *arguments), env=self.environment) as game:
            try:
                window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Fairhaunt")
                self.xdotool("windowfocus", "--sync", window)
                time.sleep(1)
                yield game.pid, window
                if game.poll() is not None:
                    raise RuntimeError(f"the game ended by itself, with status {game.returncode}")
            finally:
                game.terminate()


@contextmanager
def private_display() -> Iterator[Display]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor",
               "-screen", "0", "{}x{}x24".format(*SIZE)]
    with tempfile.TemporaryDirectory() as folder, \
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().strip()
            if not number:
                raise RuntimeError("Xvfb did not start")
            yield Display(number, Path(folder))
        finally:
            server.terminate()
