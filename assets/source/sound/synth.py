"""Makes and shapes waves. Times are in seconds and pitches in hertz.

Where a function takes several pitches, the sound glides through them at an even pace.
"""

from collections.abc import Callable, Sequence
from zlib import crc32

import numpy as np
from numpy.typing import ArrayLike, NDArray

Wave = NDArray[np.float64]

RATE = 24000
SAW = tuple(1 / n for n in range(1, 25))
HOLLOW = tuple(n % 2 / n for n in range(1, 10))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def unit(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())


def glide(count: int, points: Sequence[float]) -> Wave:
    return np.interp(np.linspace(0, len(points) - 1, count), np.arange(len(points)), points)


def cycles(seconds: float, pitches: Sequence[float], vibrato: float = 0) -> Wave:
    wobble = 1 + vibrato * np.sin(2 * np.pi * 5.5 * clock(seconds))
    return np.cumsum(glide(samples(seconds), pitches) * wobble / RATE)


def tone(seconds: float, *pitches: float, partials: Sequence[float] = (1,),
         vibrato: float = 0) -> Wave:
    phase = np.linspace(0, 1, 2048)
    table = np.zeros(len(phase))
    for number, level in enumerate(partials[:int(RATE / 2.2 / max(pitches))], 1):
        table += level * np.sin(2 * np.pi * number * phase)
    return np.interp(cycles(seconds, pitches, vibrato) % 1, phase, unit(table))


def filtered(wave: Wave, response: Callable[[Wave], ArrayLike]) -> Wave:
    """The wave is taken as a ring, so a loop stays seamless."""
    pitches = np.fft.rfftfreq(len(wave), 1 / RATE) + 1e-6
    return np.fft.irfft(np.multiply(np.fft.rfft(wave), response(pitches)), len(wave))


def band(wave: Wave, low: float, high: float) -> Wave:
    def response(hz: Wave) -> Wave:
        return np.power((1 + (low / hz) ** 4) * (1 + (hz / high) ** 6), -.5)

    return unit(filtered(wave, response))


def resonant(wave: Wave, *pitches: float) -> Wave:
    """As if through a throat or a wooden box."""
    return unit(filtered(wave, lambda hz: np.asarray(sum(
        1 / (1 + 6j * (hz / pitch - pitch / hz)) for pitch in pitches))))


def chance(*seed: object) -> np.random.RandomState:
    """NumPy promises that this generator's numbers will never change."""
    return np.random.RandomState(crc32(repr(seed).encode()))


def noise(seconds: float, low: float, high: float) -> Wave:
    return band(chance(seconds, low, high).standard_normal(samples(seconds)), low, high)


def wind(seconds: float, width: float, *pitches: float) -> Wave:
    """A band of noise that moves."""
    return noise(seconds, 1, width) * tone(seconds, *pitches)


def shaped(wave: Wave, *levels: float) -> Wave:
    """Passes through the levels, from silence and back to it."""
    return np.multiply(wave, glide(len(wave), (0, *levels, 0)) ** 1.5)


def held(wave: Wave, attack: float, release: float) -> Wave:
    time = clock(len(wave) / RATE)
    envelope: Wave = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return wave * envelope


def struck(wave: Wave) -> Wave:
    return held(wave * np.exp(-np.linspace(0, 5, len(wave))), .0015, len(wave) / RATE / 5)


def fluttering(wave: Wave, *rates: float) -> Wave:
    return wave * tone(len(wave) / RATE, *(rate / 2 for rate in rates)) ** 2


def mix(*parts: Wave) -> Wave:
    whole = np.zeros(max(map(len, parts)))
    for part in parts:
        whole[:len(part)] += part
    return whole


def after(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (samples(seconds), 0))


def in_turn(gap: float, *parts: Wave) -> Wave:
    return mix(*(after(number * gap, part) for number, part in enumerate(parts)))


def reverberation(ring: Wave, seconds: float, ear: str = "") -> Wave:
    """What a room gives back, as strong as the ring itself. Its tail wraps round to the start."""
    echoes = after(.015, struck(band(chance(ear).standard_normal(samples(seconds)), 150, 3200)))
    echoes /= np.sqrt(np.sum(echoes ** 2) * RATE / 2 / 3200)
    return filtered(ring, lambda _: np.fft.rfft(echoes, len(ring)))


def in_room(wave: Wave, seconds: float, wet: float) -> Wave:
    ring = np.pad(wave, (0, samples(seconds + .02)))
    return held(ring + wet * reverberation(ring, seconds), .001, .02)


def power(wave: Wave) -> Wave:
    """Of each sample, weighted roughly as the ear weights it: less bass and more treble."""
    def response(hz: Wave) -> Wave:
        return np.multiply(hz / np.hypot(hz, 90), 1.6 - .6 / (1 + (hz / 1700) ** 2))

    return np.square(filtered(wave, response))
