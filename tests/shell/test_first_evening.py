"""What a family that knows nothing of the game is told."""

from game.host.albums import keep_match
from game.shell.album.book import Book
from scripts.matches import PURRFECT, finished


def test_leaving_a_lesson_says_that_it_will_be_lost(game):
    game.stage.go.set_up(PURRFECT)
    game.visit("learn", "pause", "home")
    assert game.top.title.key == "question.unsaved"


def test_an_empty_album_says_how_it_is_filled(game):
    family = game.stage.family
    ann = family.make("Ann", *family.spare_looks())
    assert Book(game.stage, ann).prompt().text.key == "album.empty"
    keep_match(family, finished(PURRFECT, ["Ann", "Bo"], 3, little=True))
    assert Book(game.stage, ann).prompt().text.key == "album.prompt"


def test_set_up_ticks_the_present_choices_and_no_others(game):
    game.stage.go.set_up(PURRFECT)
    game.rest()
    keys = "hands", "kind-game", "random-first", "turn-over"
    assert [key for key in keys if game.piece(key).place.look.ticked] == ["hands"]
