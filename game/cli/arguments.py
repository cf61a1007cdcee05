"""Every command's flags."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from game import __version__
from game.core.board import GAMES
from game.core.wording import did_you_mean
from game.paths import APP_NAME
from game.text.words import NAME_SETS

_SMALLEST_SIDE, _LARGEST_SIDE = 200, 8192
_MOST_GAMES = 10_000_000
_COMMANDS = {
    "play": "set up a game, or with --seats go straight to the table",
    "replay": "watch a finished match",
    "kiosk": "run unattended, playing by itself until someone touches it",
    "simulate": "let bots play many matches, without a display",
    "check": "say what a match, deck, map, settings or kiosk file holds",
    "render": "draw a moment of a match to an image, without a display",
    "bench": "measure frame times",
}
# The options that belong to one game only.
GAME_OPTIONS = {
    "purrfect-pick": ("side", "hands", "deck", "target", "head_start", "kind"),
    "night-sight": ("face_up", "exact_shelf", "short", "look_seconds"),
}


class UsageError(Exception):
    pass


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def parse(argv: Sequence[str]) -> Namespace:
    name = argv[0] if argv else ""
    if name in _COMMANDS:
        parser = _Parser(f"{APP_NAME} {name}", description=_COMMANDS[name])
        parser.set_defaults(module=name)
        _FLAGS[name](parser)
        return parser.parse_args(argv[1:])
    if re.fullmatch(r"\w[\w-]*", name) and not os.path.exists(name):
        hint = did_you_mean(name, _COMMANDS) or f"; use one of {', '.join(_COMMANDS)}"
        raise UsageError(f"there is no command or file {name[:60]!r}{hint}")
    listed = "".join(f"\n  {command:10}{purpose}" for command, purpose in _COMMANDS.items())
    parser = _Parser(
        APP_NAME,
        description="Opens the shelf of games, or resumes or replays a match.",
        epilog=f"commands, each with its own --help:{listed}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.set_defaults(module="shelf")
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved match")
    parser.add_argument("--version", action="version", version=f"{APP_NAME} {__version__}")
    _window(parser)
    return parser.parse_args(argv)


def game_options(arguments: Namespace) -> dict[str, Any]:
    """The options given for the game, as keywords for `Match.new`."""
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    for game, names in GAME_OPTIONS.items():
        for name in names:
            if name in given and game != arguments.game:
                raise UsageError(f"--{name.replace('_', '-')} is only for {game}")
    return {name: given[name] for name in ("board", *GAME_OPTIONS[arguments.game]) if name in given}


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[x\u00d7]([0-9]{1,5})", text.strip().lower())
    if not found or not all(
        _SMALLEST_SIDE <= int(side) <= _LARGEST_SIDE for side in found.groups()
    ):
        raise ArgumentTypeError(
            f"write a size like 1280x720, each side from {_SMALLEST_SIDE} to {_LARGEST_SIDE}"
        )
    return int(found[1]), int(found[2])


def _whole(least: int, most: int) -> Callable[[str], int]:
    def whole(text: str) -> int:
        if not re.fullmatch(r"\s*-?[0-9]{1,19}\s*", text) or not least <= int(text) <= most:
            raise ArgumentTypeError(f"this must be a whole number from {least} to {most}")
        return int(text)

    return whole


def _seats(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if re.fullmatch(r"[0-9]{1,2}", text.strip()):
        return [""] * int(text)
    if not all(names):
        raise ArgumentTypeError("give each seat a name or a bot, like Ann,Bo,bot:hard")
    return names


def _stars(text: str) -> list[int]:
    return [_whole(0, 99)(part) for part in text.split(",")]


def _names(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--names", choices=NAME_SETS, type=str.lower, help="plain names hold no brand"
    )
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="keep all of the player's files here"
    )


def _window(parser: ArgumentParser) -> None:
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size in pixels")
    screen = parser.add_mutually_exclusive_group()
    screen.add_argument("--windowed", dest="fullscreen", action="store_false", default=None)
    screen.add_argument("--fullscreen", action="store_true", default=None)
    parser.add_argument("--mute", action="store_true", help="make no sound")
    _names(parser)


def _game(parser: ArgumentParser, seats_needed: bool) -> None:
    parser.add_argument("game", choices=GAMES, type=str.lower)
    parser.add_argument(
        "--seats", type=_seats, required=seats_needed, help="such as Ann,Bo,bot:hard"
    )
    parser.add_argument(
        "--seed", type=_whole(1 - 2**63, 2**63 - 1), metavar="N", help="repeats the shuffles"
    )
    parser.add_argument("--board", type=Path, metavar="FILE", help="a Tiled map of your own")
    cards = parser.add_argument_group("purrfect-pick")
    cards.add_argument("--side", choices=("house", "garden"), type=str.lower)
    cards.add_argument("--hands", choices=("open", "secret"), type=str.lower)
    cards.add_argument("--deck", type=Path, metavar="FILE", help="a deck of your own")
    cards.add_argument(
        "--target", type=_whole(1, 100), metavar="STARS", help="house rule: stars to win"
    )
    cards.add_argument(
        "--head-start", type=_stars, metavar="N,N", help="house rule: stars for each seat"
    )
    cards.add_argument(
        "--kind", action="store_true", default=None, help="house rule: no borrowing or swapping"
    )
    toys = parser.add_argument_group("night-sight")
    toys.add_argument(
        "--face-up", type=_whole(0, 9), metavar="N", help="shelf tiles colour side up"
    )
    toys.add_argument(
        "--exact-shelf", action="store_true", default=None, help="the shelf must be right too"
    )
    toys.add_argument("--short", action="store_true", default=None, help="house rule: nine toys")
    toys.add_argument(
        "--look-seconds", type=_whole(0, 3600), metavar="N", help="a timer for each look"
    )


def _play(parser: ArgumentParser) -> None:
    _game(parser, seats_needed=False)
    _window(parser)


def _replay(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    _window(parser)


def _kiosk(parser: ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="the operator's TOML file")
    _window(parser)


def _simulate(parser: ArgumentParser) -> None:
    _game(parser, seats_needed=True)
    parser.add_argument("--games", type=_whole(1, _MOST_GAMES), default=100, metavar="N")
    parser.add_argument(
        "--save-dir", type=Path, metavar="DIR", help="write each match's journal here"
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def _check(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")


def _render(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--at", type=_whole(0, 10**9), metavar="MOVE", help="0 is the deal (default: the last)"
    )
    parser.add_argument("--out", type=Path, required=True, metavar="X.png")
    parser.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH")
    parser.add_argument(
        "--seat",
        type=_whole(0, 99),
        metavar="N",
        help="whose eyes, from 0 (default: an onlooker's)",
    )
    parser.add_argument(
        "--masks-on", action="store_true", help="through the foil, if masks work at that move"
    )
    _names(parser)


def _bench(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--only", metavar="NAME", help="run one scenario")
    parser.add_argument(
        "--full-redraw", action="store_true", help="the baseline: redraw everything each frame"
    )
    _window(parser)


_FLAGS = {
    "play": _play,
    "replay": _replay,
    "kiosk": _kiosk,
    "simulate": _simulate,
    "check": _check,
    "render": _render,
    "bench": _bench,
}
