"""The albums as a child meets them: at the end of a match, as books, and on the playroom's wall."""

from random import Random

import pygame
import pytest
from PIL import Image

from game.games import GAMES
from game.games.night.rules.toys import TOYS
from game.games.purrfect.content.decks import default_deck
from game.games.purrfect.content.little import little_deck
from game.host.albums import finds_of
from game.shell.album.book import Book
from game.shell.album.close_up import CloseUp
from game.shell.album.contents import hats_of, pages_of
from game.shell.album.printing import file_name
from game.shell.directors.kiosk import Kiosk
from game.shell.people import Portrait
from game.storage import library, records
from game.storage.family import Find, Member, Played, Share
from game.storage.kiosk_config import KioskConfig
from scripts.matches import NIGHT, PURRFECT, finished, new_match
from scripts.monkey import Monkey

SHORT = {PURRFECT: {"little": True}, NIGHT: {"short": True}}


def tap(game, *keys, device="mouse"):
    for key in keys:
        game.rest()
        getattr(game, device).tap(key)
    game.rest()


def play_out(game, scene):
    """As quickly as the rules allow, up to the first sight of the results."""
    random = Random(3)
    while not scene.match.over:
        scene.host.play(random.choice(scene.match.legal()))
    scene.look_as(None)
    return scene


def end_a_match(game, name=PURRFECT, seats=("Ann", "Bo"), seed=3):
    return play_out(game, game.start(new_match(name, seats, seed, **SHORT[name])))


def give(game, name, things, of=PURRFECT):
    family = game.stage.family
    member = family.named(name) or family.make(name, *family.spare_looks())
    key, share = (
        records.key_for(repr((name, things)).encode()),
        Share(member.key, tuple(map(Find, things))),
    )
    family.played.put(key, Played(game=of, ended=0, deal=key, shares=(share,)))
    return member


def series_of(name):
    return GAMES[name].scenes().chapter.series


def test_every_photo_and_toy_has_one_place_and_every_page_its_own_hat(game):
    photos, toys = ([id for page in series_of(name) for id in page.things] for name in SHORT)
    assert sorted(photos) == sorted(default_deck().snapshots_by_id) and toys == list(TOYS)
    assert set(photos[:18]) == set(little_deck().snapshots_by_id)
    hats, art = [page.hat for name in SHORT for page in series_of(name)], game.app.kit.sprites.art
    assert len(set(hats)) == 9 and all(art.has(f"hats/{hat}") for hat in hats)
    for photo in photos:
        parts = art.rig(f"photos/{photo}").named
        assert "spot" in parts and any(part.sway or part.drift for part in parts.values())


@pytest.mark.parametrize("name", SHORT)
def test_the_album_is_written_at_the_last_move_and_then_what_is_new_flies_in(launch, name):
    game = launch()
    scene = end_a_match(game, name)
    found = {find.id for seat in (0, 1) for find in finds_of(scene.match, seat)}
    kept = (file.read_text() for file in game.stage.folders.family.glob("matches/*"))
    assert found and all(id in text for text in kept for id in found)
    flown = set()
    game.watch = lambda: flown.update(
        piece.place.look.thing.id
        for key, piece in game.top.table.pieces.placed.items()
        if isinstance(key, tuple) and key[0] == "arrival"
    )
    game.wait(22)
    assert flown == found
    flown.clear()
    # The same finds in another match are not new.
    play_out(game, game.start(new_match(name, ["Ann", "bo"], 3, **SHORT[name])))
    game.wait(12)
    assert game.has("album") and not flown


def test_the_book_opens_at_what_is_new_which_flies_to_its_pale_place(game):
    scene = end_a_match(game, NIGHT)
    game.until(lambda: game.has("album"))
    game.rest()
    tap(game, "album")
    game.mouse.tap(("album", 0))
    toy = min((find.id for find in finds_of(scene.match, 0)), key=TOYS.index)

    def is_printed():
        pages = game.top.sheets.pages[1:]
        return any(each.id == toy and each.found for page in pages for each in page.page.things)

    game.until(lambda: any(getattr(key, "id", "") == toy for key in game.top.table.pieces.placed))
    assert game.top.sheets.spread >= 3 and not is_printed()
    game.rest()
    assert is_printed() and game.has((NIGHT, toy))


