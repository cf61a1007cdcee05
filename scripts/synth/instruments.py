"""A small nursery band. Each instrument takes a pitch in hertz and a length in seconds."""

from collections.abc import Callable

import numpy as np

from scripts.synth.signals import Wave, clock, faded, phase_of, ring

Instrument = Callable[[float, float], Wave]
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def key_of(note: str) -> int:
    """A note such as `C4` or `Bb5` as a piano key's MIDI number."""
    accidental = note.count("#") - note.count("b")
    return 12 * (int(note[-1]) + 1) + SEMITONES[note[0]] + accidental


def hertz(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def marimba(pitch: float, seconds: float) -> Wave:
    decay = min(0.16 + seconds * 0.2, 0.42)
    return ring(pitch, decay, (1, 1, 1), (2, 0.05, 0.6), (4, 0.2, 0.22), (9.9, 0.025, 0.06))


def music_box(pitch: float, seconds: float) -> Wave:
    decay = min(0.25 + seconds * 0.4, 0.8)
    # The second partial, a hair sharp of the first, makes the slow shimmer of a metal tine.
    partials = ((1, 0.8, 1), (1.002, 0.2, 1), (2, 0.16, 0.5), (3, 0.05, 0.3), (5.4, 0.03, 0.08))
    return ring(pitch, decay, *partials)


def harp(pitch: float, seconds: float) -> Wave:
    """A gut string plucked with a fingertip, a fifth of the way along."""
    partials = [(n, np.sin(n * np.pi / 5) / n**1.7, n**-0.8) for n in range(1, 10)]
    return 1.3 * ring(pitch, min(0.12 + seconds * 0.5, 0.7), *partials)


def bass(pitch: float, seconds: float) -> Wave:
    """Rich enough in overtones to be heard on a laptop."""
    partials = ((1, 0.8, 1), (2, 0.5, 0.7), (3, 0.22, 0.45), (4, 0.08, 0.3))
    return faded(ring(pitch, min(0.1 + seconds * 0.35, 0.6), *partials), 0.012, 0.05)


def woodblock(pitch: float, seconds: float) -> Wave:
    """The tick of a nursery clock."""
    return ring(pitch, seconds / 6, (1, 1, 1), (1.58, 0.4, 0.7), (2.37, 0.2, 0.5))


def ocarina(pitch: float, seconds: float) -> Wave:
    time = clock(seconds + 0.08)
    vibrato = 0.004 * np.sin(2 * np.pi * 5 * time) * np.minimum(time / 0.6, 1)
    angle = phase_of(pitch * (1 + vibrato - 0.012 * np.exp(-time / 0.03)))
    tone = np.sin(angle) + 0.1 * np.sin(2 * angle) + 0.05 * np.sin(3 * angle)
    return faded(0.42 * tone * np.exp(-time / 2.2), 0.06, 0.16)


def hum(pitch: float, seconds: float) -> Wave:
    """A slow, held voice that fills the space behind a tune."""
    angle = 2 * np.pi * pitch * clock(seconds + 0.6)
    tone = np.sin(angle) + 0.4 * np.sin(angle * 1.003) + 0.15 * np.sin(angle * 1.998)
    return faded(0.5 * tone, 0.5, 0.7)
