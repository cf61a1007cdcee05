"""Every card has a face of its own: a picture from its deck's folder, or one made for it."""

import json
import os
import shutil
import threading

import pygame
import pytest
import tomli_w
from msgspec.structs import replace
from PIL import Image

from game import paths
from game.app import App
from game.cli import main
from game.content.collection import add_toml
from game.core.collage import Collage, spelt_by
from game.core.errors import BadFile
from game.files import pictures
from game.games.purrfect.content import deck_pictures
from game.games.purrfect.content.decks import DECK_FILE, read_deck
from game.games.purrfect.content.likenesses import card_keys, drawable_photo, photo_key
from game.games.purrfect.rules.cards import MAX_KINDS, Deck, Effect, Essential, Kind, Snapshot
from game.games.purrfect.scene.faces import Faces
from game.games.purrfect.scene.reading_ahead import ReadingAhead
from game.games.purrfect.scene.set_up import PurrfectSetUp
from game.shell import bringing_in
from game.shell.playing.moments import Moment
from game.table.drawing.art import Art
from game.text.words import load_words
from scripts.matches import PURRFECT, load_match, new_match

MAGENTA, BLUE = (255, 0, 255), (0, 0, 255)


@pytest.fixture(scope="module")
def art():
    return Art(paths.assets() / "art", pictures.read_picture)


def write_deck(folder, picture="cat.jpg", colour=MAGENTA, photo=""):
    folder.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (80, 60), colour).save(folder / "cat.jpg")
    friends = [
        {"id": "tom", "kind": "friend", "count": 30, "picture": picture},
        {"id": "yak", "kind": "friend"},
    ]
    snapshots = [{"id": "party", "needs": ["tom"], "count": 6, "picture": photo}]
    (folder / "pets.toml").write_text(tomli_w.dumps({"essential": friends, "snapshot": snapshots}))
    return folder / "pets.toml"


def share_of(colour, surface):
    like = pygame.mask.from_threshold(surface, colour, (70, 70, 70, 255))
    return like.count() / (surface.width * surface.height)


def pixels(art, key, size=(48, 48)):
    return pygame.image.tobytes(art.scaled(key, size), "RGBA")


def tom(art, deck):
    return art.scaled(card_keys(read_deck(deck), [deck.parent])["tom"], (100, 100))


def shapes(picture):
    if not isinstance(picture, Collage):
        return [picture]
    return [shape for cutting in picture.cuttings for shape in shapes(cutting.picture)]


def files_in(folder):
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.*"))


@pytest.mark.parametrize("kind", [*Kind, "snapshot"])
def test_no_two_made_faces_of_the_largest_deck_have_the_same_shapes(kind, art):
    ids = [f"card-{number}" for number in range(MAX_KINDS)]
    if kind == "snapshot":
        deck = Deck((), tuple(Snapshot(card, needs=("pair",)) for card in ids))
        keys = [drawable_photo(photo_key(deck, card), []) for card in ids]
    else:
        effect = Effect("draw") if kind is Kind.ACTION else None
        deck = Deck(tuple(Essential(card, kind, effect=effect) for card in ids), ())
        keys = card_keys(deck, []).values()
    faces = {tuple(shapes(spelt_by(key))) for key in keys}
    assert len(faces) == MAX_KINDS
    assert all(art.has(shape) for face in faces for shape in face)


def test_two_new_friends_differ_in_outline_and_their_snapshots_show_them(art):
    friends = Essential("sloth", Kind.FRIEND), Essential("yak", Kind.FRIEND)
    snapshots = Snapshot("party", needs=("sloth",)), Snapshot("parade", needs=("yak",))
    faces = Faces(Deck(friends, snapshots), load_words()).snapshots.values()
    one, other = (pygame.mask.from_surface(art.scaled(each.needs[0], (48, 48))) for each in faces)
    assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 48 * 48 / 12
    assert all(face.needs[0] in face.photo for face in faces)


