"""Reloads, closed tabs, two tabs, storage that fails, and files to and from the player's disk."""
import json
import time

LEVEL = "title: Hall\n#####\n#@.>#\n#####\n"
TO_MY_LEVELS = ["DOWN"] * 4 + ["ENTER"]


def downloaded(tab, tmp_path, pattern):
    return tab.wait_for(lambda: next((tmp_path / "downloads").glob(pattern), None))


def test_a_run_goes_on_after_a_reload_and_a_closed_tab(new_tab, fairhaunt):
    tab = new_tab().open("?seed=attic").press("RIGHT", "UP", "LEFT").reload()
    tab.press("ENTER").press("SPACE", "DOWN")
    tab.wait_for(lambda: tab.actions() == [["east", "north", "west", "wait", "south"]])
    tab.driver.close()
    tab.driver.switch_to.window(tab.driver.window_handles[0])
    tab = new_tab().open().press("ENTER").press("SPACE")
    way = ["east", "north", "west", "wait", "south", "wait"]
    tab.wait_for(lambda: tab.actions() == [way])
    unbroken = fairhaunt("sim", "--seed", "attic", stdin="\n".join(way)).stdout
    assert tab.state_of(tab.runs()[0], fairhaunt) == unbroken.splitlines(keepends=True)[-1]


def test_settings_from_two_tabs_are_both_kept(new_tab):
    def volumes():
        settings = json.loads(tab.stored()["settings.json"])
        return settings.get("effects_volume"), settings.get("music_volume")

    tab = new_tab().title()
    other = new_tab().open().press("UP", "ENTER", *["LEFT"] * 10)
    other.wait_for(lambda: volumes()[0] == 0)
    tab.show()
    tab.press("UP", "ENTER", "DOWN", *["LEFT"] * 10).wait_for(lambda: volumes() == (0, 0))
    tab.reload().press("UP", "ENTER", "RIGHT").wait_for(lambda: volumes() == (10, 0))


def test_two_tabs_on_one_run_each_keep_their_own(new_tab, fairhaunt):
    first = new_tab().open("?seed=attic").press("RIGHT")
    first.wait_for(lambda: first.actions() == [["east"]])
    second = new_tab().open().press("ENTER").press("UP", "SPACE")
    second.wait_for(lambda: second.actions() == [["east", "north", "wait"]])
    first.show()
    first.press("ENTER").press("DOWN").wait_for(first.shows_a_notice)
    first.press("LEFT")
    both = [["east", "north", "wait"], ["east", "south", "west"]]
    first.wait_for(lambda: first.actions() == both)
    assert all(first.state_of(run, fairhaunt) for run in first.runs())


def test_a_try_that_is_deleted_by_another_tab_is_stored_again(new_tab, tmp_path):
    (tmp_path / "hall.txt").write_text(LEVEL)
    first = new_tab().title().drop(tmp_path / "hall.txt").press("ENTER").press("SPACE")
    first.wait_for(lambda: first.actions() == [["wait"]])
    second = new_tab().open().drop(tmp_path / "hall.txt").press("ENTER").press("RIGHT")
    second.wait_for(lambda: second.actions() == [["east"]])
    first.show()
    first.press("ENTER").press("SPACE")
    first.wait_for(lambda: first.actions() == [["east"], ["wait", "wait"]])


def test_refused_storage_is_told_and_play_goes_on(tab, tmp_path):
    tab.before_loading("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    tab.open("?seed=attic").wait_for(tab.shows_a_notice)
    tab.press("RIGHT", "ESCAPE", "UP", "ENTER").press(*["UP"] * 4, "ENTER", "ENTER")
    tab.press("DOWN", "DOWN", "ENTER")
    assert '"action":"east"' in downloaded(tab, tmp_path, "*.jsonl").read_text()


def test_full_storage_is_told_and_the_run_catches_up(tab):
    def set_quota(**size):
        origin = tab.site.split("/games")[0]
        tab.driver.execute_cdp_cmd("Storage.overrideQuotaForOrigin", {"origin": origin, **size})

    set_quota(quotaSize=1)
    tab.open("?seed=attic").wait_for(tab.shows_a_notice)
    assert tab.press("RIGHT", "UP").runs() == []
    set_quota()
    tab.wait_for(lambda: tab.actions() == [["east", "north"]])


def test_a_run_from_linux_is_opened_played_and_taken_back(tab, fairhaunt, tmp_path):
    fairhaunt("sim", "--seed", "attic", "--run", "linux.jsonl", stdin="auto\n" * 50)
    with (tmp_path / "linux.jsonl").open("a") as run:
        run.write('{"action":"a torn line')
    tab.title().press(*["UP"] * 4, "ENTER").choose(tmp_path / "linux.jsonl")
    tab.wait_for(tab.runs)
    tab.press("ENTER", "DOWN", "ENTER").press("SPACE")
    tab.wait_for(lambda: "torn" not in (runs := tab.runs())[0] and len(runs) == 1)
    tab.reload().press(*["UP"] * 4, "ENTER", "ENTER", "DOWN", "DOWN", "ENTER")
    fairhaunt("sim", "--run", "linux.jsonl", stdin="wait")
    taken_back = downloaded(tab, tmp_path, "*.jsonl")
    assert taken_back.read_text() == (tmp_path / "linux.jsonl").read_text()


def test_a_file_that_is_no_run_is_refused(tab, tmp_path):
    (tmp_path / "notes.jsonl").write_text("notes\n")
    tab.title().drop(tmp_path / "notes.jsonl").wait_for(tab.shows_a_notice)
    assert tab.runs() == []


def test_a_level_is_opened_kept_and_downloaded(tab, tmp_path):
    (tmp_path / "salle é.txt").write_text(LEVEL)
    tab.title().press(*TO_MY_LEVELS, "DOWN", "DOWN").choose(tmp_path / "salle é.txt")
    tab.wait_for(lambda: tab.stored().get("levels/salle é.txt") == LEVEL)
    tab.reload().press(*TO_MY_LEVELS, "UP").press("RIGHT", "RIGHT", "ENTER")
    assert downloaded(tab, tmp_path, "salle*.txt").read_text() == LEVEL


def test_the_editor_paints_by_mouse_and_asks_before_edits_are_lost(tab):
    asks = "return !dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    tab.title().press(*TO_MY_LEVELS, "ENTER")
    time.sleep(0.3)
    assert not tab.script(asks)
    assert tab.click(98 + 32 * 5, 118 + 32 * 2).script(asks)
    assert not tab.press("CONTROL+s").script(asks)
    saved = tab.wait_for(lambda: tab.stored().get("levels/level.txt"))
    assert saved.splitlines()[2] == "#....#........#"


def test_saving_a_level_that_no_menu_lists_downloads_it(tab, tmp_path):
    tab.open("?lab=exit-check").press("F2")
    assert "@" in downloaded(tab, tmp_path, "lab-level.txt").read_text()
