"""The overlay, over a live game and over a replay, in a real window."""
import json

from diagrams import BLUE, PURPLE, ExitDiagram, Diagram

ROOM = """countdown: 2
#########
#...#...#
#{}....h>#
#.#.#...#
#...#k..#
#########
"""


def test_the_last_check_has_the_colours_of_its_trace(play, fairhaunt, tmp_path):
    (tmp_path / "before.txt").write_text(ROOM.replace("{}.", "@."))
    game = play("--level", "before.txt")
    game.press("Right", "Right")
    game.wait_for(lambda: len(game.actions()) == 2)
    assert game.state()["events"][-2] == {"type": "chair_refused", "x": 4, "y": 2, "from": [4, 2],
                                          "reason": "route"}
    (tmp_path / "after.txt").write_text(ROOM.replace("{}..", "..@"))
    trace = json.loads(fairhaunt("check", "after.txt", "--chair", "4,2", "--trace", "--json",
                                 status=1).stdout)["trace"]
    view = ExitDiagram(game)
    view.press("F1", "Tab")
    view.says("^No: .*is cut off. So the chair is refused")
    assert view.measure(9, 6).states() == trace[-1]
    assert view.filled_with(PURPLE) == {(7, 2), (5, 4)}
    for wave in range(len(trace), 0, -1):
        view.press("comma")
        view.says(f"^Wave {wave}:")
        assert view.states() == trace[wave - 1]
        view.press("comma")


def test_the_mouse_plays_under_the_live_layer(play, tmp_path):
    (tmp_path / "room.txt").write_text(ROOM.replace("{}..", "..@").replace(": 2", ": 9"))
    game = play("--level", "room.txt", "--debug")
    view = Diagram(game)
    game.wait_for(lambda: view.count(PURPLE))
    game.click(480, 260)  # the middle of the level, just east of the player
    game.wait_for(lambda: game.actions() == ["east"])
    view.press("Tab")
    view.says("^(Yes|No):")


def test_working_every_view_changes_nothing_in_the_game(play, fairhaunt):
    game = play("--seed", "attic", "--debug")
    view = Diagram(game)
    walk = ["Right", "Up", "Left", "Down"]
    view.press("Tab")
    for title in "Room map", "Regeneration", "Safety path", "Exit check":
        view.press(*walk, *walk, "r", "comma", "p", "bracketright", "equal", "minus")
        game.click(300, 200)
        view.drag((200, 200), (230, 250), button="3")
        view.click_on(title)
    view.click_on("Live layer")
    view.press("space")
    game.wait_for(lambda: "wait" in game.actions())
    actions = ["east", "north", "west", "south"] * 8 + ["wait"]
    assert game.actions() == actions
    unwatched = fairhaunt("sim", "--seed", "attic", stdin="\n".join(actions)).stdout
    assert game.state() == json.loads(unwatched.splitlines()[-1])


def test_a_flight_is_held_stepped_and_let_go(play):
    game = play("--rocket", "--stage", "2", "--seed", "attic", "--debug")
    view = Diagram(game)
    game.wait_for(lambda: view.count(BLUE) and game.actions())
    view.press("Tab")
    view.locate("Live layer")
    view.press("p")
    game.click(104, 458)
    view.says("^The way comes first")
    held = len(game.actions())
    game.click(370, 458)
    view.says("^No constant height survives")
    assert len(game.actions()) == held
    view.press("p")
    game.wait_for(lambda: len(game.actions()) > held)
