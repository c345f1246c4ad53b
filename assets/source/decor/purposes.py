"""What tells a room's purpose: its fixture, its own furniture and what hangs on its walls.

A fixture is three panels wide, and its middle one must make sense alone. A den has the floor's.
"""

from pixels import PANEL, mirrored
from sheet import Grid

from decor.floors import by_size
from decor.joinery import (BRICK, IRON, MARBLE, OAK, PARTS, PINE, STONE, WALNUT, Piece,
                           Stock, basin, bolts, cabinet, column, crates, drawers, ingots, jars,
                           logs, sacks, shelves, table, tapers)

SMALL_SIZES = ((1, 1), (2, 1), (3, 1), (1, 2))
BLINK = (0, 0, 0, 0, 1)  # a keeper's frames


def winged(middle: Grid, wing: Piece) -> Grid:
    return ["".join(rows) for rows in zip(wing.grid(), middle, mirrored(wing.grid()))]


def stall(keeper: str, stock: Stock) -> list[Grid]:
    """The keeper's awning and counter run on over the wares."""
    frames = PARTS[keeper]
    wing = shelves(1, 1, WALNUT, stock)
    wing.stamp(frames[0][:3], 0, 0)
    wing.stamp(frames[0][-2:], 0, PANEL - 2)
    return [winged(frames[frame], wing) for frame in BLINK]


def chimney_breast() -> Piece:
    wing = Piece(1, 1)
    wing.bricks(0, 2, 17, 14, BRICK)
    wing.box(3, 7, 11, 8, "k")
    for x, y in ((3, 10), (7, 10), (10, 10), (5, 7), (9, 7)):
        wing.stamp([".cc.", "ceed", "cedb", ".bb."], x, y)
    wing.slab(0, 0, 18, 4, "w65")
    return wing


def vault_door() -> Grid:
    wing = drawers(1, 1, STONE, "e")
    door = Piece(1, 1)
    door.slab(0, 0, 16, 16, "432")
    door.disc(8, 8, 7, MARBLE)
    door.disc(8, 8, 4, "e3d")
    for line in ([(3, 8), (13, 8)], [(8, 3), (8, 13)]):
        door.line(line, "e")
    return winged(door.grid(), wing)


def clawed(piece: Piece) -> Piece:
    for left in range(3, piece.width - 8, 19):
        for x in range(left, left + 9, 3):
            bottom = piece.height - 4 + (x - left) // 3 % 2
            piece.line([(x, piece.height - 11), (x + 1, bottom - 3), (x, bottom)], "k")
            piece.line([(x + 1, piece.height - 11), (x + 2, bottom - 3), (x + 1, bottom)], "e")
    return piece


def cage(across: int, down: int) -> Piece:
    """Burst open from inside."""
    piece = Piece(across, down)
    piece.slab(0, 0, piece.width, piece.height, "521")
    piece.grain(2, piece.height - 5, piece.width - 4, 3, "c")
    for x in range(2, piece.width - 1, 3):
        broken = x % 16 in (7, 8, 9)
        piece.box(x, 2, 1, 5 if broken else piece.height - 4, "5")
    piece.slab(0, 0, piece.width, 5, "432")
    piece.slab(0, piece.height - 3, piece.width, 3, "444")
    return piece


