"""Decodes the first screen's largest pictures on another core, while the program is imported."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pygame
from pygame import Surface

_decoding: dict[Path, Future[Surface]] = {}


def begin_to_decode(files: Iterable[Path]) -> None:
    thread = ThreadPoolExecutor(1, "decoder")
    _decoding.update((file, thread.submit(pygame.image.load, file)) for file in files)
    thread.shutdown(wait=False)


def decoded(file: Path) -> Surface:
    early = _decoding.pop(file, None)
    return early.result() if early else pygame.image.load(file)


def drop_the_unused() -> None:
    _decoding.clear()
