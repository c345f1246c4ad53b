"""`fairhaunt rocket`, with promise 4 checked from nothing but what it prints."""
import itertools
import json
import math

import pytest

KINDS = {1: {"still"}, 2: {"still", "bouncing"}, 3: {"still", "shrinking"},
         4: {"still", "rotating"}, 5: {"still", "bouncing", "shrinking", "rotating"}}


def fly(fairhaunt, *arguments):
    lines = fairhaunt("rocket", "--json", *arguments).stdout.splitlines()
    heading, *ticks = map(json.loads, lines)
    return heading, ticks


def sides(corners):
    return zip(corners, corners[1:] + corners[:1])


def distance_to_side(x, y, start, end):
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = max(0, min(1, ((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy)))
    return math.hypot(start[0] + along * dx - x, start[1] + along * dy - y)


def distance(obstacle, x, y):
    """From a point to an obstacle; 0 or less inside it."""
    if "circle" in obstacle:
        cx, cy, radius = obstacle["circle"]
        return math.hypot(cx - x, cy - y) - radius
    edges = list(sides(obstacle["corners"]))
    if len({(b[0] - a[0]) * (y - a[1]) > (b[1] - a[1]) * (x - a[0]) for a, b in edges}) == 1:
        return 0
    return min(distance_to_side(x, y, a, b) for a, b in edges)


def extent(obstacle):
    if "circle" in obstacle:
        x, _, radius = obstacle["circle"]
        return x - radius, x + radius
    xs = [x for x, _ in obstacle["corners"]]
    return min(xs), max(xs)


def passing(ticks, reach):
    """Each tick with each obstacle that is within reach of the rocket's x."""
    for tick in ticks:
        for obstacle in tick["obstacles"]:
            left, right = extent(obstacle)
            if left - reach <= tick["x"] <= right + reach:
                yield tick, obstacle


def hits(heading, ticks):
    radius = heading["rocket_radius"]
    return [tick["tick"] for tick, obstacle in passing(ticks, radius)
            if distance(obstacle, tick["x"], tick["y"]) <= radius]


@pytest.mark.parametrize("stage, mode", [*((stage, None) for stage in KINDS),
                                         (1, "path"), (5, "steady")])
def test_a_stage_keeps_the_promise(fairhaunt, stage, mode):
    heading, ticks = fly(fairhaunt, "--seed", "attic", "--stage", stage,
                         *(("--mode", mode) if mode else ()))
    radius = heading["rocket_radius"]
    assert heading == {"width": 640, "height": 360, "ticks": len(ticks), "rocket_radius": 6}
    assert [tick["tick"] for tick in ticks] == list(range(1, len(ticks) + 1))
    assert 20 * 60 <= len(ticks) <= 35 * 60
    assert {each["kind"] for tick in ticks for each in tick["obstacles"]} == KINDS[stage]
    assert ticks[-1]["speed"] > ticks[0]["speed"]
    assert hits(heading, ticks) == []
    for _, held in itertools.groupby(tick["input"] for tick in ticks):
        assert len(list(held)) >= 12

    first_seen = {}
    for tick in ticks:
        for obstacle in tick["obstacles"]:
            first_seen.setdefault(obstacle["id"], tick["tick"])
    lanes = set(range(radius, heading["height"] - radius + 1))
    for tick, obstacle in passing(ticks, radius):
        assert tick["tick"] - first_seen[obstacle["id"]] >= 36
        lanes = {y for y in lanes if distance(obstacle, tick["x"], y) > radius}
    assert lanes == set()

    steady = mode == "steady" if mode else stage == 1
    assert all(("area" in tick) != steady for tick in ticks)


def test_nothing_enters_the_safety_area(fairhaunt):
    _, ticks = fly(fairhaunt, "--seed", 7, "--stage", 5)
    for tick, obstacle in passing(ticks, 40):
        left, top, right, bottom = tick["area"]
        assert left + 6 < tick["x"] < right - 6 and top + 6 < tick["y"] < bottom - 6
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        assert all(distance(obstacle, x, y) > 0 for x, y in corners)
        assert distance(obstacle, tick["x"], tick["y"]) > (right - left) / 2 - 0.05


def test_without_the_guard_the_route_is_hit(fairhaunt):
    arguments = "--seed", 1, "--stage", 5, "--no-guards"
    first = hits(*fly(fairhaunt, *arguments))[0]
    assert f"hits an obstacle at tick {first}\n" in fairhaunt("rocket", *arguments).stdout


def test_the_summary_is_of_stage_1_by_default(fairhaunt):
    summary = fairhaunt("rocket", "--seed", "100%s").stdout
    heading, _ = fly(fairhaunt, "--seed", "100%s", "--stage", 1)
    assert summary.startswith(f"seed 100%s, stage 1: steady mode, {heading['ticks']} ticks")
    assert "clear to the end" in summary


@pytest.mark.parametrize("arguments, cause", [
    ((), "--seed"), (("--seed", ""), "seed"), (("--seed", 1, "--stage", 6), "--stage"),
    (("--seed", 1, "--mode", "wild"), "wild")])
def test_bad_usage_names_its_cause(fairhaunt, arguments, cause):
    done = fairhaunt("rocket", *arguments, status=2)
    assert cause in done.stderr and done.stdout == ""


def test_the_game_flies_the_same_stage_and_records_it_compactly(fairhaunt, tmp_path):
    _, ticks = fly(fairhaunt, "--seed", "attic", "--stage", 2)
    inputs = "".join(tick["input"] + "\n" for tick in ticks)
    played = fairhaunt("sim", "--seed", "attic", "--rocket", "--stage", 2, "--run", "run.jsonl",
                       stdin=inputs).stdout.splitlines()
    for tick in ticks[:-1:20]:
        assert json.loads(played[tick["tick"]])["view"]["flight"] == {
            key: tick[key] for key in ("tick", "x", "y", "obstacles")}
    last = json.loads(played[-1])
    assert last["phase"] == "won"
    assert "flight_finished" in [event["type"] for event in last["events"]]
    # The five stages have 12,000 ticks, and a whole run's file has 5 MiB.
    assert (tmp_path / "run.jsonl").stat().st_size < 130 * len(ticks)
