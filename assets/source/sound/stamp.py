"""Digests of the sources and of the sound built from them.

Sound is slow to build, and encoders differ, so the tests check this in place of building it again.
"""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

NAME = "stamp.txt"


def digest(paths: Iterable[Path]) -> str:
    return sha256(b"".join(path.name.encode() + path.read_bytes()
                           for path in sorted(paths))).hexdigest()


def text(assets: Path) -> str:
    sources = Path(__file__).parent.glob("*.py")
    return f"sources {digest(sources)}\nsound {digest(assets.glob('*/*.ogg'))}\n"
