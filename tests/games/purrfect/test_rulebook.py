"""The rulebook's moving examples, as a child meets them."""

import math
from collections import defaultdict

import pytest

from game.games.purrfect.content.decks import default_deck
from game.games.purrfect.rules.cards import GENERAL_NEEDS, EffectKind
from game.games.purrfect.rules.setup import MAX_TARGET
from game.games.purrfect.scene.examples.storyboard import Card
from game.games.purrfect.scene.pages import pages
from game.shell.menus.example import Shown
from game.table import theme
from scripts.matches import PURRFECT, new_match

DECK = default_deck()
NEEDS, ACTIONS, EFFECTS = 4, 5, 6


def open_book(game):
    game.start(new_match(PURRFECT, 2, 1))
    game.rest()
    game.mouse.tap("rules")
    game.mouse.move((1, 1))
    game.rest()
    return game.top


def every_example(game, book):
    for number, page in enumerate(pages(game.stage, 10)):
        book.turn_to(number)
        for index, example in enumerate(page.examples):
            book.choose(index)
            yield page.key, example


def every_step(game, book):
    """Yields once the whole screen is at rest in each step of one run."""
    for step in range(len(book.playback.example.steps)):
        game.until(lambda step=step: book.playback.step == step and not game.stack.busy, 5)
        yield step


def shown(book):
    pieces = book.table.pieces.placed
    return {key.thing: piece for key, piece in pieces.items() if isinstance(key, Shown)}


def farthest_flight_of_a_card(game, book):
    seen = defaultdict(list)
    for _ in every_step(game, book):
        for thing, piece in shown(book).items():
            if isinstance(thing, Card):
                seen[piece].append(piece.position)
    return max(math.dist(path[0], point) for path in seen.values() for point in path)


def test_each_action_need_and_effect_has_an_example_in_which_a_card_flies(game):
    book, words, tabs = open_book(game), game.stage.words, defaultdict(dict)
    for page, example in every_example(game, book):
        if example.tab:
            assert farthest_flight_of_a_card(game, book) > 200, example.tab.name
            tabs[page][example.tab.picture] = game.piece("caption").place.look.text
    assert set(tabs["needs"]) == {"items/gift", *(f"effects/{need}" for need in GENERAL_NEEDS)}
    assert tabs["actions"] == {
        f"actions/{card}": words(f"effect.{effect.kind}", effect.amount)
        for card, effect in DECK.actions.items()
    }
    on_snapshots = {card.effect.kind for card in DECK.snapshots if card.effect}
    assert set(tabs["effects"]) == {f"effects/{kind}" for kind in on_snapshots}
    assert on_snapshots | {effect.kind for effect in DECK.actions.values()} == set(EffectKind)


@pytest.mark.parametrize("device", ["keys", "pad", "finger"])
def test_every_tab_is_reached(game, device):
    book, hand, every_page = open_book(game), getattr(game, device), pages(game.stage, 10)
    for page in (NEEDS, ACTIONS, EFFECTS):
        while book.page < page:
            hand.tap("next")
            game.rest()
        for index, example in reversed(list(enumerate(every_page[page].examples))):
            hand.tap(("tab", index))
            assert book.playback.example == example
            game.wait(0.5)


@pytest.mark.parametrize(("calm", "loops"), [(False, 3), (True, 1)])
def test_an_example_stops_on_its_last_step_until_it_is_touched(game, calm, loops):
    game.stage.change(reduced_motion=calm)
    book, runs, busy = open_book(game), set(), []
    book.turn_to(1)
    game.watch = lambda: runs.add(shown(book)["cat"])
    game.wait(40)
    assert (len(runs), book.playback.step) == (loops, len(book.playback.example.steps) - 1)
    game.watch = lambda: busy.append(game.stack.busy)
    game.wait(5)
    assert not any(busy)
    for device, key in ((game.finger, "example"), (game.keys, "again")):
        device.tap(key)
        assert book.playback.step == 0
        game.until(lambda: book.playback.step == 2, 5)


def test_each_step_comes_to_rest_however_slowly_pieces_move(game):
    game.stage.change(animation_speed=0.5)
    book = open_book(game)
    book.turn_to(3)
    assert len(list(every_step(game, book))) > 3


def test_a_tab_is_read_aloud_from_recordings(game, monkeypatch):
    book, said = open_book(game), []
    monkeypatch.setattr(game.stage, "say", lambda *sentences: said.append(sentences))
    for _ in every_example(game, book):
        assert said[-1]
        assert all(each.sound_file.is_file() for each in said[-1]), said[-1]


@pytest.mark.parametrize("target", [1, 3, 10, 20, MAX_TARGET])
def test_the_crown_goes_to_one_who_has_every_star(game, target):
    (example,) = pages(game.stage, target)[0].examples
    last = {place.key: place for place in example.steps[-1]}
    to_win = sum(key[:2] == ("to-win", "fox") for key in last)
    assert last["score", "fox"].look.stars >= to_win > 0
    assert last["score", "fox"].look.stars > last["score", "bear"].look.stars


@pytest.mark.parametrize(
    ("size", "larger_text"), [((1024, 600), False), ((1024, 600), True), ((1080, 1920), False)]
)
def test_nothing_is_clipped_cut_covered_or_too_small(launch, size, larger_text):
    game, painted = launch(size=size), set()
    game.stage.change(larger_text=larger_text)
    book, sprites = open_book(game), game.app.kit.sprites
    for page, example in every_example(game, book):
        for step in every_step(game, book):
            where = page, example.tab and example.tab.name, step
            paper, room = game.piece("paper").place.box, game.piece("example").place.box
            assert paper.kept_inside(sprites.area) == paper
            for key, piece in book.table.pieces.placed.items():
                place = piece.place
                if isinstance(key, Shown):
                    assert place.box.kept_inside(room.inset(-1)) == place.box, (where, key)
                elif key not in ("veil", "paper", "example"):
                    assert place.box.kept_inside(paper) == place.box, (where, key)
                    assert not place.box.overlaps(room), (where, key)
                if place.grip and place.grip.acts:
                    assert min(place.box.width, place.box.height) >= theme.SMALLEST_TARGET, key
                job = place.look, sprites.size_of(place.box)
                if job not in painted and not place.wash:
                    painted.add(job)
                    assert not [each.text for each in sprites.paint(*job).writings if each.cut]
