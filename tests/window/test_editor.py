"""The editor, by real mouse and keys."""
import subprocess


def pixel(x, y):
    """Of a panel of the blank level, in a window of 960 x 540."""
    return 98 + 32 * x, 118 + 32 * y


def choose(game, place):
    """The piece at this place on the palette's open shelf."""
    game.click(669 + 38 * (place % 8), 87 + 38 * (place // 8))


def drag(game, start, end):
    game.display.xdotool("mousemove", *map(str, pixel(*start)), "mousedown", "1",
                         "mousemove", *map(str, pixel(*end)), "mouseup", "1")


def test_a_level_with_a_lock_is_made_from_nothing_played_and_won(play, program):
    game = play("--edit")
    drag(game, (8, 1), (8, 7))
    drag(game, (5, 1), (5, 7))
    game.press("ctrl+z")
    choose(game, 4)
    game.click(*pixel(8, 4))
    choose(game, 8)
    game.click(*pixel(4, 2))
    game.press("Tab")
    game.click(*pixel(12, 7))
    game.press("F2")
    saved = game.folder / "levels" / "level.txt"
    game.wait_for(saved.exists)
    assert saved.read_text().splitlines() == [
        "1: rat",
        "###############",
        "#.......#.....#",
        "#...k...#.....#",
        "#.......#.....#",
        "#.@.....=...>.#",
        "#.......#.....#",
        "#.......#.....#",
        "#.......#...1.#",
        "###############"]

    way = subprocess.check_output([program, "solve", "--level", saved], text=True).split()
    keys = {"north": "Up", "east": "Right", "south": "Down", "west": "Left", "wait": "space"}
    keys.update({f"spark-{name}": f"shift+{key}" for name, key in keys.items()})
    game.press("p")
    game.wait_for(game.runs)
    game.press(*(keys[action] for action in way))
    game.wait_for(lambda: game.actions() == way)
    assert game.state()["phase"] == "won"

    def edits_again():
        game.press("ctrl+z", "ctrl+s")
        return "1: rat" not in saved.read_text()
    game.wait_for(edits_again)
