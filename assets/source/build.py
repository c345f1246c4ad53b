"""Builds every asset from the sources in this folder. The same sources give the same bytes."""

import argparse
from pathlib import Path

import atlas
import font
import pictures
from sheet import SOURCE
from sound import mastering

PARTS = {"font": font.build, "atlas": atlas.build, "pictures": pictures.build,
         "sound": mastering.build}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, nargs="+", help="build some parts")
    parser.add_argument("--into", type=Path, default=SOURCE.parent, metavar="FOLDER")
    options = parser.parse_args()
    options.into.mkdir(parents=True, exist_ok=True)
    for name in options.only or PARTS:
        PARTS[name](options.into)


if __name__ == "__main__":
    main()
