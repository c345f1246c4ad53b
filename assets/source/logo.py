"""The game's name, in letters of warm wax."""

from shapes import dithered
from pixels import at, blank, centred, doubled, outlined, over, painted, silhouette, size
from sheet import Grid


def logo(letters: dict[str, list[Grid]]) -> Grid:
    drawn = doubled(["".join(rows) for rows in zip(*(letters[each][0] for each in "Fairhaunt"))])
    width, height = size(drawn)

    def letter_at(x: int, y: int) -> str:
        if drawn[y][x] != "#":
            return drawn[y][x]
        if at(drawn, x, y - 1) != "#":
            return "w"
        return "e" if at(drawn, x + 1, y) != "#" else dithered("llyyor", y / height, x, y)

    depth = over(blank(width, height + 2), silhouette(drawn, "m"), 0, 2)
    return outlined(centred(over(depth, painted(width, height, letter_at)), width + 2, height + 4))
