"""The layering check names each kind of fault, and lets honest code through."""
import subprocess
import sys
from pathlib import Path

import pytest

LAYERS = Path(__file__).parents[2] / "tools" / "layers.py"


def check(folder, name, line):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"/* A comment may say\n   double. */\n{line}\n")
    return subprocess.run([sys.executable, LAYERS, folder], capture_output=True, text=True)


@pytest.mark.parametrize("name, line, cause", [
    ("game/a.c", '#include "bot/bot.h"', "game/ may not include bot/"),
    ("ui/house/a.h", '#include "cli/options.h"', "ui/ may not include cli/"),
    ("game/a.c", '#include "game/../ui/app.h"', "name a header from the top"),
    ("cli/a.c", "#include <jansson.h>", "only files/ may use Jansson"),
    ("files/a.c", "#include <SDL_image.h>", "only ui/ and platform/ may use SDL"),
    ("techniques/room_map.c", '#include "techniques/exit_check.h"', "a technique includes only"),
    ("game/a.c", "#include <time.h>", "game/ may not include <time.h>"),
    ("files/a.c", "#include <unistd.h>", "only platform/ may include <unistd.h>"),
    ("ui/a.c", "#include <sys/stat.h>", "only platform/ may include <sys/stat.h>"),
    ("base/a.c", "double half;", "base/ uses integers only"),
    ("game/a.c", 'printf("here");', "game/ uses integers only"),
    ("verify/a.c", "exit_check(&question, NULL);", "verify/ searches by itself"),
    ("verify/a.c", "shape_touches_disc(&pose, at, 6);", "verify/ searches by itself"),
])
def test_a_fault_is_named_with_its_place(tmp_path, name, line, cause):
    done = check(tmp_path, name, line)
    assert done.returncode == 1
    assert f"{name}:3: {cause}" in done.stdout


@pytest.mark.parametrize("name, line", [
    ("main.c", '#include "cli/commands.h"'),
    ("techniques/room_map_grow.c", '#include "techniques/room_map.h"'),
    ("game/a.c", 'snprintf(text, size, "double");'),
    ("platform/posix/a.c", "#include <unistd.h>"),
    ("ui/a.c", "#include <SDL.h>\nfloat light;"),
])
def test_honest_code_passes(tmp_path, name, line):
    done = check(tmp_path, name, line)
    assert (done.returncode, done.stdout) == (0, "")
