"""Writes docs/catalogue.txt: what a few seeds generate, so that a change shows in a diff.

    catalogue.py PROGRAM [FILE]
"""
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any, Iterator

SEEDS = ["1", "attic"]
FLOORS = 5
MOST_ACTIONS = 20000
ITEM_GLYPHS = {"candle": "i", "key": "k", "chest": "$", "wax": "w"}
PREFACE = """\
What a few seeds generate, on normal difficulty. `./run catalogue` rewrites this file, and a test
fails while it is out of date. Each floor is drawn as it stands when the player comes to it.

  # wall   . floor   h chair   > stairs   + = % open, locked and hidden doorway
  @ player   i candle   k key   $ chest   w wax   * other item   ! creature
"""

State = dict[str, Any]


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def arrivals(program: str, seed: str) -> Iterator[State]:
    """The first state of each floor, as the invulnerable bot comes to it."""
    with subprocess.Popen([program, "sim", "--seed", seed, "--invulnerable"], encoding="utf-8",
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as sim:
        assert sim.stdin and sim.stdout
        floor = 0
        for _ in range(MOST_ACTIONS):
            state = json.loads(sim.stdout.readline())
            if state["phase"] == "house" and state["floor"] > floor:
                floor = state["floor"]
                yield state
            if floor == FLOORS:
                return
            print("skip" if state["phase"] == "rocket" else "auto", file=sim.stdin, flush=True)
    sys.exit(f"the bot did not get past floor {floor} of seed {seed}")


def draw_floor(state: State) -> str:
    glyphs = {(area["x"] * state["area_width"] + x, area["y"] * state["area_height"] + y): glyph
              for area in state["areas"].values()
              for y, row in enumerate(area["rows"]) for x, glyph in enumerate(row)}
    for item in state["items"].values():
        glyphs[item["x"], item["y"]] = ITEM_GLYPHS.get(item["kind"], "*")
    for creature in state["creatures"].values():
        glyphs[creature["x"], creature["y"]] = "!"
    glyphs[state["player"]["x"], state["player"]["y"]] = "@"

    width, height = (max(places) + 1 for places in zip(*glyphs))
    return "".join("".join(glyphs.get((x, y), " ") for x in range(width)).rstrip() + "\n"
                   for y in range(height))


def list_creatures(state: State) -> str:
    kinds = Counter(creature["kind"] for creature in state["creatures"].values())
    return ", ".join(f"{count} {kind}" for kind, count in sorted(kinds.items())) + "\n"


def sections(program: str) -> Iterator[str]:
    yield PREFACE
    for seed in SEEDS:
        for state in arrivals(program, seed):
            floor = str(state["floor"])
            yield f"==== Seed {seed}, floor {floor} ====\n"
            yield output_of(program, "map", "--seed", seed, "--floor", floor)
            yield draw_floor(state)
            yield list_creatures(state)
            yield output_of(program, "rocket", "--seed", seed, "--stage", floor)


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    file = Path(sys.argv[2]) if sys.argv[2:] else Path(__file__).parents[1] / "docs/catalogue.txt"
    file.write_text("\n".join(sections(sys.argv[1])), encoding="utf-8")


if __name__ == "__main__":
    main()
