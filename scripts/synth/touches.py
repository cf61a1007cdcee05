"""Card, wood, foil, cloth and cat. `size` is near 1, and makes a variant higher or lower."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from scripts.synth.signals import Wave, clock, curve, faded, mix, noise, phase_of, ring, swell

Recipe = Callable[[Generator, float], Wave]


def pat(random: Generator, decay: float, low: float, high: float) -> Wave:
    """The brief rush of noise when two things meet."""
    dying = np.exp(-clock(decay * 7) / decay)
    return faded(noise(random, decay * 7, low, high) * dying, 0.003, decay)


def slide(random: Generator, seconds: float, low: float, high: float, peak: float = 0.4) -> Wave:
    """One surface over another, a little uneven."""
    grain = 1 + 0.25 * noise(random, seconds, 15, 90)
    return noise(random, seconds, low, high) * grain * swell(seconds, peak)


def whoosh(random: Generator, seconds: float, start: float, end: float) -> Wave:
    """Moving air whose pitch travels from `start` to `end`."""
    centres = np.geomspace(start, end, 4)
    gusts = [slide(random, seconds * 0.55, centre * 0.7, centre * 1.3, 0.5) for centre in centres]
    return 0.6 * mix(*((n * seconds * 0.15, gust) for n, gust in enumerate(gusts)))


def knock(random: Generator, pitch: float, decay: float) -> Wave:
    """A block of wood, whose overtones are out of tune with each other and die fast."""
    overtones = [(1.58, 0.5, 0.7), (2.37, 0.4, 0.5), (3.9, 0.2, 0.3), (5.6, 0.08, 0.2)]
    uneven = [(n * random.uniform(0.97, 1.03), strength, share) for n, strength, share in overtones]
    body = ring(pitch, decay, (1, 1, 1), *uneven)
    return mix((0, body), (0, 0.2 * pat(random, 0.005, pitch, 3000)))


def thud(random: Generator, pitch: float, decay: float) -> Wave:
    """The felt and the table under it."""
    body = ring(pitch, decay, (1, 1, 1), (1.9, 0.5, 0.6))
    return mix((0, body), (0, 0.35 * pat(random, decay * 0.7, pitch, pitch * 5)))


def glide(seconds: float, *points: tuple[float, float]) -> Wave:
    """A round tone that slides through (share of the length, hertz) points."""
    angle = phase_of(curve(seconds, *points))
    return (np.sin(angle) + 0.12 * np.sin(2 * angle)) * swell(seconds, 0.15)


def crinkle(random: Generator, seconds: float, size: float) -> Wave:
    """Thin plastic flexing: a wobble, and small creases."""
    creases = [
        (start, random.uniform(0.1, 0.3) * pat(random, 0.005, 1800 * size, 4200))
        for start in random.uniform(0.01, seconds * 0.8, round(seconds * 45))
    ]
    wobble = glide(seconds, (0, 260 * size), (0.3, 390 * size), (0.6, 290 * size), (1, 420 * size))
    return mix((0, 0.14 * wobble), (0, 0.12 * slide(random, seconds, 1200, 3600)), *creases)


def card_lift(random: Generator, size: float) -> Wave:
    edge = 0.6 * pat(random, 0.006, 500, 2000)
    return mix((0, edge), (0, 0.5 * slide(random, 0.13, 900 * size, 3200 * size, 0.3)))


def card_drop(random: Generator, size: float) -> Wave:
    paper = 0.5 * pat(random, 0.014, 500 * size, 2600 * size)
    settle = 0.08 * slide(random, 0.1, 800, 2600, 0.2)
    return mix((0, paper), (0.002, 0.7 * thud(random, 170 * size, 0.02)), (0.02, settle))


def card_flip(random: Generator, size: float) -> Wave:
    flick = 0.45 * pat(random, 0.007, 1100 * size, 3600)
    air = 0.25 * whoosh(random, 0.15, 700 * size, 2200 * size)
    return mix((0, flick), (0.005, air), (0.13, 0.7 * card_drop(random, size * 1.15)))


def card_deal(random: Generator, size: float) -> Wave:
    skim = 0.3 * slide(random, 0.12, 1000 * size, 3400 * size, 0.2)
    return mix((0, skim), (0.075, 0.55 * card_drop(random, size * 1.25)))


def riffle(random: Generator, size: float) -> Wave:
    """Cards fall faster and faster, slide together, and are tapped square."""
    starts = np.cumsum(np.linspace(0.032, 0.013, 26) * random.uniform(0.8, 1.2, 26))
    strengths = np.sin(np.linspace(0.5, 2.6, 26)) * random.uniform(0.35, 0.55, 26)
    flicks = [
        (start - starts[0], strength * pat(random, 0.005, 600 * size, (2400 + 1500 * start) * size))
        for start, strength in zip(starts, strengths, strict=True)
    ]
    together = 0.16 * slide(random, 0.22, 600, 2400)
    return mix(*flicks, (0.56, together), (0.8, 0.6 * card_drop(random, size)))


def tile_lift(random: Generator, size: float) -> Wave:
    scuff = 0.16 * slide(random, 0.09, 500 * size, 2000 * size, 0.3)
    return mix((0, 0.5 * knock(random, 620 * size, 0.009)), (0.005, scuff))


def tile_drop(random: Generator, size: float) -> Wave:
    """Thick card lands on one edge, then on the other."""
    second = 0.35 * knock(random, 470 * size, 0.01)
    first = knock(random, 390 * size, 0.015)
    return mix((0, first), (0, 0.5 * thud(random, 150 * size, 0.022)), (0.034 / size, second))


def tile_flip(random: Generator, size: float) -> Wave:
    air = 0.14 * whoosh(random, 0.16, 500 * size, 1400 * size)
    return mix((0, tile_lift(random, size)), (0.02, air), (0.17, tile_drop(random, size * 1.1)))


def wood_knock(random: Generator, size: float) -> Wave:
    return mix((0, knock(random, 520 * size, 0.028)), (0, 0.5 * thud(random, 190 * size, 0.03)))


def glass(random: Generator, size: float) -> Wave:
    """A soft paw on a pane."""
    return mix((0, 0.5 * knock(random, 1150 * size, 0.03)), (0, thud(random, 240 * size, 0.035)))


def hop(random: Generator, size: float) -> Wave:
    spring = glide(0.17, (0, 290 * size), (0.8, 620 * size), (1, 600 * size))
    return mix((0, 0.5 * knock(random, 440 * size, 0.012)), (0.005, 0.6 * spring))


def board_flip(random: Generator, size: float) -> Wave:
    return mix(
        (0, 0.6 * tile_lift(random, size * 0.6)),
        (0.02, 0.25 * whoosh(random, 0.4, 250 * size, 800 * size)),
        (0.27, 0.25 * whoosh(random, 0.35, 800 * size, 300 * size)),
        (0.6, thud(random, 115 * size, 0.05)),
        (0.6, 0.7 * knock(random, 250 * size, 0.03)),
        (0.67, 0.2 * knock(random, 290 * size, 0.02)),
    )


def foil_lift(random: Generator, size: float) -> Wave:
    return mix((0, 0.2 * card_lift(random, size)), (0, crinkle(random, 0.22, size)))


def _mask(random: Generator, size: float, start: float, end: float) -> Wave:
    tone = 0.22 * glide(0.36, (0, start * size), (0.8, end * size), (1, end * size))
    air = 0.12 * whoosh(random, 0.3, start * 2, end * 2)
    return mix((0, 0.8 * crinkle(random, 0.18, size)), (0, air), (0.05, tone))


def foil_on(random: Generator, size: float) -> Wave:
    return _mask(random, size, 392, 784)


def foil_off(random: Generator, size: float) -> Wave:
    return _mask(random, size, 659, 330)


def button(random: Generator, size: float) -> Wave:
    pop = ring(660 * size, 0.022, (1, 1, 1), (2, 0.15, 0.5))
    return mix((0, pop), (0, 0.4 * knock(random, 330 * size, 0.012)))


def tick(random: Generator, size: float) -> Wave:
    return knock(random, 900 * size, 0.011)


def shutter(random: Generator, size: float) -> Wave:
    """The blades open, a spring whirrs, and they close."""
    opens, closes = (
        mix((0, knock(random, pitch * size, 0.008)), (0, 0.45 * pat(random, 0.009, 1200, 4000)))
        for pitch in (1050, 720)
    )
    whirr = 0.1 * slide(random, 0.08, 1500, 3000) * np.sin(2 * np.pi * 70 * clock(0.08))
    return mix((0, 0.8 * opens), (0.015, whirr), (0.095 / size, closes))


def curtain(random: Generator, size: float) -> Wave:
    """Heavy cloth, on wooden rings."""
    rings = [
        (start, random.uniform(0.08, 0.2) * knock(random, random.uniform(800, 1200) * size, 0.01))
        for start in random.uniform(0.03, 0.45, 8)
    ]
    cloth = 0.3 * slide(random, 0.7, 250 * size, 1300 * size, 0.3)
    return mix((0, cloth), (0, 0.15 * whoosh(random, 0.6, 1800, 700)), *rings)


def poke(random: Generator, size: float) -> Wave:
    pitches = ((0, 330), (0.25, 600), (0.5, 470), (0.75, 560), (1, 510))
    wobble = glide(0.22, *((share, pitch * size) for share, pitch in pitches))
    return mix((0, 0.4 * thud(random, 220 * size, 0.012)), (0, wobble))


def purr(random: Generator, size: float) -> Wave:
    """A breath out and a softer one in, each fluttering about 25 times a second."""

    def breath(seconds: float, flutter: float, top: float) -> Wave:
        angle = phase_of(curve(seconds, (0, flutter * 0.94), (0.4, flutter), (1, flutter * 0.9)))
        chest = np.sin(angle * 5) + 0.7 * np.sin(angle * 8) + 0.6 * noise(random, seconds, 120, top)
        pulses = (0.5 + 0.5 * np.sin(angle)) ** 3
        return chest * pulses * curve(seconds, (0, 0), (0.08, 1), (0.65, 0.85), (1, 0))

    return mix((0, breath(0.85, 25 * size, 520)), (0.84, 0.65 * breath(0.6, 28 * size, 700)))


def meow(random: Generator, size: float) -> Wave:
    """A kitten's voice rises and falls while its mouth goes through m, ee, ah and oo."""
    seconds = random.uniform(0.52, 0.62)
    pitch = size * curve(seconds, (0, 520), (0.3, 740), (0.6, 690), (1, 470))
    pitch *= 1 + 0.005 * noise(random, seconds, 6, 30)
    jaw = curve(seconds, (0, 450), (0.18, 700), (0.5, 1350), (1, 600))
    tongue = curve(seconds, (0, 2500), (0.2, 2900), (0.55, 2000), (1, 1100))
    lips = curve(seconds, (0, 0.05), (0.22, 0.9), (0.6, 0.8), (1, 0.15))
    angle, voice = phase_of(pitch), np.zeros_like(pitch)
    for n in range(1, 8):
        low, high = (1 / (1 + ((n * pitch - centre) / 330) ** 2) for centre in (jaw, tongue))
        voice += np.sin(n * angle) * (low + lips * high) / n**0.7
    return voice * curve(seconds, (0, 0), (0.08, 0.45), (0.3, 1), (0.65, 0.8), (1, 0))
