"""Paying for a Snapshot in an example. The rules say which cards will do."""

from msgspec.structs import replace

from game.games.purrfect.content.maps import CARD, SNAPSHOT
from game.games.purrfect.rules.payment import cost_of, needs_met, pays
from game.games.purrfect.scene.examples.furniture import Discards, Mat
from game.games.purrfect.scene.examples.storyboard import Card, Storyboard
from game.table.geometry import Box

# The key of a picture that stands in for a card, until the Snapshot is bought.
HELP = "help"
_WINDOW = Box(355, 270, *SNAPSHOT).scaled(1.6)
_COUNTER = Box(606, 105, *CARD)
_COUNTER_STEP = 165
# There the hand hides none of the needs.
_ON_THE_PHOTO = -0.25
# What is free once the Snapshot has been taken.
FLOOR = Box.between(190, 20, 680, 520)


class Shop:
    """From the left: the discards, a large Snapshot, what is offered for it, and the buyer."""

    def __init__(self, story: Storyboard, snapshot: str, *hand: str) -> None:
        self._story = story
        self.discards = Discards(story, (84, 270), ("panda", "rainbow"))
        self.buyer = Mat(story, "fox", Box.at(700, 0, 600, 540))
        self.buyer.hold(*hand)
        self.display(snapshot)

    def display(self, snapshot: str) -> None:
        self.snapshot = self._story.new(snapshot)
        self._offered: list[Card] = []
        self._tick_off_needs()

    def offer(self, *cards: str) -> None:
        """One by one. A card that meets no need is crossed out, and goes back."""
        story = self._story
        for card in map(self.buyer.find, cards):
            story.light(card)
            story.touch(card)
            story.light()
            if self._meets_a_need(card):
                self._accept(card)
                continue
            spot = self._next_spot
            story.lay(card, spot, angle=8)
            story.pop_up("no", "icons/close", Box.square(spot.x - 40, spot.y - 30, 96))
            story.pause()
            story.remove("no")
            self.buyer.take()

    def pay_at_once(self, *cards: str) -> None:
        self._story.touch(self.snapshot, _ON_THE_PHOTO)
        for card in map(self.buyer.find, cards):
            self._accept(card)
        self._story.pause()
        self._hand_over()

    def get_help(self, symbol: str) -> None:
        """The symbol of the buyer's first Snapshot comes out to stand in for what is lacking."""
        story, helper = self._story, self.buyer.album[0]
        story.light(helper)
        story.pause()
        story.pop_up(HELP, symbol, Box.square(*self._next_spot.centre, 112), helper)
        self._tick_off_needs(helped=True)
        story.pause()

    def buy(self) -> None:
        self._story.touch(self.snapshot, _ON_THE_PHOTO)
        self._hand_over()

    @property
    def _next_spot(self) -> Box:
        return _COUNTER.moved(0, _COUNTER_STEP * len(self._offered))

    @property
    def _payment(self) -> list[str]:
        return [card.id for card in self._offered]

    def _meets_a_need(self, card: Card) -> bool:
        cost = cost_of(self._story.deck, self.snapshot.id, self.buyer.owned)
        return sum(map(len, cost.cover([*self._payment, card.id]))) > len(self._offered)

    def _accept(self, card: Card) -> None:
        self._story.lay(self.buyer.give(card), self._next_spot)
        self._offered.append(card)
        self._tick_off_needs()

    def _tick_off_needs(self, helped: bool = False) -> None:
        story, snapshot = self._story, self.snapshot
        met = needs_met(story.deck, snapshot.id, self._payment, self.buyer.owned if helped else ())
        story.lay(snapshot, _WINDOW, look=replace(story.faces.snapshots[snapshot.id], met=met))

    def _hand_over(self) -> None:
        story = self._story
        if not pays(story.deck, self.snapshot.id, self._payment, self.buyer.owned):
            raise ValueError(f"{self._payment} does not pay for {self.snapshot.id}")
        story.remove(HELP)
        story.light()
        self.discards.add(*self._offered)
        self.buyer.keep(self.snapshot)
        story.pause()
        self.buyer.collect_stars()
        story.pause()
