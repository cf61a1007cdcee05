"""What a visitor may choose without the PIN. It lies over the settings, and is never stored."""

import math
from enum import StrEnum

from msgspec.structs import replace

from game.storage.settings import Settings

# However a child drums on a token, the screen changes less than twice a second (WCAG 2.3.1).
_SETTLES_SECONDS = 0.7


class Comfort(StrEnum):
    """Each is a key under `button.`, and all but the last are also settings."""

    CLEAR_FOIL = "clear-foil"
    CALM_MOTION = "reduced-motion"
    LARGER_TEXT = "larger-text"
    LOW_REACH = "low-reach"

    @property
    def field(self) -> str:
        return self.replace("-", "_")


class Comforts:
    def __init__(self) -> None:
        self.low_reach = False
        self._overruled: dict[str, bool] = {}
        self._switched_at: dict[Comfort, float] = {}

    def over(self, stored: Settings) -> Settings:
        return replace(stored, **self._overruled) if self._overruled else stored

    def is_on(self, comfort: Comfort, stored: Settings) -> bool:
        if comfort is Comfort.LOW_REACH:
            return self.low_reach
        return bool(getattr(self.over(stored), comfort.field))

    def switch(self, comfort: Comfort, stored: Settings, now: float) -> bool:
        """Whether it changed."""
        if now - self._switched_at.get(comfort, -math.inf) < _SETTLES_SECONDS:
            return False
        self._switched_at[comfort] = now
        if comfort is Comfort.LOW_REACH:
            self.low_reach = not self.low_reach
        else:
            self._overruled[comfort.field] = not self.is_on(comfort, stored)
        return True

    def give_way(self, *settings: str) -> None:
        """Staff have just changed these, and must see what they did."""
        for setting in settings:
            self._overruled.pop(setting, None)
