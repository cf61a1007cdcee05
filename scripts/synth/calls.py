"""The characters' own little noises. None is a word, so they serve in every language."""

import numpy as np
from numpy.random import Generator

from scripts.synth.signals import Wave, clock, curve, mix, noise, phase_of, swell
from scripts.synth.touches import glide, whoosh


def _voiced(seconds: float, pitch: Wave, mouth: tuple[float, float], roll: float = 0.0) -> Wave:
    """One syllable. `mouth` holds its vowel's two resonances, and `roll` trills it, in hertz."""
    angle, voice = phase_of(pitch), np.zeros_like(pitch)
    for n in range(1, 14):
        low, high = (1 / (1 + ((n * pitch - centre) / 200) ** 2) for centre in mouth)
        voice += np.sin(n * angle) * (low + 0.5 * high) / n**0.6
    trill = 1 - 0.35 * (1 - np.cos(2 * np.pi * roll * clock(seconds)))
    return np.asarray(voice * trill * curve(seconds, (0, 0), (0.12, 1), (0.6, 0.85), (1, 0)))


def chirrup(random: Generator, size: float) -> Wave:
    """The rising "mrrp?" of a cat who has landed somewhere nice."""
    seconds = random.uniform(0.26, 0.3)
    pitch = size * curve(seconds, (0, 430), (0.5, 500), (1, 780))
    return _voiced(seconds, pitch, (600, 1500), 27)


def cat_hero(random: Generator, size: float) -> Wave:
    """A dash, and a bold little growl."""
    pitch = size * curve(0.4, (0, 300), (0.35, 470), (1, 330))
    return mix(
        (0, 0.4 * whoosh(random, 0.16, 700, 2200)), (0.04, _voiced(0.4, pitch, (850, 1400), 36))
    )


def owl_hero(random: Generator, size: float) -> Wave:
    """Two hoots, the second one longer."""

    def hoot(seconds: float) -> Wave:
        pitch = size * curve(seconds, (0, 440), (0.3, 520), (1, 450))
        air = 0.05 * noise(random, seconds, 300, 900) * swell(seconds)
        return _voiced(seconds, pitch, (450, 800)) + air

    return mix((0, hoot(0.15)), (0.21, hoot(0.38)))


def lizard_hero(random: Generator, size: float) -> Wave:
    """Quick chirps, like sticky feet that leave a wall."""
    pitches = (size * random.uniform(0.97, 1.03) * pitch for pitch in (900, 900, 1010, 1200))
    chirps = (glide(0.06, (0, 0.7 * each), (0.5, 1.25 * each), (1, each)) for each in pitches)
    return mix(*((0.095 * n, chirp) for n, chirp in enumerate(chirps)))


def snicker(random: Generator, size: float) -> Wave:
    """The thief's "hee hee hee hee": cheeky, and too high to frighten."""
    laughs = []
    for n in range(4):
        top = size * 440 * 0.93**n * random.uniform(0.98, 1.02)
        laugh = _voiced(0.09, curve(0.09, (0, top), (1, 0.86 * top)), (420, 2300))
        laughs.append(
            (0.135 * n, laugh + 0.04 * noise(random, 0.09, 1200, 2800) * swell(0.09, 0.2))
        )
    return mix(*laughs)


def grumble(random: Generator, size: float) -> Wave:
    """The thief's sulky "aww"."""
    seconds = random.uniform(0.5, 0.58)
    pitch = size * curve(seconds, (0, 270), (0.2, 310), (1, 180))
    return _voiced(seconds, pitch, (620, 950), 6)
