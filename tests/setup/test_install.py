"""From a git URL to an installed game, which is then tried with its checkout and build gone."""
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ENTRY = "share/applications/fairhaunt.desktop"
ODD_PREFIX = "it's $HOME & `more`"
needs_gio = pytest.mark.skipif(not shutil.which("gio"), reason="no gio")
needs_dpkg = pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="no dpkg-shlibdeps")


def call(*command, cwd):
    done = subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True,
                          text=True, env={**os.environ, "XDG_DATA_HOME": str(cwd / "data")})
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def clone_working_tree(folder):
    """Commits the files as they stand to a repository of their own, and clones that."""
    git = ["git", "--git-dir", folder / "origin", "--work-tree", ROOT,
           "-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    call("git", "init", "--bare", "origin", cwd=folder)
    call(*git, "add", ROOT, cwd=folder)
    call(*git, "commit", "--no-verify", "--message", "Working tree", cwd=folder)
    call("git", "clone", (folder / "origin").as_uri(), "a clone", cwd=folder)
    return folder / "a clone"


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A folder with an installed prefix and the packages, and what ./run drew on the way."""
    folder = tmp_path_factory.mktemp("install")
    clone = clone_working_tree(folder)
    build = clone / "build" / "release"
    call(clone / "run", "--seed", "attic", "--screenshot", "from-run.png", cwd=folder)
    assert call("git", "status", "--porcelain", cwd=clone) == ""
    call("cmake", "--install", build, "--prefix", folder / "any préfixe", cwd=folder)
    call("cmake", "--install", build, "--prefix", ODD_PREFIX, cwd=folder)
    call("cpack", "--config", build / "CPackConfig.cmake", "-B", "packages", cwd=folder)
    shutil.rmtree(clone)
    return folder


def assert_whole_game(prefix, made, elsewhere):
    assert (prefix / "share/icons/hicolor/256x256/apps/fairhaunt.png").is_file()
    assert not (prefix / "share/fairhaunt/assets/source").exists()
    for name in ["before", "after"]:
        call(prefix / "bin/fairhaunt", "--seed", "attic", "--screenshot", f"{name}.png",
             cwd=elsewhere)
        assert (elsewhere / f"{name}.png").read_bytes() == (made / "from-run.png").read_bytes()
        prefix = prefix.rename(elsewhere / f"moved {name}")
    (elsewhere / "link").symlink_to(prefix / "bin/fairhaunt")
    call(elsewhere / "link", "verify", "--seeds", "1..1", cwd=elsewhere)


def test_an_install_with_any_prefix(made, tmp_path):
    assert_whole_game(made / "any préfixe", made, tmp_path)


@needs_gio
def test_the_desktop_entry_starts_a_program_that_is_not_on_path(made, tmp_path):
    (made / ODD_PREFIX / "bin/fairhaunt").write_text("#!/bin/sh\necho started with $#\n")
    assert call("gio", "launch", made / ODD_PREFIX / ENTRY, cwd=tmp_path) == "started with 0\n"


def test_the_archive(made, tmp_path):
    [archive] = made.glob("packages/*.tar.gz")
    call("tar", "xf", archive, cwd=tmp_path)
    tree = tmp_path / archive.name.removesuffix(".tar.gz")
    assert "\nExec=fairhaunt\n" in (tree / ENTRY).read_text()
    assert_whole_game(tree, made, tmp_path)


@needs_dpkg
def test_the_debian_package(made, tmp_path):
    [package] = made.glob("packages/*.deb")
    depends = call("dpkg-deb", "--field", package, "Depends", cwd=tmp_path)
    for library in ["libsdl2-2.0", "libsdl2-image", "libsdl2-ttf", "libsdl2-mixer", "libjansson"]:
        assert library in depends
    call("dpkg-deb", "--extract", package, "root", cwd=tmp_path)
    assert "\nExec=/usr/bin/fairhaunt\n" in (tmp_path / "root/usr" / ENTRY).read_text()
    assert_whole_game(tmp_path / "root/usr", made, tmp_path)
