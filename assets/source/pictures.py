"""The title, the ending, the layers behind a flight, and the icon."""

from math import cos, hypot, sin, tau
from pathlib import Path
from random import Random

from atlas import all_sprites, sheet
from figures import tilted
from shapes import Canvas, dithered
from mansion import mansion
from palette import save, to_image
from PIL import Image
from pixels import blank, doubled, mirrored, outlined, over
from scenery import bough, cloud, hill, moon, rim_lit, scatter_stars, town
from sheet import Grid

SCREEN = (426, 240)
LAYER = (480, 240)
ICON_SIDE, ICON_SCALE = 32, 8


def railings(canvas: Canvas, start: int, end: int, top: int) -> None:
    for x in range(start, end, 6):
        y = top + round(3 * sin(x / 31))
        canvas.stamp([".k.", ".k.", "kkk"], x - 1, y - 3)
        canvas.box(x, y, 1, 40, "k")
        canvas.box(x, y + 4, 6, 1, "k")
        canvas.box(x, y + 15, 6, 1, "k")


def falling_chair(canvas: Canvas, x: int, y: int, angle: float) -> None:
    for rail in (((-4, -9), (-3, 0), (-4, 7)), ((-3, 0), (4, 0), (4, 7)), ((-3, 4), (4, 4))):
        canvas.line([(round(x + dx * cos(angle) - dy * sin(angle)),
                     round(y + dx * sin(angle) + dy * cos(angle))) for dx, dy in rail], "k", 2)


def title() -> Grid:
    """The left half is kept dark and quiet, for the name and the menu."""
    canvas, random = Canvas(*SCREEN), Random("title")
    canvas.wash(lambda x, y, _: dithered(
        "ksSStu", max(y / 520, 1.38 - hypot(x - 296, y - 76) ** .5 / 10.5), x, y))
    scatter_stars(canvas, random, 130, 150)
    canvas.stamp(moon(92), 250, 30)
    for x, y, width, colours in ((196, 92, 96, "utS"), (326, 50, 110, "utS"),
                                 (-20, 150, 150, "Sss"), (350, 118, 90, "tSS")):
        canvas.stamp(cloud(random, width, colours), x, y)
    for x, y, angle in ((284, 46, -.5), (268, 72, .7)):
        falling_chair(canvas, x, y, angle)
    hill(canvas, 186, 7, 1, "s")
    for x in (176, 204, 404):
        bough(canvas, random, x, 194, 0, 15, "s")
    canvas.oval(312, 240, 170, 42, "1")
    canvas.stamp(mansion("t"), 236, 44)
    canvas.polygon([(305, 204), (320, 204), (316, 216), (282, 240), (236, 240), (294, 216)], "2")
    canvas.wash(lambda x, y, old: old if y <= 203 else
                dithered(old + "Dcd", 1 - hypot(x - 312, 2 * (y - 203)) / 36, x, y))
    hill(canvas, 232, 4, 4, "k")
    railings(canvas, 0, 226, 212)
    railings(canvas, 336, SCREEN[0], 210)
    bough(canvas, Random(5), 14, 240, .05, 58, "k")
    return canvas.grid()


