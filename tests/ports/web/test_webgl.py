"""With WebGL, as most players have it. The other tests go without, which is quicker here."""
from PIL import Image, ImageChops, ImageStat

import browser

FLAGS = [browser.WITH_WEBGL]


def test_it_draws_what_linux_draws_and_says_so_if_the_graphics_are_lost(tab, fairhaunt, tmp_path):
    fairhaunt("--seed", "attic", "--size", "960x540", "--screenshot", "linux.png")
    linux = Image.open(tmp_path / "linux.png").convert("RGB")
    tab.open("?seed=attic")

    def difference():
        """Below the hint, which a screenshot does not have."""
        below = ImageChops.difference(tab.picture(), linux).crop((0, 100, 960, 540))
        return max(ImageStat.Stat(below).mean)

    tab.wait_for(lambda: difference() < 0.5)
    tab.script("canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext()")
    tab.wait_for(lambda: "graphics" in tab.message())
