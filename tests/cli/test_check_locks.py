"""`fairhaunt check` on levels with shut doors and bosses, and on room templates."""
import json

import pytest

FLOORS = ["cellar", "kitchens", "gallery", "library", "attic"]


@pytest.fixture
def check(fairhaunt, tmp_path):
    def run(text, *arguments, status=0):
        (tmp_path / "level.txt").write_text(text)
        return fairhaunt("check", "level.txt", *arguments, status=status)
    return run


@pytest.mark.parametrize("text, words", [
    ("@.=>", "the staircase at 3,0 is cut off by a lock, and no key can be reached"),
    ("$=k@=>", "the staircase at 5,0 is cut off if a key is spent on the lock at 1,0"),
    (".=k@k=.=>", "the staircase at 8,0 is cut off if keys are spent on the locks at 5,0 then 1,0"),
    ("goal: clear\n7: rat\n@>#7", "the creature at 3,0 is cut off"),
    ("7: clock\n@>.7", "the boss at 3,0 is cut off")])
def test_a_no_names_what_is_cut_off_and_the_order_that_does_it(check, fairhaunt, text, words):
    assert check(text, status=1).stdout == f"not reachable: {words}\n"
    assert words in fairhaunt("sim", "--level", "level.txt", status=2).stderr


def test_the_order_is_in_the_json_too(check):
    answer = json.loads(check("$=k@=>", "--json", status=1).stdout)
    assert (answer["reachable"], answer["cut_off"], answer["order"]) == (False, [5, 0], [[1, 0]])


def test_the_trace_lists_the_waves_of_every_round(check):
    assert json.loads(check("@k=>", "--json", "--trace").stdout) == {
        "reachable": True, "waves": 6,
        "trace": [["1200"], ["3120"], ["3310"], ["1200"], ["3120"], ["3312"]]}
    assert "wave 6\n3312\n" in check("@k=>", "--trace").stdout


def test_a_chair_is_laid_before_the_first_round(check):
    check("@k=..>\n###.##", "--chair", "3,1")
    check("@k=..>\n###.##", "--chair", "4,0", status=1)


def test_a_boss_is_reached_through_chairs_and_adds_no_waves(check):
    assert json.loads(check("7: clock\n7.hh.@>", "--json").stdout)["waves"] == 1


def test_a_mod_says_what_is_a_boss(check, tmp_path):
    (tmp_path / "mod").mkdir()
    (tmp_path / "mod" / "creatures.json").write_text('{"butler": {"boss": false}}')
    (tmp_path / "mod" / "floors.json").write_text(json.dumps(
        {floor: {"boss": ["clock"]} for floor in FLOORS}))
    check("1: butler\n@>#1", status=1)
    check("1: butler\n@>#1", "--mod", "mod")


def test_sixteen_locks_are_searched_and_more_are_refused(check):
    def comb(count):
        return "\n".join(["@" + "k." * count + ">", "#=" * count, "#$" * count])
    check(comb(16))
    assert "17 locks that matter" in check(comb(17), status=2).stderr


def test_locks_that_guard_nothing_do_not_count_but_waste_keys(check):
    def closets(keys):
        return "\n".join(["@" + "k" * keys + "." * (81 - keys) + "=>", "#=" * 40, "#." * 40])
    check(closets(41))
    assert "and 8 more" in check(closets(40), status=1).stdout


def test_a_level_with_locks_is_solved_and_won(check, fairhaunt):
    check("countdown: 2\nk..#..k#...\n.@.=...=.%>\n...#...#..#\n")
    actions = fairhaunt("solve", "--level", "level.txt").stdout
    for script in actions, "auto\n" * 200:
        states = fairhaunt("sim", "--level", "level.txt", stdin=script).stdout
        assert json.loads(states.splitlines()[-1])["phase"] == "won"


def test_a_room_is_told_which_floors_may_draw_it(check):
    assert check("floor: attic\n.h.\n~.#", "--room").stdout == "a room of 3 x 2, for the attic\n"
    assert json.loads(check("arena: yes\n...", "--room", "--json").stdout) == {
        "width": 3, "height": 1, "arena": True, "floors": FLOORS}
    assert "no floor has room" in check(("." * 17 + "\n") * 17, "--room").stderr
    assert "level.txt:1:2: " in check(".?.", "--room", status=2).stderr
    check("...", "--room", "--trace", status=2)
