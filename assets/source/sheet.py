"""Reads sheets: pixel grids written as text.

A line `@ NAME NAME ...` begins a row of grids, which stand side by side below it with spaces
between them. A name that comes again adds a frame. A line that starts with `;` is a comment.
"""

from pathlib import Path

Grid = list[str]

SOURCE = Path(__file__).parent


def read_sheet(path: Path) -> dict[str, list[Grid]]:
    """The frames under each name. A ragged grid is an error, with its line."""
    frames: dict[str, list[Grid]] = {}
    grids: list[Grid] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        words = line.split()
        if not words or line.startswith(";"):
            continue
        if words[0] == "@":
            grids = [[] for _ in words[1:]]
            for name, grid in zip(words[1:], grids):
                frames.setdefault(name, []).append(grid)
            continue
        if len(words) != len(grids):
            raise SystemExit(f"{path}:{number}: {len(words)} grids under {len(grids)} names")
        for row, grid in zip(words, grids):
            if grid and len(row) != len(grid[0]):
                raise SystemExit(f"{path}:{number}: {row} should be {len(grid[0])} wide")
            grid.append(row)
    return frames
