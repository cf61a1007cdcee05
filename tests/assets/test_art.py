"""The committed images are exactly those that the drawings make."""

import json

import pytest

from game import paths
from game.files.pictures import read_picture
from game.games.night.rules.toys import TOYS
from game.games.purrfect.content.decks import default_deck
from game.games.purrfect.scene.faces import Faces
from game.table.drawing.art import Art
from game.text.words import load_words
from scripts import bake_art
from scripts.bake_puppets import RIG

SQUARE = '<rect width="4" height="4"/>'
DOT = '<circle r="3"/>'


def name_of(image):
    return image.relative_to(bake_art.ART).as_posix()


def stale_images():
    return [name_of(image) for svg, image in bake_art.bakes([]) if bake_art.is_stale(svg, image)]


def orphaned_images():
    expected = {image for _, image in bake_art.bakes([])}
    for rig in [image for image in expected if image.name == RIG]:
        parts = json.loads(rig.read_text())["parts"]
        expected |= {rig.with_name(f"{part['name']}.webp") for part in parts}
    return sorted(name_of(image) for image in set(bake_art.ART.rglob("*.*")) - expected)


def draw(path, shapes):
    path.parent.mkdir(parents=True, exist_ok=True)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">\n{shapes}\n</svg>'
    path.write_bytes(svg.encode())


@pytest.fixture
def drawings(tmp_path, monkeypatch):
    """A freshly baked set apart from the real one: a toy, and a card that places a part."""
    folder = tmp_path / "drawings"
    monkeypatch.setattr(bake_art, "DRAWINGS", folder)
    monkeypatch.setattr(bake_art, "ART", tmp_path / "art")
    draw(folder / "toys/ball.svg", SQUARE)
    draw(folder / "parts/badge.svg", SQUARE)
    draw(folder / "cards/back.svg", '<image href="../parts/badge.svg" width="8" height="8"/>')
    for drawing, image in bake_art.bakes([]):
        bake_art.bake(drawing, image)
    return folder


def test_no_image_is_stale():
    assert list(bake_art.bakes([])), "no drawings were found"
    assert stale_images() == [], "run scripts/bake_art.py"


def test_no_image_is_orphaned():
    assert orphaned_images() == [], "these images have no drawing: delete them"


def test_editing_a_toy_makes_its_picture_and_its_lines_stale(drawings):
    draw(drawings / "toys/ball.svg", DOT)
    assert stale_images() == ["toys/ball.webp", "toy-lines/ball.webp", "big-toys/ball.webp"]


def test_editing_a_part_makes_the_picture_that_places_it_stale(drawings):
    draw(drawings / "parts/badge.svg", DOT)
    assert stale_images() == ["cards/back.webp"]


def test_a_drawing_that_was_never_baked_is_stale(drawings):
    draw(drawings / "cards/front.svg", DOT)
    assert stale_images() == ["cards/front.webp"]


def test_windows_line_endings_make_nothing_stale(drawings):
    ball = drawings / "toys/ball.svg"
    ball.write_bytes(ball.read_bytes().replace(b"\n", b"\r\n"))
    assert stale_images() == []


def test_deleting_a_drawing_orphans_its_images(drawings):
    (drawings / "toys/ball.svg").unlink()
    assert orphaned_images() == ["big-toys/ball.webp", "toy-lines/ball.webp", "toys/ball.webp"]


def test_every_card_and_toy_has_its_own_picture():
    art = Art(paths.assets() / "art", read_picture)
    faces = Faces(default_deck(), load_words())
    pictures = [face.picture for face in faces.cards.values()] + [
        face.photo for face in faces.snapshots.values()
    ]
    assert [key.partition("/")[2] for key in pictures] == [*faces.cards, *faces.snapshots]
    assert all(art.has(f"{group}/{toy}") for toy in TOYS for group in ("toys", "toy-lines"))
