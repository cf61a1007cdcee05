"""The examples of an ordinary round."""

from game.games.purrfect.content.maps import SNAPSHOT
from game.games.purrfect.scene.examples.furniture import (
    CAT,
    DEALT,
    LEFT_MAT,
    RIGHT_MAT,
    Board,
    DrawPile,
    Mat,
    stand_the_cat,
)
from game.games.purrfect.scene.examples.shop import Shop
from game.games.purrfect.scene.examples.storyboard import PLAN, Storyboard
from game.table.geometry import Box

_DECK = (882, 278)
_ROUNDS_SHOWN = 2
# A house rule can ask for more stars than a mat has room for.
_MOST_STARS = 20


def stars_win(story: Storyboard, target: int) -> None:
    target = min(target, _MOST_STARS)
    bear, fox = Mat(story, "bear", LEFT_MAT, target), Mat(story, "fox", RIGHT_MAT, target)
    plain = [card for card in story.deck.snapshots if not card.effect]
    plain.sort(key=lambda card: card.stars)
    consolations = [plain.pop(0) for _ in range(_ROUNDS_SHOWN)]
    winning = [plain.pop()]
    while plain and sum(card.stars for card in winning) < target:
        winning.append(plain.pop())
    fox.own(*(card.id for card in winning[:-_ROUNDS_SHOWN]))
    # The bear plays last, so the round is seen to be finished.
    turns = [
        (mat, story.new(card.id))
        for cards in zip(winning[-_ROUNDS_SHOWN:], consolations, strict=False)
        for mat, card in zip((fox, bear), cards, strict=True)
    ]
    for index, (_, card) in enumerate(turns):
        box, face = Box(*PLAN.centre, *SNAPSHOT).scaled(1.15), story.faces.snapshots[card.id]
        story.lay(card, box.moved(3 * index, 4 * index), len(turns) - index, look=face)
    story.pause()
    for mat, card in turns:
        story.touch(card)
        mat.keep(card)
        story.pause()
        mat.collect_stars()
    story.pause()
    podium = Box.square(PLAN.x, PLAN.y + 40, 230)
    story.move(fox.portrait, podium)
    story.pop_up("crown", "icons/crown", podium.scaled(0.55).moved(0, -122))
    story.pause()


def place_the_cat(story: Storyboard) -> None:
    board, (fox, _) = Board(story, DEALT), _two_players(story)
    DrawPile(story, _DECK, ["frog"])
    stand_the_cat(story, fox.cat_spot)
    story.pause()
    story.light(*board.paws)
    story.touch(CAT)
    board.stand_the_cat(1)
    story.light()
    story.touch(CAT)
    story.light(*board.beside(1))
    story.pause()


def take_a_card(story: Storyboard) -> None:
    board, (fox, bear) = Board(story, DEALT), _two_players(story)
    deck = DrawPile(story, _DECK, ["panda"])
    board.stand_the_cat(1)
    story.light(fox.portrait, *board.beside(1))
    story.pause()
    fox.take(board.pick(2))
    story.light()
    story.pause()
    story.light(bear.portrait, deck.top, *board.beside(1))
    bear.take(deck.pick())
    story.light()
    story.pause()


def pay_for_a_snapshot(story: Storyboard) -> None:
    shop = Shop(story, "picnic", "bunny", "cupcake", "balloon")
    story.pause()
    shop.offer("bunny", "cupcake")
    shop.buy()


def next_round(story: Storyboard) -> None:
    board, players = Board(story, DEALT), _two_players(story)
    deck, gaps = DrawPile(story, _DECK, ["panda", "cupcake"]), (2, 5)
    board.stand_the_cat(1)
    for mat, space in zip(players, gaps, strict=True):
        mat.take(board.cards.pop(space))
    story.pause()
    for space in gaps:
        board.fill(space, deck.deal())
        story.pause()
    stand_the_cat(story, players[1].cat_spot)
    story.light(players[1].portrait)
    story.pause()


def _two_players(story: Storyboard) -> tuple[Mat, Mat]:
    upper, lower = Box.at(970, 0, 330, PLAN.height).rows(2, 20)
    return Mat(story, "fox", upper), Mat(story, "bear", lower)
