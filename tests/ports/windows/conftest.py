"""The zip, unpacked in an awkward place, and a Wine of its own on a private X server."""
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parents[3] / "tools"))
from display import private_display  # noqa: E402


@pytest.fixture(scope="session")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked") / "café 日本"
    with zipfile.ZipFile(Path(os.environ["FAIRHAUNT_DIST"], "fairhaunt-windows.zip")) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture(scope="session")
def wine():
    """A Display whose environment is Wine's. Its Windows is slow to make, so it is kept."""
    prefix = Path(os.environ["FAIRHAUNT_BUILD"], "wine")
    prefix.mkdir(exist_ok=True)
    with private_display() as display:
        del display.environment["SDL_VIDEODRIVER"]
        display.environment.update(WINEPREFIX=str(prefix), WINEDEBUG="-all", LC_ALL="C.UTF-8",
                                   WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
        options = {"env": display.environment, "timeout": 300, "check": True}
        subprocess.run(["wineserver", "--persistent"], **options)
        try:
            subprocess.run(["wine", "wineboot", "--init"], stdout=subprocess.DEVNULL,
                           stderr=subprocess.DEVNULL, **options)
            yield display
        finally:
            subprocess.run(["wineserver", "--kill"], **options)


@pytest.fixture
def on_windows(wine, bundle, tmp_path):
    """Runs fairhaunt.exe to its end."""
    return lambda *arguments, stdin=b"": subprocess.run(
        ["wine", bundle / "fairhaunt.exe", *arguments], input=stdin, cwd=tmp_path,
        env=wine.environment, capture_output=True, timeout=300, check=False)


@pytest.fixture
def on_linux(program, tmp_path):
    return lambda *arguments, stdin=b"": subprocess.run(
        [program, *arguments], input=stdin, cwd=tmp_path, capture_output=True, timeout=300,
        check=False)
