"""What is fetched, what a link opens, and what is said when either fails."""
import gzip
import tarfile
from pathlib import Path
from urllib.parse import quote

import pytest
from PIL import Image


def gzipped(files):
    return sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file())


def test_the_title_needs_little_and_nothing_comes_from_elsewhere(tab, bundle):
    tab.open()
    fetched = "return performance.getEntriesByType('resource').map(e => [e.name, e.startTime])"
    tab.wait_for(lambda: any("sound.data" in name for name, _ in tab.script(fetched)))
    title_at = tab.script("return performance.getEntriesByName('first frame')[0].startTime")
    assert all(name.startswith(tab.site) for name, _ in tab.script(fetched))
    early = [name[len(tab.site):] for name, began in tab.script(fetched) if began < title_at]
    assert "fairhaunt.wasm" in early
    assert gzipped(bundle / name for name in ["index.html", *early]) <= 1_500_000
    assert gzipped(bundle.rglob("*")) <= 4_000_000
    assert tab.script("return document.querySelector('progress').position") == 1


def test_the_packs_hold_all_the_games_data(bundle):
    root = Path(__file__).parents[3]
    data = {str(file.relative_to(root)) for folder in ("assets", "levels")
            for file in (root / folder).rglob("*") if file.is_file()}
    packed = {name for pack in bundle.glob("*.data") for name in tarfile.open(pack).getnames()}
    assert packed == {name for name in data if not name.startswith("assets/source/")}


def test_each_library_has_its_licence(bundle):
    for library in "SDL", "SDL_image", "SDL_mixer", "SDL_ttf", "FreeType", "Jansson", "Emscripten":
        assert "Copyright" in (bundle / "licences" / library / "copyright").read_text()


@pytest.mark.parametrize("name, damage, cause", [
    ("fairhaunt.wasm", None, "fairhaunt.wasm did not arrive: the server answered 404"),
    ("fairhaunt.wasm", 1000, "WebAssembly"),
    ("game.data", 1000, "damaged"),
    ("saves.js", None, "main.js")])
def test_a_failure_to_load_says_so(tab, host, name, damage, cause):
    start = (host / name).read_bytes()[:damage]
    (host / name).unlink()
    if damage:
        (host / name).write_bytes(start)
    tab.open(state="failed")
    assert tab.message().startswith("The game could not be loaded.") and cause in tab.message()
    assert not any("Uncaught" in error for error in tab.errors())


def test_without_its_sounds_the_game_says_so_and_plays(tab, host):
    (host / "sound.data").unlink()
    tab.open("?seed=attic").wait_for(tab.shows_a_notice)
    tab.press("SPACE").wait_for(lambda: tab.actions() == [["wait"]])
    assert all("404" in error for error in tab.errors())


@pytest.mark.parametrize("lab", ["exit-check", "room-map", "regeneration", "safety-path"])
def test_a_link_opens_the_lab_that_the_flag_does(tab, fairhaunt, tmp_path, lab):
    fairhaunt("--lab", lab, "--seed", "attic", "--size", "960x540", "--screenshot", "lab.png")
    heading = (0, 0, 400, 28)
    expected = Image.open(tmp_path / "lab.png").convert("RGB").crop(heading)
    tab.open(f"?lab={lab}&seed=attic")
    tab.wait_for(lambda: tab.picture().crop(heading).tobytes() == expected.tobytes())


def test_a_link_opens_the_overlay(tab):
    tab.open("?seed=attic&debug")
    assert '"assisted":true' in tab.wait_for(tab.runs)[0]


@pytest.mark.parametrize("seed", ["--demo", "café 日本 %s&=", "<img src=x onerror=alert(1)>"])
def test_a_seed_is_only_text(tab, fairhaunt, seed):
    tab.open(f"?seed={quote(seed)}&data-dir=/elsewhere")
    fairhaunt("sim", f"--seed={seed}", "--run", "native.jsonl")
    [run] = tab.wait_for(tab.runs)
    assert tab.state_of(run, fairhaunt) == fairhaunt("show", "native.jsonl").stdout


@pytest.mark.parametrize("query, cause", [
    ("?lab=<b>cellar</b>", '"<b>cellar</b>"; it is one of: exit-check'),
    ("?seed=" + "x" * 500, "not 500"),
    ("?seed=a%00b", "zero character")])
def test_a_bad_link_is_told_as_text(tab, query, cause):
    assert cause in tab.open(query, state="failed").message()
    assert tab.script("return document.querySelector('b')") is None


def test_a_lab_in_an_articles_frame_takes_keys_once_it_is_clicked(tab, host):
    (host / "article.html").write_text(
        '<link rel=icon href=icon.png><body style="margin: 0; height: 300vh">'
        '<iframe src="./?lab=room-map" width=800 height=450 style="border: 0"></iframe>')
    tab.driver.get(tab.site + "article.html")
    tab.wait_for(lambda: tab.script("return frames[0].document.body?.dataset.state") == "playing")
    tab.click(300, 12)
    before = tab.picture()
    tab.press("DOWN", "DOWN", "ESCAPE")
    tab.wait_for(lambda: tab.picture().crop((0, 0, 400, 20)) != before.crop((0, 0, 400, 20)))
    assert tab.script("return [scrollY, document.activeElement.tagName]") == [0, "IFRAME"]
