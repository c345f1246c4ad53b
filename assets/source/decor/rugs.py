"""A rug for each purpose: three panels by three, of which the middle ones repeat.

They are dull, and never red or purple, since marks lie on them. Each shows where its panels meet.
"""

from collections.abc import Callable
from dataclasses import dataclass

from pixels import CLEAR, PANEL, painted
from sheet import Grid

SIDE = 3 * PANEL
MARGIN = 2


def from_middle(x: int, y: int) -> int:
    return abs(x - 7) + abs(y - 7)


@dataclass(frozen=True)
class Weave:
    border: str  # its colours, from the edge inwards
    field: Callable[[int, int], str]  # of a pixel within its panel
    seam: str
    fringe: str = CLEAR
    torn: bool = False


WEAVES = {
    "start": Weave("sS5S", lambda x, y: "t" if from_middle(x, y) in (0, 4) else "S", "s", "5"),
    "boss": Weave("kc1c", lambda x, y: "3" if from_middle(x, y) < 7 else "2", "1"),
    "chest": Weave("aJa", lambda x, y: "J" if (x if (x // 4 + y // 4) % 2 else y) % 2 else "K",
                   "a", "d"),
    "vault": Weave("14d1", lambda x, y: "5" if x in (2, 12) and y in (2, 12) else
                   "2" if (x + y) % 4 == 0 and x % 2 else "A" if min(x, y) == 0 else "3", "1"),
    "den": Weave("gB5g", lambda x, y: "C" if from_middle(x, y) in (1, 5) else "G", "g", "B"),
    "lair": Weave("11", lambda x, y: "1" if (x * 3 + y * y) % 23 == 0 else
                  "3" if (x // 3 * 5 + y // 2 * 3 + x * y // 24) % 7 < 3 else "A", "2", torn=True),
    "chandler": Weave("acac", lambda x, y: "I" if x % 8 < 4 else "K", "a", "d"),
    "upholsterer": Weave("s4t", lambda x, y: "4" if 7 in (x, y) and (x + y) % 2 else
                         "SGK3"[x // 8 + 2 * (y // 8)], "1", "5"),
    "hearth": Weave("aI5Ia", lambda x, y: "I" if from_middle(x, y) % 4 == 1 else "b", "a", "J"),
}


def rug(weave: Weave) -> Grid:
    def letter_at(x: int, y: int) -> str:
        across, down = min(x, SIDE - 1 - x) - MARGIN, min(y, SIDE - 1 - y) - MARGIN
        depth = min(across, down)
        if weave.torn:
            depth -= (0, 1, 3, 2, 0, 0, 1, 2)[(y if across < down else x) % 8]
        if depth < 0:
            return weave.fringe if across == -1 and down >= 0 and y % 2 else CLEAR
        if depth < len(weave.border):
            return weave.border[depth]
        if PANEL - 1 in (x % PANEL, y % PANEL):
            return weave.seam
        return weave.field(x % PANEL, y % PANEL)

    return painted(SIDE, SIDE, letter_at)


def sprites() -> dict[str, list[Grid]]:
    return {f"{purpose}.rug": [rug(weave)] for purpose, weave in WEAVES.items()}
