"""Every scene, card and prompt in every language, with only the fonts that come with the game."""

import pytest

from game.games.purrfect.content.decks import default_deck
from game.games.purrfect.content.maps import CARD, SNAPSHOT
from game.games.purrfect.scene.faces import CardFace, Faces, SnapshotFace
from game.table.drawing.canvas import Canvas
from game.text.languages import SHIPPED
from game.text.po import read_po
from game.text.words import NAME_SETS
from scripts.gallery import tour
from scripts.matches import NIGHT, PURRFECT, new_match
from tests.layout import faults, faults_in

pytestmark = pytest.mark.parametrize("language", SHIPPED)
SIZES = [(1024, 768), (1920, 1080), (1080, 1920)]


@pytest.fixture(autouse=True)
def only_words(monkeypatch):
    """They are set as ever, and nothing is painted, which takes most of the time."""
    monkeypatch.setattr("game.text.fonts.system_fonts", lambda bold: [])
    monkeypatch.setattr("game.table.drawing.canvas.write", lambda *_: None)
    for stroke in ("put", "picture", "photo", "rounded", "ring", "rim", "texture", "trim"):
        monkeypatch.setattr(Canvas, stroke, lambda *_, **__: None)


def test_no_scene_is_clipped_tiny_or_boxed(launch, language):
    game, painted, found = launch(size=SIZES[0], language=language), set(), {}
    for name in tour(game):
        assert game.stage.words.language.code == language, name
        for size in reversed(SIZES):
            game.stage.fit(size)
            found |= dict.fromkeys(faults(game, painted), f"{name} {size}")
    assert not found, "\n".join(f"{where}: {fault}" for fault, where in found.items())


@pytest.mark.parametrize("names", NAME_SETS)
def test_every_card_holds_its_name_and_its_meaning(launch, language, names):
    game, found = launch(size=(1920, 1080), language=language, names=names), []
    faces, sprites = Faces(default_deck(), game.stage.words), game.app.kit.sprites
    for cards, kind, size in (
        (faces.cards, CardFace, CARD),
        (faces.snapshots, SnapshotFace, SNAPSHOT),
    ):
        for card, face in cards.items():
            for look, box in (face, size), (faces.zoom(card, kind), (440, 600)):
                for writing in sprites.paint(look, tuple(map(round, box))).writings:
                    found += faults_in(writing, look, 1.0, card)
    assert not found, "\n".join(found)


@pytest.mark.parametrize(("name", "seats"), [(PURRFECT, 2), (PURRFECT, 5), (NIGHT, 3)])
def test_whatever_the_table_may_say_can_be_read_in_its_bubble(launch, language, name, seats):
    game, found = launch(size=(1920, 1080), language=language), set()
    scene, words = game.start(new_match(name, seats, 1)), game.stage.words
    folder, sprites = words.language.folder, game.app.kit.sprites
    keys = [key for key, _ in read_po(folder / f"{name}.po", folder) if "~" not in key]
    longest = max(map(words.name, default_deck().snapshots_by_id), key=len)
    said = ("prompt.", "lesson.", "refusal.", "hint.")
    for size in SIZES:
        game.stage.fit(size)
        for sentence in (words(key, card=longest) for key in keys if key.startswith(said)):
            scene._prompter.remark(sentence)  # noqa: SLF001
            place = next(each for each in scene.lay_out(scene.area) if each.key == "prompt")
            for writing in sprites.paint(place.look, sprites.size_of(place.box)).writings:
                found.update(faults_in(writing, place.look, sprites.unit, f"{sentence.key} {size}"))
    assert not found, "\n".join(sorted(found))
