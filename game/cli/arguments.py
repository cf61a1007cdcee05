"""Every command's flags."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Container, Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.core.wording import either, nearest
from game.games import GAMES
from game.paths import APP_NAME, UserFolders
from game.text.languages import SHIPPED, best_match, languages
from game.text.words import NAME_SETS

_SMALLEST_SIDE, _LARGEST_SIDE = 200, 8192
_MOST_GAMES = 10_000_000
_HELP = {"-h", "--help"}
# What runs when no command is named.
_SHELF = "shelf"


class UsageError(Exception):
    pass


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def parse(argv: Sequence[str]) -> Namespace:
    """`module` names the module in this package that runs the command."""
    parser = _Parser(
        APP_NAME,
        usage="%(prog)s [FILE] [options]\n       %(prog)s COMMAND ...",
        description="Opens the shelf of games, or resumes or replays the match in FILE.",
    )
    _shelf_flags(parser)
    commands = parser.add_subparsers(
        title="commands, each with its own --help", dest="module", metavar="", prog=APP_NAME
    )
    shelf = commands.add_parser(_SHELF, prog=APP_NAME)
    shelf.add_argument("file", nargs="?", type=Path, metavar="FILE")
    _shelf_flags(shelf)
    for name, (add_flags, purpose) in _COMMANDS.items():
        command = commands.add_parser(
            name, help=purpose, description=purpose, conflict_handler="resolve"
        )
        add_flags(command)
        if name in ("play", "simulate"):
            _game_flags(command, {word.lower() for word in argv})
    return parser.parse_args(_with_a_command(argv))


def _with_a_command(argv: Sequence[str]) -> list[str]:
    first = argv[0] if argv else ""
    if first in _COMMANDS:
        return list(argv)
    if re.fullmatch(r"\w[\w-]*", first) and not os.path.exists(first):
        raise UsageError(f"there is no command or file {first[:60]!r}{nearest(first, _COMMANDS)}")
    return ["--help"] if _HELP.intersection(argv) else [_SHELF, *argv]


def game_options(arguments: Namespace) -> dict[str, object]:
    """The options given for the game, as keywords for `Match.new`."""
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    own = ["board", *(flag.name for flag in GAMES[arguments.game].flags)]
    for game in GAMES.values():
        for flag in game.flags:
            if flag.name in given and flag.name not in own:
                raise UsageError(f"{flag.written} is only for {game.name}")
            if flag.name in given and flag.by_seat and not arguments.seats:
                raise UsageError(f"{flag.written} needs --seats")
    return {name: given[name] for name in own if name in given}


def language_asked_for(arguments: Namespace) -> str | None:
    if arguments.language is None:
        return None
    known = languages(UserFolders(arguments.data_dir).languages)
    if code := best_match([arguments.language], known):
        return code
    raise UsageError(f"--language must be {either(known)}, not {arguments.language[:40]!r}")


def check_real_masks(arguments: Namespace, game: str) -> None:
    if arguments.real_masks and not GAMES[game].has_masks:
        raise UsageError(f"--real-masks is only for {_games_with_masks()}")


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


def _each(read: Callable[[str], int]) -> Callable[[str], list[int]]:
    return lambda text: [read(part) for part in text.split(",")]


def _names(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--names", choices=NAME_SETS, type=str.lower, help="plain names hold no brand"
    )
    parser.add_argument("--language", metavar="CODE", help=f"{either(SHIPPED)}, or one of your own")
    _data_dir(parser)


def _data_dir(parser: ArgumentParser) -> None:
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


def _games_with_masks() -> str:
    return ", ".join(name for name, game in GAMES.items() if game.has_masks)


def _real_masks(parser: ArgumentParser) -> None:
    """Not among the game's own flags, which are rules and go into the journal."""
    parser.add_argument(
        "--real-masks",
        action="store_true",
        help=f"{_games_with_masks()}: print the shelves for masks of real red foil",
    )


def _game(parser: ArgumentParser, seats_needed: bool) -> None:
    parser.add_argument("game", choices=GAMES, type=str.lower)
    parser.add_argument(
        "--seats", type=_seats, required=seats_needed, help="such as Ann,Bo,bot:hard"
    )
    parser.add_argument(
        "--seed", type=_whole(1 - 2**63, 2**63 - 1), metavar="N", help="repeats the shuffles"
    )
    parser.add_argument("--board", type=Path, metavar="FILE", help="a Tiled map of your own")


def _game_flags(parser: ArgumentParser, words: Container[str]) -> None:
    """Two games may have a flag of one name, so those of the game among `words` come last."""
    for game in sorted(GAMES.values(), key=lambda game: game.name in words):
        group = parser.add_argument_group(game.name)
        for flag in game.flags:
            add = partial(group.add_argument, flag.written, help=flag.help, default=None)
            if flag.takes is None:
                add(action="store_true")
            elif isinstance(flag.takes, tuple):
                add(choices=flag.takes, type=str.lower)
            elif isinstance(flag.takes, range):
                whole = _whole(flag.takes[0], flag.takes[-1])
                add(type=_each(whole) if flag.by_seat else whole, metavar=flag.metavar or "N")
            else:
                add(type=Path, metavar="FILE")


def _shelf_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"{APP_NAME} {__version__}")
    _window(parser)


def _play(parser: ArgumentParser) -> None:
    _game(parser, seats_needed=False)
    _real_masks(parser)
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
    _data_dir(parser)


def _album(parser: ArgumentParser) -> None:
    _data_dir(parser)
    parser.add_argument("--json", action="store_true", help="print the albums as JSON")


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
    _real_masks(parser)
    _names(parser)


def _bench(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--only", metavar="NAME", help="run one scenario")
    parser.add_argument(
        "--full-redraw", action="store_true", help="the baseline: redraw everything each frame"
    )
    _window(parser)


_COMMANDS = {
    "play": (_play, "set up a game, or with --seats go straight to the table"),
    "replay": (_replay, "watch a finished match"),
    "kiosk": (_kiosk, "run unattended, playing by itself until someone touches it"),
    "simulate": (_simulate, "let bots play many matches, without a display"),
    "check": (_check, "say what a match, deck, map, settings or kiosk file holds"),
    "album": (_album, "list the family's players, and what their albums hold"),
    "render": (_render, "draw a moment of a match to an image, without a display"),
    "bench": (_bench, "measure frame times"),
}
