"""Builds font.txt into a TrueType font that is sharp at any multiple of 8 points."""

import unicodedata
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from sheet import SOURCE, Grid, read_sheet

Pixels = set[tuple[int, int]]  # x, and rows down from the top of a capital

UNITS = 128  # to a pixel
CAPITAL_ROWS = 7
ACCENT_ROWS = 2
TAIL_ROWS = 2
SPACE_WIDTH = 2
BLANK = ["." * SPACE_WIDTH]
STAND_INS = {" ": BLANK, "\N{NO-BREAK SPACE}": BLANK}
TIMESTAMP = 3_800_000_000  # any fixed time, so that every build is the same


def inked(grid: Grid, left: int = 0, top: int = 0) -> Pixels:
    return {(left + x, top + y)
            for y, row in enumerate(grid) for x, mark in enumerate(row) if mark == "#"}


def accented(character: str, grids: dict[str, Grid]) -> tuple[Pixels, int]:
    letter, combining = tuple(unicodedata.normalize("NFD", character))
    name = unicodedata.name(combining).removeprefix("COMBINING ").replace(" ", "_")
    base, mark = grids["ı" if letter == "i" else letter], grids[name]
    width = len(base[0])
    left = (width - len(mark[0]) + 1) // 2
    if name == "CEDILLA":
        return inked(base) | inked(mark, left, CAPITAL_ROWS), width
    if letter.islower():
        return inked(base) | inked(mark, left, -1), width
    # A capital gives up its third row, to leave a gap below the accent.
    return inked(base[:2] + base[3:], top=1) | inked(mark, left, -ACCENT_ROWS), width


def shapes() -> dict[str, tuple[Pixels, int]]:
    """Each character's pixels and width."""
    grids = {name: frames[0] for name, frames in read_sheet(SOURCE / "font.txt").items()}
    grids |= STAND_INS | {"\N{SOFT HYPHEN}": grids["-"]}
    drawn = {name: (inked(grid), len(grid[0])) for name, grid in grids.items() if len(name) == 1}
    upper_half = map(chr, range(0xA0, 0x100))
    return drawn | {each: accented(each, grids) for each in upper_half if each not in drawn}


def outline(pixels: Pixels) -> object:
    pen = TTGlyphPen(None)
    for x, row in sorted(pixels):
        left, top = x * UNITS, (CAPITAL_ROWS - row) * UNITS
        pen.moveTo((left, top))
        pen.lineTo((left + UNITS, top))
        pen.lineTo((left + UNITS, top - UNITS))
        pen.lineTo((left, top - UNITS))
        pen.closePath()
    return pen.glyph()


def build(assets: Path) -> None:
    characters = shapes()
    names = {ord(character): f"uni{ord(character):04X}" for character in characters}
    glyphs = {".notdef": characters["□"]}
    glyphs |= {names[ord(character)]: shape for character, shape in characters.items()}
    ascent, descent = (CAPITAL_ROWS + ACCENT_ROWS) * UNITS, TAIL_ROWS * UNITS

    builder = FontBuilder(8 * UNITS)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: outline(pixels) for name, (pixels, _) in glyphs.items()})
    builder.setupHorizontalMetrics({
        name: ((width + 1) * UNITS, min((x for x, _ in pixels), default=0) * UNITS)
        for name, (pixels, width) in glyphs.items()})
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable({"familyName": "Fairhaunt", "styleName": "Regular"})
    builder.setupOS2(usWinAscent=ascent, usWinDescent=descent)
    builder.setupPost()
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP)
    builder.font.recalcTimestamp = False
    builder.save(assets / "font.ttf")
