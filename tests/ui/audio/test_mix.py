"""What the running game plays, recorded by SDL's disk driver while the bot plays."""
import json
from array import array

import pytest


@pytest.fixture
def peak(fairhaunt, tmp_path):
    def record(**settings):
        (tmp_path / "settings.json").write_text(json.dumps({"version": 1, **settings}))
        done = fairhaunt("--demo", "--seed", 1, "--size", "426x240", "--frames", 90,
                         "--data-dir", tmp_path,
                         env={"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "disk",
                              "SDL_DISKAUDIOFILE": str(tmp_path / "mix")})
        assert "settings" not in done.stderr
        return max(map(abs, array("f", (tmp_path / "mix").read_bytes())))
    return record


def test_the_effects_are_heard_with_the_music_off(peak):
    assert 0.02 < peak(music_volume=0) < 1


def test_the_music_is_heard_with_the_effects_off(peak):
    assert 0.002 < peak(effects_volume=0) < 1


def test_mute_silences_both(peak):
    assert peak(mute=True) == 0
