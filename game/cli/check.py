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
from game.paths import UserFolders
from game.storage.kiosk_config import KIOSK_KEYS, KioskConfig, read_kiosk_config
from game.storage.opening_days import DAYS
from game.storage.opening_hours import doubts, hours_in_words
from game.storage.settings import read_settings
from game.text.languages import SHIPPED, Language, language_at, languages
from game.text.proofing import original_key
from game.text.words import NAME_SETS, load_words


def run(arguments: Namespace) -> int:
    faults = 0
    for path in arguments.files:
        try:
            print(f"{path}: {_described(path, UserFolders(arguments.data_dir))}")
        except BadFile as error:
            complain(str(error))
            faults += 1
    return 1 if faults else 0


def _described(path: Path, folders: UserFolders) -> str:
    if language := language_at(path):
        return _language(language)
    kind = kind_of(path, own_files_of(GAMES))
    if kind is FileKind.KIOSK:
        return _kiosk(read_kiosk_config(path, GAMES, languages(folders.languages)))
    return kind.describe(path) if isinstance(kind, OwnFile) else _DESCRIBERS[kind](path)


def _language(language: Language) -> str:
    left: set[str] = set()
    for names in NAME_SETS:
        words, english = load_words(names, (), language), load_words(names).messages
        originals = (key for key in english if key == original_key(key))
        left |= {key for key in originals if not words.messages[key].is_translated}
    name, recordings = harmless(words("language.name")), len([*language.voice.glob("*.opus")])
    summary = f"the language {name} ({harmless(language.code)}), {counted(recordings, 'recording')}"
    if not left or language.code == SHIPPED[0]:
        return summary
    some = ", ".join(sorted(left)[:5])
    return summary + _notes([f"{counted(len(left), 'message')} in English, such as {some}"])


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


def _kiosk(config: KioskConfig) -> str:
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
}
