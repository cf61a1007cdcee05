"""The thief at work, scored like a pantomime: nothing here should make a small child jump."""

import numpy as np
from numpy.random import Generator

from scripts.synth.instruments import harp, hertz, key_of, music_box
from scripts.synth.signals import Wave, clock, curve, faded, in_room, mix, noise, phase_of, ring
from scripts.synth.touches import glide, knock, pat, slide, thud, whoosh


def tiptoe(random: Generator, size: float) -> Wave:
    """One pluck, over before the next step. Each take is another note of A minor."""
    note = "A3" if size < 1 else "E4" if size > 1 else "C4"
    pluck = faded(harp(hertz(key_of(note)), 0)[: len(clock(0.21))], 0.004, 0.19)
    return mix((0.012, pluck), (0.012, 0.12 * thud(random, 180 * size, 0.01)))


def breath(random: Generator, size: float) -> Wave:
    """Soft sticks roll on a toy drum, while a shimmer climbs to the note below home and stops."""
    roll = []
    for n, start in enumerate(np.arange(0, 0.98, 0.046 / size)):
        skin = thud(random, (205 if n % 2 else 190) * size, 0.022)
        tap = mix((0, skin), (0, 0.3 * pat(random, 0.018, 900, 3000)))
        roll.append((float(start), (0.3 + 0.55 * start) * random.uniform(0.85, 1) * tap))
    notes = ("G4", "B4", "D5", "F5", "G5", "A5", "B5")
    shimmer = [
        (0.12 + n * 0.115, (0.08 + 0.045 * n) * music_box(hertz(key_of(note)), 0))
        for n, note in enumerate(notes)
    ]
    return faded(mix(*roll, *shimmer)[: len(clock(1.14))], 0.003, 0.06)


def leap(random: Generator, size: float) -> Wave:
    """A slide whistle goes up, and the air goes with it."""
    seconds = 0.48
    pitch = size * curve(seconds, (0, 440), (0.9, 1320), (1, 1340))
    angle = phase_of(pitch * (1 + 0.012 * np.sin(2 * np.pi * 11 * clock(seconds))))
    tone = np.sin(angle) * (1 + 0.06 * noise(random, seconds, 40, 400)) + 0.08 * np.sin(2 * angle)
    whistle = tone * curve(seconds, (0, 0), (0.07, 0.8), (0.75, 1), (1, 0))
    return mix((0, whistle), (0.03, 0.5 * whoosh(random, seconds, 450 * size, 2000 * size)))


def foiled(random: Generator, size: float) -> Wave:
    """A custard pie lands, and a spring wobbles."""
    squelch = 0.7 * glide(0.11, (0, 620 * size), (1, 170 * size))
    wet = 0.6 * pat(random, 0.035, 450, 2200 * size)
    splat = mix((0, 0.7 * thud(random, 140 * size, 0.03)), (0, wet), (0, squelch))
    time = clock(0.7)
    wobble = 0.16 * np.sin(2 * np.pi * 13 * size * time) * np.exp(-time / 0.4)
    angle = phase_of(size * (330 - 160 * np.exp(-time / 0.07)) * (1 + wobble))
    twang = sum(np.sin(n * angle) * np.exp(-time * (2.5 + 1.5 * n)) / n for n in range(1, 6))
    return mix((0, splat), (0.16, 0.75 * faded(np.asarray(twang), 0.008, 0.2)))


def wheels(random: Generator, size: float) -> Wave:
    """Wooden wheels go "ee-oo" at each turn, quicker and fainter as they leave."""
    parts = [(0.0, 0.09 * slide(random, 1.05, 130, 600 * size, 0.15))]
    for turn, start in enumerate((0, 0.28, 0.53, 0.76)):
        near, pitch = 0.76**turn, 1250 * size * random.uniform(0.98, 1.02) * 0.98**turn
        out = glide(0.11, (0, pitch * 0.85), (0.6, pitch * 1.15), (1, pitch * 1.1))
        back = glide(0.09, (0, pitch * 0.9), (1, pitch * 0.74))
        parts += [
            (start, 0.4 * near * knock(random, 270 * size, 0.014)),
            (start + 0.01, 0.6 * near * out),
            (start + 0.13, 0.4 * near * back),
            (start + 0.14, 0.25 * near * knock(random, 330 * size, 0.011)),
        ]
    return mix(*parts)


def ratchet(random: Generator, size: float) -> Wave:
    """A tongue of card bends, and drops into the next notch."""
    notch = mix((0, knock(random, 560 * size, 0.008)), (0, 0.45 * pat(random, 0.007, 700, 2600)))
    return mix((0, 0.12 * slide(random, 0.025, 800, 2400, 0.6)), (0.016, notch))


def alarm(random: Generator, size: float) -> Wave:
    """The little bell over a shop's door, rung three times. Takes differ in pace, not pitch."""
    partials = ((1, 1, 1), (1.004, 0.35, 1), (2, 0.22, 0.6), (2.76, 0.2, 0.35), (4.1, 0.05, 0.15))
    bell = ring(hertz(key_of("E6")), 0.15, *partials)
    # The clapper rebounds, which makes each "ting" a "ting-a".
    rings = [
        (n * 0.24 / size, random.uniform(0.85, 1) * mix((0, bell), (rebound, 0.25 * bell)))
        for n, rebound in enumerate(random.uniform(0.045, 0.06, 3))
    ]
    return in_room(mix(*rings), random, 0.5, 0.2)
