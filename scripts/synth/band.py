"""Plays a score as a stereo loop whose end runs on into its start."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from scripts.synth.instruments import Instrument, bass, harp, hertz, hum, key_of, woodblock
from scripts.synth.scores import Score
from scripts.synth.signals import RATE, Wave, band, in_room, looped, mix

# The loop is cut this long before its first beat, where the least is sounding.
LEAD_IN = 0.05
LOWEST_BASS, LOWEST_CHORD = key_of("F2"), key_of("G3")
TICK_TOCK = key_of("E6"), key_of("B5")


class Note(NamedTuple):
    """`side` runs from 0 on the left to 1 on the right."""

    voice: Instrument
    key: int
    beat: float
    seconds: float
    strength: float
    side: float


def play(score: Score, random: Generator) -> Wave:
    bars = [(verse.lead, bar) for verse in score.verses for bar in verse.bars.split("|")]
    beat_seconds = 60 / score.beats_a_minute
    left, right = [], []
    for number, (lead, bar) in enumerate(bars):
        for note in _bar(score, lead, bar):
            late = score.swing if note.beat % 1 == 0.5 else 0
            beat = number * score.beats_a_bar + note.beat + late
            # No hand is exact.
            start = LEAD_IN + beat * beat_seconds + random.uniform(0, 0.012)
            wave = note.voice(hertz(note.key), note.seconds)
            wave *= note.strength * random.uniform(0.85, 1)
            left.append((start, wave * np.cos(note.side * np.pi / 2)))
            right.append((start, wave * np.sin(note.side * np.pi / 2)))
    length = round(len(bars) * score.beats_a_bar * beat_seconds * RATE)
    sides = (looped(in_room(mix(*notes), random, 1.8, 0.35), length) for notes in (left, right))
    return np.column_stack([band(side, 50, 5000) for side in sides])


def _bar(score: Score, lead: Instrument, bar: str) -> Iterator[Note]:
    beat_seconds = 60 / score.beats_a_minute
    name, melody = bar.split(":")
    chord = _chord(name.strip())
    beat = 0.0
    for written in melody.split():
        note, _, length = written.partition("*")
        beats = float(length or 1)
        if note != "-":
            yield Note(lead, key_of(note), beat, beats * beat_seconds, 0.85 if beat else 1, 0.45)
        beat += beats
    if beat != score.beats_a_bar:
        raise ValueError(f"the bar {bar.strip()!r} has {beat} beats")
    bar_seconds = score.beats_a_bar * beat_seconds
    for beat, step in score.bass:
        key = _from(LOWEST_BASS, chord[step])
        yield Note(bass, key, beat, bar_seconds / len(score.bass), 0.36 if beat else 0.5, 0.5)
    close = sorted(_from(LOWEST_CHORD, key) for key in chord)
    for beat, step in score.picking:
        yield Note(harp, close[step], beat, score.picked_seconds, 0.3, 0.6 + 0.07 * step)
    for step, key in enumerate(close):
        yield Note(hum, key, 0, bar_seconds - 0.2, 0.07, 0.2 + 0.15 * step)
    for count, beat in enumerate(score.ticks):
        yield Note(woodblock, TICK_TOCK[count % 2], beat, 0.08, 0.6, 0.3 + 0.4 * (count % 2))


def _chord(name: str) -> tuple[int, int, int]:
    root = key_of(f"{name.removesuffix('m')}3")
    return root, root + (3 if name.endswith("m") else 4), root + 7


def _from(lowest: int, key: int) -> int:
    """The same note, in the octave that starts at `lowest`."""
    return lowest + (key - lowest) % 12
