"""Where an example's cards lie: on the board, in the piles and on a player's mat."""

from collections.abc import Iterator, Sequence

from game.games.purrfect.content.maps import CARD
from game.games.purrfect.rules.abilities import worth
from game.games.purrfect.scene.examples import props
from game.games.purrfect.scene.examples.storyboard import FIGURES, FURNITURE, Card, Storyboard
from game.games.purrfect.scene.faces import KEEPSAKE, Back, Paw
from game.games.purrfect.scene.mats import Score
from game.table import theme
from game.table.drawing.looks import Picture
from game.table.geometry import Box, Point
from game.table.motion.place import Place

CAT = "cat"
# Only kinds that the little ones' deck has too, since it shares the examples of a round.
DEALT = ("balloon", "bunny", "cupcake", "frog", "panda", "rainbow", "bunny", "balloon")
LEFT_MAT, RIGHT_MAT = Box.at(0, 0, 500, 540), Box.at(800, 0, 500, 540)
_COLUMNS = 4
_TALL = 400
# Paler than the seats' colours, or a pink Friend would be lost on the fox's mat.
_WOOL = {
    "fox": theme.mix(theme.PINK, theme.CREAM, 0.45),
    "bear": theme.mix(theme.SKY, theme.CREAM, 0.35),
}
_ASKEW = (-15, 12, -5, 7, -10)


def in_a_row(room: Box, size: Point, count: int) -> Iterator[Box]:
    """Centred, and overlapping where they must."""
    step = min(size[0] + 20, (room.width - size[0]) / max(1, count - 1))
    return (Box(room.x + step * (index - (count - 1) / 2), room.y, *size) for index in range(count))


def stand_the_cat(story: Storyboard, on: Box) -> None:
    box = Box.square(on.x, on.y - 18, 112)
    story.put(Place(CAT, props.cat(), box, FIGURES, rise=4, hops=True, material="wood"))


class Board:
    """Two rows of four spaces, with three paw prints between them. An empty id is a gap."""

    def __init__(self, story: Storyboard, cards: Sequence[str]) -> None:
        self._story, self._box = story, Box.at(0, 42, 800, 456)
        story.put(Place("board", props.Upstairs(), self._box, FURNITURE, rise=3))
        self.paws = [("paw", index) for index in range(_COLUMNS - 1)]
        for index, paw in enumerate(self.paws):
            box = Box.square(210 + 190 * index, self._box.top + 230, 76)
            story.put(Place(paw, Paw(), box, FURNITURE + 1))
        self.cards: dict[int, Card] = {}
        for space, card in enumerate(cards):
            if card:
                self.fill(space, story.new(card))

    def fill(self, space: int, card: Card) -> None:
        row, column = divmod(space, _COLUMNS)
        self.cards[space] = card
        box = Box(115 + 190 * column, self._box.top + 120 + 220 * row, *CARD)
        self._story.lay(card, box, angle=_ASKEW[space % len(_ASKEW)] / 7)

    def stand_the_cat(self, paw: int) -> None:
        stand_the_cat(self._story, self._story.box_of(self.paws[paw]))

    def beside(self, *paws: int) -> list[Card]:
        columns = {paw + side for paw in paws for side in (0, 1)}
        return [card for space, card in self.cards.items() if space % _COLUMNS in columns]

    def pick(self, space: int) -> Card:
        self._story.touch(self.cards[space])
        return self.cards.pop(space)


class DrawPile:
    def __init__(self, story: Storyboard, at: Point, top_first: Sequence[str]) -> None:
        self._story = story
        self._cards = [story.new(card) for card in ("frog", "frog", *reversed(top_first))]
        for layer, card in enumerate(self._cards):
            box = Box(*at, *CARD).moved(-layer, -4 * layer)
            story.lay(card, box, layer, look=Back("essential"))

    @property
    def top(self) -> Card:
        return self._cards[-1]

    def deal(self) -> Card:
        return self._cards.pop()

    def pick(self) -> Card:
        self._story.touch(self.top)
        return self.deal()


