"""Reading a view or a lab off the screen, in a window of 960 x 540, as a visitor does."""
import re
import string
from pathlib import Path

import numpy
from PIL import Image, ImageDraw, ImageFont

PICTURE = (0, 28, 592, 444)
CAPTION_LINES = (474, 496, 518)
LINE_HEIGHT = 22

INKS = (0xe8dfcf, 0x958ea8, 0xffc25a, 0x7fd18a, 0xff7a68)
DIM, ALARM = 0x958ea8, 0xff7a68
YELLOW, BLUE, RED, PURPLE, WALL = 0xf5d838, 0x3c82f0, 0xb83232, 0xb45ae6, 0x8a2525
WHITE, BLACK, DANGER, HERE, LEFT = 0xffffff, 0x000000, 0xf0413c, 0x5ad278, 0xf0923c

FONT = ImageFont.truetype(str(Path(__file__).parents[2] / "assets" / "font.ttf"), 16)


def columns(ink, y):
    """A line of the screen as a string, with a character for each column of its pixels."""
    return "".join(map(chr, (1 << numpy.arange(11)) @ ink[y:y + LINE_HEIGHT:2]))


def glyph(letter):
    image = Image.new("1", (int(FONT.getlength(letter)), LINE_HEIGHT))
    ImageDraw.Draw(image).text((0, 18), letter, 1, FONT, anchor="ls")
    return columns(numpy.array(image), 0)


GLYPHS = {letter: glyph(letter) for letter in
          string.ascii_letters + string.digits + string.punctuation + " ×•←↑→↓"}
LETTERS = {shape: letter for letter, shape in GLYPHS.items()}
ANY_GLYPH = re.compile("|".join(map(re.escape, sorted(LETTERS, key=len, reverse=True))))


class Diagram:
    def __init__(self, window):
        self.window = window
        self.press, self.wait_for = window.press, window.wait_for

    def pixels(self, box=(0, 0, 960, 540)):
        return numpy.array(self.window.picture().convert("RGB").crop(box)) @ [1 << 16, 1 << 8, 1]

    def caption(self):
        ink = numpy.isin(self.pixels(), INKS)
        shapes = [shape for y in CAPTION_LINES for shape in ANY_GLYPH.findall(columns(ink, y))]
        return " ".join("".join(LETTERS[shape] for shape in shapes).split())

    def says(self, pattern):
        """Waits until the caption matches, and returns the pattern's groups."""
        try:
            return self.wait_for(lambda: re.search(pattern, self.caption())).groups()
        except AssertionError as failure:
            raise AssertionError(f"it says: {self.caption()}") from failure

    def locate(self, label):
        """The left end of some words in the heading or the side bar, the lower of two."""
        wanted = "".join(GLYPHS[letter] for letter in label)

        def search():
            ink = numpy.isin(self.pixels(), INKS)
            ink[PICTURE[1]:, :PICTURE[2]] = False
            for y in range(CAPTION_LINES[0] - LINE_HEIGHT, -1, -1):
                if (x := columns(ink, y).find(wanted)) >= 0:
                    return x, y + LINE_HEIGHT // 2
            return None
        return self.wait_for(search)

    def click_on(self, label, beyond=0):
        x, y = self.locate(label)
        self.window.click(x + beyond, y)

    def drag(self, *points, button="1"):
        moves = [["mousemove", str(x), str(y)] for x, y in points]
        self.window.display.xdotool(*moves[0], "mousedown", button, *sum(moves[1:], []),
                                    "mouseup", button)

    def count(self, colour):
        return int((self.pixels(PICTURE) == colour).sum())

    def count_red(self):
        """Of any shade, for what is drawn faded."""
        red, green, blue = (self.pixels(PICTURE) >> shift & 0xff for shift in (16, 8, 0))
        return int(((red > 100) & (red > 2 * green) & (red > 2 * blue)).sum())

    def bounds(self, colour):
        """The left, top, right and bottom of all that has a colour in the picture, or None."""
        ys, xs = numpy.nonzero(self.pixels(PICTURE) == colour)
        return (xs.min(), ys.min() + PICTURE[1], xs.max() + 1, ys.max() + 1 + PICTURE[1]) \
            if len(xs) else None

    def middle(self, colour):
        left, top, right, bottom = self.wait_for(lambda: self.bounds(colour))
        return (left + right) // 2, (top + bottom) // 2


class ExitDiagram(Diagram):
    """The exit check of a level that is walled all round."""

    def measure(self, width, height):
        _, _, right, bottom = box = self.wait_for(lambda: self.bounds(WALL))
        self.side = round((right - box[0]) / width)
        self.size = width, height
        self.corner = right - width * self.side, bottom - height * self.side
        return self

    def at(self, x, y):
        return tuple(corner + panel * self.side + self.side // 2
                     for corner, panel in zip(self.corner, (x, y)))

    def panels(self):
        (left, top), (width, height), side = self.corner, self.size, self.side
        pixels = self.pixels((left, top, left + width * side, top + height * side))
        return [numpy.hsplit(row, width) for row in numpy.vsplit(pixels, height)]

    def states(self):
        """Rows of digits, as `check --trace` has them, from the colours alone."""
        def state(panel):
            if (panel == YELLOW).mean() > 0.1:
                return "1"
            if (panel == BLUE).mean() > 0.1:
                return "2"
            if (panel == DIM).any():
                return "0"
            red, green, blue = (numpy.median(panel >> shift & 0xff) for shift in (16, 8, 0))
            return "3" if (panel == RED).any() or red > 1.5 * max(green, blue) else "?"
        return ["".join(map(state, row)) for row in self.panels()]

    def filled_with(self, colour, share=0.2):
        return {(x, y) for y, row in enumerate(self.panels()) for x, panel in enumerate(row)
                if (panel == colour).mean() > share}
