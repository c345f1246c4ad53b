"""The one palette. Sheets and painters name a colour by its letter."""

from pathlib import Path

from PIL import Image

from sheet import Grid

Colour = tuple[int, int, int, int]

RAMPS = {
    "k123A456w": "120e1c 1f1b2e 2f2b45 454361 53516c 666883 8a8fa6 b9c0cf f6f2e8",  # cold greys
    "abDcdefF": "2e1c22 4a2c2a 5d382d 70432f 9c6238 cb9050 e8c48a f9dcbc",  # wood and skin
    "KIJ": "463a40 5c4c4c 6b5a55",  # weathered wood
    "mMnrp": "4d1830 681e37 8e243c d63c45 f5918f",  # reds
    "oyl": "f27d2a ffc53d fff2a8",  # flame
    "gGhij": "1c3332 284a40 315847 4f8a56 9ccb68",  # greens
    "CB": "4a5a5a 586b66",  # glazed tile
    "sStuvx": "161c3a 1f2d58 2b4377 3f7cb0 6fcbe0 c9f7f2",  # night and ghosts
    "qzZ": "3b2456 6b3d8f b474cc",  # purples
}


def solid(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue, 255


COLOURS = {letter: solid(digits)
           for letters, ramp in RAMPS.items() for letter, digits in zip(letters, ramp.split())}
COLOURS["."] = (0, 0, 0, 0)
COLOURS["_"] = (*COLOURS["k"][:3], 110)  # shadow
COLOURS["~"] = (*COLOURS["v"][:3], 110)  # the body of a ghost
COLOURS["!"] = COLOURS["6"]  # a thread, too fine to outline
COLOURS["*"] = COLOURS["y"]  # an eye, which shuts when its owner is hurt


def to_image(grid: Grid) -> Image.Image:
    pixels = bytes(part for row in grid for letter in row for part in COLOURS[letter])
    return Image.frombytes("RGBA", (len(grid[0]), len(grid)), pixels)


def save(image: Image.Image, path: Path) -> None:
    """With a byte to a pixel, so that the game has a quarter as much to unpack as it starts."""
    colours = sorted(set(COLOURS.values()))
    index = {colour: number for number, colour in enumerate(colours)}
    packed = Image.frombytes("P", image.size, bytes(index[pixel] for pixel in image.getdata()))
    packed.putpalette([part for colour in colours for part in colour[:3]])
    packed.save(path, transparency=bytes(colour[3] for colour in colours), optimize=True)
