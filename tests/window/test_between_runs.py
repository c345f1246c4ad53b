"""Choosing a guest and a night with real keys."""
import json


def test_a_run_begins_with_the_guest_and_night_chosen_and_fills_the_book(play, tmp_path):
    book = tmp_path / "data" / "guest_book.json"
    book.parent.mkdir()
    book.write_text('{"guests": {"governess": {}}, "highest_night_won": {"governess": 0}}')
    (book.parent / "settings.json").write_text("{}")
    game = play()
    game.press("Return", "Down", "Right", "Down", "Right", "Up", "Up", "Return")
    game.wait_for(lambda: "plain" in json.loads(book.read_text()).get("chairs", []))
    state = game.state()
    assert (state["guest"], state["night"]) == ("governess", 1)


def test_a_newcomer_is_led_into_the_first_lesson(play, tmp_path):
    book = tmp_path / "data" / "guest_book.json"
    game = play(newcomer=True)
    game.press("Return")
    game.wait_for(book.exists)
    assert "plain" in json.loads(book.read_text())["chairs"] and not game.runs()
