"""An example for each effect, whether an Action or a Snapshot has it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from game.games.purrfect.content.maps import CARD
from game.games.purrfect.rules.cards import EffectKind, Essential, Snapshot
from game.games.purrfect.scene.examples.furniture import (
    DEALT,
    LEFT_MAT,
    RIGHT_MAT,
    Board,
    Discards,
    DrawPile,
    Mat,
)
from game.games.purrfect.scene.examples.shop import FLOOR, Shop
from game.games.purrfect.scene.examples.storyboard import PLAN, Card, Storyboard
from game.table.geometry import Box

Printed = Essential | Snapshot
# Beside the cat, who stands on the first paw print.
_ACTION_SPACE = 1


class _Table(NamedTuple):
    board: Board
    deck: DrawPile
    discards: Discards
    fox: Mat


def _set_the_table(story: Storyboard, dealt: list[str]) -> _Table:
    board = Board(story, dealt)
    board.stand_the_cat(0)
    deck = DrawPile(story, (896, 166), ["dragon", "ice-cream"])
    discards = Discards(story, (895, 384), ["duckling", "rainbow"])
    return _Table(board, deck, discards, Mat(story, "fox", Box.at(990, 0, 310, PLAN.height)))


@contextmanager
def _acting(story: Storyboard, action: Card, player: Mat, discards: Discards) -> Iterator[None]:
    """An Action lies large on the mat while it works, and is then discarded."""
    story.lay(action, Box(*player.middle.centre, *CARD).scaled(1.35))
    story.light()
    story.pause()
    yield
    story.light()
    story.pause()
    discards.add(action)
    story.pause()


@contextmanager
def _at_the_board(story: Storyboard, printed: Printed) -> Iterator[_Table]:
    """The card arrives: an Action from beside the cat, a Snapshot as if just paid for."""
    dealt = list(DEALT)
    if isinstance(printed, Essential):
        dealt[_ACTION_SPACE] = printed.id
    table = _set_the_table(story, dealt)
    story.pause()
    if isinstance(printed, Essential):
        with _acting(story, table.board.pick(_ACTION_SPACE), table.fox, table.discards):
            yield table
    else:
        table.fox.own(printed.id)
        story.pause()
        yield table
        story.light()
        story.pause()


def _amount(printed: Printed) -> int:
    return printed.effect.amount if printed.effect else 0


def _nap(story: Storyboard, printed: Printed) -> None:
    with _at_the_board(story, printed) as table:
        for space in (2, 7, 4)[: _amount(printed)]:
            table.discards.add(table.board.pick(space))
        story.pause()
        table.fox.take(table.deck.deal())


def _draw(story: Storyboard, printed: Printed) -> None:
    with _at_the_board(story, printed) as table:
        for _ in range(_amount(printed) - 1):
            table.fox.take(table.deck.deal())
            story.pause()
        table.fox.take(table.deck.deal())


def _take_any(story: Storyboard, printed: Printed) -> None:
    with _at_the_board(story, printed) as table:
        story.light(*table.board.cards.values())
        story.pause()
        table.fox.take(table.board.pick(7))


def _reach(story: Storyboard, printed: Printed) -> None:
    board, _, _, fox = _set_the_table(story, list(DEALT))
    story.light(*board.beside(0))
    story.pause()
    fox.own(printed.id)
    story.pause()
    story.light(fox.album[0], board.paws[1], *board.beside(0, 1))
    story.pause()
    fox.take(board.pick(2))
    story.light()
    story.pause()


def _borrow(story: Storyboard, printed: Printed) -> None:
    bear, fox = Mat(story, "bear", LEFT_MAT), Mat(story, "fox", RIGHT_MAT)
    bear.hold("cupcake", "panda", "balloon")
    deck = DrawPile(story, (PLAN.x, 140), [printed.id])
    discards = Discards(story, (PLAN.x, 400), ["duckling", "rainbow"])
    story.pause()
    with _acting(story, deck.pick(), fox, discards):
        story.light(bear.portrait)
        story.touch(bear.portrait)
        # No hand points at the card, for the lender chooses it.
        lent = bear.give(bear.find("balloon"))
        story.lay(lent, Box(*bear.middle.centre, *CARD))
        story.pause()
        fox.take(lent)


def _swap(story: Storyboard, printed: Printed) -> None:
    bear, fox = Mat(story, "bear", LEFT_MAT), Mat(story, "fox", RIGHT_MAT)
    bear.own("picnic", "birthday")
    bear.hold("panda")
    fox.hold("yarn", "frog")
    story.pause()
    fox.own(printed.id)
    story.pause()
    story.light(*bear.album)
    story.touch(bear.album[-1])
    mine, theirs = fox.album.pop(), bear.album.pop()
    fox.keep(theirs)
    bear.keep(mine)
    story.light()
    story.pause()
    fox.collect_stars()
    bear.collect_stars()
    story.pause()


def _salvage(wanted: str, payment: tuple[str, ...], story: Storyboard, printed: Printed) -> None:
    shop, deck = Shop(story, printed.id, *payment), story.deck
    story.pause()
    shop.pay_at_once(*payment)
    kind = deck.essential(wanted).kind
    shop.discards.spread(FLOOR)
    story.light(*(card for card in shop.discards.cards if deck.essential(card.id).kind is kind))
    story.pause()
    card = next(card for card in shop.discards.cards if card.id == wanted)
    story.touch(card)
    shop.buyer.take(shop.discards.give_back(card))
    story.light()
    story.pause()


def _helped(snapshot: str, payment: tuple[str, ...], story: Storyboard, printed: Printed) -> None:
    """The payment would not do without the Snapshot that the buyer owns."""
    shop = Shop(story, snapshot, *payment)
    shop.buyer.own(printed.id)
    story.pause()
    shop.offer(*payment)
    shop.get_help(story.faces.snapshots[printed.id].effect)
    shop.buy()


def _collector(story: Storyboard, printed: Printed) -> None:
    shop = Shop(story, "movie-night", "panda", "yarn")
    shop.buyer.own(printed.id, "kite-flying")
    story.pause()
    shop.pay_at_once("panda", "yarn")
    album = shop.buyer.album
    for counted in range(1, len(album) + 1):
        story.light(*album[:counted])
        story.pause()
    shop.buyer.recount()
    story.light(album[0])
    story.pause()


def _series(story: Storyboard, printed: Printed) -> None:
    shop = Shop(story, printed.id, "frog", "yarn", "panda", "balloon")
    shop.buyer.own(printed.id)
    story.pause()
    _add_to_the_series(story, shop, "frog", "yarn")
    shop.display(printed.id)
    _add_to_the_series(story, shop, "panda", "balloon")


def _add_to_the_series(story: Storyboard, shop: Shop, *payment: str) -> None:
    shop.pay_at_once(*payment)
    shop.buyer.recount()
    story.light(*shop.buyer.album)
    story.pause()
    story.light()


# In the order of their tabs: first what happens at once, then what lasts.
EFFECTS: dict[EffectKind, Callable[[Storyboard, Printed], None]] = {
    EffectKind.DRAW: _draw,
    EffectKind.TAKE_ANY: _take_any,
    EffectKind.NAP: _nap,
    EffectKind.BORROW: _borrow,
    EffectKind.SWAP: _swap,
    EffectKind.SALVAGE_ITEM: partial(_salvage, "rainbow", ("dragon", "yarn", "balloon")),
    EffectKind.SALVAGE_FRIEND: partial(_salvage, "panda", ("hedgehog", "yarn")),
    EffectKind.DISCOUNT_ITEM: partial(_helped, "picnic", ("bunny",)),
    EffectKind.DISCOUNT_FRIEND: partial(_helped, "picnic", ("cupcake",)),
    EffectKind.LOOSE_PAIR: partial(_helped, "leaf-pile", ("yarn", "balloon")),
    EffectKind.REACH: _reach,
    EffectKind.COLLECTOR: _collector,
    EffectKind.SERIES: _series,
}
