"""Paints large grids with shapes, in the palette's letters."""

from collections.abc import Callable, Sequence

from PIL import Image, ImageDraw
from pixels import CLEAR
from sheet import Grid

Point = tuple[float, float]

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def dithered(ramp: str, part: float, x: int, y: int) -> str:
    """The colour from 0 to 1 along a ramp: flat bands, woven together where they meet."""
    weave = ((BAYER[y % 4][x % 4] + 0.5) / 16 - 0.5) * 0.6
    return ramp[max(0, min(len(ramp) - 1, round(part * (len(ramp) - 1) + weave)))]


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("L", (width, height), ord(CLEAR))
        self.draw = ImageDraw.Draw(self.image)

    def grid(self) -> Grid:
        letters, width = self.image.tobytes().decode(), self.image.width
        return [letters[start:start + width] for start in range(0, len(letters), width)]

    def box(self, x: int, y: int, width: int, height: int, letter: str) -> None:
        self.draw.rectangle((x, y, x + width - 1, y + height - 1), ord(letter))

    def oval(self, x: int, y: int, across: int, down: int, letter: str) -> None:
        self.draw.ellipse((x - across, y - down, x + across, y + down), ord(letter))

    def polygon(self, points: Sequence[Point], letter: str) -> None:
        self.draw.polygon(list(points), ord(letter))

    def line(self, points: Sequence[Point], letter: str, width: int = 1) -> None:
        self.draw.line(list(points), ord(letter), width)

    def stamp(self, grid: Grid, left: int, top: int) -> None:
        letters = Image.frombytes("L", (len(grid[0]), len(grid)), "".join(grid).encode())
        self.image.paste(letters, (left, top), letters.point(lambda n: 255 * (chr(n) not in "._")))

    def wash(self, letter_at: Callable[[int, int, str], str]) -> None:
        """Gives each pixel a new letter, from its place and its old one."""
        self.image.frombytes("".join(letter_at(x, y, letter) for y, row in enumerate(self.grid())
                                     for x, letter in enumerate(row)).encode())