@pytest.mark.parametrize(
    "typed", ["My Pets/Zoe\u0308.JPG", " my pets\\zoë.jpg ", "./My Pets/../cat.jpg"]
)
def test_a_picture_is_found_however_its_path_is_typed(typed, tmp_path, art):
    deck = write_deck(tmp_path, typed)
    (tmp_path / "My Pets").mkdir()
    shutil.copy(tmp_path / "cat.jpg", tmp_path / "My Pets/Zoë.JPG")
    assert share_of(MAGENTA, tom(art, deck)) > 0.4


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        ("dog.jpg", "'dog.jpg' is missing"),
        ("../cat.jpg", "outside the deck's folder"),
        ("C:\\cat.jpg", "outside the deck's folder"),
        ("cat.heic", "save it as a PNG or JPEG"),
        ("pets\tom.jpg", "write / and not"),
        ("cut.jpg", "'cut.jpg': the picture is damaged"),
        ("cut.png", "'cut.png': the picture is damaged"),
        ("wide.png", "'wide.png': it is 20001 by 1 pixels"),
        ("heavy.jpg", "'heavy.jpg': it is larger than the limit of 32 MB"),
    ],
)
def test_a_bad_picture_is_named_with_its_deck_and_card(picture, cause, tmp_path, monkeypatch):
    monkeypatch.setattr(deck_pictures, "_QUICKLY_DECODED_PIXELS", 0)  # as in a deck of many photos
    deck = write_deck(tmp_path / "pets", picture)
    shutil.copy(deck.with_name("cat.jpg"), tmp_path)
    for cut in map(deck.with_name, ("cut.jpg", "cut.png")):
        Image.effect_noise((99, 99), 50).save(cut)
        os.truncate(cut, 2000)
    Image.new("L", (20_001, 1)).save(deck.with_name("wide.png"))
    if picture == "heavy.jpg":
        os.truncate(shutil.copy(tmp_path / "cat.jpg", deck.with_name(picture)), 33 << 20)
    with pytest.raises(BadFile) as refusal:
        new_match(PURRFECT, deck=deck)
    assert str(refusal.value).startswith(f"{deck}: essential 'tom', picture: ")
    assert cause in str(refusal.value)


def test_a_backslash_that_is_no_toml_comes_with_a_way_out(tmp_path):
    deck = write_deck(tmp_path)
    deck.write_text(deck.read_text().replace("cat.jpg", "pets\\cat.jpg"))
    with pytest.raises(BadFile, match="write / and not"):
        read_deck(deck)


def test_only_check_decodes_all_of_many_photos_and_drawing_decodes_each_once(
    tmp_path, monkeypatch, art
):
    decoded, decode = [], pictures._as_shown  # noqa: SLF001
    monkeypatch.setattr(pictures, "_as_shown", lambda *given: decoded.append(1) or decode(*given))
    monkeypatch.setattr(deck_pictures, "_QUICKLY_DECODED_PIXELS", 0)
    deck = write_deck(tmp_path)
    key = card_keys(read_deck(deck), [tmp_path])["tom"]
    assert len(decoded) == 0
    assert main(["check", str(deck)]) == 0
    assert len(decoded) == 1
    for side in (40, 100, 300):
        art.scaled(key, (side, side))
    assert len(decoded) == 2


def test_a_photo_is_an_upright_print_and_a_drawing_has_no_ground(tmp_path, art):
    deck = write_deck(tmp_path, "turned.jpg")
    photo, exif = Image.new("RGB", (80, 60), BLUE), Image.Exif()
    photo.paste(MAGENTA, (0, 0, 40, 60))
    exif[0x0112] = 6
    photo.save(tmp_path / "turned.jpg", exif=exif)
    shown = tom(art, deck)
    assert share_of(MAGENTA, shown.subsurface(20, 20, 60, 20)) == 1
    assert shown.get_at((50, 7)) == (255, 255, 255, 255)
    assert shown.get_at((3, 3)).a == 0
    drawing = Image.new("RGBA", (400, 400))
    drawing.paste(BLUE, (20, 20, 30, 80))
    drawing.paste(BLUE, (20, 70, 80, 80))
    drawing.save(tmp_path / "drawing.png")
    shown = tom(art, write_deck(tmp_path, "drawing.png"))
    assert share_of(BLUE, shown.subsurface(5, 10, 8, 80)) == 1
    assert shown.get_at((60, 40)).a == 0


@pytest.mark.parametrize("mishap", [os.unlink, lambda file: file.write_bytes(b"oops")])
def test_a_card_whose_picture_is_lost_shows_its_made_face(mishap, tmp_path, art):
    new_match(PURRFECT, deck=write_deck(tmp_path, photo="cat.jpg")).save(tmp_path / "match.jsonl")
    mishap(tmp_path / "cat.jpg")
    deck = load_match(tmp_path / "match.jsonl").setup.deck
    lost, made = (Faces(deck, load_words(), folders) for folders in ([tmp_path], []))
    assert pixels(art, lost.cards["tom"].picture, (96, 96)) == pixels(
        art, made.cards["tom"].picture, (96, 96)
    )
    photos = (faces.snapshots["party"].photo for faces in (lost, made))
    assert len({pixels(art, photo, (128, 96)) for photo in photos}) == 1


