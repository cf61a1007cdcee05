"""What touching each piece does, for the seat that must decide."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.core.events import Command
from game.games.purrfect.rules import commands as do
from game.games.purrfect.rules.moves import WRONG_TIME
from game.games.purrfect.rules.setup import Setup
from game.games.purrfect.rules.view import Phase, View
from game.games.purrfect.scene.faces import CardFace, Paw
from game.games.purrfect.scene.keys import (
    CAT_FIGURE,
    ChainCard,
    DeckCard,
    DiscardCard,
    RowCard,
    SpaceCard,
)
from game.games.purrfect.scene.layout import Spread
from game.shell.people import Portrait
from game.shell.playing.presenter import Playing
from game.table import theme
from game.table.geometry import Box
from game.table.motion.place import Action, Grip, Key, Place, Target
from game.table.theme import Layer
from game.table.widgets import button

_PLAYABLE = Layer.PIECES + 25


class Gestures:
    """Nothing glows for a bot: that could tell on its hand."""

    def __init__(self, spread: Spread, scene: Playing[Setup, View]) -> None:
        self.spread, self.scene, self.words = spread, scene, scene.stage.words
        self.view, self.seat = spread.view, spread.view.actor
        self._glow = theme.GLOW if scene.a_person_decides else None

    def offer(self, legal: Sequence[Command], pay: Callable[[do.TakeSnapshot], object]) -> None:
        self._refuse_the_rest()
        paws = [command for command in legal if isinstance(command, do.PlaceFigure)]
        asks = [command for command in legal if isinstance(command, do.AskPlayer)]
        if paws:
            self._offer_paws(paws)
        if asks:
            self._offer_players(asks)
        for command in legal:
            match command:
                case do.TakeCard(space):
                    self.carry(self._space(space), self.to_seat(self.seat, command))
                case do.NapCard(space):
                    self._offer_to_clear(self._space(space), command)
                case do.DrawCard():
                    self.carry(
                        self._deck(), self.to_seat(self.seat, command), speech=self._say("deck")
                    )
                case do.TakeSnapshot(slot):
                    target = replace(self.to_seat(self.seat, command), drop=partial(pay, command))
                    self.carry(RowCard(slot, self.view.row[slot]), target)
                case do.Decline():
                    self.spread.add([self._decline(has_a_choice=len(legal) > 1)])

    def to(self, box: Box, command: Command) -> Target:
        return Target(box, partial(self.scene.play, command), command)

    def to_seat(self, seat: int, command: Command) -> Target:
        room = self.spread.mats[seat]
        return replace(self.to(room.box, command), mark=room.on_table(room.rug).scaled(1.14))

    def carry(
        self,
        key: Key,
        targets: Target | Sequence[Target],
        reason: str = "onto-your-mat",
        **more: object,
    ) -> None:
        self._grip(
            key,
            reason,
            targets=(targets,) if isinstance(targets, Target) else tuple(targets),
            **more,
        )
        # On a crowded map, what can be played lies over what cannot.
        place, cat = self.spread.places[key], self.spread.places[CAT_FIGURE]
        least = cat.z + 1 if place is not cat and cat.box.contains(place.box.centre) else _PLAYABLE
        self.spread.change(key, glow=self._glow, z=max(place.z, least + place.z / 1000))
        if self._glow and place.material == "card":
            self.spread.change(key, box=place.box.moved(-2, -6), rise=theme.OFFERED_RISE)

    def make_tappable(self, key: Key, tap: Action, meaning: Command | None = None) -> None:
        self._grip(key, "", tap=tap, targets=(), refuse=None, meaning=meaning)

    def button(
        self, name: str, icon: str, tap: Action, meaning: Command | None = None, glows: bool = False
    ) -> Place:
        return button(
            "done", self.spread.spot("done"), icon, tap, self.words(f"button.{name}"),
            labelled=True, z=Layer.AIR - 2, glows=glows, seat=self.seat, meaning=meaning,
        )  # fmt: skip

    def _decline(self, has_a_choice: bool) -> Place:
        """Only where nothing is given up does it look like a yes."""
        decline = do.Decline()
        tap = partial(self.scene.play, decline)
        if not self._glow:
            # A bot's is faint, and always the same: whether it has a choice can be a secret.
            return replace(self.button("done", "done", tap, decline), opacity=0.45)
        if self.view.phase is Phase.NAP or not has_a_choice:
            return self.button("done", "done", tap, decline, not has_a_choice)
        if self.view.phase is Phase.SNAPSHOT:
            return self.button("no-photo", "no-photo", tap, decline)
        return self.button("no-thanks", "no-thanks", tap, decline)

    def _grip(self, key: Key, reason: str, **changes: object) -> None:
        usual = self.spread.places[key].grip or Grip()
        changes = {"refuse": partial(self.scene.refuse, reason), "tap": None, **changes}
        self.spread.change(key, grip=replace(usual, idle=False, seat=self.seat, **changes))

    def _refuse_the_rest(self) -> None:
        """A card that cannot be played still lifts, and says why it comes back."""
        view, usual = self.view, WRONG_TIME[self.view.phase]
        for space, card in enumerate(view.spaces):
            if card:
                self._grip(
                    self._space(space), "out-of-reach" if view.phase is Phase.TAKE else usual
                )
        for slot, card in enumerate(view.row):
            if card:
                self._grip(
                    RowCard(slot, card), "cannot-afford" if view.phase is Phase.SNAPSHOT else usual
                )
        if view.deck_count:
            self._grip(DeckCard(view.deck_count - 1), usual)

    def _offer_to_clear(self, key: Key, command: do.NapCard) -> None:
        """It must not look like a card to take, or a child throws away the one that they want."""
        self.carry(key, self.to(self.spread.spot("discard"), command), "onto-the-discards")
        if self._glow and isinstance(face := self.spread.places[key].look, CardFace):
            self.spread.change(key, glow=theme.RED, look=replace(face, binned=True), rider=None)

    def _offer_paws(self, commands: list[do.PlaceFigure]) -> None:
        targets = [self.to(self.spread.spots["paw"][command.paw], command) for command in commands]
        self.carry(CAT_FIGURE, targets, "not-a-paw-print", speech=(self.words("name.cat"),))
        for index, target in enumerate(targets):
            grip, z = Grip(target.drop, seat=self.seat, speech=self._say("paw")), Layer.PIECES + 30
            self.spread.add(
                [
                    Place(
                        ("paw", index), Paw(), target.box, z, glow=self._glow, grip=grip, fixed=True
                    )
                ]
            )

    def _offer_players(self, commands: list[do.AskPlayer]) -> None:
        targets = [self.to_seat(command.seat, command) for command in commands]
        for command, target in zip(commands, targets, strict=True):
            self.make_tappable(Portrait(command.seat), target.drop, command)
            self.spread.change(Portrait(command.seat), glow=self._glow)
        if self.view.chain:
            top = ChainCard(len(self.view.chain) - 1, self.view.chain[-1])
            self.carry(top, targets, "pick-someone-else")

    def _deck(self) -> Key:
        """When it has run out, a draw comes from the discards, which are shuffled first."""
        view = self.view
        if view.deck_count:
            return DeckCard(view.deck_count - 1)
        return DiscardCard(view.discard[-1], view.discard.count(view.discard[-1]) - 1)

    def _space(self, space: int) -> Key:
        return SpaceCard(space, self.view.spaces[space])

    def _say(self, thing: str) -> tuple[str]:
        return (self.words(f"thing.{thing}"),)
