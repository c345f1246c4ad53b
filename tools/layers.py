"""Checks who includes whom under src/, and what the lower layers may use.

    layers.py SOURCE_FOLDER

Prints each fault as FILE:LINE: cause, and exits with 1 if there is any.
"""
import re
import sys
from pathlib import Path
from typing import Iterator, NamedTuple, Optional

ORDER = ["base", "techniques", "game", "bot", "solver", "platform", "verify", "files", "ui", "cli",
         "main.c"]


class Library(NamedTuple):
    name: str
    headers: str  # how they begin
    symbols: str  # a pattern for how they begin
    homes: list[str]

    def rule(self) -> str:
        return f"only {'/ and '.join(self.homes)}/ may use {self.name}"


LIBRARIES = [
    Library("Jansson", "jansson", "json_", ["files"]),
    Library("SDL", "SDL", "(SDL|IMG|TTF|Mix)_", ["ui", "platform"]),
    Library("getopt", "getopt", "getopt", ["cli"]),
]

# Any other header is the operating system's. Not every system has C's own threads or signals.
ISO_HEADERS = ["assert.h", "ctype.h", "errno.h", "float.h", "inttypes.h", "limits.h", "math.h",
               "stdarg.h", "stdatomic.h", "stdbool.h", "stddef.h", "stdint.h", "stdio.h",
               "stdlib.h", "string.h", "time.h"]

# These use integers only, with no clock and no I/O. Formatting a message is no I/O.
PURE_LAYERS = ["base", "techniques", "game", "solver"]
PURE_HEADERS = ["assert.h", "ctype.h", "inttypes.h", "limits.h", "stdarg.h", "stdbool.h",
                "stddef.h", "stdint.h", "stdio.h", "stdlib.h", "string.h"]
IMPURE_WORD = re.compile(r"\b(float|double|FILE|stdin|stdout|(printf|puts|fopen|getenv|s?rand)\()")

# A technique is the files that begin with one of its names.
TECHNIQUES = {
    "exit_check": ("exit_",),
    "room_map": ("room_map",),
    "regeneration": ("regeneration", "area", "panel_set"),
    "safety_path": ("safety_path", "course", "obstacle", "rocket", "route_search", "shape"),
}

# verify/ may read the techniques' records and poses, but it searches and collides by itself.
BORROWED_SEARCH = re.compile(r"\b(exit_check|gate_|flood_|panel_set_|safety_|route_search|"
                             r"shape_touches|shape_bounds)\w*\(")

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')
COMMENT_OR_STRING = re.compile(r"""/\*.*?\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'""", re.DOTALL)


def technique_of(file: Path) -> Optional[str]:
    return next((technique for technique, names in TECHNIQUES.items()
                 if file.parts[1].startswith(names)), None)


def system_include_fault(layer: str, header: str) -> Optional[str]:
    for library in LIBRARIES:
        if header.startswith(library.headers):
            return None if layer in library.homes else library.rule()
    if layer in PURE_LAYERS and header not in PURE_HEADERS:
        return f"{layer}/ may not include <{header}>"
    if layer != "platform" and header not in ISO_HEADERS:
        return f"only platform/ may include <{header}>, which is the operating system's"
    return None


def own_include_fault(file: Path, header: Path) -> Optional[str]:
    layer, other = file.parts[0], header.parts[0]
    if other not in ORDER or ".." in header.parts:
        return 'name a header from the top, as "folder/file.h"'
    if ORDER.index(other) > ORDER.index(layer):
        return f"{layer}/ may not include {other}/"
    if layer == other == "techniques" and technique_of(file) != technique_of(header):
        return "a technique includes only base/ and its own files"
    return None


def code_fault(layer: str, code: str) -> Optional[str]:
    if layer in PURE_LAYERS and (word := IMPURE_WORD.search(code)):
        return f"{layer}/ uses integers only, with no clock and no I/O: {word[0]}"
    if layer == "verify" and (call := BORROWED_SEARCH.search(code)):
        return f"verify/ searches by itself: {call[0]}"
    return None


def faults(file: Path, text: str) -> Iterator[tuple[int, str]]:
    """The line and cause of each fault in a file, which is named from the source folder."""
    layer = file.parts[0]
    if layer not in ORDER:
        yield 1, f"{layer} is no layer"
        return
    if layer == "techniques" and not technique_of(file):
        yield 1, "this file belongs to no technique"
    bare = COMMENT_OR_STRING.sub(lambda match: "\n" * match[0].count("\n"), text)
    for number, (line, code) in enumerate(zip(text.split("\n"), bare.split("\n")), start=1):
        include = INCLUDE.match(line)
        if not include:
            fault = code_fault(layer, code)
        elif include[1] == "<":
            fault = system_include_fault(layer, include[2])
        else:
            fault = own_include_fault(file, Path(include[2]))
        if fault:
            yield number, fault


def main(source: Path) -> int:
    found = [f"{path}:{line}: {cause}" for path in sorted(source.rglob("*.[ch]"))
             for line, cause in faults(path.relative_to(source), path.read_text("utf-8"))]
    for fault in found:
        print(fault)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
