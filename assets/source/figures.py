"""Stands the guests and the cast on their panels, and works out the poses that are not drawn."""

from pixels import (PANEL, at, blank, centred, ghostly, mirrored, outlined, over, painted,
                    recoloured, size)
from sheet import Grid

BOSS_SIZE = (24, 32)
ROCKET_SIZE = (24, 18)
FLUSH = ("12345" "abcde" "mnr" "qzZ" "stu" "*", "34566" "cdefF" "nrp" "zZp" "tuv" "k")


def standing_in(grid: Grid, width: int, height: int) -> Grid:
    """Outlined, over its shadow, at the bottom of a frame."""
    shadow = ["." + "_" * (width - 6) + ".", "_" * (width - 4), "." + "_" * (width - 6) + "."]
    figure = over(blank(width, height), grid, (width - len(grid[0])) // 2, height - 1 - len(grid))
    return over(over(blank(width, height), shadow, 2, height - len(shadow)), outlined(figure))


def standing(grid: Grid) -> Grid:
    return standing_in(grid, *(BOSS_SIZE if len(grid) > PANEL else (PANEL, PANEL)))


def sofa_halves(across: Grid, along: Grid) -> dict[str, list[Grid]]:
    """Each is named for the side on which its other half lies."""
    wide, tall = standing_in(across, 2 * PANEL, PANEL), standing_in(along, PANEL, 2 * PANEL)
    return {"chair.sofa.east": [[row[:PANEL] for row in wide]],
            "chair.sofa.west": [[row[PANEL:] for row in wide]],
            "chair.sofa.south": [tall[:PANEL]],
            "chair.sofa.north": [tall[PANEL:]]}


def breathing(grid: Grid) -> Grid:
    """All above the waist sinks by a pixel."""
    waist = len(grid) * 2 // 3
    return blank(len(grid[0]), 1) + grid[:waist] + grid[waist + 1:]


def reeling(grid: Grid) -> Grid:
    """Knocked back and flushed pale, with its eyes shut."""
    width, height = size(grid)
    leaning = painted(width, height, lambda x, y: at(grid, x + (height - y) * 3 // height - 1, y))
    return recoloured(breathing(leaning), *FLUSH)


def cast(drawn: dict[str, list[Grid]]) -> dict[str, list[Grid]]:
    poses = dict(drawn)
    for name, frames in drawn.items():
        kind, _, pose = name.partition(".")
        if pose == "idle":
            poses[name] = frames if len(frames) > 1 else [frames[0], breathing(frames[0])]
            poses[f"{kind}.hurt"] = [reeling(frames[0])]
    return {name: [standing(frame) for frame in frames] for name, frames in poses.items()}


def guest(who: str, drawn: dict[str, list[Grid]]) -> dict[str, list[Grid]]:
    poses = {"asleep": drawn["asleep"]}
    for facing in ("north", "east", "south"):
        body = drawn[facing][0]
        lit = over(body, drawn[f"{facing}.candle"][0])
        feet = drawn["east.feet" if facing == "east" else "feet"]
        for suffix, top in (("", body), (".candle", lit)):
            poses[facing + suffix] = [top + pair for pair in feet]
    for suffix in ("", ".candle"):
        poses[f"west{suffix}"] = [mirrored(each) for each in poses[f"east{suffix}"]]
    return {f"{who}.{pose}": [standing(frame) for frame in frames]
            for pose, frames in poses.items()}


def tilted(grid: Grid, slope: int) -> Grid:
    """Its east end dips for a slope of 1, and rises for -1."""
    width, height = size(grid)
    return painted(width, height, lambda x, y: at(grid, x, y - slope * round((x - width / 2) / 7)))


def flight(drawn: dict[str, list[Grid]]) -> dict[str, list[Grid]]:
    def ridden(rider: Grid) -> list[Grid]:
        level = over(over(blank(*ROCKET_SIZE), drawn["rocket"][0], 2, 2), rider, 6, 1)
        return [tilted(level, slope) for slope in (0, -1, 1)]

    rockets = {name.replace("rider", "rocket"): [outlined(frame) for frame in ridden(frames[0])]
               for name, frames in drawn.items() if name.startswith("rider.")}
    ghost = [ghostly(frame) for frame in ridden(drawn["rider.sleepwalker"][0])]
    pickups = {name: [outlined(outlined(centred(frames[0], PANEL + 2, PANEL + 2)), halo)
                      for halo in "lo"]
               for name, frames in drawn.items() if name.startswith("pickup.")}
    return pickups | rockets | {"rocket.ghost": ghost}
