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


def passes_in_every_order(glyphs, chair, spent=0):
    found = distances(glyphs, chair)
    keys = sum(glyphs[panel] == "k" for panel in found) - spent
    doors = [panel for panel in found if glyphs[panel] in "%" + "=" * (keys > 0)]
    if all(panel in found for panel in glyphs if glyphs[panel] in ">k$+=%"):
        return True
    return bool(doors) and all(
        passes_in_every_order({**glyphs, door: "+"}, chair, spent + (glyphs[door] == "="))
        for door in doors)


def test_random_levels_agree_with_a_plain_search(fairhaunt, tmp_path):
    draw = random.Random(1)
    answers = []
    for _ in range(40):
        panels = [(x, y) for y in range(6) for x in range(9)]
        glyphs = dict(zip(panels, draw.choices(".#hk$+=%", [70, 13, 4, 1, 1, 1, 1, 1], k=54)))
        player, stairs, chair = draw.sample(panels, 3)
        glyphs.update({player: "@", stairs: ">"})
        (tmp_path / "level.txt").write_text(
            "".join(glyphs[x, y] + "\n" * (x == 8) for x, y in panels))
        found = distances(glyphs, chair)
        targets = [panel for panel in panels if glyphs[panel] in ">k$+=%"]
        reachable = glyphs[chair] == "." and passes_in_every_order(glyphs, chair)
        answer = ask(fairhaunt, "level.txt", "--chair", "%d,%d" % chair, status=int(not reachable))
        assert answer["reachable"] is reachable
        if reachable and all(target in found for target in targets):
            assert answer["waves"] == max(found[target] for target in targets)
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


def test_a_character_that_is_no_glyph_is_named(fairhaunt, tmp_path):
    done = fairhaunt("check", CASES.parent / "faults" / "ellipsis.txt", status=2)
    assert "ellipsis.txt:6:5: '…' (U+2026) is no glyph" in done.stderr
    for row, cause in (("@\u00a0>".encode(), "(U+00A0)"), ("@🪑>".encode(), "(U+1FA91)"),
                       (b"@\x85>", "byte 0x85 is no glyph; level files are UTF-8")):
        (tmp_path / "level").write_bytes(row)
        assert cause in fairhaunt("check", "level", status=2).stderr


@pytest.mark.parametrize("glyph, most", [("1", 80), ("k", 512)])
def test_what_passes_plays(fairhaunt, tmp_path, glyph, most):
    for count, status in ((most, 0), (most + 1, 2)):
        rows = [glyph * min(100, count - done) for done in range(0, count, 100)]
        (tmp_path / "level").write_text("1: rat\n@.>\n" + "\n".join(rows))
        checked = fairhaunt("check", "level", status=status)
        assert fairhaunt("sim", "--level", "level", status=status).stderr == checked.stderr
    assert f"it has {most + 1} " in checked.stderr and f"room for {most}" in checked.stderr


@pytest.mark.parametrize("header, warning", [
    ("coutndown: 3", '"coutndown" is passed over; is it meant to be "countdown"?'),
    ("Count down: 3", 'is it meant to be "countdown"?'),
    ("titel: x", 'is it meant to be "title"?'),
    ("hints: x", 'is it meant to be "hint"?'),
    ("WAX: 5", '"WAX" is given again'),
    ("author: nobody", None),
    ("date: today", None),
])
def test_a_header_that_looks_like_a_slip_is_pointed_out(fairhaunt, tmp_path, header, warning):
    (tmp_path / "level").write_text(f"wax: 9\n{header}\n@.>\n")
    for command in (["check"], ["sim", "--level"], ["--screenshot", "x.png", "--level"]):
        said = fairhaunt(*command, "level").stderr
        assert "level:2:1: " in said and warning in said if warning else said == ""
