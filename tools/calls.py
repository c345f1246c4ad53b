"""Checks who calls whom under src/, by the symbols of the object files.

    calls.py BUILD_FOLDER SOURCE_FOLDER

Calls run one way, between files and between folders, and a library is called only from its home.
Prints each fault, and exits with 1 if there is any.
"""
import json
import re
import shlex
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Callable, Iterator

from layers import LIBRARIES

# For each caller, each callee and one of the symbols that it is called by.
Calls = dict[Path, dict[Path, str]]
Symbols = dict[Path, set[str]]

# A technique's files are released where they lie, and a system's files belong with their headers.
WHOLE_FOLDERS = ["techniques", "platform"]


def objects(build: Path, source: Path) -> Iterator[tuple[Path, Path]]:
    """Each source file, named from the source folder, with its object file."""
    for entry in json.loads((build / "compile_commands.json").read_text("utf-8")):
        file = Path(entry["file"]).resolve()
        words = shlex.split(entry["command"])
        if file.is_relative_to(source):
            yield file.relative_to(source), Path(entry["directory"], words[words.index("-o") + 1])


def symbols(option: str, object_file: Path) -> set[str]:
    listing = subprocess.check_output(["nm", "-P", "-g", option, object_file], text=True)
    return {line.split()[0] for line in listing.splitlines()}


def calls_between(defined: Symbols, used: Symbols, part: Callable[[Path], Path]) -> Calls:
    homes = {symbol: part(file) for file, names in defined.items() for symbol in names}
    calls: Calls = {}
    for file, names in sorted(used.items()):
        for symbol in sorted(names):
            if symbol in homes and homes[symbol] != part(file):
                calls.setdefault(part(file), {}).setdefault(homes[symbol], symbol)
    return calls


def circles(calls: Calls) -> Iterator[str]:
    """Takes each circle out of the calls as it tells of it."""
    while True:
        try:
            TopologicalSorter(calls).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
        links = [f"{caller} calls {calls[caller].pop(callee)} in {callee}"
                 for caller, callee in zip(circle, circle[1:])]
        yield "a circle of calls:\n    " + "\n    ".join(links)


def folder_of(file: Path) -> Path:
    """main.c stands for itself."""
    whole = file.parts[0] in WHOLE_FOLDERS or len(file.parts) == 1
    return Path(file.parts[0]) if whole else file.parent


def strays(used: Symbols) -> Iterator[str]:
    for file, names in sorted(used.items()):
        for library in LIBRARIES:
            called = sorted(name for name in names if re.match(library.symbols, name))
            if called and file.parts[0] not in library.homes:
                yield f"{file} calls {called[0]}: {library.rule()}"


def main(build: Path, source: Path) -> int:
    files = dict(objects(build, source.resolve()))
    defined = {file: symbols("--defined-only", path) for file, path in files.items()}
    used = {file: symbols("--undefined-only", path) for file, path in files.items()}
    faults = [*circles(calls_between(defined, used, Path)),
              *circles(calls_between(defined, used, folder_of)), *strays(used)]
    if not files:
        faults.append(f"{build} holds no object file of {source}")
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