def test_a_guest_can_keep_the_photos_of_the_match_that_has_just_ended(launch):
    game = launch()
    tap(game, ("box", PURRFECT), "little", "play", "just-play")
    scene = play_out(game, game.scene)
    game.until(lambda: game.has("invitation"))
    tap(game, "album", ("album", 1), "its-me")
    assert isinstance(game.top, Book)
    game = launch()
    (bear,) = game.stage.family.members
    album = game.stage.family.album(bear)
    assert (bear.portrait, album.matches) == ("bear", 1)
    assert list(album.of(PURRFECT).values()) == finds_of(scene.match, 1) != []
    tap(game, ("again", PURRFECT))
    assert [seat.member for seat in game.scene.match.seats] == ["", bear.key]


def test_filling_a_page_earns_a_hat_that_is_worn_at_both_tables(launch):
    game = launch()
    taken = finds_of(finished(PURRFECT, ["Ann", "Bo"], 3, little=True), 0)[0].id
    page = next(page for page in series_of(PURRFECT) if taken in page.things)
    ann = give(game, "Ann", [id for id in page.things if id != taken])
    assert hats_of(game.stage, ann) == []
    end_a_match(game)
    game = launch()
    for name in SHORT:
        game.start(new_match(name, ["Ann", "Bo"], 1))
        hats = [game.piece(Portrait(seat)).place.look.hat for seat in (0, 1)]
        assert hats == [f"hats/{page.hat}", ""]
    game.stage.go.home()
    tap(game, "album", ("album", ann.key))
    while game.has("previous"):
        tap(game, "previous")
    tap(game, "owner", ("hat", ""), "its-me")
    assert game.stage.family.named("Ann").hat == ""


@pytest.mark.parametrize("device", ["mouse", "finger", "keys", "pad"])
def test_a_child_turns_the_pages_and_hangs_a_photo_in_the_playroom(launch, device):
    game = launch()
    ann = give(game, "Ann", ["picnic"])
    keys = (
        "album",
        ("album", ann.key),
        "next",
        "previous",
        (PURRFECT, "picnic"),
        ("frame", 0),
        ("frame", 2),
    )
    tap(game, *keys, "close", "previous", device=device)
    assert game.top.sheets.spread == 0
    game = launch()
    hung = [getattr(game.piece(("frame", n)).place.look.picture, "thing", None) for n in range(3)]
    assert [thing and thing.id for thing in hung] == [None, None, "picnic"]
    tap(game, ("frame", 2), device=device)
    assert isinstance(game.top, CloseUp)


def test_a_page_follows_the_finger_in_perspective_and_falls_back_or_over(game):
    ann = give(game, "Ann", ["sleepover"])
    tap(game, "album", ("album", ann.key))
    book, (x, y) = game.top, game.piece((PURRFECT, "sleepover")).position
    game.finger.drag((x, y), (x - 45, y))
    game.rest()
    assert game.top is book and book.sheets.spread == 0
    game.finger.pull((x, y), (x - 380, y))
    flat, turning = (game.piece(("sheet", n)) for n in (0, 1))
    game.picture()
    assert turning.items[-1].bounds[3] > 1.1 * flat.items[-1].bounds[3]
    game.finger.release((x - 380, y))
    game.rest()
    assert game.top is book and book.sheets.spread == 1


@pytest.mark.parametrize(("name", "thing"), [(PURRFECT, "boat-ride"), (NIGHT, "drum")])
def test_a_picture_has_the_childs_animal_in_it_and_comes_alive(game, name, thing):
    member = give(game, "Ann", [thing], name)
    found = next(
        each for page in pages_of(game.stage, member) for each in page.things if each.found
    )

    def picture(after):
        game.wait(after)
        box, unit = game.piece("photo").place.box, game.app.kit.sprites.unit
        edges = [unit * part for part in (box.left, box.top, *box.size)]
        return pygame.image.tobytes(game.picture().subsurface(edges), "RGB")

    stills = []
    for portrait in ("fox", "penguin"):
        game.stage.family.change(member, portrait=portrait)
        game.stage.go.home()
        game.stack.push(CloseUp(game.stage, member, found, game.top.area))
        game.stack.finish_changing()
        stills.append(picture(0.1))
    assert stills[0] != stills[1]
    assert len({picture(0.6), picture(0.25), picture(0.25)}) == 3


