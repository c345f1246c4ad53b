"""`fairhaunt map`, with promise 2 checked from nothing but what it prints."""
import json
import re
from pathlib import Path

import pytest

SIDES = {"door_left": (-1, 0, "door_right"), "door_right": (1, 0, "door_left"),
         "door_up": (0, -1, "door_down"), "door_down": (0, 1, "door_up")}
FIELDS = {"x", "y", "room_type", "room_number", "door_count", "key", "chest", "distance",
          "key_room", *SIDES}
OPEN, LOCKED, HIDDEN = 1, 2, 3
FLOORS = json.loads((Path(__file__).parents[2] / "levels" / "floors.json").read_text())


def maps(fairhaunt, *arguments):
    return [json.loads(line) for line in fairhaunt("map", "--json", *arguments).stdout.splitlines()]


def reached(floor, doors):
    places = {(room["x"], room["y"]): room for room in floor["rooms"]}
    found = [room for room in floor["rooms"] if room["room_type"] == "start"]
    for room in found:
        for side, (dx, dy, opposite) in SIDES.items():
            if room[side] in doors:
                beyond = places[room["x"] + dx, room["y"] + dy]
                assert beyond[opposite] == room[side]
                found += [] if beyond in found else [beyond]
    return found


def locks(floor):
    return sum(room[side] == LOCKED for room in floor["rooms"] for side in SIDES) // 2


def keys(rooms):
    return sum(room["key"] for room in rooms)


def test_the_records_are_whole_and_cropped(fairhaunt):
    for floor in maps(fairhaunt, "--seed", 1, "--rooms", 20, "--count", 100):
        rooms = floor["rooms"]
        assert set(floor) == {"width", "height", "rooms"}
        assert [room["room_number"] for room in rooms] == list(range(20))
        assert {room["x"] for room in rooms} == set(range(floor["width"]))
        assert {room["y"] for room in rooms} == set(range(floor["height"]))
        assert len(reached(floor, {OPEN, LOCKED, HIDDEN})) == 20
        types = [room["room_type"] for room in rooms]
        assert (types.count("start"), types.count("exit")) == (1, 1)
        assert set(types) <= {"start", "normal", "exit", "secret"}
        for room in rooms:
            assert set(room) == FIELDS
            assert room["door_count"] == sum(room[side] != 0 for side in SIDES)
            assert isinstance(room["key"], bool) and isinstance(room["chest"], bool)


@pytest.mark.parametrize("carried", [0, 1, 5])
def test_there_is_just_one_key_in_the_open_for_each_lock(fairhaunt, carried):
    floors = maps(fairhaunt, "--seed", 1, "--rooms", 20, "--count", 100, "--keys", carried)
    assert sum(locks(floor) > 0 for floor in floors) == 100
    for floor in floors:
        assert any(room["chest"] for room in floor["rooms"])
        needed = max(0, locks(floor) - carried)
        assert keys(floor["rooms"]) == keys(reached(floor, {OPEN})) == needed


def test_with_no_guards_locks_outnumber_keys(fairhaunt):
    floors = maps(fairhaunt, "--seed", 1, "--rooms", 20, "--count", 100, "--no-guards")
    assert any(locks(floor) > keys(floor["rooms"]) for floor in floors)


def test_the_limits(fairhaunt):
    def size(*arguments):
        return len(maps(fairhaunt, "--seed", "attic", *arguments)[0]["rooms"])
    assert size() == FLOORS[0]["rooms"]
    assert [size("--floor", floor) for floor in range(1, 6)] == [row["rooms"] for row in FLOORS]
    assert [size("--rooms", rooms) for rooms in (2, 2500)] == [2, 2500]


def test_count_takes_consecutive_seeds(fairhaunt):
    counted = maps(fairhaunt, "--seed", -1, "--count", 3)
    assert counted == [maps(fairhaunt, "--seed", seed)[0] for seed in (-1, 0, 1)]
    assert counted[0] != counted[1] != counted[2]


@pytest.mark.parametrize("seed", ["7", "grenier à rêves"])
def test_it_is_the_map_that_the_game_uses(fairhaunt, seed):
    areas = json.loads(fairhaunt("sim", "--seed", seed).stdout)["areas"].values()
    assert maps(fairhaunt, "--seed", seed)[0]["rooms"] == sorted(
        ({field: area[field] for field in FIELDS} for area in areas),
        key=lambda room: room["room_number"])


def test_the_drawing_shows_the_same_map(fairhaunt):
    for seed in range(10):
        lines = fairhaunt("map", "--seed", seed, "--rooms", 20).stdout.splitlines()
        assert all(line == line.rstrip() for line in lines)
        drawing = [line.ljust(200) for line in lines[2:]]
        for room in maps(fairhaunt, "--seed", seed, "--rooms", 20)[0]["rooms"]:
            x, y = 8 * room["x"], 2 * room["y"]
            number, kind, key, chest, east = re.match(r"\[(..)(.)(.)(.)\](.)",
                                                      drawing[y][x:]).groups()
            assert int(number) == room["room_number"]
            assert kind == {"start": "@", "normal": " ", "exit": ">", "secret": "?"}[
                room["room_type"]]
            assert (key == "k", chest == "$") == (room["key"], room["chest"])
            assert " -=%".index(east) == room["door_right"]
            assert " |=%".index(drawing[y + 1][x + 3]) == room["door_down"]


@pytest.mark.parametrize("arguments, cause", [
    ("", "--seed"), ("--seed", "--seed"), ("--seed=", "seed"), ("--seed " + "x" * 300, "seed"),
    ("--seed 1 --rooms 1", "2 to 2500"), ("--seed 1 --rooms 2501", "2 to 2500"),
    ("--seed 1 --floor 0", "--floor"), ("--seed 1 --floor 6", "1 to 5"),
    ("--seed 1 --keys -1", "--keys"), ("--seed 1 --keys two", '"two"'),
    ("--seed 1 --count 0", "--count"), ("--seed attic --count 2", '"attic"'),
    ("--seed 9223372036854775807 --count 2", "--count"),
    ("--seed 1 --stage 1", "--stage"), ("--seed 1 extra", '"extra"')])
def test_bad_usage_names_its_cause(fairhaunt, arguments, cause):
    done = fairhaunt("map", *arguments.split(), status=2)
    assert cause in done.stderr and done.stdout == ""


def test_help_names_every_flag(fairhaunt):
    text = fairhaunt("map", "--help").stdout
    assert all(f"--{flag}" in text for flag in "seed floor rooms keys count no-guards json".split())


def test_a_record_gives_its_distance_and_the_key_that_allowed_its_lock(fairhaunt):
    for floor in maps(fairhaunt, "--seed", 1, "--rooms", 20, "--count", 50):
        rooms = floor["rooms"]
        places = {(room["x"], room["y"]): room for room in rooms}
        assert rooms[0]["distance"] == 0
        for room in rooms[1:]:
            assert room["distance"] == 1 + min(places[room["x"] + dx, room["y"] + dy]["distance"]
                                               for side, (dx, dy, _) in SIDES.items() if room[side])
        allowing = sorted(room["key_room"] for room in rooms if room["key_room"] != -1)
        assert allowing == [room["room_number"] for room in rooms if room["key"]]
        assert len(allowing) == locks(floor)
