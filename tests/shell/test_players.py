"""The family's players at set-up, over several evenings."""

import shutil
from pathlib import Path

import pytest

from game.games import GAMES
from game.games.purrfect.content.little import LITTLE_TARGET, little_deck
from game.shell.family.waiting_row import Figure
from game.shell.menus.gate import Gate
from game.shell.people import colour_named
from game.shell.sheet import Question
from scripts.gallery_grown_ups import pass_the_gate
from scripts.matches import NIGHT, PURRFECT, load_match

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


def tap(game, *keys, device="mouse"):
    for key in keys:
        game.rest()
        getattr(game, device).tap(key)
    game.rest()


def family_of(game, *names, **known):
    family = game.stage.family
    return [family.make(name, *family.spare_looks(), **known) for name in names]


def names_at(game):
    return [player.name or player.bot or "guest" for player in game.top.players]


@pytest.mark.parametrize("device", ["finger", "keys"])
def test_a_player_is_made_once_and_is_then_one_touch_away_in_both_games(launch, device):
    game = launch()
    made = "new-player", ("portrait", "lion"), ("colour", "mint"), "name", "j", "o", "ok", "its-me"
    tap(game, ("box", PURRFECT), *made, ("young", 0), device=device)
    assert names_at(game) == ["Jo", "guest"]
    game = launch()
    (jo,) = game.stage.family.members
    tap(game, ("box", NIGHT), Figure(jo.key), "play", "just-play", device=device)
    person = game.scene.people[0]
    assert (person.name, person.portrait, person.colour) == ("Jo", "lion", colour_named("mint"))
    game = launch()
    tap(game, ("box", PURRFECT), "add", "play", "just-play")
    assert game.scene.match.setup.head_start == (4, 0, 0)


def test_leaving_a_seat_forgets_nobody_and_a_guest_needs_no_making(game):
    ann, bo = family_of(game, "Ann", "Bo")
    tap(game, ("box", PURRFECT), Figure(bo.key), "add", Figure(ann.key))
    assert names_at(game) == ["Bo", "Ann", "guest"]
    tap(game, ("remove", 0), ("remove", 0), ("kind", 0))
    assert names_at(game) == ["easy", "guest"] and game.stage.family.members == [ann, bo]
    game.mouse.drag(game.spot(Figure(bo.key)), game.piece(("rug", 0)).position)
    assert names_at(game) == ["Bo", "guest"]


def test_nobody_loses_a_seat_to_a_newcomer_or_has_two(game):
    members = family_of(game, "Ann", "Bo", "Cy", "Di")
    tap(game, ("box", NIGHT), *(Figure(member.key) for member in members))
    assert names_at(game) == ["Ann", "Bo", "Cy"] and game.top.hint == "table-full"
    tap(game, ("remove", 2), "add", ("name", 2), "name", "a", "n", "n", "ok", "its-me")
    assert sorted(names_at(game)) == ["Ann", "Bo", "guest"] and len(game.stage.family.members) == 4


def test_a_child_can_dress_a_player_but_only_a_grown_up_renames_one(game):
    (ann,) = family_of(game, "Ann")
    tap(game, ("box", PURRFECT), Figure(ann.key), ("name", 0), ("portrait", "pig"))
    tap(game, "name")
    assert isinstance(game.top, Gate)
    tap(game, "close", "previous")
    assert game.stage.family.members == [ann]
    tap(game, Figure(ann.key), ("portrait", "pig"), "its-me")
    assert game.top.players[0].portrait == "pig"
    tap(game, ("name", 0), "name")
    pass_the_gate(game, game.mouse)
    tap(game, "a", "ok", "previous")
    assert names_at(game)[0] == "Anna"


def test_two_players_of_one_colour_can_be_told_apart_at_the_table(game):
    twins = [game.stage.family.make(name, "fox", "sky") for name in ("Ann", "Bo")]
    tap(game, ("box", PURRFECT), *(Figure(each.key) for each in twins), "add", "play", "just-play")
    colours = [person.colour for person in game.scene.people]
    assert colours[0] == colour_named("sky") and len(set(colours)) == 3


def test_a_lesson_is_offered_to_whoever_has_not_had_it_and_seats_everyone(launch):
    game = launch()
    (ann,), (bo,) = family_of(game, "Ann", lessons=(PURRFECT,)), family_of(game, "Bo")
    tap(game, ("box", PURRFECT), Figure(ann.key), ("kind", 1), "play")
    assert not isinstance(game.top, Question)
    game.stage.go.set_up(PURRFECT)
    tap(game, Figure(bo.key), "board", "play", "learn")
    lesson = game.scene.match
    assert [seat.name or seat.bot for seat in lesson.seats] == ["Ann", "easy", "Bo"]
    assert lesson.board.name == "garden"
    tap(game, "skip")
    assert [each.lessons for each in launch().stage.family.members] == [(PURRFECT,)] * 2


