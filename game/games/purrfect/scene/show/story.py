"""What one showing is about: a player, and the photo that they are going to take."""

from random import Random
from typing import NamedTuple

from game.core.seats import PORTRAITS
from game.games.purrfect.content.little import little_deck
from game.games.purrfect.rules.cards import Kind, Snapshot
from game.games.purrfect.scene.chapter import CHAPTER
from game.games.purrfect.scene.faces import Faces
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.looks import Puppet
from game.table.theme import Colour

MUSIC = "purrfect-pick"
CAST = [f"friends/{each}" for each in ("bunny", "dragon", "duckling", "frog", "hedgehog", "panda")]


class Story(NamedTuple):
    faces: Faces
    animal: Puppet
    colour: Colour
    snapshot: Snapshot


def story_of(stage: Stage, random: Random) -> Story:
    faces = Faces(little_deck(), stage.words)
    friends = {card for card, face in faces.cards.items() if face.kind is Kind.FRIEND}
    simple = [
        card for card in faces.deck.snapshots if 1 < len(card.needs) < 4 and friends & {*card.needs}
    ]
    hat = random.choice(CHAPTER.series).hat
    animal = Puppet(f"figures/{random.choice(PORTRAITS)}", f"hats/{hat}")
    return Story(faces, animal, random.choice(theme.SEAT_COLOURS), random.choice(simple))
