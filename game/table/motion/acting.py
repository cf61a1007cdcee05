"""How a puppet holds itself: a pure function of its mood, the clock and what it looks at."""

import math
from enum import Enum, auto

from game.table.drawing.rig import Pose
from game.table.geometry import Point

_BREATH_SECONDS, _BLINK_SECONDS, _TWITCH_SECONDS = 3.4, 3.9, 6.7
# Whoever must play waves, waits, and then ponders.
_WAVE_SECONDS, _PONDER_SECONDS = 8.0, 3.2
_EYES_REACH, _HEAD_DEGREES = 3.0, 7.0


class Mood(Enum):
    CONTENT = auto()
    EAGER = auto()
    THINKING = auto()
    DELIGHTED = auto()
    CAUGHT_OUT = auto()
    DOZING = auto()


# It holds still, and so costs nothing.
ASLEEP = Pose("eyes-shut", head=10, dip=4, ears=10, asleep=True)


def blinking(clock: float) -> Pose:
    """All that calm motion leaves."""
    return Pose("eyes-shut" if clock % _BLINK_SECONDS < 0.16 else "eyes")


def pose_of(mood: Mood, clock: float, age: float, toward: Point, speaks: bool) -> Pose:
    """`age` is how long it has been in this mood. `toward` is at most 1 long."""
    swung, waved = _sprung(age), age % _WAVE_SECONDS
    pose = Pose(
        eyes=blinking(clock).eyes,
        gaze=(toward[0] * _EYES_REACH, toward[1] * _EYES_REACH),
        head=toward[0] * _HEAD_DEGREES + 2 * _wave(clock, 7.3),
        breath=0.8 + 0.8 * _wave(clock, _BREATH_SECONDS),
        ears=12.0 * (clock % _TWITCH_SECONDS < 0.25),
        clock=clock,
    )
    match mood:
        case Mood.EAGER if waved < 1.3:
            arm = (105 + 20 * _wave(waved, 0.45)) * math.sin(math.pi * waved / 1.3) ** 0.4
            pose = pose._replace(mouth="mouth-open", left_arm=arm, jump=_hop(waved, 0.4, 6, 1))
        case Mood.EAGER if waved > _WAVE_SECONDS - _PONDER_SECONDS:
            pose = _thinking(pose, waved - _WAVE_SECONDS + _PONDER_SECONDS)
        case Mood.THINKING:
            pose = _thinking(pose, age)
        case Mood.DELIGHTED:
            arms = (112 + 14 * _wave(age, 0.5)) * swung
            pose = Pose(
                "eyes-happy", "mouth-open", head=6 * _wave(age, 1.0), jump=_hop(age, 0.5, 9),
                left_arm=arms, right_arm=arms, clock=2 * clock,
            )  # fmt: skip
        case Mood.CAUGHT_OUT:
            pose = pose._replace(
                eyes="eyes-wide", mouth="mouth-round", ears=14, left_arm=60 * swung,
                right_arm=60 * swung, jump=_hop(age, 0.35, 12, 1),
                head=10 * _wave(age, 0.35) * math.exp(-2 * age),
            )  # fmt: skip
        case Mood.DOZING:
            return ASLEEP._replace(breath=pose.breath, clock=clock / 2)
    if speaks:
        return pose._replace(mouth="mouth-open" if _wave(clock, 0.31) > 0 else "mouth")
    return pose


def _thinking(pose: Pose, age: float) -> Pose:
    side, swung = math.copysign(2.5, _wave(age, 3.2)), _sprung(age)
    return pose._replace(
        gaze=(side, -2.5), head=8 * swung, right_arm=-118 * swung, mouth="mouth-round"
    )


def _wave(clock: float, seconds: float) -> float:
    return math.sin(math.tau * clock / seconds)


def _sprung(age: float) -> float:
    """A damped spring let go at 0, on its way to 1."""
    return 1 - math.exp(-9 * age) * math.cos(13 * age)


def _hop(age: float, seconds: float, height: float, times: float = math.inf) -> float:
    return height * abs(_wave(age, 2 * seconds)) if age < seconds * times else 0.0
