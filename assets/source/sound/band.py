"""The instruments, and how written parts are played on them.

A part is a list of notes such as `A4 C#5:2 D4+F4 -:3`: a note or a chord or a rest, with its length
in beats if that is not 1. Bar lines, written `|`, are only for the reader.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from . import foley
from .synth import (HOLLOW, SAW, Wave, band, held, in_turn, mix, noise, reverberation, samples,
                    struck, tone)

Instrument = Callable[[float, float], Wave]  # from a pitch and a length

SCALE = "C.D.EF.G.A.B"


def music_box(pitch: float, _: float) -> Wave:
    return mix(struck(tone(2.2, pitch)), .3 * foley.ring(.7, 2.003 * pitch, (1, 2.7)))


def bell(pitch: float, _: float) -> Wave:
    return foley.ring(5, pitch, foley.BELL)


def plucked(pitch: float, _: float) -> Wave:
    return mix(struck(tone(.8, pitch, partials=(1, .4))),
               struck(tone(.25, pitch, partials=SAW[:7])))


def harpsichord(pitch: float, seconds: float) -> Wave:
    return mix(struck(tone(seconds + .7, pitch, partials=SAW)),
               .4 * struck(tone(seconds + .3, 2.004 * pitch, partials=HOLLOW)))


def piano(pitch: float, seconds: float) -> Wave:
    return mix(*(struck(tone((seconds + 2.5) / n, pitch * n * (1 + .0006 * n * n))) / n ** 1.5
                 for n in range(1, 7)))


def strings(pitch: float, seconds: float) -> Wave:
    players = [tone(seconds + .6, pitch * tuning, partials=SAW[:6]) for tuning in (.996, 1, 1.005)]
    return held(mix(*players) / 3, min(seconds / 2, 1), .8)


def organ(pitch: float, seconds: float) -> Wave:
    return held(tone(seconds, pitch, partials=(1, .7, .5, .45, 0, .3, 0, .25), vibrato=.003),
                .015, .05)


def pedal(pitch: float, seconds: float) -> Wave:
    return held(tone(seconds + 1, pitch, partials=(1, .8, .5, .3)), 1, 1)


def reed(pitch: float, seconds: float) -> Wave:
    return held(tone(seconds * .9, pitch, partials=HOLLOW, vibrato=.005), .02, .07)


def ghost(pitch: float, seconds: float) -> Wave:
    return held(tone(seconds + .2, pitch, partials=(1, .15, .05), vibrato=.012), .25, .35)


def drip(pitch: float, _: float) -> Wave:
    return struck(tone(.1, pitch, 1.5 * pitch, 2.2 * pitch))


def block(pitch: float, _: float) -> Wave:
    return foley.knock(pitch, .07)


def pan(pitch: float, _: float) -> Wave:
    return foley.ring(1.2, pitch, foley.METAL)


def timber(pitch: float, seconds: float) -> Wave:
    return foley.creak(seconds, pitch, 25, 60, 35)


def drum(pitch: float, _: float) -> Wave:
    return foley.thud(pitch, .22)


def snare(pitch: float, _: float) -> Wave:
    return in_turn(.004, .5 * foley.thud(pitch, .07), struck(noise(.14, 1200, 6000)))


def pitch_of(note: str) -> float:
    semitones = SCALE.index(note[0]) + note.count("#") - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitones - 57) / 12))


def raised(notes: str, octaves: int) -> str:
    return re.sub(r"(?<=[A-G#b])\d", lambda octave: str(int(octave[0]) + octaves), notes)


def accompany(chords: str, figure: str) -> str:
    """Plays a figure on each chord, whose notes it calls {0}, {1} and so on."""
    return " ".join(figure.format(*chord.split("+")) for chord in chords.split())


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    level: float
    side: float  # from -1 for the left to 1 for the right
    notes: str  # repeated to fill the piece


@dataclass(frozen=True)
class Piece:
    loudness: int  # decibels below full scale
    tempo: int
    beats: int
    hall: float  # seconds of reverberation
    parts: list[Part]
    draught: tuple[int, int] | None = None  # the band of a wind that blows throughout


def play(part: Part, beat: float, beats: int) -> Wave:
    """What rings on past the end is heard at the start, so the loop has no seam."""
    length = samples(beats * beat)
    ring, now, played = np.zeros(2 * length), 0., {}
    words = [word.partition(":") for word in part.notes.replace("|", " ").split()]
    written = sum(float(word[2] or 1) for word in words)
    if beats % written:
        raise SystemExit(f"{written} beats do not go into {beats}: {part.notes}")
    for chord, _, count in words * int(beats / written):
        lasts, start = float(count or 1), samples(now * beat)
        for note in chord.split("+") if chord != "-" else ():
            if (note, lasts) not in played:
                played[note, lasts] = part.instrument(pitch_of(note), lasts * beat)
            ring[start:start + len(played[note, lasts])] += played[note, lasts]
        now += lasts
    return part.level * (ring[:length] + ring[length:])


def perform(piece: Piece) -> list[Wave]:
    """The left and the right."""
    beat = 60 / piece.tempo
    played = [(part.side, play(part, beat, piece.beats)) for part in piece.parts]
    ears = []
    for ear in (-1, 1):
        dry = mix(*(wave * (1 + ear * side) for side, wave in played))
        if piece.draught:
            gusts = 1.3 + np.sin(np.linspace(0, 6 * np.pi, len(dry), endpoint=False) + ear)
            dry += .05 * gusts * band(np.roll(noise(piece.beats * beat, 20, 4000), 5000 * ear),
                                      *piece.draught)
        ears.append(dry + piece.hall / 4 * reverberation(dry, piece.hall, str(ear)))
    return ears
