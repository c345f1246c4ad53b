"""Brings each effect and each piece of music to its loudness, and has SoX encode it."""

import subprocess
from pathlib import Path

import numpy as np

from . import effects, stamp
from .band import perform
from .score import PIECES
from .synth import RATE, Wave, power, samples

HIGHEST_PEAK = .8
JOIN_FRAMES = 4


def encode(path: Path, channels: list[Wave], gain: float, *comments: str) -> None:
    frames = HIGHEST_PEAK * np.tanh(np.column_stack(channels) * gain / HIGHEST_PEAK)
    subprocess.run(["sox", "-R", "-t", "s16", "-r", str(RATE), "-c", str(len(channels)), "-",
                    "-C", "1", "--comment", "", *(f"--add-comment={each}" for each in comments),
                    str(path)],
                   input=np.round(frames * 32767).astype(np.int16).tobytes(), check=True)


def emptied(folder: Path) -> Path:
    """So that a sound which has lost its source does not linger."""
    folder.mkdir(exist_ok=True)
    for path in folder.glob("*.ogg"):
        path.unlink()
    return folder


def gain_for(decibels: int, mean_power: float) -> float:
    return float(10 ** (decibels / 20) / np.sqrt(mean_power))


def build_sounds(assets: Path) -> None:
    folder, moment = emptied(assets / "sounds"), samples(.2)
    for loudness, waves in effects.by_loudness().items():
        for name, wave in waves.items():
            energy = np.cumsum(power(np.pad(wave, moment)))
            loudest = np.max(energy[moment:] - energy[:-moment]) / moment
            encode(folder / f"{name}.ogg", [wave], gain_for(loudness, loudest))


def smoothest_join(path: Path, length: int) -> int:
    """Encoding adds noise, so a loop and its repeat differ. This is where they differ least."""
    decoded = subprocess.run(["sox", str(path), "-t", "f32", "-"], capture_output=True, check=True)
    frames = np.frombuffer(decoded.stdout, np.float32).reshape(-1, 2)
    mismatch = np.sum((frames[length:] - frames[:-length]) ** 2, axis=1)
    return int(np.argmin(np.convolve(mismatch, np.ones(JOIN_FRAMES), "valid"))) + JOIN_FRAMES // 2


def build_music(assets: Path) -> None:
    folder = emptied(assets / "music")
    for name, piece in PIECES.items():
        ears = perform(piece)
        mean_power = float(np.mean([power(ear) for ear in ears]))
        path, gain = folder / f"{name}.ogg", gain_for(piece.loudness, mean_power)
        overlapped = [np.concatenate([ear, ear[:samples(1)]]) for ear in ears]
        encode(path, overlapped, gain)
        encode(path, overlapped, gain, f"LOOPSTART={smoothest_join(path, len(ears[0]))}",
               f"LOOPLENGTH={len(ears[0])}")


def build(assets: Path) -> None:
    build_sounds(assets)
    build_music(assets)
    (assets / stamp.NAME).write_text(stamp.text(assets))