def test_a_stored_photo_reads_files_only_from_trusted_folders(tmp_path, art):
    deck = write_deck(tmp_path / "pets", photo="cat.jpg")
    stored = photo_key(read_deck(deck), "party")
    deck.unlink()
    assert share_of(MAGENTA, art.scaled(drawable_photo(stored, [deck.parent]), (80, 60))) == 1
    assert "cat.jpg" not in drawable_photo(stored, [tmp_path / "decks"])
    for odd in ("", "{", "photos/../x", json.loads(stored)["file"], "[" * 9999, "\ud800"):
        assert drawable_photo(odd, [tmp_path]) == "photos/unknown"


def test_a_photo_that_was_stored_long_ago_still_shows_its_sitters():
    stored = '{"id":"tea","number":7,"sitters":[{"kind":"friend","id":"bunny","number":3}]}'
    assert "friends/bunny" in shapes(spelt_by(drawable_photo(stored, [])))


def test_a_deck_is_copied_once_with_its_pictures_and_a_lost_one_is_put_back(tmp_path):
    def add(deck):
        return add_toml(deck, tmp_path / "decks", DECK_FILE.files(deck))

    ours, theirs = write_deck(tmp_path / "ours"), write_deck(tmp_path / "theirs", colour=BLUE)
    copy = add(ours)
    assert add(theirs) != copy
    copy.with_name("cat.jpg").unlink()
    assert add(ours) == add(copy) == copy
    by_hand = write_deck(tmp_path / "decks")
    assert add(by_hand) == by_hand
    assert files_in(tmp_path / "decks") == [
        *("cat.jpg", "pets-2/cat.jpg", "pets-2/pets-2.toml"),
        *("pets.toml", "pets/cat.jpg", "pets/pets.toml"),
    ]


def test_a_large_dropped_deck_is_copied_between_frames_and_shows_without_its_folder(
    launch, tmp_path, monkeypatch
):
    may_copy = threading.Event()
    monkeypatch.setattr(bringing_in, "_FEW_BYTES", 0)
    monkeypatch.setattr(bringing_in, "add_toml", lambda *to: may_copy.wait(5) and add_toml(*to))
    game, deck = launch(size=(480, 270)), write_deck(tmp_path / "stick")
    deck.write_text(deck.read_text().replace('"tom"', '"gift"').replace('"friend"', '"item"'))
    # A need that is no picture gets it the whole rulebook, and not the little ones'.
    deck.write_text(deck.read_text().replace("needs = [", 'needs = ["any-item", '))
    game.stage.go.open(deck)
    game.frame()
    assert isinstance(game.top, bringing_in.CopyingSheet)
    may_copy.set()
    game.until(lambda: threading.Event().wait(0.01) or isinstance(game.top, PurrfectSetUp))
    shutil.rmtree(deck.parent)
    scene = game.start(new_match(PURRFECT, deck=game.top.deck))
    game.stack.finish_changing()
    assert share_of(MAGENTA, game.picture()) > 0.02
    tabs = [
        each.tab.picture for page in scene.presenter.pages() for each in page.examples if each.tab
    ]
    assert scene.presenter.faces.cards["gift"].picture in tabs


def test_a_match_begun_with_play_keeps_its_pictures_for_later(tmp_path, monkeypatch):
    monkeypatch.setattr(App, "run", lambda _: None)
    deck, out = write_deck(tmp_path / "stick"), tmp_path / "table.png"
    window = ["--size", "480x270", "--data-dir", str(tmp_path / "data")]
    assert main(["play", PURRFECT, "--seats", "2", "--deck", str(deck), "--mute", *window]) == 0
    shutil.rmtree(deck.parent)
    (journal,) = (tmp_path / "data/matches").glob("*.jsonl")
    assert main(["render", str(journal), "--out", str(out), *window]) == 0
    assert share_of(MAGENTA, pygame.image.load(out)) > 0.02


def test_the_table_waits_for_a_picture_that_is_not_read_yet(launch, tmp_path, monkeypatch):
    game, may_read = launch(size=(480, 270), paints_in_background=True), threading.Event()
    monkeypatch.setattr(Art, "read_ahead", lambda *_: may_read.wait(5))
    match = new_match(PURRFECT, deck=write_deck(tmp_path / "data/decks"))
    reading, dealt = ReadingAhead(match.setup.deck, game.stage), Moment(match.view(None))
    bare = replace(dealt.view, spaces=(), row=())
    reading.begin()
    pause, then = reading.paced(bare, [dealt])
    may_read.set()
    assert (pause.view, then) == (bare, dealt)
    assert pause.seconds > 0
