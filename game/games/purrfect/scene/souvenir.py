"""Each visitor's best Snapshot, large and alive, with their own animal in it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from game.games.purrfect.rules.cards import Deck
from game.games.purrfect.rules.setup import Setup
from game.games.purrfect.rules.view import View
from game.shell.album.contents import Thing, thing_of
from game.shell.album.prints import PRINT, Print, window_of
from game.shell.playing.presenter import Playing
from game.shell.seating import FIGURE
from game.shell.visitors.souvenir import FILM, Souvenir, film
from game.storage.family import Find
from game.table.drawing.looks import Puppet
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Grip, Place
from game.table.theme import Layer

# As large as a photo can be drawn at 4K.
_LARGEST = Box(0, 0, *PRINT).scaled(880 / PRINT[0])


def best_photos(deck: Deck, view: View, seats: Sequence[int]) -> dict[int, str]:
    """All differ where they can. Whoever took none is put in one that nobody else shows."""
    best: dict[int, str] = {}

    def merit(card: str) -> tuple[bool, int]:
        return card not in best.values(), deck.snapshot(card).stars

    spare = [*filter(None, view.row), *deck.snapshots_by_id]
    # Those with the least choice go first, and those with none last.
    for seat in sorted(
        seats, key=lambda seat: len(set(view.players[seat].snapshots)) or len(spare)
    ):
        best[seat] = max(reversed(view.players[seat].snapshots or spare[::-1]), key=merit)
    return dict(sorted(best.items()))


def souvenir_of(scene: Playing[Setup, View]) -> Souvenir:
    stage, match = scene.stage, scene.host.match
    deck, photos = match.setup.deck, {}
    for seat, card in best_photos(deck, match.view(None), scene.host.people).items():
        if photo := thing_of(stage, match.game.name, Find(card, deck.snapshot(card).name)):
            photos[seat] = photo
    title = stage.words("prompt.your-photo" if len(photos) == 1 else "prompt.your-photos")
    return Souvenir(stage, scene.host, title, partial(_lay_out, scene, photos))


def _lay_out(
    scene: Playing[Setup, View], photos: Mapping[int, Thing], room: Box
) -> Iterator[Place]:
    cells = room.inset(70, 10).grid(len(photos), *_LARGEST.size, 56)
    for (seat, photo), box in zip(photos.items(), cells, strict=True):
        person, z = scene.people[seat], Layer.PIECES
        hat = "props/crown" if seat in scene.host.match.winners else person.hat
        animal, window = Puppet(person.figure, hat), window_of(box)
        grip = Grip(partial(scene.stage.say, photo.name), idle=True)
        yield Place(("print", seat), Print(photo, animal), box, z, rise=7, fixed=True)
        yield Place(
            ("photo", seat), Puppet(photo.picture, guest=animal), window, z + 1, grip=grip,
            fixed=True, mood=Mood.DELIGHTED,
        )  # fmt: skip
        yield film(window)
        # Their standee at its corner says whose it is.
        side = 0.27 * box.width
        spot = Box.square(box.left + 0.04 * side, box.bottom - 0.38 * side, side)
        yield Place(
            ("owner", seat), Puppet(person.figure, hat, punched=True),
            spot.fit(*FIGURE), FILM + 1, rise=11, grip=Grip(idle=True), mood=Mood.EAGER,
        )  # fmt: skip
