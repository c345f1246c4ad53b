"""Builds every asset from the sources in this folder. The same sources give the same bytes."""

import argparse
from pathlib import Path

import atlas
import audio
import font
import pictures
import stamp
from sheet import SOURCE

PARTS = {"font": font.build, "atlas": atlas.build, "pictures": pictures.build,
         "sounds": audio.build_sounds, "music": audio.build_music}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, nargs="+", help="build some parts, as a draft")
    parser.add_argument("--into", type=Path, default=SOURCE.parent, metavar="FOLDER")
    options = parser.parse_args()
    options.into.mkdir(parents=True, exist_ok=True)
    for name in options.only or PARTS:
        PARTS[name](options.into)
    if not options.only:
        (options.into / stamp.NAME).write_text(stamp.text(options.into))


if __name__ == "__main__":
    main()
