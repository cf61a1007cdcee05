"""The gate, what lies behind it, and bedtime: a part of the gallery's tour."""

from collections.abc import Iterator

from game.shell.gatekeeper import DIGITS, REST_SECONDS, TRIES
from scripts.driver import Device, Driver
from scripts.matches import PURRFECT, played_until

_NAMES = ("Maximilian Wolff", "Wilhelmina Marie", "Bartholomew-John", "Анастасия Волков", "Bo")


def read_the_gate(game: Driver) -> str:
    """The digits, from the words on the screen."""
    names = [str(game.stage.words(f"digit.{digit}")) for digit in range(10)]
    written = (game.piece(("word", index)).place.look for index in range(DIGITS))
    return "".join(str(names.index(getattr(look, "text", ""))) for look in written)


def pass_the_gate(game: Driver, device: Device) -> None:
    game.rest()
    for digit in read_the_gate(game):
        device.tap(digit)


def fail_the_gate(game: Driver, device: Device) -> None:
    for digit in read_the_gate(game):
        device.tap(str((int(digit) + 1) % 10))


def go_behind_the_gate(game: Driver, device: Device) -> None:
    """From wherever there is a cog."""
    for key in ("settings", "grown-ups"):
        game.rest()
        device.tap(key)
    pass_the_gate(game, device)


def tour(game: Driver) -> Iterator[str]:
    """From the shelf, and back to it."""
    for part in (_players, _bedtime):
        for name in part(game):
            game.rest()
            yield name


def _players(game: Driver) -> Iterator[str]:
    family = game.stage.family
    for name in (*_NAMES, *(f"Cousin {letter}" for letter in "ABCDEFG")):
        if not family.named(name):
            family.make(name, *family.spare_looks())
    first, second = (member.key for member in family.members[:2])
    game.visit("settings", "grown-ups")
    yield "gate"
    for _ in range(TRIES):
        fail_the_gate(game, game.mouse)
    yield "gate-resting"
    game.frame(REST_SECONDS)
    pass_the_gate(game, game.mouse)
    yield "grown-ups"
    game.visit("settings")
    yield "preferences"
    game.visit("close", "players")
    yield "players"
    game.visit(("merge", first))
    yield "merge-into-whom"
    game.visit(("player", second))
    yield "merge"
    game.visit("cancel", ("remove", first))
    yield "remove"
    game.visit("cancel", "close")


def _bedtime(game: Driver) -> Iterator[str]:
    game.visit("last-game")
    yield "one-more-game"
    game.start(played_until(PURRFECT, lambda view: view.round == 3, seats=_NAMES[:2]))
    yield "last-game"
    game.visit("pause", "good-night")
    yield "stop-now"
    game.visit("good-night")
    yield "bedroom"
    go_behind_the_gate(game, game.mouse)
    yield "wake-the-cat"
    game.visit("wake")
