"""The house, from outside."""

from random import Random

from shapes import Canvas
from scenery import rim_lit
from sheet import Grid

WIDTH, HEIGHT = 150, 160


def storeys(canvas: Canvas, x: int, top: int, width: int, wall: str, boards: str) -> None:
    canvas.box(x, top, width, HEIGHT, wall)
    for y in range(top + 5, HEIGHT, 4):
        canvas.box(x, y, width, 1, boards)
    canvas.box(x, top, width, 3, "k")
    canvas.box(x + width - 2, top, 2, HEIGHT, boards)


def roof(canvas: Canvas, x: int, eaves: int, width: int, rise: int, ridge: int) -> None:
    """Slates, on slopes that flare out at the eaves."""
    for row in range(rise):
        half = round(ridge / 2 + (width + 6 - ridge) / 2 * (row / (rise - 1)) ** 1.5)
        left, y = x + width // 2 - half, eaves - rise + row
        canvas.box(left, y, 2 * half + 1, 1, "1" if row % 3 == 2 else "q")
        for joint in range(left + row // 3 % 2 * 2, left + 2 * half, 4):
            canvas.box(joint, y, 1, 1, "1")
    canvas.box(x - 3, eaves, width + 7, 1, "4")
    for spike in range(-ridge // 2, ridge // 2 + 1, 4):
        canvas.box(x + width // 2 + spike, eaves - rise - 4, 1, 4, "k")


def window(canvas: Canvas, x: int, y: int, lit: bool) -> None:
    glass, glow = ("o", "y") if lit else ("s", "S")
    canvas.stamp([row.replace("a", glass).replace("b", glow) for row in (
        "...kkk...", "..kakak..", ".kaakaak.", ".kabkbak.", ".kbbkbbk.", ".kkkkkkk.", ".kbbkbbk.",
        ".kbbkbbk.", ".kabkbak.", ".kaakaak.", "444444444", ".1111111.")], x - 4, y)


def porch(canvas: Canvas, x: int) -> None:
    canvas.box(x - 12, 134, 25, 26, "k")
    canvas.oval(x, 143, 5, 5, "c")
    canvas.box(x - 5, 143, 11, 12, "c")
    canvas.box(x, 139, 3, 16, "y")
    canvas.box(x + 3, 140, 1, 15, "o")
    canvas.polygon([(x - 16, 134), (x, 123), (x + 16, 134)], "4")
    canvas.polygon([(x - 11, 133), (x, 126), (x + 11, 133)], "1")
    for side in (-12, 11):
        canvas.box(x + side, 135, 2, 20, "4")
    for step in range(3):
        canvas.box(x - 12 - 2 * step, 155 + 2 * step, 25 + 4 * step, 1, "3")
        canvas.box(x - 1 - step, 155 + 2 * step, 6 + 2 * step, 1, "e")


def mansion(light: str) -> Grid:
    """`light` is the colour that the sky gives its edges."""
    canvas, random = Canvas(WIDTH, HEIGHT), Random("house")
    for x, top in ((36, 58), (104, 48), (112, 54)):
        canvas.box(x, top, 5, 40, "1")
        canvas.box(x - 1, top + 2, 7, 2, "k")
    for x, eaves, width, rise, ridge, wall in (
            (24, 92, 100, 24, 80, "1k"), (6, 106, 34, 30, 0, "21"), (116, 84, 26, 42, 0, "21"),
            (58, 48, 34, 42, 0, "21")):
        storeys(canvas, x, eaves, width, *wall)
        roof(canvas, x, eaves, width, rise, ridge)
    for x, top in ((15, 114), (30, 114), (49, 99), (67, 84), (82, 84), (100, 99), (110, 99),
                   (128, 92)):
        for y in range(top, 120 if 60 < x < 90 else 146, 20):
            window(canvas, x, y, random.random() < .3)
    porch(canvas, 75)

    # Someone is standing at the top of the tower.
    for reach, letter in ((11, "4"), (10, "k"), (9, "o"), (7, "y")):
        canvas.oval(74, 63, reach, reach - 1, letter)
        canvas.box(74 - reach, 63, 2 * reach + 1, 4 + reach, letter)
    canvas.stamp(["....kkkkk....", "....kkkkk....", "....kkkkk....", "..kkkkkkkkk..",
                  "....kkkkk....", "....kwkwk....", "....kkkkk....", "....kkkkk....",
                  ".....kkk.....", "..kkkkkkkkk..", ".kkkkkkkkkkk.", ".kkkkkkkkkkk.",
                  *["kkkkkkkkkkkkk"] * 2, *["kk.kkkkkkk.kk"] * 5], 68, 57)
    return rim_lit(canvas.grid(), light, -1)
