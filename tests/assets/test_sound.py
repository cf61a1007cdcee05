"""The shipped effects and tunes, measured as they decode."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
import soundfile
from numpy.lib.stride_tricks import sliding_window_view

from scripts import make_sounds
from scripts.make_sounds import EFFECTS, SOUND
from scripts.synth.levels import loudness
from scripts.synth.scores import SCORES
from scripts.synth.signals import RATE

VARIANTS = (1, 2, 3)
CLICK = 0.006


@cache
def heard(name):
    wave, rate = soundfile.read(SOUND / f"{name}.ogg")
    assert rate == RATE
    return wave


def variants(name):
    return [heard(f"effects/{name}-{variant}") for variant in VARIANTS]


def sharpest_edge(wave):
    """A click is a step, and a step reaches far above anything that these sounds hold."""
    taps = np.arange(-32, 33)
    high_pass = ((taps == 0) - 0.7 * np.sinc(0.7 * taps)) * np.blackman(len(taps))
    return np.abs(np.convolve(wave, high_pass, "valid")).max()


def share_above(wave, pitch):
    power = np.abs(np.fft.rfft(wave)) ** 2
    return power[np.fft.rfftfreq(len(wave), 1 / RATE) > pitch].sum() / power.sum()


def likeness(first, second):
    length = min(len(first), len(second))
    return np.corrcoef(first[:length].ravel(), second[:length].ravel())[0, 1]


def onsets(wave):
    """Counts the moments at which the spectrum leaps. Notes within 0.1 s of each other are one."""
    mono = np.pad(wave.reshape(len(wave), -1).mean(axis=1), 2048)
    frames = sliding_window_view(mono, 1024)[:: RATE // 100]
    spectra = np.abs(np.fft.rfft(frames * np.hanning(1024)))
    rise = np.maximum(spectra[2:] - spectra[:-2], 0).sum(axis=1)
    nearby = sliding_window_view(np.pad(rise, 10), 21).max(axis=1)
    return np.count_nonzero((rise == nearby) & (rise > 0.1 * rise.max()))


def test_every_sound_is_shipped_and_all_fit_in_four_megabytes():
    effects, music = (list((SOUND / folder).iterdir()) for folder in ("effects", "music"))
    assert {file.name for file in effects} == {f"{e}-{n}.ogg" for e in EFFECTS for n in VARIANTS}
    assert {file.stem for file in music} == {
        "shelf",
        "purrfect-pick",
        "last-round",
        "night-sight",
        "daytime",
        "last-chance",
    }
    assert sum(file.stat().st_size for file in effects + music) < 4_000_000


def test_a_sound_cut_off_in_mid_note_counts_as_a_click():
    wave = heard("effects/refuse-1").copy()
    wave[np.argmax(wave) :] = 0
    assert sharpest_edge(wave) > CLICK


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_at_its_level_soft_and_free_of_clicks(name):
    for wave in variants(name):
        assert loudness(wave) == pytest.approx(EFFECTS[name][1], abs=1)
        assert -28 < loudness(wave) < -19
        assert np.abs(wave).max() < 0.8
        assert max(abs(wave[0]), abs(wave[-1])) < 0.004
        assert sharpest_edge(np.pad(wave, 64)) < CLICK
        assert share_above(wave, 6000) < 0.03


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_answers_at_once_and_its_variants_differ(name):
    for wave in variants(name):
        assert np.argmax(np.abs(wave) > 0.05 * np.abs(wave).max()) < 0.05 * RATE
    for first, second in combinations(variants(name), 2):
        assert likeness(first, second) < 0.99


@pytest.mark.parametrize("name", SCORES)
def test_a_tune_is_quiet_and_loops_without_a_seam(name):
    wave = heard(f"music/{name}")
    shortest, longest = (25, 35) if name in ("last-chance", "last-round") else (55, 70)
    assert shortest < len(wave) / RATE < longest
    assert loudness(wave) == pytest.approx(make_sounds.MUSIC, abs=1.5)
    for side in np.roll(wave, RATE, axis=0).T:
        assert sharpest_edge(side) < CLICK / 4
    # It neither drops out nor swells, at the seam or anywhere else.
    seconds = np.roll(wave, RATE // 2, axis=0)[: len(wave) // RATE * RATE].reshape(-1, RATE * 2)
    levels = 20 * np.log10(seconds.std(axis=1))
    assert levels.max() < -24
    assert levels.max() - levels.min() < 14


def test_the_last_chance_is_busier_than_night_sight_and_no_louder():
    calm, urgent = heard("music/night-sight"), heard("music/last-chance")
    assert onsets(urgent) / len(urgent) > 1.4 * onsets(calm) / len(calm)
    assert 20 * np.log10(urgent.std() / calm.std()) == pytest.approx(0, abs=1.5)


@pytest.mark.parametrize(("name", "count"), [("tiptoe", 1), ("ratchet", 1), ("alarm", 3)])
def test_a_step_and_a_notch_sound_once_and_the_bell_three_times(name, count):
    assert [onsets(wave) for wave in variants(name)] == [count] * len(VARIANTS)


@pytest.mark.parametrize(
    ("name", "shortest", "longest"),
    [("tiptoe", 0.1, 0.25), ("breath", 1, 1.2), ("wheels", 0.9, 1.2)],
)
def test_an_effect_lasts_as_long_as_the_movement_it_goes_with(name, shortest, longest):
    for wave in variants(name):
        assert shortest < len(wave) / RATE < longest


@pytest.mark.parametrize("name", EFFECTS)
def test_the_script_makes_the_shipped_effect_again(name):
    made, shipped = make_sounds.effect(name, 2), heard(f"effects/{name}-2")
    assert len(made) == len(shipped)
    assert likeness(made, shipped) > 0.95
