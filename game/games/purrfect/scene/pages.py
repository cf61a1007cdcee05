"""The rulebook of Purrfect Pick: which examples are on each page, and what is said of them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.games.purrfect.content.deck_pictures import with_pictures_of
from game.games.purrfect.content.decks import default_deck
from game.games.purrfect.content.little import is_little, little_deck
from game.games.purrfect.rules.cards import Deck
from game.games.purrfect.scene.examples import turn
from game.games.purrfect.scene.examples.effects import EFFECTS, Printed
from game.games.purrfect.scene.examples.needs import NEEDS, WILD, wild_card
from game.games.purrfect.scene.examples.storyboard import PLAN, Storyboard
from game.games.purrfect.scene.faces import Faces
from game.shell.menus.example import Example, Tab
from game.shell.menus.rulebook import Page
from game.shell.stage import Stage
from game.text.words import Words


def pages(stage: Stage, target: int, in_play: Deck | None = None) -> list[Page]:
    """The examples use our own cards, whatever deck is in play."""
    little = in_play is not None and is_little(in_play)
    ours, words = little_deck() if little else default_deck(), stage.words
    deck = with_pictures_of(ours, in_play or ours)
    faces = Faces(deck, words, stage.picture_folders)
    return [
        Page("stars", examples=(_example(faces, partial(turn.stars_win, target=target)),)),
        Page("figure", examples=(_example(faces, turn.place_the_cat),)),
        Page("take", examples=(_example(faces, turn.take_a_card),)),
        Page("snapshot", examples=(_example(faces, turn.pay_for_a_snapshot),)),
        *(() if little else _special_cards(faces, words)),
        Page("round", examples=(_example(faces, turn.next_round),)),
    ]


def _special_cards(faces: Faces, words: Words) -> Iterator[Page]:
    yield Page("needs", examples=tuple(_needs(faces, words)))
    yield Page("actions", examples=tuple(_effects(faces, words, faces.deck.essentials)))
    yield Page("effects", examples=tuple(_effects(faces, words, faces.deck.snapshots)))


def _example(faces: Faces, write: Callable[[Storyboard], None], tab: Tab | None = None) -> Example:
    story = Storyboard(faces)
    write(story)
    return Example(PLAN, tuple(story.steps), tab)


def _needs(faces: Faces, words: Words) -> Iterator[Example]:
    for need, write in NEEDS.items():
        name = words(f"need.{need}")
        yield _example(faces, write, Tab(f"effects/{need}", name, words("card.needs", needs=name)))
    meaning, gift = words("card.wild"), faces.cards[WILD]
    yield _example(faces, wild_card, Tab(gift.picture, gift.name, meaning, (meaning,)))


def _effects(faces: Faces, words: Words, cards: Sequence[Printed]) -> Iterator[Example]:
    """For each effect among these cards, the first that has it."""
    first = {card.effect.kind: (card, card.effect) for card in reversed(cards) if card.effect}
    for card, effect in (first[kind] for kind in EFFECTS if kind in first):
        name, meaning = words.name(card.id), words(f"effect.{effect.kind}", effect.amount)
        is_action = card.id in faces.cards
        picture = faces.cards[card.id].picture if is_action else f"effects/{effect.kind}"
        story = Storyboard(faces)
        EFFECTS[effect.kind](story, card)
        yield Example(PLAN, tuple(story.steps), Tab(picture, name, meaning, (name, meaning)))
