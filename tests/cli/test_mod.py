"""`--mod`: a user's tables and rooms, laid over the game's own."""
import json
import shutil
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]
OLD_TABLES = TESTS / "fixtures" / "format-1" / "tables"


@pytest.fixture
def modded(fairhaunt, tmp_path):
    """Writes these tables into a mod, and runs a command with it."""
    (tmp_path / "mod").mkdir()

    def run(*arguments, stdin="", status=0, **tables):
        for name, table in tables.items():
            (tmp_path / "mod" / f"{name}.json").write_text(json.dumps(table))
        return fairhaunt(*arguments, "--mod", "mod", stdin=stdin, status=status)
    return run


def last(done):
    return json.loads(done.stdout.splitlines()[-1])


def old_table(name):
    return json.loads((OLD_TABLES / f"{name}.json").read_text())


def kinds(state):
    return [creature["kind"] for creature in state["creatures"].values()]


def test_a_patch_changes_what_it_names_and_no_more(modded, fairhaunt):
    plain = last(fairhaunt("sim"))
    done = modded("sim", creatures={"Butler": {"HEALTH": 42}})
    for creature in plain["creatures"].values():
        creature["health"] = 42 if creature["kind"] == "butler" else creature["health"]
    assert (last(done), done.stderr) == (plain, "")


def test_floors_are_patched_by_name(modded):
    cellar = json.loads((TESTS.parent / "levels" / "floors.json").read_text())[0]
    weights = {**dict.fromkeys(cellar["creature_weights"]), "moth": 0, "doll": 1}
    floors = {"cellar": {"boss": "clock", "creature_weights": weights}, "attic": {"rooms": 3}}
    assert set(kinds(last(modded("sim", floors=floors)))) == {"clock", "doll"}
    assert len(last(modded("map", "--seed", 1, "--floor", 5, "--json"))["rooms"]) <= 4


def test_a_whole_array_replaces_the_floors(modded):
    floors = old_table("floors")
    floors[0]["creature_weights"] = {"doll": 1}
    assert set(kinds(last(modded("sim", floors=floors)))) == {"butler", "doll"}


def test_the_tables_of_release_1_0_load_without_a_word(fairhaunt):
    done = fairhaunt("sim", "--mod", OLD_TABLES, "--invulnerable", stdin="auto\n" * 50)
    assert (last(done)["turn"], done.stderr) == (50, "")


def test_an_old_tables_power_and_minion_keep_their_meaning(modded, tmp_path):
    relics, floors = old_table("relics"), old_table("floors")
    relics["flat_iron"]["power"] = 3
    floors[0]["minion"] = "doll"
    (tmp_path / "level").write_text("countdown: 2\n1: flat_iron\n2: butler\n@1..2.\n.....>\n")
    creatures = {"butler": {"speed": 0, "health": 6, "range": 0, "pack": 1}}
    state = last(modded("sim", "--level", "level", stdin="east\neast\n", relics=relics,
                        floors=floors, creatures=creatures))
    [hurt] = [event for event in state["events"] if event["type"] == "creature_hurt"]
    assert (hurt["amount"], hurt["cause"]) == (4, "fall")
    assert kinds(state) == ["butler", "doll"]
    assert [creature["boss"] for creature in state["creatures"].values()] == [True, False]


def test_a_trait_is_all_that_makes_a_creature_split(modded, tmp_path):
    (tmp_path / "level").write_text("countdown: 1\n1: portrait\n@..1.\n....>\n")
    patch = {"portrait": {"health": 2, "splits": True}}
    assert len(kinds(last(modded("sim", "--level", "level", stdin="east\n", creatures=patch)))) == 2


@pytest.mark.parametrize("tables, warning", [
    ({"creatures": {"rat": {"helth": 3}}},
     'mod/creatures.json: rat.helth: this is passed over; is it meant to be "health"?'),
    ({"creatures": {"rat": {"flys": True}}}, "rat.flys: "),
    ({"creatures": {"slug": {"health": 3}}}, "mod/creatures.json: slug: the game does not know"),
    ({"floors": {"celar": {"rooms": 3}}}, 'celar: this is passed over; is it meant to be "cellar"'),
    ({"relics": {"ether": {"modifiers": {"stunn": 1}}}}, "ether.modifiers.stunn: "),
    ({"flights": {"endless": {"path": {"gaps": 1}}}}, "endless.path.gaps: "),
    ({"creature": {}}, 'mod/creature.json: this is passed over; is it meant to be "creatures.json'),
    ({"weather": {}}, "mod/weather.json: the game has no such table"),
])
def test_a_name_that_nothing_reads_is_pointed_out(modded, fairhaunt, tables, warning):
    done = modded("sim", **tables)
    assert warning in done.stderr and done.stderr.count("\n") == 1
    assert done.stdout == fairhaunt("sim").stdout


@pytest.mark.parametrize("tables, fault", [
    ({"creatures": {"rat": {"health": 0}}}, "mod/creatures.json: rat.health: must be from 1 to 99"),
    ({"creatures": {"rat": None}}, "mod/creatures.json: rat: is missing"),
    ({"creatures": {"butler": {"deathless": True}}}, "butler: cannot be a boss"),
    ({"creatures": {"butler": {"boss": False}}}, "does not fit the game's own floors.json: [0]."),
    ({"floors": {"attic": {"rooms": 99}}}, "mod/floors.json: attic.rooms: must be from"),
    ({"floors": {"attic": {"name": "loft"}}}, 'attic.name: must stay "attic"'),
    ({"floors": [{}]}, "mod/floors.json: must be a list of 5, not 1"),
    ({"house": [1]}, "mod/house.json: must be an object"),
])
def test_a_fault_is_refused_with_its_place(modded, tables, fault):
    assert fault in modded("sim", status=2, **tables).stderr


def test_a_mod_that_is_not_there_is_refused(fairhaunt):
    assert "nowhere: No such file" in fairhaunt("sim", "--mod", "nowhere", status=2).stderr


def test_rooms_are_added_and_hide_their_namesakes(modded, fairhaunt, tmp_path):
    shutil.copytree(TESTS.parent / "levels" / "rooms", tmp_path / "mod" / "rooms")
    assert modded("sim").stdout == fairhaunt("sim").stdout
    for n in range(200):
        (tmp_path / "mod" / "rooms" / f"{n}.txt").write_text(".......\n.#.#.#.\n.......\n")
    areas = last(modded("sim", floors={"cellar": {"styles": {"template": 100}}}))["areas"]
    assert any(".#.#.#." in row for area in areas.values() for row in area["rows"])


def test_a_modded_run_opens_without_the_mod(modded, fairhaunt):
    played = modded("sim", "--run", "run", stdin="auto\n" * 9, creatures={"rat": {"health": 9}})
    assert last(fairhaunt("show", "run")) == last(played)


def test_the_most_crowded_floors_have_their_boss_and_their_lodger(modded):
    floors = json.loads((TESTS / "cases" / "faults" / "floors-crowded.json").read_text())
    for seed in range(12):
        done = modded("sim", "--seed", seed, "--invulnerable", stdin="east\n", floors=floors,
                      house={"lodger_patience": 1})
        assert {"butler", "lodger"} <= set(kinds(last(done)))


def test_a_table_is_not_taken_for_another_with_a_name_like_it(modded):
    assert modded("sim", "--seed", "1", nights={}, flights={}).stderr == ""
