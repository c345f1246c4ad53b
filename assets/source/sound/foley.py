"""Things to hit, rub, break and growl with."""

from collections.abc import Callable, Sequence

import numpy as np

from .synth import (SAW, Wave, after, chance, cycles, in_turn, mix, noise, resonant, samples,
                    shaped, struck, tone, unit, wind)

# The ratios at which a body rings.
WOOD = (1, 1.58, 2.32, 3.9)
METAL = (1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.43)
BELL = (1, 2, 2.4, 3, 4.07, 5.4)
GLASS = (1, 2.32, 4.25)

# The resonances of a throat.
OO, OH, AH, EE = (320, 800), (480, 900, 2500), (750, 1150, 2600), (330, 2200, 3000)


def ring(seconds: float, pitch: float, body: Sequence[float]) -> Wave:
    """Its higher modes are fainter, and die sooner."""
    return unit(mix(*(struck(tone(seconds / ratio ** .6, pitch * ratio)) / ratio ** .8
                      for ratio in body if pitch * ratio < 10000)))


def knock(pitch: float, seconds: float = .12) -> Wave:
    return unit(mix(ring(seconds, pitch, WOOD), .7 * struck(noise(.03, pitch, 9 * pitch))))


def thud(pitch: float, seconds: float = .2) -> Wave:
    return unit(mix(struck(tone(seconds, 1.7 * pitch, pitch, .8 * pitch, .7 * pitch,
                                partials=(1, .4, .15))),
                    .5 * struck(noise(seconds / 2, 60, 6 * pitch))))


def click(pitch: float) -> Wave:
    return unit(mix(ring(.04, pitch, METAL), struck(noise(.012, pitch, 3 * pitch))))


def clatter(seconds: float, count: int, piece: Callable[[float], Wave], low: float,
            high: float) -> Wave:
    """Pieces of many pitches, ever fewer and fainter."""
    random = chance(seconds, count, low, high)
    parts = (np.arange(count) + random.uniform(0, .8, count)) / count
    return unit(mix(*(after(seconds * part ** 1.6, piece(random.uniform(low, high)) * (1.1 - part))
                      for part in parts)))


def tinkle(pitch: float) -> Wave:
    return ring(.22, pitch, GLASS)


def clank(pitch: float) -> Wave:
    return mix(ring(.2, pitch, METAL), .4 * click(3 * pitch))


def creak(seconds: float, body: float, *rates: float) -> Wave:
    """Wood that sticks and slips, so many times a second."""
    slips = np.diff(np.floor(cycles(seconds, rates) + .25 * noise(seconds, 1, 30)), prepend=0)
    return shaped(resonant(np.abs(slips), *(body * ratio for ratio in WOOD)), 1, .8, 1, .7)


def whoosh(seconds: float, *pitches: float) -> Wave:
    return shaped(wind(seconds, min(pitches) * .7, *pitches), .6, 1, .4)


def voice(seconds: float, vowel: Sequence[float], *pitches: float, rasp: float = .2) -> Wave:
    cords = tone(seconds, *pitches, partials=SAW, vibrato=.025)
    rough = cords * (1 + 3 * rasp * noise(seconds, 20, 90)) + rasp * noise(seconds, 300, 4000)
    return shaped(resonant(rough, *vowel), 1, 1, .9, .6)


def breath(seconds: float, vowel: Sequence[float]) -> Wave:
    return shaped(resonant(chance(seconds).standard_normal(samples(seconds)), *vowel), .5, 1, .5)


def chirp(seconds: float, *pitches: float) -> Wave:
    return shaped(tone(seconds, *pitches, partials=(1, .25, .1)), 1, .9, .6)


def chimes(gap: float, seconds: float, *pitches: float) -> Wave:
    return unit(in_turn(gap, *(ring(seconds, pitch, (1, 2, 3, 5.04)) for pitch in pitches)))


def bang(seconds: float) -> Wave:
    return mix(struck(noise(seconds, 50, 900)), struck(noise(seconds / 4, 400, 6000)), thud(60, .4),
               after(.12, .3 * clatter(seconds, 26, click, 1500, 4000)))
