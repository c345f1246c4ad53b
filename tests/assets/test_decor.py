"""Furniture is plainly solid, and nothing that is only decoration looks like a thing to take."""
import re
from pathlib import Path

import pytest


@pytest.fixture
def decor(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "assets/source")
    from atlas import decor_sprites
    return decor_sprites()


def test_furniture_fills_every_panel_that_it_stands_on(decor):
    pieces = {name: frames for name, frames in decor.items() if re.search(r"\.\dx\d$", name)}
    assert len(pieces) >= 35
    for name, frames in pieces.items():
        across, down = map(int, name[-3::2])
        for frame in frames:
            assert (len(frame[0]), len(frame)) == (16 * across, 16 * down), name
            for x, y in ((x, y) for x in range(across) for y in range(down)):
                panel = "".join(row[16 * x:16 * x + 16] for row in frame[16 * y:16 * y + 16])
                assert panel.count(".") < len(panel) / 2, name


def test_a_stain_is_no_lighter_than_its_ground_and_has_no_outline(decor):
    from masonry import STYLES
    from palette import COLOURS
    for floor in STYLES:
        ground = "".join(decor[f"{floor}.floor"][0])
        usual = max(ground, key=ground.count)
        for letter in set("".join(sum(decor[f"{floor}.stain"], []))) - {"."}:
            assert letter != "k" and sum(COLOURS[letter]) <= sum(COLOURS[usual]), (floor, letter)
