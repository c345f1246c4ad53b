"""Each floor's ground and walls. The front faces are drawn in sprites/masonry.txt."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from pixels import CLEAR, PANEL, blank, over, painted, recoloured
from sheet import Grid

FLOOR_VARIANTS = 8
RIM = 3  # pixels of coping round the top of a wall
NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
LAST = PANEL - 1


def speckled(grid: Grid, random: Random, ground: str, marks: str, length: int) -> Grid:
    """Adds one short streak for each of the marks, on the ground colour alone."""
    for mark in marks:
        x, y, run = random.randrange(PANEL), random.randrange(PANEL), random.randint(1, length)
        if grid[y][x:x + run] == ground * run:
            grid = over(grid, [mark * run], x, y)
    return grid


def flagstones(random: Random) -> Grid:
    joint_x, joint_y = random.choice([(LAST, LAST), (LAST, LAST), (LAST, 7), (8, 6), (6, 9)])

    def letter_at(x: int, y: int) -> str:
        if LAST in (x, y) or (x in (0, LAST - 1) and y in (0, LAST - 1)):
            return "2"
        if y == joint_y or (x == joint_x and y < joint_y) or y == LAST - 1:
            return "3"
        return "4" if y == 0 and x < 6 else "A"

    return speckled(painted(PANEL, PANEL, letter_at), random, "A", "333344", 3)


def glazed_tiles(random: Random) -> Grid:
    def letter_at(x: int, y: int) -> str:
        if LAST in (x, y):
            return "2"
        return "B" if abs(x - 7) + abs(y - 7) < 7 else "C"

    return speckled(speckled(painted(PANEL, PANEL, letter_at), random, "B", "CC", 2),
                    random, "C", "B3", 2)


def marble(random: Random) -> Grid:
    """Blue, so that the red of a mark and the gilt of a chair stand out from it."""
    vein = random.randrange(-8, 8)

    def letter_at(x: int, y: int) -> str:
        from_corner = min(x + 1, LAST - x) + min(y + 1, LAST - y)
        if from_corner <= 2:
            return "d" if from_corner < 2 else "s"
        if LAST in (x, y):
            return "s"
        if min(x, y, LAST - 1 - x, LAST - 1 - y) == 2:
            return "3"
        return "A" if x - y + x // 5 - y // 3 % 2 == vein else "t"

    return speckled(painted(PANEL, PANEL, letter_at), random, "t", "33", 3)


def carpet(random: Random) -> Grid:
    figure = random.choice([(0, 4), (0, 4), (1,)])

    def letter_at(x: int, y: int) -> str:
        if LAST in (x, y):
            return "g" if (x + y) % 2 else "G"
        return "G" if abs(x - 7) + abs(y - 7) in (*figure, 12) else "h"

    return speckled(painted(PANEL, PANEL, letter_at), random, "h", "GGC", 2)


def boards(random: Random) -> Grid:
    tones = [random.choice("IIJ") for _ in range(4)]
    nailed = random.randrange(6)

    def letter_at(x: int, y: int) -> str:
        if y == LAST or (x == LAST and y % 8 < 4):
            return "a"
        if x == LAST or y % 5 == 0 < y or (y // 5 == nailed and y % 5 == 2 and x in (1, 13)):
            return "K"
        return tones[y // 5]

    return speckled(speckled(painted(PANEL, PANEL, letter_at), random, "I", "JJKK", 6),
                    random, "J", "III", 6)


@dataclass(frozen=True)
class Style:
    ground: Callable[[Random], Grid]
    coping: str  # its colours, from the outer edge inwards
    stains: str  # a deep one and a faint one, both darker than the ground


STYLES = {
    "cellar": Style(flagstones, "542", "23"),
    "kitchens": Style(glazed_tiles, "65C", "3C"),
    "gallery": Style(marble, "edb", "sS"),
    "library": Style(carpet, "dca", "gG"),
    "attic": Style(boards, "dcK", "aK"),
}


def wall_top(x: int, y: int) -> str:
    return "k" if (x + y) % 4 == 0 else "1"


def wall(style: Style, face: Grid, open_sides: int) -> Grid:
    bottom = RIM - 1 if open_sides & SOUTH else LAST

    def letter_at(x: int, y: int) -> str:
        if y > bottom:
            at_end = (x == 0 and open_sides & WEST) or (x == LAST and open_sides & EAST)
            return "1" if at_end else face[y - RIM][x]
        depths = {NORTH: y, EAST: LAST - x, SOUTH: bottom - y, WEST: x}
        depth = min((depth for side, depth in depths.items() if open_sides & side), default=RIM)
        return style.coping[depth] if depth < RIM else wall_top(x, y)

    return painted(PANEL, PANEL, letter_at)


def corner(style: Style, east: bool, south: bool) -> Grid:
    """The coping turns a northern corner at once, but runs down beside a neighbour's face."""
    def letter_at(x: int, y: int) -> str:
        depth = max(LAST - x if east else x, RIM - 1 - y if south else y)
        return style.coping[depth] if depth < RIM and (y > 0 or not south) else CLEAR

    return painted(PANEL, PANEL, letter_at)


def sprites(drawn: dict[str, list[Grid]]) -> dict[str, list[Grid]]:
    made = {}
    panel = blank(PANEL, PANEL)
    for floor, style in STYLES.items():
        random = Random(floor)
        made[f"{floor}.floor"] = [style.ground(random) for _ in range(FLOOR_VARIANTS)]
        made[f"{floor}.wall"] = [wall(style, drawn[f"{floor}.face"][0], sides)
                                 for sides in range(2 * WEST)]
        made[f"{floor}.corner"] = [corner(style, east, south) for east, south in
                                   [(True, False), (True, True), (False, True), (False, False)]]
        made[f"{floor}.hanging"] = [over(panel, each, (PANEL - len(each[0])) // 2, RIM)
                                    for each in drawn[f"{floor}.hanging"]]
        made[f"{floor}.stain"] = [
            over(panel, recoloured(each, "#+", style.stains),
                 random.randint(1, LAST - len(each[0])), random.randint(1, LAST - len(each)))
            for each in drawn["stain"]]
    return made
