"""fairhaunt.exe over pipes, against the Linux program's bytes."""
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

LEVEL = Path(__file__).parents[3] / "levels/lessons"


def answer(done):
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("status, arguments, stdin", [
    (0, ["sim", "--seed", "café 日本"], b"auto\n" * 600),
    (0, ["sim", "--seed", "*", "--guest", "porter", "--night", "3"], b"east\r\nwait\r\n"),
    (2, ["sim", "--seed", "1"], b"east\n\x1a\nwait\n"),
    (0, ["map", "--seed", "attic"], b""),
    (0, ["rocket", "--seed", "attic", "--stage", "2"], b""),
    (0, ["check", "nivå.txt"], b""),
    (0, ["--help"], b""),
    (2, ["--lab", "é"], b""),
    (2, ["show", "missing.jsonl"], b""),
], ids=lambda value: " ".join(value) if isinstance(value, list) else "")
def test_the_same_bytes(on_windows, on_linux, tmp_path, status, arguments, stdin):
    shutil.copy(min(LEVEL.glob("*.txt")), tmp_path / "nivå.txt")
    expected = answer(on_linux(*arguments, stdin=stdin))
    assert expected[0] == status, expected[2]
    assert answer(on_windows(*arguments, stdin=stdin)) == expected


def test_solve_finds_the_same_way_through_a_whole_run(on_windows, on_linux):
    way = on_windows("solve", "--seed", "attic")
    assert answer(way) == answer(on_linux("solve", "--seed", "attic"))
    assert on_windows("sim", "--seed", "attic", "--run", "run", stdin=way.stdout).returncode == 0
    assert json.loads(on_linux("show", "run").stdout)["phase"] == "won"


def test_a_run_goes_back_and_forth_between_the_systems(on_windows, on_linux, tmp_path):
    for name, systems in ("mixé", [on_windows, on_linux, on_windows]), ("pure", [on_linux] * 3):
        for number, system in enumerate(systems):
            seed = [] if number else ["--seed", "attic"]
            assert system("sim", "--run", name, *seed, stdin=b"auto\n" * 60).returncode == 0
    assert (tmp_path / "mixé").read_bytes() == (tmp_path / "pure").read_bytes()


def test_a_screenshot_has_the_same_pixels(on_windows, on_linux, tmp_path):
    on_windows("--seed", "attic", "--screenshot", "windows.png")
    on_linux("--seed", "attic", "--screenshot", "linux.png")
    windows, linux = (Image.open(tmp_path / name).convert("RGB").tobytes()
                      for name in ("windows.png", "linux.png"))
    assert windows == linux
