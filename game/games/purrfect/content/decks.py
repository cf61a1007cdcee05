"""Reads a Purrfect Pick deck from its TOML file."""

from collections import Counter
from functools import cache
from pathlib import Path

from game import paths
from game.content.file_kinds import OwnFile
from game.core.errors import BadFile
from game.core.wording import counted, did_you_mean
from game.files.fields import plain_word
from game.files.toml import Table, read_toml
from game.games.purrfect.content.deck_pictures import pictures_of, with_pictures_found
from game.games.purrfect.content.maps import MAPS
from game.games.purrfect.rules import cards
from game.games.purrfect.rules.cards import Deck, Effect, EffectKind, Essential, Kind, Snapshot

DECK_KEYS = ("essential", "snapshot")
_FEW_DRAWS, _RUNAWAY = 100, 0.9


def default_deck_file() -> Path:
    return paths.assets() / "decks" / "purrfect.toml"


@cache
def default_deck() -> Deck:
    return read_deck(default_deck_file())


def read_deck(path: Path | str, thorough: bool = False) -> Deck:
    """A playable deck, or `BadFile`. If `thorough`, every picture is decoded, however many."""
    file = read_toml(Path(path))
    file.allow(DECK_KEYS)
    essentials = tuple(_essential(card) for card in _cards(file, "essential"))
    payable = [card.id for card in essentials if card.kind is not Kind.ACTION]
    needs = [*payable, *cards.GENERAL_NEEDS]
    deck = Deck(essentials, tuple(_snapshot(card, needs) for card in _cards(file, "snapshot")))
    if deck.fault:
        raise BadFile(path, *deck.fault)
    _refuse_an_endless_draw(deck, path)
    return with_pictures_found(deck, Path(path), thorough)


def _refuse_an_endless_draw(deck: Deck, path: Path | str) -> None:
    """A drawn Action happens at once, so Actions that draw can set each other off."""
    drawing = [
        (card, card.effect.amount)
        for card in deck.essentials
        if card.effect and card.effect.kind is EffectKind.DRAW
    ]
    count = sum(card.count for card, _ in drawing)
    drawn = sum(card.count * amount for card, amount in drawing)
    if count > _FEW_DRAWS and drawn >= _RUNAWAY * sum(card.count for card in deck.essentials):
        most = max((card for card, _ in drawing), key=lambda card: card.count)
        cause = (
            f"{count} Actions that draw would set each other off until the deck ran out;"
            f" use at most {_FEW_DRAWS} of them"
        )
        raise BadFile(path, f"essential {most.id!r}, count", cause)


def _cards(file: Table, label: str) -> list[Table]:
    tables = file.tables(label, cards.MAX_KINDS)
    for card in tables:
        if card_id := card.word("id"):
            card.place = f"{label} {card_id[: cards.MAX_NAME_LENGTH]!r}"
    return tables


def _essential(card: Table) -> Essential:
    card.allow(Essential.__struct_encode_fields__)
    return card.read(Essential, **_as_written(card))


def _snapshot(card: Table, known_needs: list[str]) -> Snapshot:
    card.allow(Snapshot.__struct_encode_fields__)
    needs = tuple(map(plain_word, card.get("needs", tuple[str, ...])))
    for need in needs:
        if need not in known_needs:
            hint = did_you_mean(need, known_needs)
            raise card.fault("needs", f"{need[:100]!r} is no Friend or Item of this deck{hint}")
    return card.read(Snapshot, needs=needs, **_as_written(card))


def _as_written(card: Table) -> dict[str, object]:
    """The fields of any card that a file may write more loosely than a journal does."""
    name = card.get("name", str).strip() if "name" in card else ""
    return {"id": plain_word(card.get("id", str)), "name": name, "effect": _effect(card)}


def _effect(card: Table) -> Effect | None:
    if "effect" not in card:
        return None
    if isinstance(card.values["effect"], str):
        return Effect(card.get("effect", EffectKind))
    return card.table("effect").read(Effect)


def describe_deck(path: Path) -> str:
    deck, kinds = read_deck(path, thorough=True), Counter[str]()
    for card in deck.essentials:
        kinds[card.kind] += card.count
    parts = ", ".join(counted(kinds[kind], kind.title()) for kind in Kind)
    snapshots = counted(sum(card.count for card in deck.snapshots), "Snapshot")
    stars = counted(sum(card.count * card.stars for card in deck.snapshots), "star")
    essentials, files = counted(kinds.total(), "Essential"), pictures_of(deck)
    pictures = f", and {counted(len(files), 'picture')}" if files else ""
    return f"a deck of {essentials} ({parts}) and {snapshots} with {stars}{pictures}"


def _files_named(path: Path) -> list[Path]:
    return [Path(file) for file in pictures_of(read_deck(path))]


DECK_FILE = OwnFile(MAPS.game, "deck", DECK_KEYS, read_deck, describe_deck, _files_named)
