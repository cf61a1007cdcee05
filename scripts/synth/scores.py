"""The tunes. A bar is `chord: note note ...`; `E5*2` lasts two beats and `-` is a rest."""

from typing import NamedTuple

from scripts.synth.instruments import Instrument, harp, marimba, music_box, ocarina


class Verse(NamedTuple):
    lead: Instrument
    bars: str


class Score(NamedTuple):
    """`bass` and `picking` hold (beat, step of the chord) for each note of a bar.

    `ticks` holds the beats on which a clock is heard.
    """

    beats_a_minute: int
    beats_a_bar: int
    swing: float
    bass: tuple[tuple[float, int], ...]
    picking: tuple[tuple[float, int], ...]
    picked_seconds: float
    verses: tuple[Verse, ...]
    ticks: tuple[float, ...] = ()


_WALTZ = "F: C5*1.5 A4*.5 C5 | Dm: D5*2 F5 | Bb: F5*1.5 D5*.5 Bb4 | C: C5*3 |"
_WALTZ_ASKS = _WALTZ + "F: A4*1.5 C5*.5 F5 | Am: E5*2 C5 | Bb: D5 C5 Bb4 | C: G4*3"
_WALTZ_ANSWERS = _WALTZ + "F: A4*1.5 C5*.5 A5 | Gm: G5*2 D5 | C: E5 D5 E5 | F: F5*3"
_WALTZ_WANDERS = """
    Dm: A5*2 F5 | Am: E5*1.5 F5*.5 E5 | Bb: D5*2 F5 | F: C5*2 - |
    Gm: Bb4 D5 G5 | Dm: F5*1.5 E5*.5 D5 | G: B4 D5 F5 | C: E5*2 -"""

_STROLL = """
    C: E5 G5*.5 E5*.5 D5 C5 | Am: A4*.5 C5*.5 E5*2 - |
    F: F5 A5*.5 F5*.5 E5 C5 | G: D5*3 - |"""
_STROLL_ASKS = (
    _STROLL + "Em: E5 G5*.5 E5*.5 B4 D5 | Am: C5*.5 B4*.5 A4*2 C5 | Dm: D5 F5 E5*.5 D5*.5 A4 |"
    "G: B4 G4*2 -"
)
_STROLL_ANSWERS = (
    _STROLL + "C: E5 G5*.5 E5*.5 C6 G5 | F: A5*.5 G5*.5 F5*2 A4 | G: B4 D5 E5*.5 D5*.5 B4 |"
    "C: C5*3 -"
)
_STROLL_NAPS = """
    F: A4*1.5 C5*.5 F5*2 | Em: E5*1.5 D5*.5 B4*2 | Dm: A4 D5 F5 E5*.5 D5*.5 | C: E5*3 - |
    F: A4*1.5 C5*.5 A5*2 | Em: G5*1.5 E5*.5 B4*2 | Dm: D5 E5 F5 A4 | G: D5*3 -"""

_TIPTOE = """
    Am: A4 -*.5 C5*.5 E5 D5*.5 C5*.5 | Em: B4 G4 B4*2 |
    F: A4 -*.5 C5*.5 F5 E5*.5 C5*.5 | C: E5*3 - |"""
_TIPTOE_ASKS = _TIPTOE + "Dm: F5 -*.5 E5*.5 D5 A4 | Am: C5 E5 A4*2 | F: A4 C5 D5 C5 | Em: B4*3 -"
_TIPTOE_ANSWERS = (
    _TIPTOE + "Dm: F5 -*.5 G5*.5 A5 F5 | Am: E5 C5 A4*2 | G: B4 D5 C5*.5 B4*.5 G4 | Am: A4*3 -"
)
_MOONRISE = """
    C: G5*3 E5 | G: D5*2 B4 D5 | F: C5*1.5 D5*.5 F5 A5 | C: G5*3 - |
    Dm: F5*3 D5 | Am: E5*2 C5 A4 | F: C5*1.5 D5*.5 C5 A4 | Em: B4*3 -"""

# The tiptoeing tune, with its long notes broken up and its bright chords turned towards A minor.
_HURRY = """
    Am: A4 -*.5 C5*.5 E5 D5*.5 C5*.5 | Em: B4 G4 B4*.5 B4*.5 B4 |
    Dm: A4 -*.5 D5*.5 F5 E5*.5 D5*.5 | Am: E5 E5*.5 E5*.5 E5 - |"""
