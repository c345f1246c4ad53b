"""The things that the pictures are made of: sky, moon, clouds, hills, trees and roofs."""

from math import cos, hypot, sin, tau
from random import Random

from shapes import Canvas, dithered
from pixels import CLEAR, at, painted, size
from sheet import Grid

CRATERS = ((-.35, -.3, .24), (.3, .15, .3), (-.2, .5, .15), (.25, -.55, .13), (-.62, .18, .1),
           (.05, .38, .16), (-.1, -.2, .12), (.68, -.25, .09))


def moon(width: int) -> Grid:
    def letter_at(x: int, y: int) -> str:
        across, down = (2 * x + 1) / width - 1, (2 * y + 1) / width - 1
        if hypot(across, down) > 1:
            return CLEAR
        sunken = any(hypot(across - cx, down - cy) < reach for cx, cy, reach in CRATERS)
        return dithered("wFf6", hypot(across + .3, down + .3) ** 3 / 3.4 + .3 * sunken, x, y)

    return painted(width, width, letter_at)


def crescent(width: int) -> Grid:
    """Behind a flight, where a full moon would be taken for an obstacle."""
    def letter_at(x: int, y: int) -> str:
        across, down = (2 * x + 1) / width - 1, (2 * y + 1) / width - 1
        depth = hypot(across + .45, down + .25) - .92
        return dithered("u56x", depth * 2.2, x, y) if depth > 0 > hypot(across, down) - 1 else CLEAR

    return painted(width, width, letter_at)


def scatter_stars(canvas: Canvas, random: Random, count: int, lowest: int) -> None:
    for number in range(count):
        x, y = random.randrange(1, canvas.image.width - 1), int(random.random() ** 1.4 * lowest)
        if number % 14 == 0:
            canvas.box(x - 1, y, 3, 1, "t")
            canvas.box(x, y - 1, 1, 3, "t")
        canvas.box(x, y, 1, 1, "x" if number % 14 == 0 else random.choice("tt4u56"))


def rim_lit(grid: Grid, light: str, dx: int = 0) -> Grid:
    """Lit along its upper edges, and those that face `dx`."""
    def letter_at(x: int, y: int) -> str:
        beside = grid[y][(x + dx) % len(grid[0])]
        return light if grid[y][x] != CLEAR in (at(grid, x, y - 1), beside) else grid[y][x]

    return painted(*size(grid), letter_at)


def cloud(random: Random, width: int, colours: str) -> Grid:
    """Its colours are the lit edge, the body and the underside."""
    height = width // 6
    canvas = Canvas(width, height + 4)
    for _ in range(width // 6):
        x = random.randint(width // 6, width * 5 // 6)
        swell = max(2, round((height - 2) * sin(x / width * tau / 2) ** 2 * random.uniform(.3, 1)))
        canvas.oval(x, height - swell // 2, min(width // 6, swell + 2), swell // 2, colours[1])
    canvas.oval(width // 2, height, width // 2 - 1, 2, colours[1])
    canvas.wash(lambda x, y, old: old if old == CLEAR else
                dithered(colours[1:], (y - height + 4) / 5, x, y))
    return rim_lit(canvas.grid(), colours[0])


def hill(canvas: Canvas, top: int, swell: int, phase: float, letter: str) -> None:
    """It meets itself at the canvas's two sides."""
    width, height = canvas.image.size
    for x in range(width):
        angle = tau * x / width + phase
        y = top + round(swell * (sin(angle) + .4 * sin(3 * angle + 1) + .1 * sin(11 * angle)))
        canvas.box(x, y, 1, height, letter)


def bough(canvas: Canvas, random: Random, x: float, y: float, angle: float, length: float,
          letter: str) -> None:
    """A bare tree, or any branch of one. An angle of 0 points up."""
    for _ in range(3):
        angle += random.uniform(-.3, .3)
        tip = x + sin(angle) * length / 3, y - cos(angle) * length / 3
        canvas.line([(x, y), tip], letter, max(1, round(length ** 2 / 330)))
        x, y = tip
    if length > 6:
        for turn in (-.55, .45):
            bough(canvas, random, x, y, angle * .85 + turn, length * random.uniform(.58, .8),
                  letter)


def town(canvas: Canvas, random: Random, tallest: int, wall: str, roof: str, lamps: str) -> None:
    """A row of gables, chimneys and spires that fills the canvas from side to side."""
    full_width, ground = canvas.image.size
    x = 0
    while x < full_width:
        width = random.randint(tallest // 2, tallest)
        width = full_width - x if full_width - x - width < tallest // 2 else width
        eaves = ground - random.randint(tallest // 3, tallest * 2 // 3)
        spire = width < tallest * .58
        rise = width * 4 // 3 if spire else width // 3
        ridge = width // 2 if spire or random.random() < .5 else width // 5
        if not spire:
            canvas.box(x + width * 2 // 3, eaves - rise - 2, width // 9 + 1, rise + 2, wall)
            canvas.box(x + width * 2 // 3 - 1, eaves - rise - 2, width // 9 + 3, 1, wall)
        canvas.box(x + 1, eaves, width - 2, ground, wall)
        canvas.polygon([(x, eaves), (x + ridge, eaves - rise),
                       (x + width - 1 - ridge, eaves - rise), (x + width - 1, eaves)], roof)
        pane = tallest // 14
        for left in range(x + 2 * pane, x + width - 2 * pane, 3 * pane):
            for top in range(eaves + 3, ground, 4 * pane):
                canvas.box(left, top, pane, pane + 1, random.choice(lamps))
        x += width
