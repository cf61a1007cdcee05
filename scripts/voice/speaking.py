"""Turns a sentence into sound, with Piper or Kokoro."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from itertools import cycle, product
from pathlib import Path
from typing import Any

import numpy as np

from scripts.voice.script import Recipe

RATE = 24_000
_LOUDNESS = 0.11
_KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
# Piper can garble a lone word. Each take tries another pace, amount of noise and closing mark.
_PIPER_TAKES = [(1.08, 0.667, "."), *product((1.15, 1.35), (0.2, 0.5), (".", "!", ","))]
# Kokoro always says a thing the same way, so only the pace and the full stop can differ.
_KOKORO_PACES = (0.95, 0.86, 1.03, 0.98, 0.82, 0.91)

# Gives one take of a sentence after another.
Speaker = Callable[[str], Iterator[np.ndarray]]


def speaker_for(code: str, recipe: Recipe, kokoro_voices: Path | None) -> Speaker:
    if "/" in recipe.speaker:
        takes = _piper(recipe.speaker)
    elif kokoro_voices:
        takes = _kokoro(recipe.phonemes or code, kokoro_voices / f"{recipe.speaker}.bin", recipe)
    else:
        raise SystemExit(f"{code} is spoken by Kokoro, so it needs --kokoro-voices")

    def speak(sentence: str) -> Iterator[np.ndarray]:
        return map(_tidied, takes(recipe.respelt(sentence).replace("…", ".").replace("\xa0", " ")))

    return speak


def resampled(wave: np.ndarray, rate: int, wanted: int) -> np.ndarray:
    return np.fft.irfft(np.fft.rfft(wave), len(wave) * wanted // rate) * wanted / rate


def _piper(path: str) -> Speaker:
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice, SynthesisConfig

    model, _ = (hf_hub_download("rhasspy/piper-voices", path + end) for end in ("", ".json"))
    voice = PiperVoice.load(model)
    rate = voice.config.sample_rate

    def takes(sentence: str) -> Iterator[np.ndarray]:
        for slowness, noise, mark in _PIPER_TAKES:
            how = SynthesisConfig(length_scale=slowness, noise_scale=noise, noise_w_scale=noise)
            text, pause = _closed(sentence, mark), np.zeros(rate // 5, np.float32)
            parts = [(part.audio_float_array, pause) for part in voice.synthesize(text, how)]
            yield resampled(np.concatenate([each for pair in parts for each in pair]), rate, RATE)

    return takes


def _kokoro(language: str, voice: Path, recipe: Recipe) -> Speaker:
    from huggingface_hub import hf_hub_download
    from misaki import espeak, zh

    tokenizer = Path(hf_hub_download(_KOKORO, "tokenizer.json"))
    numbers = json.loads(tokenizer.read_bytes())["model"]["vocab"]
    # One row for each length of sentence.
    styles = np.fromfile(voice, np.float32).reshape(-1, 1, 256)
    phonemes_of = zh.ZHG2P() if language == "zh" else espeak.EspeakG2P(language)

    def takes(sentence: str) -> Iterator[np.ndarray]:
        phonemes = phonemes_of(sentence.replace("।", "."))[0].strip().rstrip(".")
        for lacking, nearest in recipe.sounds.items():
            phonemes = phonemes.replace(lacking, nearest)
        for pace, stops in zip(_KOKORO_PACES, cycle((recipe.full_stop, not recipe.full_stop))):
            tokens = [numbers[each] for each in _closed(phonemes, "." * stops) if each in numbers]
            inputs = {"input_ids": [[0, *tokens, 0]], "style": styles[len(tokens)]}
            yield (
                _kokoro_model()
                .run(None, inputs | {"speed": np.full(1, pace, np.float32)})[0]
                .ravel()
            )

    return takes


@cache
def _kokoro_model() -> Any:
    from huggingface_hub import hf_hub_download
    from onnxruntime import InferenceSession

    return InferenceSession(hf_hub_download(_KOKORO, "onnx/model.onnx"))


def _closed(sentence: str, mark: str) -> str:
    return sentence + ("" if sentence[-1] in ".!?" else mark)


def _tidied(wave: np.ndarray) -> np.ndarray:
    loud = np.flatnonzero(np.abs(wave) > 0.02)
    wave = wave[max(0, loud[0] - RATE // 20) : loud[-1] + RATE // 10]
    wave = wave * min(_LOUDNESS / wave[np.abs(wave) > 0.02].std(), 0.85 / np.abs(wave).max())
    fade = np.minimum(1, np.arange(len(wave)) / 200)
    return np.asarray(wave * fade * fade[::-1])
