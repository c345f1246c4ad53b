"""The manual's examples work as they are written."""
import json
import re
import shlex
import subprocess
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = r"((?:    .*\n)+)"
HEADLESS = ("check", "map", "rocket", "sim", "show", "solve", "verify")


def commands(text):
    """Each command that is no synopsis, with the output that follows it if it has a prompt."""
    for block in re.findall(r"\n\n" + BLOCK, text):
        for piece in re.split(r"^(?=\$ |fairhaunt )", textwrap.dedent(block), flags=re.M):
            line, _, output = piece.partition("\n")
            command = re.sub(r"^\$ |\s+#.*", "", line)
            is_synopsis = re.search(r"[A-Z]{3}|\[", command)
            if re.search(r"(^|\| )fairhaunt ", command) and not is_synopsis:
                yield command, output if line.startswith("$ ") else ""


def save_the_files(text, folder):
    for name, block in re.findall(r"Save this as `(.+?)`:\n\n" + BLOCK, text):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(textwrap.dedent(block))


@pytest.mark.parametrize("page", [page for page in PAGES if any(commands(page.read_text()))],
                         ids=lambda page: page.name)
def test_the_commands_run(program, tmp_path, page):
    text = page.read_text()
    (tmp_path / "levels").symlink_to(ROOT / "levels")
    save_the_files(text, tmp_path)
    for command, output in commands(text):
        if not re.search(f"fairhaunt ({'|'.join(HEADLESS)})", command):
            command += " --screenshot frame.png"
        done = subprocess.run(command.replace("fairhaunt ", f"{shlex.quote(program)} "), shell=True,
                              cwd=tmp_path, capture_output=True, text=True, input="")
        assert (done.returncode, done.stderr) == (0, ""), command
        assert not output or done.stdout == output, command


def test_the_room_template_and_the_relic_load(fairhaunt, tmp_path):
    text = (ROOT / "docs/levels.md").read_text()
    room, relic = (textwrap.dedent(block) for block in re.findall(r"\n\n" + BLOCK, text)
                   if "floor: " in block or "modifiers" in block)
    (tmp_path / "rooms").mkdir()
    (tmp_path / "rooms" / "room.txt").write_text(room)
    (tmp_path / "relics.json").write_text("{" + relic + "}")
    assert fairhaunt("sim", "--mod", ".").stderr == ""


def test_the_worked_mod_does_what_the_manual_says(fairhaunt, tmp_path):
    save_the_files((ROOT / "docs/levels.md").read_text(), tmp_path)
    modded = fairhaunt("sim", "--mod", "winged", "--run", "run.jsonl").stdout
    kinds = {creature["kind"] for creature in json.loads(modded)["creatures"].values()}
    assert "rat" in kinds and not kinds & {"moth", "woodworm"}
    assert fairhaunt("show", "run.jsonl").stdout == modded
    (tmp_path / "winged" / "rooms" / "roost.txt").unlink()
    assert fairhaunt("sim", "--mod", "winged").stdout != modded


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_files_that_it_names_exist(page):
    text = page.read_text()
    links = [page.parent / link for link in re.findall(r"\]\(([^)#:]+)", text)]
    paths = [ROOT / path for path in re.findall(r"`((?:src|tests|levels|tools)/[\w./-]+)`", text)]
    sources = [ROOT / "src" / path for path in re.findall(r"`((?:game|files|ui)/[\w/]+\.c)`", text)]
    assert [str(path) for path in links + paths + sources if not path.exists()] == []
