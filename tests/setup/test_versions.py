"""The sources use nothing newer than the least SDL that CMakeLists.txt asks for."""
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# The headers date their functions, but not their hints.
HINTS_SINCE = {"SDL_HINT_OVERRIDE": "2.0.0", "SDL_HINT_RENDER_DRIVER": "2.0.0",
               "SDL_HINT_VIDEO_ALLOW_SCREENSAVER": "2.0.2", "SDL_HINT_NO_SIGNAL_HANDLERS": "2.0.4",
               "SDL_HINT_RENDER_BATCHING": "2.0.10"}
DATED_FUNCTION = re.compile(r"\\since This function is available since (SDL\w*) (\d+(?:\.\d+)+)"
                            r"(?![\d.]* \(and as a macro)"
                            r".*?\*/\s*extern [^;(]*?(\w+)\s*\(", re.DOTALL)


def version(text):
    return tuple(map(int, text.split(".")))


@pytest.fixture(scope="module")
def least():
    stated = re.findall(r"(?i)sdl2(_\w+)?>=([\d.]+)", (ROOT / "CMakeLists.txt").read_text())
    return {"SDL" + library: version(number) for library, number in stated}


@pytest.fixture(scope="module")
def used():
    return {name for source in ROOT.glob("src/**/*.[ch]")
            for name in re.findall(r"\b(?:SDL|IMG|TTF|Mix)_\w+", source.read_text())}


def test_no_function_is_too_new(least, used):
    folder = subprocess.check_output(["pkg-config", "--variable=includedir", "sdl2"], text=True)
    dated = {name: (library, since) for header in Path(folder.strip()).glob("SDL2/*.h")
             for library, since, name in DATED_FUNCTION.findall(header.read_text(errors="replace"))
             if name in used}
    assert dated["SDL_GetTicks64"] == ("SDL", "2.0.18")
    assert not {name: since for name, (library, since) in dated.items()
                if version(since) > least[library]}


def test_no_hint_is_too_new(least, used):
    for hint in (name for name in used if name.startswith("SDL_HINT_")):
        assert hint in HINTS_SINCE, "look up the release that it came in, and add it"
        assert version(HINTS_SINCE[hint]) <= least["SDL"]