_HURRY_ASKS = (
    _HURRY + "Dm: F5 -*.5 E5*.5 D5 A4 | Am: C5 E5 A4*.5 A4*.5 A4 | Dm: A4 C5 D5 C5 |"
    "E: B4 B4*.5 B4*.5 E5 -"
)
_HURRY_ANSWERS = (
    _HURRY + "Dm: F5 -*.5 G5*.5 A5 F5 | Am: E5 C5 A4*.5 A4*.5 A4 | E: B4 D5 C5*.5 B4*.5 G#4 |"
    "Am: A4 E5*.5 C5*.5 A4 E4"
)

# The tiptoeing tune by daylight, in C major, with room to think.
_SUNNY = """
    C: C5 -*.5 E5*.5 G5 F5*.5 E5*.5 | G: D5 B4 D5*2 |
    F: C5 -*.5 F5*.5 A5 G5*.5 F5*.5 | C: G5*3 - |"""
_SUNNY_ASKS = _SUNNY + "Dm: A5 -*.5 G5*.5 F5 D5 | C: E5 G5 C5*2 | F: C5 E5 F5 E5 | G: D5*3 -"
_SUNNY_ANSWERS = (
    _SUNNY + "F: A5 -*.5 B5*.5 C6 A5 | C: G5 E5 C5*2 | G: D5 F5 E5*.5 D5*.5 B4 | C: C5*3 -"
)

SCORES = {
    "shelf": Score(
        beats_a_minute=96,
        beats_a_bar=3,
        swing=0.0,
        bass=((0, 0),),
        picking=((1, 0), (1.03, 1), (2, 1), (2.03, 2)),
        picked_seconds=0.5,
        verses=(
            Verse(music_box, _WALTZ_ASKS),
            Verse(music_box, _WALTZ_ANSWERS),
            Verse(ocarina, _WALTZ_WANDERS),
            Verse(harp, _WALTZ_ANSWERS),
        ),
    ),
    "purrfect-pick": Score(
        beats_a_minute=96,
        beats_a_bar=4,
        swing=0.12,
        bass=((0, 0), (2, 2)),
        picking=((1, 0), (1.02, 1), (1.04, 2), (2.5, 1), (3, 0), (3.02, 2)),
        picked_seconds=0.2,
        verses=(
            Verse(marimba, _STROLL_ASKS),
            Verse(ocarina, _STROLL_NAPS),
            Verse(marimba, _STROLL_ANSWERS),
        ),
    ),
    "last-round": Score(
        beats_a_minute=128,
        beats_a_bar=4,
        swing=0.12,
        bass=((0, 0), (1, 2), (2, 0), (3, 2)),
        picking=((0.5, 1), (1.5, 2), (2.5, 1), (3.5, 2)),
        picked_seconds=0.12,
        verses=(Verse(marimba, _STROLL_ASKS), Verse(music_box, _STROLL_ANSWERS)),
    ),
    "daytime": Score(
        beats_a_minute=100,
        beats_a_bar=4,
        swing=0.08,
        bass=((0, 0), (2, 2)),
        picking=((1, 0), (1.02, 1), (3, 1), (3.02, 2)),
        picked_seconds=0.35,
        verses=(
            Verse(harp, _SUNNY_ASKS),
            Verse(ocarina, _MOONRISE),
            Verse(marimba, _SUNNY_ANSWERS),
        ),
    ),
    "night-sight": Score(
        beats_a_minute=88,
        beats_a_bar=4,
        swing=0.0,
        bass=((0, 0), (2.5, 2)),
        picking=((0.5, 0), (1, 1), (1.5, 2), (3, 1), (3.5, 2)),
        picked_seconds=0.3,
        verses=(
            Verse(music_box, _TIPTOE_ASKS),
            Verse(ocarina, _MOONRISE),
            Verse(music_box, _TIPTOE_ANSWERS),
        ),
    ),
    "last-chance": Score(
        beats_a_minute=132,
        beats_a_bar=4,
        swing=0.0,
        bass=((0, 0), (1, 1), (2, 2), (3, 1)),
        picking=((0.5, 1), (1.5, 2), (2.5, 1), (3.5, 2)),
        picked_seconds=0.1,
        verses=(Verse(marimba, _HURRY_ASKS), Verse(music_box, _HURRY_ANSWERS)),
        ticks=(0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5),
    ),
}
