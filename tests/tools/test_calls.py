"""The check on calls finds circles and strays in real object files, and lets a tree through."""
import json
import subprocess
import sys
from pathlib import Path

CALLS = Path(__file__).parents[2] / "tools" / "calls.py"


def check(folder, files):
    """Each file defines a function of its own name, which calls those listed."""
    commands = []
    for name, callees in files.items():
        path = folder / "src" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        declared = "".join(f"void {callee}(void);" for callee in callees)
        called = "".join(f"{callee}();" for callee in callees)
        path.write_text(f"{declared} void {path.stem}(void) {{ {called} }}\n")
        command = ["cc", "-o", f"{path.stem}.o", "-c", str(path)]
        subprocess.run(command, cwd=folder, check=True)
        commands.append({"directory": str(folder), "file": str(path), "command": " ".join(command)})
    (folder / "compile_commands.json").write_text(json.dumps(commands))
    return subprocess.run([sys.executable, "-B", CALLS, folder, folder / "src"],
                          capture_output=True, text=True)


def test_calls_that_run_one_way_pass(tmp_path):
    done = check(tmp_path, {"game/a.c": ["b", "c"], "game/model/b.c": ["c"], "base/c.c": [],
                            "files/d.c": ["a", "json_dumpf"]})
    assert (done.returncode, done.stdout) == (0, "")


def test_a_circle_of_files_is_spelt_out(tmp_path):
    done = check(tmp_path, {"game/a.c": ["b"], "game/b.c": ["c"], "game/c.c": ["a"]})
    assert done.returncode == 1
    for caller, callee in ("ab", "bc", "ca"):
        assert f"game/{caller}.c calls {callee} in game/{callee}.c" in done.stdout


def test_so_is_a_circle_of_folders(tmp_path):
    done = check(tmp_path, {"ui/menu/a.c": ["b"], "ui/app/b.c": ["c"], "ui/menu/c.c": []})
    assert done.returncode == 1
    assert "ui/menu calls b in ui/app" in done.stdout
    assert "ui/app calls c in ui/menu" in done.stdout


def test_a_library_is_called_only_from_its_home(tmp_path):
    done = check(tmp_path, {"cli/a.c": ["json_dumpf"]})
    assert done.returncode == 1
    assert "cli/a.c calls json_dumpf: only files/ may use Jansson" in done.stdout


def test_a_build_of_something_else_does_not_pass(tmp_path):
    assert check(tmp_path, {}).returncode == 1
