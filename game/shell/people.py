"""How each seat looks and what it is called."""

from collections.abc import Sequence

from msgspec import Struct

from game.core.seats import Seat
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.theme import Colour

PORTRAITS = ("fox", "bear", "mouse", "pig", "koala", "lion", "penguin", "puppy")


class Face(Look, frozen=True):
    """A portrait on a disc of its seat's colour."""

    picture: str
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(100)
        canvas.rounded(box, 50, theme.wool(self.colour))
        canvas.rounded(box.inset(10), 40, theme.mix(self.colour, theme.WHITE, 0.6))
        canvas.picture(self.picture, box.inset(10).moved(0, -1))

    @property
    def outline(self) -> Look:
        return Shape(0.5)


class Portrait(Struct, frozen=True):
    """The key of a seat's face, which every game lays on its table."""

    seat: int


class Person(Struct, frozen=True):
    name: str
    face: Face
    # What the recorded voice can call them.
    spoken: str
    is_bot: bool

    @property
    def colour(self) -> Colour:
        return self.face.colour

    @property
    def figure(self) -> str:
        """The whole animal or robot of which `face` is the portrait."""
        return self.face.picture.replace("portraits/", "figures/")


def people_of(seats: Sequence[Seat], stage: Stage) -> list[Person]:
    spare = (each for each in PORTRAITS if each not in {seat.portrait for seat in seats})
    people: list[Person] = []
    for index, seat in enumerate(seats):
        if seat.bot:
            portrait = f"bot-{'easy' if seat.bot == 'random' else seat.bot}"
        else:
            portrait = seat.portrait if seat.portrait in PORTRAITS else next(spare)
        usual = stage.words.name(portrait)
        # A name that no font covers gives way to the portrait's.
        name = stage.kit.sprites.lettering.legible(seat.name) or usual
        face = Face(f"portraits/{portrait}", theme.SEAT_COLOURS[index % len(theme.SEAT_COLOURS)])
        spoken = usual if name == usual else ""
        twins = sum(person.spoken == spoken for person in people) if spoken else 0
        shown = stage.words("join.twin", player=name, number=twins + 1) if twins else name
        people.append(Person(shown, face, spoken, bool(seat.bot)))
    return people
