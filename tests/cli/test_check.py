"""`fairhaunt check`: the worked cases, and random levels against a search of the test's own."""
import csv
import json
import pathlib
import random

import pytest

CASES = pathlib.Path(__file__).parent.parent / "cases" / "levels"
with open(CASES / "expected.tsv", encoding="utf-8") as table:
    EXPECTED = list(csv.reader(table, delimiter="\t"))[1:]


def ask(fairhaunt, *arguments, status=0):
    done = fairhaunt("check", "--json", *arguments, status=status)
    assert done.stderr == "" and done.stdout.count("\n") == 1
    return json.loads(done.stdout)


@pytest.mark.parametrize("name, chair, status, expected", EXPECTED)
def test_the_worked_cases(fairhaunt, name, chair, status, expected):
    arguments = [CASES / name] + ([] if chair == "-" else ["--chair", chair])
    if status == "2":
        done = fairhaunt("check", "--json", *arguments, status=2)
        assert expected in done.stderr and done.stdout == ""
    elif status == "1":
        assert ask(fairhaunt, *arguments, status=1)["reachable"] is False
    else:
        assert ask(fairhaunt, *arguments) == {"reachable": True, "waves": int(expected)}


def test_the_full_trace_as_json_and_as_text(fairhaunt):
    expected = json.loads((CASES / "two-dead-ends.trace.json").read_text())
    arguments = (CASES / "two-dead-ends.txt", "--chair", "3,5", "--trace")
    assert ask(fairhaunt, *arguments) == {"reachable": True, "waves": 5, "trace": expected}
    *waves, answer = fairhaunt("check", *arguments).stdout.split("\n\n")
    assert [wave.splitlines() for wave in waves] == [
        [f"wave {number}", *rows] for number, rows in enumerate(expected, 1)]
    assert answer == "reachable: the furthest target is 5 steps away\n"


@pytest.mark.parametrize("chair, words", [
    ("2,1", "the target at 5,1 is still cut off after 1 wave\n"),
    ("0,0", "a chair needs bare floor, which 0,0 is not\n")])
def test_a_refusal_says_why(fairhaunt, chair, words):
    done = fairhaunt("check", CASES / "corridor.txt", "--chair", chair, status=1)
    assert done.stdout == "not reachable: " + words


def distances(glyphs, chair):
    found = {next(panel for panel, glyph in glyphs.items() if glyph == "@"): 0}
    queue = list(found)
    for x, y in queue:
        for panel in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if panel not in found and panel != chair and glyphs.get(panel, "#") not in "#h":
                found[panel] = found[x, y] + 1
                queue += [] if glyphs[panel] in ">=%" else [panel]
    return found


def test_random_levels_agree_with_a_plain_search(fairhaunt, tmp_path):
    draw = random.Random(1)
    answers = []
    for _ in range(40):
        panels = [(x, y) for y in range(6) for x in range(9)]
        glyphs = dict(zip(panels, draw.choices(".#hk$+=%", [70, 9, 4, 1, 1, 1, 1, 1], k=54)))
        player, stairs, chair = draw.sample(panels, 3)
        glyphs.update({player: "@", stairs: ">"})
        (tmp_path / "level.txt").write_text(
            "".join(glyphs[x, y] + "\n" * (x == 8) for x, y in panels))
        found = distances(glyphs, chair)
        targets = [panel for panel in panels if glyphs[panel] in ">k$+=%"]
        reachable = glyphs[chair] == "." and all(target in found for target in targets)
        answer = ask(fairhaunt, "level.txt", "--chair", "%d,%d" % chair, status=int(not reachable))
        assert answer["reachable"] is reachable
        assert not reachable or answer["waves"] == max(found[target] for target in targets)
        answers.append(reachable)
    assert 10 < sum(answers) < 30


def test_the_longest_corridor(fairhaunt, tmp_path):
    rows = ["." * 256 if y % 2 == 0 else ("#" * 255 + ".")[::1 if y % 4 == 1 else -1]
            for y in range(255)]
    rows[0], rows[-1] = "@" + rows[0][1:], ">" + rows[-1][1:]
    (tmp_path / "winding.txt").write_text("\n".join(rows))
    assert ask(fairhaunt, "winding.txt")["waves"] == 128 * 256 + 127 - 1


@pytest.mark.parametrize("chair", [
    "7,1", "1,3", "-1,1", "1,-1", "99999999999999999999,1", "1", "1,", ",1", "1,1,1", "a,b",
    "1.5,1", "1;1", "1" * 40 + ",1"])
def test_a_chair_off_the_grid_is_bad_usage_and_is_repeated(fairhaunt, chair):
    done = fairhaunt("check", CASES / "corridor.txt", "--chair", chair, status=2)
    assert chair in done.stderr and done.stdout == ""


@pytest.mark.parametrize("arguments, cause", [
    ([], "LEVEL is missing"), (["nowhere.txt"], "nowhere.txt"), (["."], "directory"),
    (["a", "b"], '"b"'), (["a", "--chair"], "--chair"), (["a", "--seed", "1"], "--seed")])
def test_bad_usage_names_its_cause(fairhaunt, arguments, cause):
    done = fairhaunt("check", *arguments, status=2)
    assert cause in done.stderr and done.stdout == ""


def test_help_names_every_flag(fairhaunt):
    text = fairhaunt("check", "--help").stdout
    assert all(word in text for word in ("LEVEL", "--chair X,Y", "--trace", "--json"))
