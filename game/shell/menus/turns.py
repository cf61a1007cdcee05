"""A button that steps through its choices."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def next_in(choices: Sequence[T], now: T) -> T:
    return choices[(choices.index(now) + 1) % len(choices)] if now in choices else choices[0]