class Discards:
    """A heap, which is never shown empty."""

    def __init__(self, story: Storyboard, at: Point, cards: Sequence[str]) -> None:
        self._story, self._box = story, Box(*at, *CARD)
        self.cards: list[Card] = []
        self.add(*map(story.new, cards))

    def add(self, *cards: Card) -> None:
        self.cards += cards
        for layer, card in enumerate(self.cards):
            self._story.lay(card, self._box, layer, _ASKEW[layer % len(_ASKEW)])

    def spread(self, room: Box) -> None:
        for card, cell in zip(self.cards, room.grid(len(self.cards), *CARD, 40), strict=True):
            self._story.lay(card, cell)

    def give_back(self, card: Card) -> Card:
        self.cards.remove(card)
        self.add()
        return card


class Mat:
    """A player's portrait and hand. A tall mat has room for Snapshots and their stars too."""

    def __init__(self, story: Storyboard, animal: str, box: Box, goal: int = 0) -> None:
        self._story, self._animal, self._goal = story, animal, goal
        self.hand: list[Card] = []
        self.album: list[Card] = []
        self._worth: dict[Card, int] = {}
        self.portrait = "portrait", animal
        face = Box.square(box.left + 68, box.top + 66, 108)
        story.put(Place(("mat", animal), props.Wool(_WOOL[animal]), box, FURNITURE, rise=2))
        story.put(Place(self.portrait, props.portrait(animal), face, FURNITURE + 2, rise=2))
        self._score = Box.square(box.right - 62, face.y, 96)
        end = self._score.left if goal else box.right - 20
        self._track = Box.between(face.right + 8, face.top, end, face.bottom)
        inside = box.inset(26, 0)
        self.middle = inside.centred((box.x, box.top + (310 if goal else 236)))
        self._hand = inside.centred((box.x, box.bottom - 102))
        self.cat_spot = Box.square(face.x, box.bottom - 52, 76)
        if box.height < _TALL:
            self._hand = Box.between(face.right, box.top, inside.right, box.bottom)
        self.collect_stars()

    @property
    def owned(self) -> list[str]:
        return [card.id for card in self.album]

    def take(self, *cards: Card) -> None:
        self.hand += cards
        for layer, box in enumerate(in_a_row(self._hand, CARD, len(self.hand))):
            off_centre = layer - (len(self.hand) - 1) / 2
            self._story.lay(
                self.hand[layer], box.moved(0, 2 * off_centre**2), layer, 3 * off_centre
            )

    def hold(self, *cards: str) -> None:
        self.take(*map(self._story.new, cards))

    def find(self, card: str) -> Card:
        return next(held for held in self.hand if held.id == card)

    def give(self, card: Card) -> Card:
        self.hand.remove(card)
        self.take()
        return card

    def keep(self, *snapshots: Card) -> None:
        self.album += snapshots
        self._worth |= {card: self._story.deck.snapshot(card.id).stars for card in snapshots}
        story, size = self._story, (KEEPSAKE[0] * 1.3, KEEPSAKE[1] * 1.3)
        for layer, box in enumerate(in_a_row(self.middle, size, len(self.album))):
            card = self.album[layer]
            story.lay(card, box, layer / 4, look=story.faces.keepsake(card.id, self._worth[card]))

    def own(self, *snapshots: str) -> None:
        self.keep(*map(self._story.new, snapshots))
        self.collect_stars()

    def recount(self) -> None:
        """Stars beyond the printed ones come in a step of their own, to be noticed."""
        self._worth = {card: worth(self._story.deck, card.id, self.owned) for card in self.album}
        self.keep()
        self.collect_stars()

    def collect_stars(self) -> None:
        """A star belongs to its Snapshot: it comes out of it, and follows it in a trade."""
        story = self._story
        stars = [(card, index) for card in self.album for index in range(self._worth[card])]
        cells = self._track.grid(max(self._goal, len(stars)), 64, 64, 2)
        for index, cell in enumerate(cells[: self._goal]):
            to_win = Picture("props/star-socket")
            story.put(Place(("to-win", self._animal, index), to_win, cell, FURNITURE + 1))
        for (card, index), cell in zip(stars, cells, strict=False):
            story.put(
                Place(
                    ("star", card, index), props.star(), cell, FIGURES,
                    origin=card, delay=0.15 * index, material="star",
                )
            )  # fmt: skip
        if self._goal:
            story.put(Place(("score", self._animal), Score(len(stars)), self._score, FURNITURE + 1))
