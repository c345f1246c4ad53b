"""The exit check's lab, by real mouse and keys, against what `fairhaunt check` answers."""
import json
import shutil
from pathlib import Path

import pytest
from diagrams import ALARM, BLACK, PURPLE, WALL, ExitDiagram

CASES = Path(__file__).parents[1] / "cases" / "levels"
HALL = "#########\n#.......#\n#@.....>#\n#.......#\n#########\n"


@pytest.fixture
def hall(play, tmp_path):
    (tmp_path / "hall.txt").write_text(HALL)
    return ExitDiagram(play("--lab", "exit-check", "--level", "hall.txt")).measure(9, 5)


def test_every_wave_has_the_colours_of_the_trace(play, fairhaunt):
    level = CASES / "two-dead-ends.txt"
    trace = json.loads(fairhaunt("check", level, "--chair", "3,5", "--trace", "--json").stdout)
    lab = ExitDiagram(play("--lab", "exit-check", "--level", level)).measure(7, 7)
    lab.press("Down")
    lab.says("^Yes: .* 5 steps away.* at 3,5")
    assert lab.states() == trace["trace"][4]
    lab.press("comma")
    for wave in 4, 3, 2, 1:
        marked = trace["trace"][wave - 1]
        lab.press("comma")
        lab.says(f"^Wave {wave} moves on")
        assert lab.states() == [row.replace("1", "3").replace("2", "1") for row in marked]
        lab.press("comma")
        lab.says(f"^Wave {wave}: each yellow 1 marks")
        assert lab.states() == marked
    assert len(lab.filled_with(PURPLE)) == 1
    lab.press("bracketright", "bracketright", "bracketright", "p")
    lab.says("^Yes")


def test_painting_and_dragging_change_the_answer(hall):
    hall.drag(hall.at(4, 1), hall.at(4, 3))
    hall.says("^No: .*the exit at 7,2 is cut off")
    assert {(4, 1), (4, 2), (4, 3)} < hall.filled_with(WALL) and hall.count(ALARM)
    hall.window.click(*hall.at(4, 1))
    hall.says("^Yes: .* 8 steps away")
    hall.drag(hall.at(7, 2), hall.at(6, 2), hall.at(5, 1))
    hall.says("^Yes: .* 5 steps away")
    hall.drag(hall.at(1, 2), hall.at(3, 1))
    hall.says("^Yes: .* 2 steps away")

    hall.click_on("Paint")
    hall.window.click(*hall.at(4, 1))
    hall.says("^No: .*the chair is refused")
    hall.click_on("Guard")
    hall.says("nothing stops the chair")


def test_hovering_and_shading_agree_with_check(play, fairhaunt):
    level = CASES / "two-dead-ends.txt"
    floor = {(x, y) for y, row in enumerate(level.read_text().splitlines()[-7:])
             for x, glyph in enumerate(row) if glyph == "."}
    lab = ExitDiagram(play("--lab", "exit-check", "--level", level)).measure(7, 7)
    lab.press("r")
    refused = lab.wait_for(lambda: lab.filled_with(BLACK, 0.5))
    assert refused < floor
    for panel in floor:
        place = "%d,%d" % panel
        fairhaunt("check", level, "--chair", place, status=int(panel in refused))
        lab.window.point(*lab.at(*panel))
        lab.says(f"A chair at {place} " + ("is refused" if panel in refused else "may fall"))


def test_zooming_and_panning_and_fitting_again(hall):
    fitted = hall.bounds(WALL)
    hall.window.click(300, 200, button=5)
    hall.wait_for(lambda: hall.bounds(WALL)[0] > fitted[0])
    left, top, *_ = hall.bounds(WALL)
    hall.drag((300, 200), (320, 230), button="3")
    hall.wait_for(lambda: hall.bounds(WALL)[:2] == (left + 20, top + 30))
    hall.window.click(545, 458)
    hall.wait_for(lambda: hall.bounds(WALL) == fitted)


def test_a_save_never_replaces_a_file_without_asking(hall, fairhaunt, tmp_path):
    original = tmp_path / "hall.txt"
    hall.window.click(*hall.at(4, 2))
    hall.press("F2")
    hall.says("^Replace the file, or keep both")
    hall.press("F2", "Down", "Right", "Left", "Escape")
    hall.says("^Nothing was saved")
    assert [path.name for path in tmp_path.glob("hall*")] == ["hall.txt"]

    hall.press("F2", "Return")
    hall.says("^Saved as hall-2.txt")
    assert original.read_text() == HALL
    assert json.loads(fairhaunt("check", "hall-2.txt", "--json").stdout)["waves"] == 8
    shutil.copy(tmp_path / "hall-2.txt", original)

    hall.window.click(*hall.at(4, 1))
    hall.click_on("Save")
    hall.click_on("Replace the file")
    hall.says("^Saved as hall-2.txt")
    state = json.loads(fairhaunt("sim", "--level", "hall-2.txt").stdout)
    assert [row[4] for row in next(iter(state["areas"].values()))["rows"]] == list("###.#")


def test_leaving_by_mouse_asks_and_saves_only_the_edit(play, tmp_path):
    shed = tmp_path / "shed.txt"
    text = (CASES.parent / "faults" / "shed.txt").read_bytes().replace(b"keep", b"keep\0")
    shed.write_bytes(text)
    lab = ExitDiagram(play("--lab", "exit-check", "--level", "shed.txt")).measure(7, 4)
    lab.window.click(*lab.at(3, 1))
    lab.click_on("Leave")
    lab.says("^Save your edits before you leave. They are not yet in shed.txt")
    lab.click_on("Cancel")
    lab.says("^Nothing was saved")
    shed.write_bytes(text + b"; later\n")
    lab.click_on("Leave")
    lab.click_on("Save the edits")
    lab.says("Something else has changed it")
    lab.click_on("Replace the file")
    lab.wait_for(lambda: "Saved as shed.txt" in lab.window.errors())
    assert shed.read_bytes() == text.replace(b"#@....#", b"#@.#..#")


def test_being_told_to_quit_keeps_the_edits_and_says_where(hall):
    hall.window.click(*hall.at(4, 2))
    hall.says("^Yes: .* 8 steps away")
    hall.window.quit()
    kept = hall.window.folder / "unsaved-level.txt"
    assert f"edits are kept in {kept}" in hall.window.errors()
    assert kept.read_text() == HALL.replace("@.....>", "@..#..>")


def test_show_me_it_failing_seals_the_exit(play, fairhaunt):
    lab = ExitDiagram(play("--lab", "exit-check"))
    lab.says("^Wave 7")
    lab.click_on("Show me it failing")
    chair, = lab.says(r"at (\d+,\d+), sealed")
    lab.press("F2")
    lab.says("^Saved as")
    saved = lab.window.folder / "lab-level.txt"
    assert "cut off" in fairhaunt("check", saved, status=1).stdout

    lab.press("g")
    lab.says("the chair is refused")
    lab.press("F2", "Down", "Return")
    lab.says("^Saved as")
    fairhaunt("check", saved)
    assert "cut off" in fairhaunt("check", saved, "--chair", chair, status=1).stdout
