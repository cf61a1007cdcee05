from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec

from game.cli.complaints import complain
from game.content.file_kinds import FileKind, kind_of
from game.content.maps import read_map
from game.core.rules import BadFile, harmless
from game.games.purrfect.content.decks import read_deck
from game.host.live_match import Match
from game.storage.kiosk_config import read_kiosk_config
from game.storage.opening_hours import ALL_DAY, DAYS, doubts
from game.storage.settings import read_settings


def run(arguments: Namespace) -> int:
    faults = 0
    for path in arguments.files:
        try:
            print(f"{path}: {_DESCRIBERS[kind_of(path)](path)}")
        except BadFile as error:
            complain(str(error))
            faults += 1
    return 1 if faults else 0


def _match(path: Path) -> str:
    match = Match.load(path)
    names = [
        f"bot:{seat.bot}" if seat.bot else repr(seat.name) if seat.name else f"seat {index}"
        for index, seat in enumerate(match.seats)
    ]
    winners = ", ".join(names[seat] for seat in match.winners) or "nobody"
    state = (
        f"finished, won by {winners}" if match.over else f"unfinished, {names[match.actor]} to move"
    )
    return (
        f"a {match.game} match for {len(names)} ({', '.join(names)}), {match.moves} moves, {state}"
    )


def _deck(path: Path) -> str:
    deck, kinds = read_deck(path), Counter[str]()
    for card in deck.essentials:
        kinds[card.kind] += card.count
    snapshots = sum(card.count for card in deck.snapshots)
    stars = sum(card.count * card.stars for card in deck.snapshots)
    parts = f"{kinds['friend']} Friends, {kinds['item']} Items, {kinds['action']} Actions"
    essentials = f"{kinds.total()} Essentials ({parts})"
    return f"a deck of {essentials} and {snapshots} Snapshots with {stars} stars"


def _map(path: Path) -> str:
    board, _, remarks = read_map(path)
    counts = Counter(spot.kind for spot in board.spots)
    parts = ", ".join(f"{count} {kind}" for kind, count in counts.items())
    spaces, lines = (
        board.all("space"),
        [f"a {board.game} map, {board.width:g} by {board.height:g}: {parts}"],
    )
    for paw, touched in zip(board.all("paw"), board.links, strict=True):
        lines.append(
            f"  {paw.name!r} touches {', '.join(repr(spaces[space].name) for space in touched)}"
        )
    return "\n".join(lines) + _notes(remarks)


def _settings(path: Path) -> str:
    values = msgspec.to_builtins(read_settings(path))
    return "settings" + "".join(f"\n  {key} = {value!r}" for key, value in values.items())


def _kiosk(path: Path) -> str:
    config = read_kiosk_config(path)
    values = msgspec.to_builtins(config) | {"pin": "set" if config.pin else "none"}
    del values["hours"]
    for day, periods in zip(DAYS, config.hours, strict=True):
        values[day] = "all day" if periods == ALL_DAY else ", ".join(map(str, periods)) or "closed"
    keys = "".join(f"\n  {key} = {value!r}" for key, value in values.items())
    return f"a kiosk's file{keys}{_notes(doubts(config.hours))}"


def _notes(remarks: Iterable[str]) -> str:
    return "".join(f"\n  note: {harmless(remark)}" for remark in remarks)


_DESCRIBERS: dict[FileKind, Callable[[Path], str]] = {
    FileKind.JOURNAL: _match,
    FileKind.DECK: _deck,
    FileKind.MAP: _map,
    FileKind.SETTINGS: _settings,
    FileKind.KIOSK: _kiosk,
}