def test_a_team_plays_on_the_lowest_step_and_nobody_loses_theirs(launch):
    game = launch()
    (big,), (small,) = family_of(game, "Big", step=3), family_of(game, "Small")
    tap(game, ("box", NIGHT), Figure(big.key))
    assert (len(game.top.face_up), game.top.exact_shelf) == (0, True)
    tap(game, Figure(small.key))
    assert (len(game.top.face_up), game.top.exact_shelf) == (2, False)
    tap(game, ("rung", 1))
    game = launch()
    assert [each.step for each in game.stage.family.members] == [3, 1]
    assert game.stage.settings.night_level == 0


@pytest.mark.parametrize(
    ("name", "choices"),
    [
        (PURRFECT, [("target", 5), "board", "hands", "kind-game", "deck"]),
        (PURRFECT, ["little"]),
        (NIGHT, ["long-night", ("hero", 0), ("shelf", 2, 2), "house-rules", "timer", "close"]),
    ],
    ids=["house rules", "little", "night"],
)
def test_the_same_players_again_is_the_same_game_after_a_restart(launch, tmp_path, name, choices):
    (tmp_path / "data" / "decks").mkdir(parents=True)
    shutil.copy(EXAMPLES / "my-deck.toml", tmp_path / "data" / "decks")
    game = launch()
    (ann,) = family_of(game, "Ann")
    tap(game, ("box", name))
    usual = game.top.options()
    tap(game, Figure(ann.key), *choices)
    changed = [key for key, value in game.top.options().items() if value != usual[key]]
    assert len(changed) >= min(4, len(choices))
    tap(game, "play", "just-play")
    first = game.scene.match
    game = launch()
    tap(game, ("again", name))
    again = load_match(game.scene.host.journal)
    assert (again.seats, again.setup, again.board) == (first.seats, first.setup, first.board)
    if choices == ["little"]:
        assert (again.setup.deck, again.setup.target) == (little_deck(), LITTLE_TARGET)


def test_remembered_choices_that_are_wrong_or_gone_are_named_or_passed_over(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.toml").write_text(
        '[last-choices.purrfect-pick]\ndeck = "gone.toml"\nboard = "gone.tmx"\ntarget = 7\n'
        "[last-choices.night-sight]\nlook-secs = 30"
    )
    game = launch()
    tap(game, ("box", PURRFECT))
    assert (game.top.deck, game.top.board.name, game.top.target) == (None, "house", 7)
    tap(game, "home", ("box", NIGHT))
    assert "night-sight, look-secs" in game.stage.notices.text


def test_a_long_family_waits_in_pages(launch):
    game = launch(size=(540, 960))
    members, seen = family_of(game, *(f"Cousin {number}" for number in range(7))), set()
    game.stage.go.set_up(next(iter(GAMES)))
    for _ in members:
        tap(game, "more-players")
        seen |= {key.member for key in game.top.table.pieces.placed if isinstance(key, Figure)}
    assert seen == {member.key for member in members}


def test_nothing_of_the_set_up_shows_through_the_dressing_table_or_its_keyboard(game):
    tap(game, ("box", PURRFECT))
    game.picture()
    board = game.piece("board").items
    for key in ("new-player", "name"):
        tap(game, key)
        assert not set(board) & set(game.stack.items(game.picture()))


def test_a_family_can_go_home_after_a_lesson_which_is_then_learnt_and_in_the_album(game):
    (ann,) = family_of(game, "Ann")
    tap(game, ("box", PURRFECT), Figure(ann.key), "little", "play", "learn")
    while not (match := game.scene.match).over:
        game.scene.host.play(match.legal()[0])
    game.scene.look_as(None)
    game.until(lambda: game.has("home"))
    tap(game, "home")
    (ann,) = game.stage.family.members
    assert ann.lessons == (PURRFECT,) and game.stage.family.album(ann).of(PURRFECT)
    assert game.has(("box", PURRFECT)) and not game.stage.folders.matches.exists()


def test_a_guest_who_is_made_a_player_after_the_lesson_plays_the_real_game_as_one(game):
    tap(game, ("box", PURRFECT), "little", "play", "learn")
    while not (match := game.scene.match).over:
        game.scene.host.play(match.legal()[0])
    game.scene.look_as(None)
    game.until(lambda: game.has("album"))
    tap(game, "album", ("album", 0), "its-me", "close", "close", "play")
    (fox,) = game.stage.family.members
    assert game.scene.host.journal
    assert [seat.member for seat in game.scene.match.seats] == [fox.key, ""]


def test_those_who_wait_glow_until_no_guest_keeps_a_seat_warm(game):
    ann, bo, cy = family_of(game, "Ann", "Bo", "Cy")
    tap(game, ("box", PURRFECT), Figure(ann.key))
    assert game.piece(("mat", cy.key)).place.glow
    tap(game, Figure(bo.key), "add")
    assert not game.piece(("mat", cy.key)).place.glow
