"""The parts that furniture is built from. A piece fills its panels, so that it is plainly solid.

A ramp is three letters: the lit edge, the body and the shade.
"""

from collections.abc import Callable
from random import Random

from pixels import PANEL, centred, outlined, size
from shapes import Canvas
from sheet import SOURCE, read_sheet

PARTS = read_sheet(SOURCE / "sprites" / "decor.txt")

OAK, WALNUT, PINE, DRIFTWOOD = "dcb", "cDa", "edc", "JIK"
STONE, MARBLE, IRON, BRICK, LINEN = "543", "654", "421", "nMm", "654"
FRONT = 7  # pixels of a piece's height that face south


class Piece(Canvas):
    def __init__(self, across: int, down: int, seed: str = "") -> None:
        super().__init__(across * PANEL, down * PANEL)
        self.width, self.height = self.image.size
        self.random = Random(f"{seed}{across}{down}")

    def slab(self, x: int, y: int, width: int, height: int, ramp: str) -> None:
        """Outlined, and lit from the upper left."""
        self.box(x, y, width, height, "k")
        self.box(x + 1, y + 1, width - 2, height - 2, ramp[2])
        self.box(x + 1, y + 1, width - 3, height - 3, ramp[0])
        if min(width, height) > 4:
            self.box(x + 2, y + 2, width - 4, height - 4, ramp[1])

    def disc(self, x: int, y: int, radius: int, ramp: str) -> None:
        self.oval(x, y, radius, radius, "k")
        self.oval(x, y, radius - 1, radius - 1, ramp[0])
        self.draw.pieslice((x - radius + 1, y - radius + 1, x + radius - 1, y + radius - 1),
                           -45, 135, ord(ramp[2]))
        self.oval(x, y, radius - 2, radius - 2, ramp[1])

    def grain(self, x: int, y: int, width: int, height: int, letter: str) -> None:
        for _ in range(width * height // 28):
            run = self.random.randint(2, min(6, width))
            self.box(x + self.random.randint(0, width - run), y + self.random.randrange(height),
                     run, 1, letter)

    def bricks(self, x: int, y: int, width: int, height: int, ramp: str) -> None:
        self.box(x, y, width, height, "k")
        for down in range(height - 2):
            for across in range(width - 2):
                along = (across + down // 3 % 2 * 3) % 6
                shade = 2 if down % 3 == 2 or along == 5 else int(down % 3 > 0 or along > 2)
                self.box(x + 1 + across, y + 1 + down, 1, 1, ramp[shade])

    def crate(self, x: int, y: int, width: int, height: int, ramp: str) -> None:
        lid = height // 3
        self.slab(x, y, width, lid + 1, ramp[0] * 2 + ramp[1])
        self.slab(x, y + lid, width, height - lid, ramp)
        self.box(x + 2, y + lid + 2, width - 4, height - lid - 4, ramp[2])
        for left in range(x + 3, x + width - 3, 3):
            self.box(left, y + lid + 2, 2, height - lid - 4, ramp[1])
        self.line([(x + 2, y + height - 3), (x + width - 3, y + lid + 2)], ramp[0])

    def put(self, part: str, x: int, y: int) -> None:
        """Centred on x,y."""
        width, height = size(PARTS[part][0])
        self.stamp(outlined(centred(PARTS[part][0], width + 2, height + 2)),
                   x - width // 2 - 1, y - height // 2 - 1)

    def lay(self, parts: str, front: int = FRONT) -> "Piece":
        """Spreads the named parts over the top, in turn."""
        names = parts.split()
        depth = self.height - front
        across, down = max(1, self.width // 12), max(1, depth // 10)
        for place in range(across * down if names else 0):
            x = (2 * (place % across) + 1) * (self.width - 2) // (2 * across) + 1
            y = (2 * (place // across) + 1) * depth // (2 * down)
            self.put(names[place % len(names)], x + self.random.randint(-1, 0), y)
        return self


Stock = Callable[[Piece, int, int, int], int]  # puts a thing on a shelf, and gives its width


def table(across: int, down: int, wood: str, parts: str, cloth: str = "") -> Piece:
    piece = Piece(across, down, parts)
    width, edge = piece.width, piece.height - 5
    piece.box(1, edge, width - 2, 5, "k")
    for x in (0, width - 4):
        piece.slab(x, edge - 1, 4, 6, wood[1:] + "a")
    piece.slab(0, edge - 2, width, 4, wood[2] * 3)
    piece.slab(0, 0, width, edge, wood)
    piece.grain(2, 2, width - 4, edge - 4, wood[2])
    if cloth:
        piece.box(3, 2, width - 6, edge - 4, cloth[1])
        piece.grain(3, 2, width - 6, edge - 4, cloth[2])
    return piece.lay(parts, 5)


def cabinet(across: int, down: int, top: str, front: str, parts: str = "") -> Piece:
    piece = Piece(across, down, parts)
    edge = piece.height - FRONT
    piece.box(0, edge, piece.width, FRONT, "k")
    for x in range(0, piece.width, 8):
        piece.slab(x - x % PANEL // 8, edge - 1, 8 + x % PANEL // 8, FRONT + 1, front)
        piece.box(x + (2 if x % PANEL else 5), edge + 2, 1, 1, "e")
    piece.slab(0, 0, piece.width, edge + 1, top)
    return piece.lay(parts)


def shelves(across: int, down: int, wood: str, stock: Stock) -> Piece:
    """A tall one is a row of cases, each behind the next."""
    piece = Piece(across, down, wood)
    for top in range(0, piece.height, PANEL):
        piece.slab(0, top, piece.width, PANEL, wood)
        for y in (top + 3, top + 9):
            piece.box(2, y, piece.width - 4, 5, "k")
            piece.box(2, y + 5, piece.width - 4, 1, wood[0])
            x = 2
            while x < piece.width - 3:
                x += stock(piece, x, y, piece.width - 2 - x)
    return piece


def books(piece: Piece, x: int, y: int, room: int) -> int:
    ramp = piece.random.choice(["nM", "ut", "ih", "ed", "zq", "dc", "nM"])
    width, short = piece.random.choice([1, 2, 2]), piece.random.choice([0, 0, 1, 2])
    piece.box(x, y + short, width, 5 - short, ramp[1])
    piece.box(x, y + short + 1, width, 1, ramp[0])
    return width + (piece.random.random() < .15)


def bottles(piece: Piece, x: int, y: int, room: int) -> int:
    lit, body = list(piece.random.choice(["ji", "ji", "pr", "ed"]))
    if room >= 3:
        piece.stamp([".f.", f".{body}.", lit + body * 2, "fff", body * 3], x, y)
    return 4


def jars(piece: Piece, x: int, y: int, room: int) -> int:
    lit, body = list(piece.random.choice(["od", "ih", "rn", "65", "fe"]))
    if room >= 3:
        piece.stamp(["554", lit + body * 2, lit + body * 2, body * 3], x, y + 1)
    return 4


def tapers(piece: Piece, x: int, y: int, room: int) -> int:
    short = piece.random.choice([0, 0, 1, 2])
    piece.box(x, y + short, 1, 5 - short, piece.random.choice("Fffwe"))
    return 2


def bolts(piece: Piece, x: int, y: int, room: int) -> int:
    lit, body, shade = list(piece.random.choice(["Zzq", "vut", "jih", "fed", "prn"]))
    if room >= 4:
        piece.stamp([f".{lit * 2}.", lit + shade + body * 2, lit + body + shade + body,
                     f".{body * 2}."], x, y + 1)
    return 4


def logs(piece: Piece, x: int, y: int, room: int) -> int:
    if room >= 4:
        piece.stamp([".cc.", "ceed", "cedb", ".bb."], x, y + piece.random.randint(0, 1))
    return 4


def ingots(piece: Piece, x: int, y: int, room: int) -> int:
    if room >= 4:
        piece.stamp([".ee.", ".dc.", "eeed", "ddcc"][piece.random.choice([0, 0, 0, 2]):], x, y + 1)
    return 4


def drawers(across: int, down: int, ramp: str, handle: str) -> Piece:
    piece = Piece(across, down)
    piece.slab(0, 0, piece.width, piece.height, ramp)
    for y in range(4, piece.height - 4, 4):
        for x in range(1, piece.width - 7, 7 if across == 1 else 6):
            piece.box(x, y, 6 + (across == 1), 1, "k")
            piece.box(x, y, 1, 4, "k")
            piece.box(x + 3, y + 2, 2, 1, handle)
    return piece


def basin(across: int, down: int, ramp: str, water: str = "utS") -> Piece:
    piece = Piece(across, down, water)
    edge = piece.height - FRONT + 1
    piece.bricks(0, edge - 1, piece.width, FRONT, ramp[1:] + "1")
    piece.slab(0, 0, piece.width, edge + 1, ramp[0] * 2 + ramp[1])
    piece.box(3, 3, piece.width - 6, edge - 5, water[1])
    piece.grain(3, 4, piece.width - 6, edge - 6, water[0])
    piece.box(3, 3, piece.width - 6, 1, "k")
    piece.box(3, 4, piece.width - 6, 1, water[2])
    return piece


def crates(across: int, down: int, ramps: tuple[str, ...]) -> Piece:
    piece = Piece(across, down, ramps[0])
    for y in range(0, piece.height, PANEL):
        for x in range(0, piece.width, PANEL):
            ramp = piece.random.choice(ramps)
            if across * down > 1 and (x + y) // PANEL % 2:
                piece.crate(x, y + 5, 16, 11, ramp)
                piece.crate(x + 2, y, 11, 9, ramps[0])
            else:
                piece.crate(x, y, 16, 16, ramp)
    return piece


def sacks(across: int, down: int) -> Piece:
    """In a bin, since a loose heap would look like a thing to take."""
    piece = Piece(across, down)
    piece.slab(0, 0, piece.width, piece.height, "caa")
    for y in range(5, piece.height - 5, 6):
        for x in range(5, piece.width - 3, 6):
            piece.put("sack", x, y)
    for y in (piece.height - 7, piece.height - 4):
        piece.slab(0, y, piece.width, 4, OAK)
    return piece


def column(ramp: str) -> Piece:
    """Fluted, between a square capital and a stepped base. Its ramp has four letters."""
    piece = Piece(1, 1)
    lit, body, shade, deep = list(ramp)
    piece.slab(0, 11, 16, 5, lit + body + shade)
    piece.box(3, 3, 10, 10, "k")
    piece.stamp([deep * 8, *[body + lit + body + lit + shade + body + deep + shade] * 6], 4, 4)
    piece.stamp([lit * 7 + body * 3, shade * 10], 3, 11)
    piece.slab(0, 0, 16, 4, lit + body + shade)
    for x in (1, 12):
        piece.stamp([lit + body + lit, body + deep + body, "k" + shade + "k"], x, 2)
    return piece
