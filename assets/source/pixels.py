"""Ways to make one grid from others. None changes its arguments."""

from collections.abc import Callable

from sheet import Grid

CLEAR = "."
PANEL = 16


def size(grid: Grid) -> tuple[int, int]:
    return len(grid[0]), len(grid)


def at(grid: Grid, x: int, y: int) -> str:
    return grid[y][x] if 0 <= y < len(grid) and 0 <= x < len(grid[0]) else CLEAR


def painted(width: int, height: int, letter_at: Callable[[int, int], str]) -> Grid:
    return ["".join(letter_at(x, y) for x in range(width)) for y in range(height)]


def blank(width: int, height: int) -> Grid:
    return [CLEAR * width] * height


def over(below: Grid, above: Grid, left: int = 0, top: int = 0) -> Grid:
    def letter_at(x: int, y: int) -> str:
        letter = at(above, x - left, y - top)
        return below[y][x] if letter == CLEAR else letter

    return painted(*size(below), letter_at)


def centred(grid: Grid, width: int, height: int) -> Grid:
    return over(blank(width, height), grid, (width - len(grid[0])) // 2, (height - len(grid)) // 2)


def mirrored(grid: Grid) -> Grid:
    return [row[::-1] for row in grid]


def recoloured(grid: Grid, old: str, new: str) -> Grid:
    return [row.translate(str.maketrans(old, new)) for row in grid]


def outlined(grid: Grid, ink: str = "k") -> Grid:
    def letter_at(x: int, y: int) -> str:
        beside = at(grid, x - 1, y) + at(grid, x + 1, y) + at(grid, x, y - 1) + at(grid, x, y + 1)
        return ink if grid[y][x] == CLEAR and beside.strip("._!") else grid[y][x]

    return painted(*size(grid), letter_at)


def ghostly(grid: Grid) -> Grid:
    """The same shape as a bright edge round a faint body."""
    return outlined(silhouette(grid, "~"), "x")


def doubled(grid: Grid) -> Grid:
    """Twice the size, with its diagonals smoothed as by Scale2x."""
    def letter_at(x: int, y: int) -> str:
        dx, dy, x, y = x % 2 * 2 - 1, y % 2 * 2 - 1, x // 2, y // 2
        corner = at(grid, x + dx, y)
        joins = corner == at(grid, x, y + dy) not in (at(grid, x - dx, y), at(grid, x, y - dy))
        return corner if joins else grid[y][x]

    return painted(2 * len(grid[0]), 2 * len(grid), letter_at)


def silhouette(grid: Grid, ink: str) -> Grid:
    return painted(*size(grid), lambda x, y: CLEAR if grid[y][x] in "._" else ink)