def trophy(head: str, across: int = 1) -> Piece:
    piece = Piece(across, 1)
    piece.put(head, piece.width // 2, 9)
    return piece


def lair_mouth() -> Grid:
    middle = Piece(1, 1)
    middle.slab(0, 0, 16, 16, "Mm1")
    middle.put("beast", 8, 8)
    return winged(middle.grid(), cage(1, 1))


def banner() -> Piece:
    piece = Piece(1, 1)
    piece.polygon([(3, 2), (12, 2), (12, 15), (8, 12), (7, 12), (3, 15)], "k")
    piece.polygon([(4, 2), (11, 2), (11, 13), (8, 11), (7, 11), (4, 13)], "1")
    piece.box(2, 2, 12, 1, "e")
    piece.box(4, 3, 1, 10, "d")
    piece.box(11, 3, 1, 10, "d")
    piece.put("skull", 8, 7)
    return piece


def arms(frame: int) -> Grid:
    """The keeper's arms between two torches."""
    middle, wing = Piece(1, 1), Piece(1, 1)
    middle.slab(0, 0, 16, 16, "edc")
    middle.box(2, 2, 12, 12, "m")
    middle.line([(3, 3), (12, 12)], "5")
    middle.line([(12, 3), (3, 12)], "5")
    middle.put("skull", 8, 8)
    wing.slab(0, 0, 16, 16, "321")
    wing.stamp(["eeeed", ".ddc.", "..c..", "..c..", ".dcb."], 6, 9)
    wing.stamp([["..o..", ".oy..", ".oyo.", "oylyo", "rylyr", ".ryr."],
                [".....", "...o.", ".oyo.", "oyly.", "oylyo", ".ryr."]][frame], 6, 3)
    return winged(middle.grid(), wing)


def coat_rack() -> Piece:
    piece = Piece(1, 1)
    piece.slab(0, 3, 16, 4, OAK)
    piece.put("coat", 5, 10)
    piece.put("hat", 12, 10)
    return piece


def hall_stand() -> Grid:
    middle, wing = Piece(1, 1), Piece(1, 1)
    middle.slab(0, 0, 16, 16, OAK)
    middle.disc(8, 6, 6, "f4d")
    middle.line([(5, 7), (8, 4)], "6")
    middle.line([(8, 8), (10, 6)], "5")
    middle.slab(0, 10, 16, 6, OAK)
    middle.box(7, 12, 2, 1, "e")
    wing.slab(0, 0, 16, 16, WALNUT)
    wing.stamp(coat_rack().grid(), 0, -2)
    return winged(middle.grid(), wing)


def luggage(across: int, down: int) -> Piece:
    """Flat cases in piles, since one that stands alone would be a chest."""
    piece = Piece(across, down)
    for left in range(0, piece.width, PANEL):
        for y in range(piece.height - 6, -1, -5):
            inset = piece.random.randint(0, 2) if y < piece.height - 6 else 0
            piece.slab(left + inset // 2, y, 16 - inset, 6,
                       piece.random.choice([PINE, "vut", "jih", OAK]))
            piece.box(left + 6, y + 3, 4, 1, "k")
            piece.box(left + 3, y + 1, 1, 4, "a")
            piece.box(left + 12, y + 1, 1, 4, "a")
    return piece


def hung(stock: Stock) -> Piece:
    """A single shelf."""
    piece = Piece(1, 1)
    piece.box(1, 5, 14, 8, "k")
    piece.box(1, 11, 14, 1, "d")
    x = 2
    while x < 14:
        x += stock(piece, x, 6, 14 - x)
    return piece


def sprites() -> dict[str, list[Grid]]:
    fixtures = {
        "start": [hall_stand()], "boss": [arms(0), arms(1)], "vault": [vault_door()],
        "chest": [winged(shelves(1, 1, PINE, jars).grid(), crates(1, 1, (PINE,)))],
        "lair": [lair_mouth()], "chandler": stall("chandler", tapers),
        "upholsterer": stall("upholsterer", bolts),
        "hearth": [winged(frame, chimney_breast()) for frame in PARTS["hearth"]],
    }
    hangings = {"start": coat_rack(), "boss": banner(), "vault": hung(ingots), "chest": hung(jars),
                "lair": clawed(Piece(1, 1)), "chandler": hung(tapers), "upholsterer": hung(bolts),
                "hearth": trophy("boar")}
    furniture = {
        "start": [luggage(1, 1), cabinet(1, 1, PINE, OAK, "hat"), cabinet(1, 1, MARBLE, OAK, "urn"),
                  luggage(2, 1)],
        "boss": [column("5432")],
        "vault": [piece for size in SMALL_SIZES
                  for piece in (shelves(*size, IRON, ingots), drawers(*size, STONE, "e"))],
        "chest": [piece for size in SMALL_SIZES
                  for piece in (crates(*size, (PINE, OAK)), sacks(*size))],
        "lair": [piece for size in SMALL_SIZES
                 for piece in (cage(*size), clawed(crates(*size, (OAK,))))],
        "chandler": [*(shelves(*size, WALNUT, tapers) for size in SMALL_SIZES),
                     basin(1, 1, OAK, "Ffe"), basin(2, 1, OAK, "Ffe"),
                     basin(2, 2, OAK, "Ffe")],
        "upholsterer": [*(shelves(*size, WALNUT, bolts) for size in SMALL_SIZES),
                        cabinet(1, 1, PINE, OAK, "folded"),
                        table(2, 2, PINE, "spool folded pincushion", "utS")],
        "hearth": [*(shelves(*size, OAK, logs) for size in SMALL_SIZES[:2]),
                   cabinet(1, 1, PINE, OAK, "jug")],
    }
    made = {f"{purpose}.fixture": frames for purpose, frames in fixtures.items()}
    made |= {f"{purpose}.hanging": [piece.grid()] for purpose, piece in hangings.items()}
    for purpose, pieces in furniture.items():
        made |= by_size(purpose, pieces)
    return made
