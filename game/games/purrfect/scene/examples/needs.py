"""An example for each symbol of a Snapshot's cost: what will do for it, and what will not."""

from collections.abc import Callable

from game.games.purrfect.rules.cards import ANY_FRIEND, ANY_ITEM, PAIR
from game.games.purrfect.scene.examples.shop import HELP, Shop
from game.games.purrfect.scene.examples.storyboard import Storyboard
from game.table.geometry import Box

WILD = "gift"


def _try_in_turn(story: Storyboard, snapshot: str, *hand: str) -> None:
    shop = Shop(story, snapshot, *hand)
    story.pause()
    shop.offer(*hand)
    shop.buy()


def any_friend(story: Storyboard) -> None:
    _try_in_turn(story, "band-practice", "frog", "panda", "cupcake", "bunny")


def any_item(story: Storyboard) -> None:
    _try_in_turn(story, "camping", "hedgehog", "balloon", "panda", "ice-cream")


def pair(story: Storyboard) -> None:
    _try_in_turn(story, "leaf-pile", "yarn", "balloon", "yarn")


def wild_card(story: Storyboard) -> None:
    shop = Shop(story, "picnic", "bunny", WILD)
    gift = shop.buyer.find(WILD)
    story.pause()
    shop.offer("bunny", WILD)
    story.pause()
    corner = story.box_of(gift).moved(-44, 52)
    story.pop_up(HELP, "items/cupcake", Box.square(*corner.centre, 108), gift)
    story.pause()
    shop.buy()


NEEDS: dict[str, Callable[[Storyboard], None]] = {
    ANY_FRIEND: any_friend,
    ANY_ITEM: any_item,
    PAIR: pair,
}