def test_a_page_is_saved_for_printing_under_a_harmless_name(game):
    ann = give(game, "../Zoë: *?", ["birthday"])
    tap(game, "album", ("album", ann.key), ("print", 1), ("print", 1))
    (file,) = game.stage.folders.prints.iterdir()
    assert (
        file.name == f"album-Zoë-{ann.key[:4]}-page-1.png" and str(file) in game.stage.notices.text
    )
    page = Image.open(file).convert("HSV")
    found, pale = (page.crop((left, 100, left + 400, 380)).getchannel("S") for left in (230, 850))
    assert page.size == (1480, 1620) and found.getextrema()[1] > 150 > pale.getextrema()[1]
    assert len(file_name(Member(key=ann.key, name="猫" * 200), 9).encode()) < 120


def test_albums_outlive_pruning_and_no_journal_goes_while_an_album_is_unsaved(launch, monkeypatch):
    def refuse(path, data):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(library, "FINISHED_KEPT", 0)
    game = launch()
    with monkeypatch.context() as patch:
        patch.setattr(records, "replace_file", refuse)
        scene = end_a_match(game)
        journal = scene.host.journal
        game.stage.go.home()
        game.start(new_match(NIGHT, 2, 1))
        assert journal.exists() and game.stage.keeper.failing
        game = launch()  # and the game is closed before the disk is freed
    game = launch()
    game.start(new_match(NIGHT, 2, 1))
    assert not journal.exists()
    family = launch().stage.family
    album = family.album(family.named("Ann"))
    assert (album.matches, list(album.of(PURRFECT).values())) == (1, finds_of(scene.match, 0))


def test_a_replay_adds_nothing(game):
    game.stage.go.replay(finished(PURRFECT, ["Ann", "Bo"], 3, little=True))
    game.scene.policy.seek(game.scene.match.moves)
    game.wait(5)
    assert not game.stage.folders.family.exists()


def test_a_kiosk_keeps_and_shows_none_of_this(launch):
    game = launch()
    give(game, "Ann", ["picnic"])
    game.stage.family.hang(game.stage.family.members[0], 0, PURRFECT, "picnic")
    before = sorted(game.stage.folders.family.rglob("*"))
    game = launch(routes=lambda stage: Kiosk(stage, KioskConfig(tuple(GAMES))))
    game.stage.go.home()
    assert game.has(("box", PURRFECT)) and not game.has(("frame", 0))
    scene = end_a_match(game, seats=["Ann", "Cy"])
    game.until(lambda: game.top is not scene)
    assert not game.has("album") and sorted(game.stage.folders.family.rglob("*")) == before


def test_mashing_in_an_album_breaks_nothing(launch):
    game = launch(size=(480, 270))
    ann, monkey = give(game, "Ann", ["picnic", "birthday", "own"]), Monkey(game, Random(1), 0)
    for _ in range(12):
        game.stage.go.home()
        game.stack.push(book := Book(game.stage, ann))
        for _ in range(40):
            monkey.act() if book in game.stack.scenes else None
        assert -1 <= book.sheets.spread <= book.sheets.last_spread


def test_a_photo_from_an_own_deck_gets_a_page_and_outlives_its_deck_and_picture(launch):
    game = launch()
    decks = game.stage.folders.own("deck")
    decks.mkdir(parents=True)
    Image.new("RGB", (80, 60), (255, 0, 255)).save(decks / "tom.png")
    (decks / "pets.toml").write_text(
        'essential = [{id="tom", kind="friend", count=30}]\n'
        'snapshot = [{id="nap", name="Tom Naps", needs=["tom"], count=9, picture="tom.png"}]'
    )
    play_out(game, game.start(new_match(PURRFECT, ["Ann", "Bo"], 1, deck=decks / "pets.toml")))

    def magenta_in_the_album():
        game = launch()
        member = game.stage.family.named("Ann")
        (thing,) = pages_of(game.stage, member)[6].things
        assert (thing.name, thing.found) == ("Tom Naps", True)
        game.stack.push(CloseUp(game.stage, member, thing, game.top.area))
        game.rest()
        return pygame.mask.from_threshold(game.picture(), (255, 0, 255), (70, 70, 70)).count()

    (decks / "pets.toml").unlink()
    assert magenta_in_the_album() > 10_000
    (decks / "tom.png").unlink()
    assert magenta_in_the_album() < 100
