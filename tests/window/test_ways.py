"""Dying, watching the way out and trying again, with real keys."""

GHOST = (0xa8, 0xe6, 0xf0)
SELECTION = (0x3d, 0x2c, 0x2a)


def test_a_way_out_is_shown_and_tried_again(play, tmp_path):
    level = tmp_path / "level.txt"
    level.write_text("1: rat\n1....\n..@.>\n.....\n")
    game = play("--level", level)

    def dies():
        game.press("space")
        return game.runs() and game.state()["phase"] == "dead"

    game.wait_for(dies)
    death, old = game.state(), game.runs()
    game.wait_for(lambda: game.pixels_of(SELECTION) > 5000)
    game.press("Down", "Return")
    # The caption under the house is in the ghost's colour.
    game.wait_for(lambda: GHOST in {colour for _, colour in
                                    game.picture().crop((0, 420, 960, 460)).getcolors(1 << 20)})
    game.press("c", "Return")
    game.wait_for(lambda: game.runs()[-1:] != old)
    again = game.state()
    assert again["phase"] == "house" and again["turn"] < death["turn"]
    assert '"assisted":true' in game.runs()[-1].read_text()
