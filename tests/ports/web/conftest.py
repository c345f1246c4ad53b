"""The bundle in headless Chromium, with real keys and clicks. A page error fails any test."""
import io
import json
import os
import shutil
import sys
import time
from pathlib import Path

import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys

sys.path.insert(0, str(Path(__file__).parents[3] / "tools"))
import browser  # noqa: E402

READ_STORAGE = """
const { openDatabase, transact } = await import("./database.js");
const database = await openDatabase();
const files = await transact(database, "readonly", async stored => Promise.all(
    (await stored.list()).map(async ({ path }) =>
        [path.replace("/saves/", ""), new TextDecoder().decode(await stored.read(path))])));
database.close();
return Object.fromEntries(files);
"""
WARNING = (0xff, 0x7a, 0x68)


class Tab:
    def __init__(self, driver, site, folder):
        self.driver, self.site, self.folder = driver, site, folder
        driver.switch_to.new_window("tab")
        self.handle = driver.current_window_handle
        browser.set_viewport(driver, 960, 540)

    def show(self):
        self.driver.switch_to.window(self.handle)
        self.wait_for(lambda: self.script("return document.hasFocus()"))
        time.sleep(0.6)  # the game ignores what arrives along with the focus

    def before_loading(self, script):
        browser.run_before_each_page(self.driver, script)

    def open(self, query="", state="playing"):
        self.driver.get(self.site + query)
        return self.loaded(state)

    def reload(self):
        self.driver.refresh()
        return self.loaded()

    def loaded(self, state="playing"):
        self.wait_for(lambda: self.script("return document.body.dataset.state") != "loading")
        assert self.script("return document.body.dataset.state") == state, self.message()
        return self

    def title(self):
        """Past the welcome, which a first visit gets."""
        return self.open().press("ESCAPE")

    def message(self):
        return self.script("return document.getElementById('message').textContent")

    def script(self, body, *arguments):
        return self.driver.execute_script(f"return (async () => {{ {body} }})()", *arguments)

    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not (answer := condition()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.05)
        return answer

    def press(self, *chords):
        """By Selenium's names, as "RIGHT" or "CONTROL+z". Returns once the game has had them."""
        chain = ActionChains(self.driver)
        for chord in chords:
            keys = [getattr(Keys, name, name) for name in chord.split("+")]
            for key in keys:
                chain.key_down(key)
            for key in reversed(keys):
                chain.key_up(key)
        chain.perform()
        return self.frames()

    def click(self, x, y, button=0):
        chain = ActionChains(self.driver, duration=0)
        chain.w3c_actions.pointer_action.move_to_location(x, y).click(button=button)
        chain.perform()
        return self.frames()

    def drop(self, file):
        for step in "dragEnter", "dragOver", "drop":
            self.driver.execute_cdp_cmd("Input.dispatchDragEvent", {
                "type": step, "x": 400, "y": 300,
                "data": {"items": [], "files": [str(file)], "dragOperationsMask": 1}})
        return self.frames(20)

    def choose(self, file):
        """Presses Enter, and answers the dialogue that it is to open."""
        self.script("HTMLInputElement.prototype.click = function () {"
                    "if (navigator.userActivation.isActive) document.body.append(this); }")
        self.press("ENTER").driver.find_element("css selector", "input").send_keys(str(file))
        return self.frames(20)

    def frames(self, count=3):
        self.script(f"for (let i = 0; i < {count}; i++) await new Promise(requestAnimationFrame)")
        return self

    def picture(self):
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")

    def shows_a_notice(self):
        """By its frame, of one colour across the top of the picture."""
        picture = self.picture()
        return any(picture.crop((100, y, picture.width - 100, y + 1)).getcolors(1)
                   == [(picture.width - 200, WARNING)] for y in range(20))

    def stored(self):
        """The text of each file in the browser's storage."""
        return self.script(READ_STORAGE)

    def runs(self):
        return [text for name, text in sorted(self.stored().items()) if name.endswith(".jsonl")]

    def actions(self):
        """Of each run."""
        return sorted([line["action"] for line in map(json.loads, run.splitlines())
                       if "action" in line] for run in self.runs())

    def state_of(self, run, fairhaunt):
        """A run's last state, as the Linux program shows it."""
        (self.folder / "stored.jsonl").write_text(run)
        return fairhaunt("show", "stored.jsonl").stdout

    def errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser")
                if entry["level"] == "SEVERE"]


@pytest.fixture(scope="session")
def bundle():
    return Path(os.environ["FAIRHAUNT_DIST"], "web")


@pytest.fixture(scope="module")
def driver(request):
    with browser.chromium(*getattr(request.module, "FLAGS", [browser.WITHOUT_WEBGL])) as chromium:
        yield chromium


@pytest.fixture
def host(bundle, tmp_path):
    """The folder that is served: a copy of the bundle, which is not at the top of its site."""
    return Path(shutil.copytree(bundle, tmp_path / "site/games/fairhaunt"))


@pytest.fixture
def new_tab(driver, host, tmp_path):
    """The tabs of one test share their storage, and download to tmp_path/downloads."""
    first = driver.current_window_handle
    driver.execute_cdp_cmd("Browser.setDownloadBehavior",
                           {"behavior": "allow", "downloadPath": str(tmp_path / "downloads")})
    tabs = []
    with browser.serving(tmp_path / "site") as address:
        def make():
            tabs.append(Tab(driver, address + "games/fairhaunt/", tmp_path))
            return tabs[-1]
        yield make
        errors = []
        for handle in set(driver.window_handles) - {first}:
            driver.switch_to.window(handle)
            errors += tabs[0].errors()
            driver.close()
        driver.switch_to.window(first)
        driver.execute_cdp_cmd("Storage.clearDataForOrigin",
                               {"origin": address[:-1], "storageTypes": "all"})
    assert errors == []


@pytest.fixture
def tab(new_tab):
    return new_tab()
