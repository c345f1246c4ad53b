"""The assets that are committed are the ones that their sources build."""
import subprocess
import sys
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

ASSETS = Path(__file__).parents[2] / "assets"
SOURCE = ASSETS / "source"


def drawn(folder):
    """What each file holds, whichever version of a library packed it."""
    def glyphs(path):
        font = TTFont(path)
        return {code: (font["hmtx"][name], list(font["glyf"][name].getCoordinates(font["glyf"])[0]))
                for code, name in font.getBestCmap().items()}

    held = {path.name: Image.open(path).convert("RGBA") for path in folder.rglob("*.png")}
    held = {name: (image.size, image.tobytes()) for name, image in held.items()}
    return held | {"atlas.txt": (folder / "atlas.txt").read_text(),
                   "font.ttf": glyphs(folder / "font.ttf")}


@pytest.fixture
def source_modules(monkeypatch):
    monkeypatch.syspath_prepend(SOURCE)


def test_the_art_is_what_its_sources_build(tmp_path):
    subprocess.run([sys.executable, "-B", SOURCE / "build.py", "--into", tmp_path,
                    "--only", "font", "atlas", "pictures"], check=True)
    built, committed = drawn(tmp_path), drawn(ASSETS)
    stale = [name for name in built | committed if built.get(name) != committed.get(name)]
    assert not stale, "run ./run assets"


def test_neither_the_sound_nor_its_sources_have_changed_since_it_was_built(source_modules):
    from sound import stamp
    assert (ASSETS / stamp.NAME).read_text() == stamp.text(ASSETS), "run ./run assets"


def test_every_picture_keeps_to_the_palette(source_modules):
    from palette import COLOURS
    for path in ASSETS.rglob("*.png"):
        colours = Image.open(path).convert("RGBA").getcolors()
        assert {colour for _, colour in colours} <= set(COLOURS.values()), path


def test_every_guest_holds_the_wick_where_the_game_draws_the_flame(source_modules):
    from atlas import all_sprites
    sprites = all_sprites()
    guests = [path.stem for path in (SOURCE / "sprites" / "guests").glob("*.txt")]
    assert len(guests) >= 4
    for guest in guests:
        for facing, x in {"north": 2, "east": 13, "south": 13, "west": 2}.items():
            for frame in sprites[f"{guest}.{facing}.candle"]:
                assert "".join(row[x] for row in frame[5:9]) == "oylw", (guest, facing)


def test_no_two_sounds_are_the_same():
    sounds = list(ASSETS.glob("*/*.ogg"))
    assert len({path.read_bytes() for path in sounds}) == len(sounds) > 100
