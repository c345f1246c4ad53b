"""Finishes every sprite, and packs them into atlas.png and decor.png. atlas.txt is their index."""

from collections.abc import Callable
from pathlib import Path

import figures
import masonry
import scenery
from decor import floors, purposes, rugs, windows
from logo import logo
from palette import save, to_image
from PIL import Image
from pixels import PANEL, centred, ghostly, outlined, size
from sheet import SOURCE, Grid, read_sheet

Sprites = dict[str, list[Grid]]

WIDTH = 256
ICON = 9


def sheet(name: str) -> Sprites:
    return read_sheet(SOURCE / "sprites" / f"{name}.txt")


def finished(sprites: Sprites, finish: Callable[[Grid], Grid]) -> Sprites:
    return {name: [finish(frame) for frame in frames] for name, frames in sprites.items()}


def in_panel(grid: Grid) -> Grid:
    return outlined(centred(grid, PANEL, PANEL))


def as_icon(grid: Grid) -> Grid:
    return outlined(centred(grid, ICON, ICON))


def all_sprites() -> Sprites:
    furniture = sheet("furniture")
    sprites = sheet("effects") | sheet("fittings")
    sprites |= figures.sofa_halves(furniture.pop("sofa.across")[0], furniture.pop("sofa.along")[0])
    for path in (SOURCE / "sprites" / "guests").glob("*.txt"):
        sprites |= figures.guest(path.stem, read_sheet(path))
    sprites |= figures.cast(sheet("creatures") | sheet("bosses") | furniture)
    sprites |= finished(sheet("items") | sheet("relics"), in_panel)
    sprites |= finished(sheet("signs"), as_icon)
    sprites["chair.ghost"] = [ghostly(centred(furniture["chair.plain"][0], PANEL, PANEL))]
    sprites |= figures.flight(sheet("flight"))
    sprites["moon"] = [scenery.crescent(32)]
    sprites["logo"] = [logo(sheet("logo"))]
    return sprites


def decor_sprites() -> Sprites:
    return (masonry.sprites(sheet("masonry")) | floors.sprites() | purposes.sprites()
            | rugs.sprites() | windows.sprites())


def packed(sprites: Sprites, decor: bool) -> tuple[Image.Image, list[str]]:
    """A page and its lines of the index. Tallest first, each goes on the first shelf with room."""
    page = Image.new("RGBA", (WIDTH, 8 * WIDTH))
    shelves: dict[int, int] = {}  # how much of the one at each top is filled
    index = []
    bottom = 0
    for name in sorted(sprites, key=lambda name: (-len(sprites[name][0]), name)):
        frames = sprites[name]
        width, height = size(frames[0])
        if any(size(frame) != (width, height) for frame in frames):
            raise SystemExit(f"{name}: its frames differ in size")
        strip = to_image(["".join(rows) for rows in zip(*frames)])
        top = next((top for top, x in shelves.items() if x + strip.width <= WIDTH), bottom)
        x = shelves.get(top, 0)
        page.paste(strip, (x, top))
        opaque = min(strip.getchannel("A").tobytes()) == 255
        index.append(f"{name} {x} {top} {width} {height} {len(frames)} {opaque:d} {decor:d}\n")
        shelves[top], bottom = x + strip.width, max(bottom, top + height)
    return page.crop((0, 0, WIDTH, bottom)), index


def build(assets: Path) -> None:
    """The right half of the atlas mirrors the left."""
    half, index = packed(all_sprites(), decor=False)
    decor, decor_index = packed(decor_sprites(), decor=True)
    atlas = Image.new("RGBA", (2 * WIDTH, half.height))
    atlas.paste(half, (0, 0))
    atlas.paste(half.transpose(Image.Transpose.FLIP_LEFT_RIGHT), (WIDTH, 0))
    save(atlas, assets / "atlas.png")
    save(decor, assets / "decor.png")
    (assets / "atlas.txt").write_text("".join(sorted(index + decor_index)))
