"""Finishes every sprite, and packs them into atlas.png with its index, atlas.txt."""

from collections.abc import Callable
from pathlib import Path

import figures
import masonry
import scenery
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
    sprites = sheet("effects") | sheet("fittings") | masonry.sprites(sheet("masonry"))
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


def build(assets: Path) -> None:
    """Packs on shelves, tallest first. The right half of the atlas mirrors the left."""
    sprites = all_sprites()
    half = Image.new("RGBA", (WIDTH, 8 * WIDTH))
    index = []
    x = top = bottom = 0
    for name in sorted(sprites, key=lambda name: (-len(sprites[name][0]), name)):
        frames = sprites[name]
        width, height = size(frames[0])
        if any(size(frame) != (width, height) for frame in frames):
            raise SystemExit(f"{name}: its frames differ in size")
        strip = to_image(["".join(rows) for rows in zip(*frames)])
        if x + strip.width > WIDTH:
            x, top = 0, bottom
        half.paste(strip, (x, top))
        opaque = min(strip.getchannel("A").tobytes()) == 255
        index.append(f"{name} {x} {top} {width} {height} {len(frames)} {opaque:d}\n")
        x, bottom = x + strip.width, max(bottom, top + height)
    atlas = Image.new("RGBA", (2 * WIDTH, bottom))
    atlas.paste(half, (0, 0))
    atlas.paste(half.transpose(Image.Transpose.FLIP_LEFT_RIGHT), (WIDTH, 0))
    save(atlas, assets / "atlas.png")
    (assets / "atlas.txt").write_text("".join(sorted(index)))
