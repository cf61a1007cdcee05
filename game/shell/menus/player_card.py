"""One of the family's players as a parent sees them: a face, a name, and what they have."""

from collections import Counter

from game.shell.people import Person, person_of
from game.shell.stage import Stage
from game.storage.family import Member
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.drawing.materials import paper


class PlayerCard(Look, frozen=True):
    person: Person
    counts: str

    def paint(self, canvas: Canvas) -> None:
        paper(canvas, canvas.box, 14, theme.mix(self.person.colour, theme.WHITE, 0.75))
        room = canvas.box.inset(10)
        face, words = room.cut_left(room.height, 12)
        name, counts = words.cut_top(0.5 * words.height)
        canvas.look(self.person.face, face)
        canvas.text(self.person.name, name, 34, align="left")
        canvas.text(self.counts, counts, 24, bold=False, align="left", lines=2)

    @property
    def outline(self) -> Look:
        return Shape(0.12)


def card_of(member: Member, stage: Stage) -> PlayerCard:
    album, words, found = stage.family.album(member), stage.words, Counter[str]()
    for game in stage.games.values():
        if game.keepsakes:
            found[game.keepsakes.kind] += len(album.of(game.name))
    finds = (words(f"players.{kind}", count) for kind, count in found.items())
    counts = words.listed([words("players.matches", album.matches), *finds])
    return PlayerCard(person_of(member, stage), counts)
