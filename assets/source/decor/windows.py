"""Each floor's window, and the moonlight that falls from it."""

from pixels import CLEAR, PANEL, painted
from shapes import BAYER
from sheet import Grid

from decor.joinery import Piece

# The frame's ramp, and the curtains'.
STYLES = {"cellar": ("543", ""), "kitchens": ("543", ""), "gallery": ("edc", "utS"),
          "library": ("dcb", "nMm"), "attic": ("dcb", "")}


def window(frame: str, curtains: str, barred: bool) -> Grid:
    piece = Piece(1, 1)
    piece.slab(2, 1, 12, 13, frame)
    piece.stamp(["..tttt..", ".ttttxu.", "ttttuxxu", "tttuuuuu", "ttuuuuuu", "tuuuuuuv",
                 "uuuuuvvv", "uuuvvvvv", "uvvvvvvv"], 4, 3)
    for x in (5, 7, 10) if barred else (7,):
        piece.box(x, 3, 1, 9, "1")
    piece.box(4, 7, 8, 1, "1")
    piece.slab(1, 12, 14, 3, frame)
    if curtains:
        lit, body, shade = list(curtains)
        fold = [lit + body * 2 + shade] * 3 + [lit + body + shade + "."] * 4 + ["ee.."]
        fold += [body + shade + ".."] + [lit + body + shade + "."] * 3
        piece.stamp(fold, 1, 2)
        piece.stamp([row[::-1] for row in fold], 11, 2)
        piece.box(0, 1, 16, 1, "e")
    return piece.grid()


def moonbeam() -> Grid:
    """Slanted and fading, so that it is not taken for a mark, which is square."""
    def letter_at(x: int, y: int) -> str:
        across = x - 3 + (y + 4) // 9
        lit = 0 <= across < 9 + y // 5 and across != 4 + y // 10 and y != 11
        return "~" if lit and BAYER[y % 4][x % 4] >= (y - 15) * 3 // 2 else CLEAR

    return painted(PANEL, 2 * PANEL, letter_at)


def sprites() -> dict[str, list[Grid]]:
    return {f"{floor}.window": [window(*style, barred=floor == "cellar")]
            for floor, style in STYLES.items()} | {"moonbeam": [moonbeam()]}
