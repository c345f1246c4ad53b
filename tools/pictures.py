"""Remakes docs/pictures/ from the real game's own screenshots.

    pictures.py PROGRAM [NAME...]

The bot plays, and the moment to show is chosen from the states that `sim` prints, so the pictures
stay good ones when the rules are tuned.
"""
import json
import subprocess
import sys
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any, Callable, NamedTuple

from PIL import Image, ImageChops

FOLDER = Path(__file__).parents[1] / "docs/pictures"
SEED = "lodger"
SEEDS_SEARCHED = [str(number) for number in range(1, 25)]
ACTIONS_SEARCHED = 7000  # of each, with the ticks of its flights
TURNS_ANIMATED = 11
# Frames of the game after each turn, and how many ms each stays: 11 turns make ten seconds. The
# last is at rest, for the marks to be read.
FRAMES_SHOWN = {2: 50, 5: 50, 8: 50, 11: 50, 14: 50, 17: 50, 20: 60, 24: 70, 29: 80, 50: 400}
# A wound is counted by its cause, which for a lure is "creature".
WORTH = {"burst": 8, "creature": 8, "fall": 8, "kick": 6, "spark": 3, "chair_fell": 6,
         "chair_kicked": 4, "creature_beaten": 8, "player_hurt": -10}
HIGHLIGHTS = {"burst", "creature", "chair_fell"}
CLEAR = 255  # the palette's last entry
UNNOTICED = 8  # a change in a channel that an animation leaves out, such as the candle's flicker

LABS = ["exit-check", "room-map", "regeneration", "safety-path"]

State = dict[str, Any]
Painter = Callable[[str], list[Image.Image]]


class Turn(NamedTuple):
    seed: str
    actions: int  # played to reach it
    room: tuple[int, int, int]
    tension: int
    off_centre: int
    events: list[str]


def screenshot(program: str, *arguments: str, turns: int = 0,
               size: str = "1280x720") -> Image.Image:
    """One frame, after the bot has chosen so many actions."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "actions").write_text("auto\n" * turns)
        Path(folder, "data").mkdir()
        Path(folder, "data/settings.json").write_text('{"hints": false}')
        subprocess.run([program, *arguments, "--size", size, "--screenshot", "frame.png",
                        "--data-dir", "data", *(["--actions", "actions"] if turns else [])],
                       cwd=folder, check=True)
        return Image.open(Path(folder, "frame.png")).convert("RGB")


def tension(state: State) -> int:
    """How much there is to see: creatures in the light, their marks, and a chair about to fall."""
    player = state["player"]
    near = [creature for creature in state["creatures"].values()
            if abs(creature["x"] - player["x"]) + abs(creature["y"] - player["y"]) <= 4]
    shadows = state["view"].get("chairs", {}).values()
    return int(2 * len({creature["kind"] for creature in near}) + 2 * player["light"]
               + sum(1 + bool(creature["aim"]) for creature in near)
               + 3 * len({shadow["falls"] for shadow in shadows}))


def turn_of(seed: str, actions: int, state: State) -> Turn:
    column, x = divmod(state["player"]["x"], state["area_width"])
    row, y = divmod(state["player"]["y"], state["area_height"])
    return Turn(seed, actions, (state["floor"], column, row), tension(state),
                abs(x - state["area_width"] // 2) + abs(y - state["area_height"] // 2),
                [event["cause" if event["type"] == "creature_hurt" else "type"]
                 for event in state["events"]])


@cache
def house_turns(program: str, seed: str) -> list[Turn]:
    printed = subprocess.run([program, "sim", "--seed", seed], input="auto\n" * ACTIONS_SEARCHED,
                             stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    return [turn_of(seed, actions, json.loads(line))
            for actions, line in enumerate(printed.splitlines()) if '"phase": "house"' in line]


def best_fight(program: str) -> list[Turn]:
    """Turns in one room that show all the HIGHLIGHTS, and as much else as can be."""
    def merit(turns: list[Turn]) -> tuple[int, float]:
        counts = Counter(event for turn in turns[:-1] for event in turn.events)
        variety = sum(worth * counts[event] ** .5 for event, worth in WORTH.items())
        view = sum(turn.tension - 3 * turn.off_centre for turn in turns) / len(turns)
        return len(HIGHLIGHTS & counts.keys()), variety + 4 * view

    runs = [house_turns(program, seed) for seed in SEEDS_SEARCHED]
    spans = (run[first:first + TURNS_ANIMATED]
             for run in runs for first in range(len(run) - TURNS_ANIMATED))
    return max((span for span in spans if len({turn.room for turn in span}) == 1), key=merit)


def house(program: str) -> list[Image.Image]:
    """From the cellar or the kitchens, which a reader of the manual meets first."""
    turn = max((turn for seed in SEEDS_SEARCHED for turn in house_turns(program, seed)
                if turn.room[0] <= 2), key=lambda turn: turn.tension - turn.off_centre)
    return [screenshot(program, "--seed", turn.seed, turns=turn.actions)]


def play(program: str) -> list[Image.Image]:
    return [screenshot(program, "--seed", turn.seed, "--frames", str(frame), turns=turn.actions,
                       size="960x540")
            for turn in best_fight(program) for frame in FRAMES_SHOWN]


def flight(program: str) -> list[Image.Image]:
    return [screenshot(program, "--seed", SEED, "--rocket", "--stage", "5", "--frames", "1",
                       turns=1500)]


def editor(program: str) -> list[Image.Image]:
    return [screenshot(program, "--edit", str(FOLDER.parent / "examples/two-locks.txt"),
                       size="960x540")]


def lab(name: str) -> Painter:
    return lambda program: [screenshot(program, "--lab", name)]


def palette_for(frames: list[Image.Image]) -> Image.Image:
    """A colour counts by the root of its area, or the dark would crowd out the creatures."""
    areas: Counter[tuple[int, int, int]] = Counter()
    for frame in frames:
        areas.update({colour: area for area, colour in frame.getcolors(frame.width * frame.height)})
    samples = [colour for colour, area in areas.items() for _ in range(int(area ** .5) // 4 + 1)]
    strip = Image.new("RGB", (len(samples), 1))
    strip.putdata(samples)
    return strip.quantize(CLEAR, Image.Quantize.MEDIANCUT, kmeans=1)


def save_animation(frames: list[Image.Image], file: Path) -> None:
    """With one palette and no dithering, and each frame clear but for what has changed."""
    palette = palette_for(frames)
    shown = frames[0].copy()
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    for frame, stored in zip(frames[1:], rest):
        red, green, blue = ImageChops.difference(frame, shown).split()
        change = ImageChops.lighter(red, ImageChops.lighter(green, blue))
        changed = change.point(lambda level: 255 * (level > UNNOTICED))
        shown.paste(frame, mask=changed)
        stored.paste(CLEAR, mask=ImageChops.invert(changed))
    first.save(file, save_all=True, append_images=rest, loop=0, transparency=CLEAR, disposal=1,
               optimize=False, duration=list(FRAMES_SHOWN.values()) * TURNS_ANIMATED)


def save(frames: list[Image.Image], file: Path) -> None:
    if len(frames) > 1:
        save_animation(frames, file)
    else:
        frames[0].save(file, optimize=True)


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
