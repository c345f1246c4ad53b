"""Each floor's furniture, in every size that a plan can ask for, and the fixture of its dens."""

from pixels import PANEL
from sheet import Grid

from decor.joinery import (BRICK, IRON, LINEN, MARBLE, OAK, PINE, STONE, WALNUT, Piece,
                           basin, books, bottles, cabinet, column, crates, drawers, jars, sacks,
                           shelves, table)


def casks(across: int, down: int) -> Piece:
    """On their sides in a cradle, since one that stands is a creature."""
    piece = Piece(across, down)
    side = down * PANEL
    piece.slab(0, side - 6, piece.width, 6, WALNUT)
    for left in range(0, piece.width, side):
        x, radius = left + side // 2, side // 2 - 1
        piece.disc(x, radius, radius, "432")
        piece.disc(x, radius, radius - down, OAK)
        for stave in range(-radius + 4 * down, radius - 2 * down, 3 + down // 2):
            half = int(((radius - down - 2) ** 2 - stave ** 2) ** .5)
            piece.box(x + stave, radius - half, 1, 2 * half + 1, "b")
        piece.box(x - 1, radius + 2 * down, 2, 1 + down, "5")
    return piece


def tomb(down: int) -> Piece:
    """Far paler than the flagstones, and raised on a dark base."""
    piece = Piece(1, down)
    piece.bricks(0, 2, 16, piece.height - 2, "321")
    piece.slab(1, 0, 14, piece.height - 7, "w65")
    piece.box(7, 4, 2, piece.height - 15, "3")
    piece.box(4, 8, 8, 2, "3")
    piece.stamp(["hG..", "Ghh.", ".GhG"], 2, piece.height - 11)
    return piece


def kitchen_range(across: int) -> Piece:
    piece = Piece(across, 1)
    piece.slab(0, 0, piece.width, 9, "432")
    for x in range(0, piece.width, PANEL):
        piece.slab(x, 7, PANEL, 9, IRON)
        piece.box(x + 4, 10, 8, 3, "o" if x // PANEL % 2 else "k")
        piece.stamp(["kykrkyk", "kokykok", "krkokrk"] if x // PANEL % 2 else ["e....", "....."],
                    x + 5, 10)
    piece.box(1, 8, piece.width - 2, 1, "d")
    return piece.lay("pot pan pot jug")


def oven() -> Piece:
    piece = Piece(2, 2)
    piece.bricks(0, 10, 32, 22, "dcb")
    piece.slab(0, 0, 32, 12, STONE)
    piece.slab(11, 1, 10, 8, "4k2")
    piece.oval(16, 23, 9, 8, "5")
    piece.oval(16, 23, 7, 6, "k")
    piece.oval(16, 25, 6, 3, "n")
    piece.oval(16, 26, 4, 2, "o")
    piece.put("loaf", 16, 24)
    piece.slab(0, 27, 32, 5, STONE)
    return piece


def showcase(across: int, down: int) -> Piece:
    piece = cabinet(across, down, "fhe", WALNUT, "shell beetle urn")
    for x in range(3, piece.width - 4, 12):
        piece.line([(x, 5), (x + 3, 2)], "v")
    return piece


def piano() -> Piece:
    piece = Piece(2, 2)
    case = [(0, 24), (0, 3), (3, 0), (17, 0), (22, 4), (24, 9), (31, 12), (31, 24)]
    piece.polygon(case, "2")
    piece.line([*case, case[0]], "k")
    piece.line([(1, 20), (1, 3), (3, 1), (16, 1), (21, 5), (23, 10), (30, 13)], "5")
    piece.polygon([(4, 17), (4, 4), (15, 4), (20, 12), (27, 15), (27, 17)], "c")
    for x in range(5, 27, 2):
        piece.box(x, max(5, min(15, 2 * x - 27)), 1, 17 - max(5, min(15, 2 * x - 27)), "e")
    piece.slab(0, 19, 32, 9, "322")
    piece.box(2, 22, 28, 4, "w")
    for x in (3, 5, 9, 11, 13, 17, 19, 23, 25, 27):
        piece.box(x, 22, 1, 2, "k")
    piece.box(1, 28, 30, 4, "k")
    for x in (0, 28):
        piece.slab(x, 27, 4, 5, "322")
    return piece


def billiards() -> Piece:
    piece = table(3, 2, WALNUT, "", "ihh")
    piece.box(3, 2, 42, 1, "G")
    for x in (2, 23, 43):
        for y in (2, 22):
            piece.box(x, y, 3, 3, "k")
    for x, y, letter in ((12, 9, "w"), (30, 14, "r"), (35, 8, "e")):
        piece.stamp([letter * 2, letter * 2, "GG"], x, y)
    piece.line([(8, 20), (25, 16)], "e")
    return piece


def globe() -> Piece:
    piece = table(2, 2, WALNUT, "")
    piece.disc(16, 12, 12, "edc")
    piece.disc(16, 12, 10, "utS")
    piece.polygon([(11, 6), (16, 5), (15, 10), (13, 12), (14, 18), (10, 12)], "i")
    piece.polygon([(19, 8), (23, 10), (22, 15), (19, 17), (18, 12)], "h")
    piece.box(5, 13, 23, 1, "d")
    return piece


def dust_sheet(across: int, down: int) -> Piece:
    """Over something long and square, so that it is neither a ghost nor a sofa."""
    piece = Piece(across, down)
    edge = piece.height - 8
    piece.slab(0, 0, piece.width, piece.height, "544")
    piece.box(1, 1, piece.width - 2, edge, "6")
    piece.grain(2, 2, piece.width - 4, edge - 2, "5")
    for x in range(2, piece.width - 3, 5):
        piece.box(x, edge + 1, 2, 5 + x % 2, "5")
        piece.box(x + 3, piece.height - 3, 1, 2, "k")
    for x in range(10, piece.width - 6, 22):
        piece.box(x, 1, 1, piece.height - 2, "c")
    return piece


def bed(down: int) -> Piece:
    piece = Piece(1, down)
    piece.slab(0, 2, 16, piece.height - 4, LINEN)
    piece.slab(3, 5, 10, 6, "ww6")
    for y in range(12, piece.height - 5, 3):
        for x in range(1, 15, 3):
            piece.box(x, y, min(3, 15 - x), 3, "tuJ"[(x + 2 * y) // 3 % 3])
    for y in (0, piece.height - 7):
        piece.slab(0, y, 16, 7 if y else 5, WALNUT)
    return piece


def dolls_house() -> Piece:
    piece = Piece(2, 2)
    piece.slab(0, 26, 32, 6, WALNUT)
    piece.slab(1, 10, 30, 18, "fed")
    piece.bricks(0, 1, 32, 11, "tSs")
    piece.slab(22, 0, 5, 6, BRICK)
    for x in (4, 14, 24):
        for y in (14, 21):
            piece.stamp(["kkkk", "kssk", "kStk", "kkkk"], x, y)
    piece.slab(13, 20, 6, 8, BRICK)
    return piece


def chimney(across: int) -> Piece:
    piece = Piece(across, 1)
    piece.bricks(0, 4, piece.width, 12, "cDa")
    piece.slab(0, 0, piece.width, 6, STONE)
    return piece


def reading_table(across: int, down: int) -> Piece:
    return table(across, down, WALNUT, "ledger lamp papers folio inkwell", "hGg")


def by_size(name: str, pieces: list[Piece]) -> dict[str, list[Grid]]:
    made: dict[str, list[Grid]] = {}
    for piece in pieces:
        size = f"{piece.width // PANEL}x{piece.height // PANEL}"
        made.setdefault(f"{name}.{size}", []).append(piece.grid())
    return made


def sprites() -> dict[str, list[Grid]]:
    meal = "loaf plate fish cabbage jug plate pot"
    furniture = {
        "cellar": [column("6543"), crates(1, 1, (OAK,)), shelves(1, 1, OAK, bottles),
                   casks(2, 1), shelves(2, 1, OAK, bottles), casks(3, 1),
                   shelves(3, 1, OAK, bottles), tomb(2), crates(1, 2, (OAK,)), tomb(3),
                   casks(2, 2), basin(3, 2, STONE)],
        "kitchens": [cabinet(1, 1, PINE, OAK, "cabbage"), shelves(1, 1, OAK, jars), sacks(1, 1),
                     kitchen_range(2), basin(2, 1, MARBLE), kitchen_range(3),
                     table(3, 1, PINE, meal), table(1, 2, PINE, "fish loaf"),
                     cabinet(1, 2, MARBLE, OAK, "pan jug"), table(1, 3, PINE, meal), oven(),
                     table(3, 2, PINE, meal)],
        "gallery": [column("w654"), showcase(1, 1), showcase(2, 1), showcase(3, 1),
                    cabinet(3, 1, MARBLE, WALNUT, "urn jug"), showcase(1, 2), showcase(1, 3),
                    piano(), billiards()],
        "library": [shelves(1, 1, OAK, books), drawers(1, 1, OAK, "f"), shelves(2, 1, OAK, books),
                    reading_table(2, 1), shelves(3, 1, OAK, books), shelves(3, 1, WALNUT, books),
                    shelves(1, 2, OAK, books), reading_table(1, 2), shelves(1, 3, OAK, books),
                    globe(), reading_table(3, 2)],
        "attic": [chimney(1), crates(1, 1, (OAK,)), drawers(1, 1, "vut", "f"), dust_sheet(2, 1),
                  chimney(2), dust_sheet(3, 1), crates(3, 1, (OAK, WALNUT)), bed(2),
                  dust_sheet(1, 3), dolls_house(), basin(3, 2, "BC3")],
    }
    fixtures = {"cellar": casks(3, 1), "kitchens": kitchen_range(3), "gallery": showcase(3, 1),
                "library": reading_table(3, 1), "attic": crates(3, 1, (OAK, WALNUT))}
    made = {f"{floor}.fixture": [piece.grid()] for floor, piece in fixtures.items()}
    for floor, pieces in furniture.items():
        made |= by_size(floor, pieces)
    return made
