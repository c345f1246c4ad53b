"""The rows of the table for the two bundles. The browser has no graphics card here.

    port_rows.py DIST_FOLDER
"""
import gzip
import sys
import time
from pathlib import Path
from statistics import median, quantiles

from selenium.webdriver import ActionChains, Keys

import browser
from table import row

STARTS = 7
TURNS = 200
MEGABYTE = 1_000_000

# A step that draws nothing is no frame, and a frame ends by putting its picture on the canvas.
TIME_FRAMES = """
const [request, put] = [requestAnimationFrame, CanvasRenderingContext2D.prototype.putImageData];
let drew;
window.frameTimes = [];
CanvasRenderingContext2D.prototype.putImageData = function (...all) {
    drew = true;
    put.apply(this, all);
};
requestAnimationFrame = step => request(now => {
    const began = performance.now();
    drew = false;
    step(now);
    if (drew)
        frameTimes.push(performance.now() - began);
});
"""


def size_row(what, most, files):
    size = sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file()) / MEGABYTE
    row(what, f"{most} MB", size <= most, f"{size:.2f} MB")


def open_game(driver, address):
    """Milliseconds from the request for the page to the first frame."""
    driver.get(address)
    for _ in range(600):
        if marks := driver.execute_script("return performance.getEntriesByName('first frame')"):
            return marks[0]["startTime"]
        time.sleep(0.1)
    sys.exit("bench: the page did not start")


def browser_rows(site):
    with browser.chromium(browser.WITHOUT_WEBGL) as driver:
        browser.set_viewport(driver, 1280, 720)
        starts = []
        for _ in range(STARTS):
            with browser.serving(site) as address:  # a new address has nothing in the cache
                starts.append(open_game(driver, address))
        row("browser: to the title, from 127.0.0.1", "", None, f"{median(starts):.0f} ms")

        browser.run_before_each_page(driver, TIME_FRAMES)
        with browser.serving(site) as address:
            open_game(driver, address + "?seed=attic")
            for turn in range(TURNS):
                key = [Keys.RIGHT, Keys.UP, Keys.LEFT, Keys.DOWN][turn // 2 % 4]
                ActionChains(driver).send_keys(key).pause(0.05).perform()
            times = driver.execute_script("return frameTimes")[1:]
        row("browser: a frame at 1280 x 720, without WebGL", "", None,
            f"{median(times):.1f} ms, and {quantiles(times, n=100)[-1]:.1f} at the 99th percentile")


def main(dist):
    site, archive = Path(dist, "web"), Path(dist, "fairhaunt-windows.zip")
    row("Windows: the zip", "", None, f"{archive.stat().st_size / MEGABYTE:.2f} MB")
    size_row("browser: all, gzipped", 4, site.rglob("*"))
    size_row("browser: before the title, gzipped", 1.5, set(site.iterdir()) - {site / "sound.data"})
    browser_rows(site)


if __name__ == "__main__":
    main(*sys.argv[1:])