def firework(canvas: Canvas, x: int, y: int, reach: int, colours: str) -> None:
    for ray in range(18):
        for step in range(reach // 3, reach - ray % 2 * reach // 4):
            part = step / reach
            if part > .7 or step % 2:
                canvas.box(x + round(step * cos(ray * tau / 18)),
                           y + round(step * sin(ray * tau / 18) + 3 * part ** 2), 1, 1,
                           colours[int(part * len(colours))])


def ending() -> Grid:
    """Dawn, and the rocket clear of the house at last."""
    canvas, random = Canvas(*SCREEN), Random("ending")
    canvas.wash(lambda x, y, _: dithered(
        "sSqznroyl", max((y / 270) ** 1.3, 1.08 - hypot((x - 330) / 2.2, y - 196) / 130), x, y))
    scatter_stars(canvas, random, 60, 70)
    canvas.oval(330, 196, 22, 22, "w")
    for x, y, width, colours in ((340, 140, 100, "pnr"), (196, 160, 90, "pnr"),
                                 (130, 112, 80, "Zzn")):
        canvas.stamp(cloud(random, width, colours), x, y)
    for burst in ((176, 48, 22, "zzrpw"), (392, 38, 17, "ttuvx"), (222, 24, 12, "ddoyl")):
        firework(canvas, *burst)
    hill(canvas, 200, 6, 2.4, "M")
    roofs = Canvas(SCREEN[0], 60)
    town(roofs, random, 24, "m", "m", "mmmmo")
    canvas.stamp(rim_lit(roofs.grid(), "n"), 0, 172)
    canvas.box(0, 232, *SCREEN, "m")
    canvas.stamp(mirrored(mansion("r")), 8, 66)
    canvas.oval(70, 252, 170, 30, "k")
    hill(canvas, 234, 3, 0, "k")
    for _ in range(420):
        part = random.random() ** .7
        x, y = 92 + 204 * part, 100 + 28 * sin(part * tau / 2) - 24 * part
        spread = 1 + 4 * (1 - part)
        canvas.box(round(x + random.gauss(0, spread)), round(y + random.gauss(0, spread)), 1, 1,
                   "Zpoyl"[int(part * 5)])
    sprites = all_sprites()
    near = over(blank(32, 24), sheet("flight")["rocket.near"][0], 2, 2)
    canvas.stamp(doubled(sprites["exhaust"][0]), 278, 68)
    canvas.stamp(doubled(outlined(tilted(near, -1))), 300, 48)
    return canvas.grid()


def sky() -> Grid:
    canvas = Canvas(LAYER[0], 360)
    canvas.wash(lambda x, y, _: dithered("kssSSq", (y - 100) / 220, x, y))
    scatter_stars(canvas, Random("sky"), 300, 290)
    return canvas.grid()


def clouds() -> Grid:
    canvas, random = Canvas(*LAYER), Random("clouds")
    for x, y, width in ((6, 44, 110), (140, 104, 140), (250, 30, 70), (340, 76, 130)):
        canvas.stamp(cloud(random, width, "tSs" if y < 40 else "3tS"), x, y)
    return canvas.grid()


def roofs_far() -> Grid:
    canvas = Canvas(LAYER[0], 96)
    hill(canvas, 52, 9, 0, "S")
    street = Canvas(LAYER[0], 70)
    town(street, Random("far"), 28, "s", "s", "sssssSSd")
    canvas.stamp(street.grid(), 0, 8)
    canvas.box(0, 78, *LAYER, "s")
    return canvas.grid()


def launch() -> Grid:
    """The house, on its hill, which each flight leaves behind."""
    canvas = Canvas(300, 176)
    canvas.stamp(mansion("u"), 16, 8)
    canvas.oval(80, 196, 200, 38, "k")
    return canvas.grid()


def roofs_near() -> Grid:
    canvas = Canvas(LAYER[0], 64)
    town(canvas, Random("near"), 44, "k", "1", "1111ed")
    return rim_lit(canvas.grid(), "2", 1)


def icon() -> Grid:
    """The Lodger, by candlelight."""
    canvas, middle = Canvas(ICON_SIDE, ICON_SIDE), (ICON_SIDE - 1) / 2
    canvas.wash(lambda x, y, old: old if (x - middle) ** 6 + (y - middle) ** 6 > 16 ** 6 else
                dithered("qnroy", 1.1 - hypot(x - 16, y - 17) / 20, x, y))
    canvas.stamp(all_sprites()["lodger.idle"][0], 4, 1)
    return canvas.grid()


def build(assets: Path) -> None:
    folder = assets / "pictures"
    folder.mkdir(exist_ok=True)
    for paint in (title, ending, sky, clouds, roofs_far, launch, roofs_near):
        save(to_image(paint()), folder / f"{paint.__name__}.png")
    large = to_image(icon()).resize((ICON_SIDE * ICON_SCALE,) * 2, Image.Resampling.NEAREST)
    save(large, folder / "icon.png")
