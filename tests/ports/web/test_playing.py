"""Keys, clicks, a controller, sound and the picture."""
import json
import time
from pathlib import Path

import pytest

import browser

KEYS = {"north": "UP", "east": "RIGHT", "south": "DOWN", "west": "LEFT", "wait": "SPACE"}
KEYS.update({f"spark-{name}": f"SHIFT+{key}" for name, key in KEYS.items()})

LISTEN = """
const make = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...options) {
    const node = make.apply(this, options);
    window.audio = this;
    node.connect(window.ear = this.createAnalyser());
    return node;
};
"""
LOUDEST = """
const samples = new Float32Array(2048);
window.ear?.getFloatTimeDomainData(samples);
return Math.max(...samples);
"""
# Headless Chromium has no way to plug one in, so this stands in for the browser's own list.
CONTROLLER = """
window.pad = {id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0,
              axes: [0, 0, 0, 0],
              buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
navigator.getGamepads = () => [pad];
"""


def test_keys_play_the_game_that_linux_does(tab, fairhaunt):
    way = fairhaunt("solve", "--seed", "attic").stdout.split()[:40]
    tab.open("?seed=attic")
    for action in way:
        tab.press(KEYS[action])
    tab.wait_for(lambda: tab.actions() == [way])
    unbroken = fairhaunt("sim", "--seed", "attic", stdin="\n".join(way)).stdout
    assert tab.state_of(tab.runs()[0], fairhaunt) == unbroken.splitlines(keepends=True)[-1]


def test_a_controller_walks(tab):
    tab.before_loading(CONTROLLER)
    tab.open("?seed=attic").frames(10)
    for change in "pad.buttons[2].pressed = true", "pad.axes[0] = 0.1", "pad.axes[0] = 1":
        tab.script(f"{change}; pad.timestamp++")
        tab.frames(4)
    tab.wait_for(lambda: tab.actions()[0][:2] == ["wait", "east"])


def test_sound_begins_with_the_first_key_and_stops_while_hidden(new_tab):
    tab = new_tab()
    tab.before_loading(LISTEN)
    tab.open().frames(30)
    assert tab.script("return window.audio") is None
    tab.press("ESCAPE", "DOWN").wait_for(lambda: tab.script(LOUDEST) > 0.01)
    tab.script("audio.onstatechange = () => localStorage[audio.state] = document.hidden")
    other = new_tab().open()
    other.wait_for(lambda: other.script("return localStorage.suspended") == "true")
    tab.show()
    tab.wait_for(lambda: tab.script("return audio.state") == "running")


def test_a_flight_waits_for_a_player_who_has_been_away(new_tab, tmp_path):
    flight = tmp_path / "flight.jsonl"
    flight.write_text((Path(__file__).parents[2] / "fixtures/format-1/flight.jsonl").read_text())
    tab = new_tab().title().drop(flight).press("ENTER", "DOWN", "ENTER")
    before = len(flight.read_text().splitlines())
    tab.wait_for(lambda: len(tab.actions()[-1]) > before)
    new_tab()
    tab.show()
    paused = tab.actions()
    time.sleep(3)  # longer than the count that a flight goes on after
    assert tab.actions() == paused
    tab.press("ENTER").wait_for(lambda: tab.actions() != paused)


def test_the_browser_keeps_its_own_keys(tab):
    games = ["DOWN", "SPACE", "F1", "TAB", "CONTROL+z"]
    browsers = ["CONTROL+l", "CONTROL+=", "ALT+d", "F6", "F12"]
    tab.before_loading("addEventListener('keydown', event => window.last = event, true)")
    tab.open("?lab=room-map")
    assert [chord for chord in games + browsers
            if tab.press(chord).script("return last.defaultPrevented")] == games


def test_the_setting_for_full_screen_follows_the_browser(tab):
    def setting():
        return json.loads(tab.stored()["settings.json"]).get("full_screen")

    tab.title().press("UP", "ENTER", "DOWN", "DOWN", "DOWN", "ENTER")
    tab.wait_for(lambda: tab.script("return Boolean(document.fullscreenElement)") and setting())
    tab.script("await document.exitFullscreen()")
    tab.wait_for(lambda: not setting())


def test_a_seed_is_typed_and_pasted(tab):
    tab.title().script("document.oncopy = event => { event.preventDefault();"
                       "event.clipboardData.setData('text/plain', 'café'); }")
    tab.press("CONTROL+c", "ENTER", "UP", "UP", "ENTER")
    tab.press(*["BACKSPACE"] * 12, "w", "2").press("CONTROL+v")
    tab.press("ENTER", "DOWN", "DOWN", "ENTER")
    [run] = tab.wait_for(tab.runs)
    assert json.loads(run.splitlines()[1])["state"]["seed"] == "w2café"


@pytest.mark.parametrize("width, height, ratio", [(700, 400, 2), (801, 451, 1.5), (320, 200, 1)])
def test_the_canvas_fills_the_page_pixel_for_pixel(tab, width, height, ratio):
    tab.open("?lab=room-map")
    browser.set_viewport(tab.driver, width, height, ratio)
    expected = [int(width * ratio), int(height * ratio)]
    tab.wait_for(lambda: tab.script("return [canvas.width, canvas.height]") == expected)
    box = tab.frames().script("return canvas.getBoundingClientRect()")
    assert [box["width"] * ratio, box["height"] * ratio] == pytest.approx(expected, abs=0.1)
