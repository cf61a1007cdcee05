"""The picture rulebook of Purrfect Pick."""

from game.games.purrfect.content.decks import default_deck
from game.games.purrfect.content.maps import CARD, SNAPSHOT
from game.games.purrfect.scene.faces import Back, Faces, Paw
from game.games.purrfect.scene.mats import Score
from game.shell.menus.rulebook import Page
from game.shell.stage import Stage


def pages(stage: Stage, target: int) -> list[Page]:
    faces = Faces(default_deck(), stage.words, stage.kit.sprites.art)
    card = {name: (face, CARD[0] / CARD[1]) for name, face in faces.cards.items()}
    photo = {name: (face, SNAPSHOT[0] / SNAPSHOT[1]) for name, face in faces.snapshots.items()}
    deck = Back("essential"), CARD[0] / CARD[1]
    return [
        Page("stars", (photo["picnic"], "icons/next", (Score(target), 1.0), "icons/crown")),
        Page("figure", ("cat/figure", "icons/next", (Paw(), 1.0))),
        Page("take", (card["bunny"], "cat/figure", card["cupcake"], deck)),
        Page("snapshot", (card["bunny"], card["cupcake"], "icons/next", photo["picnic"])),
        Page("needs", ("effects/any-friend", "effects/any-item", "effects/pair", card["gift"])),
        Page("actions", (card["nap-time"], card["borrowed"], card["zoomies"], card["pounce"])),
        Page("effects", (photo["ski-trip"], photo["baking-day"], photo["mine-all-mine"])),
        Page("round", (deck, "icons/again", "cat/figure", "icons/next", "portraits/fox")),
    ]
