"""The playing flags, with no display."""
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).parents[2]
ACCENT = (0xff, 0xc2, 0x5a)
NO_DISPLAY = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": "",
              "XDG_RUNTIME_DIR": "/none"}


def test_with_no_display_it_names_the_commands_that_need_none(fairhaunt):
    message = fairhaunt(env=NO_DISPLAY, status=2).stderr
    for word in ("no display", "check", "map", "rocket", "sim", "show", "solve", "verify",
                 "--screenshot"):
        assert word in message


def test_a_chosen_driver_is_honoured_and_no_audio_is_silence(fairhaunt, tmp_path):
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none-such"}
    done = fairhaunt("--seed", 1, "--frames", 3, "--data-dir", "kept",
                     env={**NO_DISPLAY, **drivers})
    assert done.stdout == done.stderr == ""
    assert len(list(tmp_path.glob("kept/runs/*.jsonl"))) == 1


def test_a_screenshot_follows_its_actions_and_saves_nothing(fairhaunt, tmp_path):
    def shoot(actions):
        (tmp_path / "actions").write_text(actions)
        fairhaunt("--seed", "attic", "--size", "800x500", "--screenshot", "frame.png",
                  "--actions", "actions", "--data-dir", "kept", env=NO_DISPLAY)
        assert Image.open(tmp_path / "frame.png").size == (800, 500)
        return (tmp_path / "frame.png").read_bytes()

    assert shoot("auto\nauto\n") == shoot("AUTO\r\n\r\nauto") != shoot("auto\n")
    assert sorted(os.listdir(tmp_path)) == ["actions", "frame.png"]


@pytest.mark.parametrize("lab", ["exit-check", "room-map", "regeneration", "safety-path"])
def test_a_lab_is_pictured_at_any_step_with_or_without_its_panels(fairhaunt, tmp_path, lab):
    def shoot(*arguments, status=0):
        return fairhaunt("--lab", lab, "--size", "640x360", "--screenshot", "step.png", *arguments,
                         env=NO_DISPLAY, status=status)

    def picture(*arguments):
        shoot(*arguments)
        return (tmp_path / "step.png").read_bytes()

    last = shoot("--step", 1000000, status=2).stderr.split()[-1]
    assert not (tmp_path / "step.png").exists()
    assert picture("--step", "end", "--bare") == picture("--step", last, "--bare")
    first = picture("--step", 0, "--bare")
    assert first != picture("--step", "end", "--bare")
    assert first == picture("--step", 0, "--bare", "--frames", 5)
    assert ACCENT not in corner_colours(tmp_path / "step.png")
    assert first != picture("--step", 0)
    assert ACCENT in corner_colours(tmp_path / "step.png")


def corner_colours(path):
    """Those of the top left corner, where a lab has its title."""
    return set(Image.open(path).convert("RGB").crop((0, 0, 40, 12)).getdata())


def test_a_step_needs_a_screenshot(fairhaunt):
    assert "--screenshot" in fairhaunt("--lab", "room-map", "--step", 1, status=2).stderr


@pytest.mark.parametrize("arguments, cause", [
    (["--sede", "1"], "--sede"),
    (["chek"], "chek"),
    (["--size", "wide"], "wide"),
    (["--size", "100000x100"], "8192"),
    (["--difficulty", "brutal"], "brutal"),
    (["--lab", "attic"], "attic"),
    (["--step", "2"], "--lab"),
    (["--bare"], "--lab"),
    (["--lab", "room-map", "--step", "-1"], "-1"),
    (["--lab", "room-map", "--step", "last"], "last"),
    (["--stage", "2"], "--rocket"),
    (["--rocket", "--stage", "6"], "--stage"),
    (["--actions", "none.txt"], "none.txt"),
    (["--level", "none.txt"], "none.txt"),
    (["--replay", "none.jsonl"], "none.jsonl"),
    (["--lab", "exit-check", "--level", "bad.txt"], "bad.txt:1:3"),
    (["--level", "bad.txt"], "bad.txt:1:3"),
])
def test_bad_usage_names_its_cause(fairhaunt, tmp_path, arguments, cause):
    (tmp_path / "bad.txt").write_text("@.?>\n")
    assert cause in fairhaunt(*arguments, "--screenshot", "frame.png", status=2).stderr
    assert not (tmp_path / "frame.png").exists()


def test_missing_assets_name_the_folders_searched(program, tmp_path):
    (tmp_path / "bin").mkdir()
    shutil.copytree(ROOT / "levels", tmp_path / "share/fairhaunt/levels")
    done = subprocess.run([shutil.copy(program, tmp_path / "bin"), "--screenshot", "frame.png"],
                          cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert "assets" in done.stderr and "share/fairhaunt" in done.stderr
