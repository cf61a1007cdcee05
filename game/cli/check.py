from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec

from game.cli.complaints import complain
from game.content.file_kinds import FileKind, OwnFile, kind_of
from game.content.maps import read_map
from game.core.errors import BadFile, harmless
from game.core.wording import counted
from game.games import GAMES
from game.host.opening import load_match
from game.host.playable import own_files_of, plans_of
from game.storage.kiosk_config import KIOSK_KEYS, read_kiosk_config
from game.storage.opening_days import DAYS
from game.storage.opening_hours import doubts, hours_in_words
from game.storage.settings import read_settings


def run(arguments: Namespace) -> int:
    faults = 0
    for path in arguments.files:
        try:
            kind = kind_of(path, own_files_of(GAMES))
            describe = kind.describe if isinstance(kind, OwnFile) else _DESCRIBERS[kind]
            print(f"{path}: {describe(path)}")
        except BadFile as error:
            complain(str(error))
            faults += 1
    return 1 if faults else 0


def _match(path: Path) -> str:
    match = load_match(GAMES, path)
    names = [
        f"bot:{seat.bot}" if seat.bot else repr(seat.name) if seat.name else f"seat {index}"
        for index, seat in enumerate(match.seats)
    ]
    winners = ", ".join(names[seat] for seat in match.winners) or "nobody"
    state = (
        f"finished, won by {winners}" if match.over else f"unfinished, {names[match.actor]} to move"
    )
    players = f"{len(names)} ({', '.join(names)})"
    return f"a {match.game.name} match for {players}, {counted(match.moves, 'move')}, {state}"


def _map(path: Path) -> str:
    board, _, remarks = read_map(path, plans_of(GAMES))
    counts = Counter(spot.kind for spot in board.spots)
    parts = ", ".join(f"{count} {kind}" for kind, count in counts.items())
    lines = [f"a {board.game} map, {board.width:g} by {board.height:g}: {parts}"]
    if touching := GAMES[board.game].maps.touching:
        names = [repr(spot.name) for spot in board.all(touching.of)]
        for spot, touched in zip(board.all(touching.by), board.links, strict=True):
            lines.append(f"  {spot.name!r} touches {', '.join(names[index] for index in touched)}")
    return "\n".join(lines) + _notes(remarks)


def _settings(path: Path) -> str:
    values = msgspec.to_builtins(read_settings(path, GAMES))
    return "settings" + "".join(f"\n  {key} = {value!r}" for key, value in values.items())


def _kiosk(path: Path) -> str:
    config = read_kiosk_config(path, GAMES)
    fields = msgspec.to_builtins(config) | {"pin": "set" if config.pin else "none"}
    values = {key: fields[key] for key in KIOSK_KEYS if key != "hours"}
    for name in config.games:
        visit = config.visit(name, GAMES)
        values |= {f"{name}.{key}": value for key, value in msgspec.to_builtins(visit).items()}
    days = dict(zip(DAYS, config.hours, strict=True))
    days |= {day.isoformat(): periods for day, periods in config.dates.items()}
    values |= {day: hours_in_words(periods) for day, periods in days.items()}
    keys = "".join(f"\n  {key} = {value!r}" for key, value in values.items())
    return f"a kiosk's file{keys}{_notes(doubts(days.values()))}"


def _notes(remarks: Iterable[str]) -> str:
    return "".join(f"\n  note: {harmless(remark)}" for remark in remarks)


_DESCRIBERS: dict[FileKind, Callable[[Path], str]] = {
    FileKind.JOURNAL: _match,
    FileKind.MAP: _map,
    FileKind.SETTINGS: _settings,
    FileKind.KIOSK: _kiosk,
}
