"""Remakes docs/pictures/ from the real game's own screenshots.

    pictures.py PROGRAM [NAME...]

The bot plays, and the moment to show is chosen from the states that `sim` prints, so the pictures
stay good ones when the rules are tuned.
"""
import json
import subprocess
import sys
import tempfile
from itertools import takewhile
from pathlib import Path
from typing import Any, Callable

from PIL import Image

FOLDER = Path(__file__).parents[1] / "docs/pictures"
SEED = "lodger"
TURNS_SEARCHED = 600
TURNS_ANIMATED = 28
FRAMES_SHOWN = {3: 70, 7: 70, 14: 160}  # a frame after each turn, and how many ms it stays

LABS = ["exit-check", "room-map", "regeneration", "safety-path"]

State = dict[str, Any]
Painter = Callable[[str], list[Image.Image]]


def screenshot(program: str, *arguments: str, turns: int = 0,
               size: str = "1280x720") -> Image.Image:
    """One frame, after the bot has chosen so many actions."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "actions").write_text("auto\n" * turns)
        subprocess.run([program, *arguments, "--size", size, "--screenshot", "frame.png",
                        "--data-dir", "data", *(["--actions", "actions"] if turns else [])],
                       cwd=folder, check=True)
        return Image.open(Path(folder, "frame.png")).convert("RGB")


def first_floor(program: str) -> list[State]:
    printed = subprocess.run([program, "sim", "--seed", SEED], input="auto\n" * TURNS_SEARCHED,
                             stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    return list(takewhile(lambda state: state["phase"] == "house",
                          map(json.loads, printed.splitlines())))


def tension(state: State) -> int:
    """How much there is to see: creatures in the light, their marks, and a chair about to fall."""
    player = state["player"]
    near = [creature for creature in state["creatures"].values()
            if abs(creature["x"] - player["x"]) + abs(creature["y"] - player["y"]) <= 4]
    shadows = state["view"].get("chairs", {}).values()
    return int(2 * len({creature["kind"] for creature in near}) + player["light"]
               + sum(1 + bool(creature["aim"]) for creature in near)
               + 3 * len({shadow["falls"] for shadow in shadows}))


def action(state: State) -> int:
    """How much has just happened."""
    worth = {"chair_fell": 2, "chair_kicked": 3, "chair_refused": 5, "creature_hurt": 3,
             "player_moved": 1}
    return sum(worth.get(event["type"], 0) for event in state["events"])


def house(program: str) -> list[Image.Image]:
    scores = [tension(state) for state in first_floor(program)]
    return [screenshot(program, "--seed", SEED, turns=scores.index(max(scores)))]


def play(program: str) -> list[Image.Image]:
    scores = [action(state) for state in first_floor(program)]
    first = max(range(1, len(scores) - TURNS_ANIMATED),
                key=lambda turn: sum(scores[turn:turn + TURNS_ANIMATED]))
    return [screenshot(program, "--seed", SEED, "--frames", str(frame), turns=turn, size="854x480")
            for turn in range(first, first + TURNS_ANIMATED) for frame in FRAMES_SHOWN]


def flight(program: str) -> list[Image.Image]:
    return [screenshot(program, "--seed", SEED, "--rocket", "--stage", "4", "--frames", "1",
                       turns=1900)]


def editor(program: str) -> list[Image.Image]:
    return [screenshot(program, "--edit", str(FOLDER.parent / "examples/two-locks.txt"),
                       size="960x540")]


def lab(name: str) -> Painter:
    return lambda program: [screenshot(program, "--lab", name)]


def save(frames: list[Image.Image], file: Path) -> None:
    """With one palette for all frames and no dithering, which keeps pixel art sharp and small."""
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for number, frame in enumerate(frames):
        strip.paste(frame, (0, height * number))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    animation = {"save_all": True, "append_images": rest, "loop": 0,
                 "duration": list(FRAMES_SHOWN.values()) * TURNS_ANIMATED}
    first.save(file, optimize=True, **(animation if rest else {}))


PICTURES: dict[str, Painter] = {"house.png": house, "play.gif": play, "flight.png": flight}
PICTURES["editor.png"] = editor
PICTURES.update({f"{name}.png": lab(name) for name in LABS})


def main() -> None:
    names = sys.argv[2:] or list(PICTURES)
    if len(sys.argv) < 2 or not PICTURES.keys() >= set(names):
        sys.exit(f"usage: ./run pictures [NAME...], each one of {', '.join(PICTURES)}")
    FOLDER.mkdir(exist_ok=True)
    for name in names:
        save(PICTURES[name](str(Path(sys.argv[1]).resolve())), FOLDER / name)
        print(f"docs/pictures/{name}: {(FOLDER / name).stat().st_size // 1024} KiB")


if __name__ == "__main__":
    main()
