"""The labs of the room map, regeneration and the safety path, by real mouse and keys."""
import json
import re

from diagrams import ALARM, BLUE, DANGER, HERE, LEFT, WHITE, YELLOW, Diagram

TRACK_START, TRACK_END = (104, 458), (370, 458)
STEP_BACK, PLAY, STEP_FORWARD = (15, 458), (49, 458), (83, 458)
CORRIDOR, ROOM, ROCKET = 0x4a8fe0, 0x9a6cc8, 0x9adcff


def floor_of(fairhaunt, *arguments):
    floor = json.loads(fairhaunt("map", "--json", *arguments).stdout)
    doors = [room[side] for room in floor["rooms"] for side in ("door_right", "door_down")]
    return {**floor, "locks": doors.count(2), "keys": sum(room["key"] for room in floor["rooms"])}


def test_the_room_map_grows_step_by_step_into_what_map_prints(play, fairhaunt):
    floor = floor_of(fairhaunt, "--seed", "attic", "--rooms", 14)
    lab = Diagram(play("--lab", "room-map", "--seed", "attic"))
    lab.window.click(*TRACK_START)
    lab.says("^A floor begins as one room")
    assert lab.count(WHITE) and not lab.count(BLUE) and not lab.count(YELLOW)
    lab.window.click(*STEP_FORWARD)
    lab.press("period")
    lab.says("That is 3 of 14 rooms")
    lab.window.click(*STEP_BACK)
    lab.says("That is 2 of 14 rooms")
    lab.press(*["bracketright"] * 6)
    lab.window.click(*PLAY)
    lab.says("^Cropped to a grid of {width} × {height} records.* {locks} lock.*Keys: {keys} here"
             .format(**floor))
    lab.window.point(*lab.middle(BLUE))
    last = next(room for room in floor["rooms"] if room["room_type"] == "exit")
    lab.says("^" + re.escape(json.dumps(last)))


def test_the_room_maps_knobs(play):
    lab = Diagram(play("--lab", "room-map"))
    lab.window.point(0, 0)  # off any room, whose record would take the sentence's place
    lab.says("^Room .* may be locked because")
    lab.press(*["Tab"] * 5, "Right")
    lab.says("2 locks. Keys: 1 here and 1 carried in")
    x, y = lab.locate("Rooms")
    lab.drag((x, y), (959, y))
    lab.says("with 2500 rooms")
    lab.window.click(x, y, button=5)
    lab.says("with 2499 rooms")
    for label, said in ("Locks", " 0 locks"), ("Doors", " 0 loops"):
        x, y = lab.locate(label)
        lab.drag((x + 10, y), (0, y))
        lab.says(said)
    lab.press("f")
    lab.says("^A lock with no key")


def test_the_room_map_fails_by_a_lock_with_no_key(play, fairhaunt):
    lab = Diagram(play("--lab", "room-map"))
    lab.click_on("Show me it failing")
    seed, locks, keys = lab.says(r"seed (\d+) has (\d+) locks and only (\d+) key.* ringed exit")
    floor = floor_of(fairhaunt, "--seed", seed, "--rooms", 14, "--no-guards")
    assert int(locks) == floor["locks"] > floor["keys"] == int(keys) and lab.count(ALARM)
    lab.press("g")
    lab.says("^Cropped")
    assert not lab.count(ALARM)


def test_a_regeneration_waits_and_then_lays_corridors_the_room_and_the_contents(play):
    lab = Diagram(play("--lab", "regeneration"))
    lab.says("waits for the light")
    lab.press("period", "period")
    lab.says("^Corridors come first")
    assert lab.count(CORRIDOR) and not lab.count(ROOM)
    lab.press("period")
    lab.says("^A room is laid on top")
    assert lab.count(ROOM)
    lab.press("period", "period")
    lab.says("^The contents come last")

    lab.press(*["comma"] * 5)
    x, y = lab.locate("Distance")
    lab.drag((x, y), (959, y))
    span, = lab.says(r"waits for distance: the player is (\d+) .* must be 20")
    here, behind = lab.middle(HERE), lab.middle(LEFT)
    across, down = behind[0] - here[0], behind[1] - here[1]
    if abs(across) > abs(down):
        lab.press("Right" if across > 0 else "Left")
    else:
        lab.press("Down" if down > 0 else "Up")
    lab.says(f"the player is {int(span) - 1} panels")
    lab.drag(here, behind)
    lab.says("Room 0: status 0")


def test_regeneration_fails_by_a_room_that_changes_in_view(play):
    lab = Diagram(play("--lab", "regeneration"))
    lab.says("waits for the light")
    assert lab.count(HERE) and not lab.count(DANGER)
    lab.press("f")
    lab.says("^Caught out.* in full view")
    assert lab.count(DANGER)


def test_the_rocket_is_flown_by_hand_and_wound_back(play):
    lab = Diagram(play("--lab", "safety-path"))
    lab.says("^Rejected: .* would touch it at tick")
    assert lab.count_red() > 100 and lab.count(YELLOW)
    assert abs(lab.middle(ROCKET)[1] - lab.middle(BLUE)[1]) <= 1
    lab.window.click(*TRACK_START)
    lab.says("^The way comes first")
    level = lab.middle(ROCKET)[1]
    lab.window.display.xdotool("keydown", "Up")
    try:
        lab.wait_for(lambda: lab.middle(ROCKET)[1] < level - 100)
        lab.press(*["bracketright"] * 4)
        lab.says("^The rocket crashed")
    finally:
        lab.window.display.xdotool("keyup", "Up")
    lab.click_on("Pilot")
    lab.drag(TRACK_START, TRACK_END, (500, 458))
    lab.says("^No constant height survives")
    lab.click_on("Mode")
    lab.wait_for(lambda: not lab.count(BLUE))


def test_the_plot_counts_dead_ends_by_itself(play):
    lab = Diagram(play("--lab", "safety-path"))
    lab.click_on("Plot dead ends")
    lab.says(r"Dead ends so far: [1-9]\d* of \d+ with the guard off, and 0 of [1-9]\d+ with it on")
    assert lab.count(DANGER) and not lab.count(ROCKET)


def test_the_safety_path_fails_by_a_wall_of_obstacles_and_can_be_left(play):
    lab = Diagram(play("--lab", "safety-path"))
    lab.click_on("Show me it failing")
    lab.says("^A dead end")
    assert lab.count(DANGER)
    lab.click_on("Guard")
    lab.says("^(Kept:|Rejected|A candidate|Its exact|Both are)")
    lab.click_on("Leave")
    lab.wait_for(lambda: not lab.count(ROCKET))
