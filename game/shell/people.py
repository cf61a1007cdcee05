"""How each seat looks and what it is called."""

from collections.abc import Sequence

from msgspec import Struct

from game.core.seats import COLOURS, PORTRAITS, Seat
from game.shell.stage import Stage
from game.storage.family import Member
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.theme import Colour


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
    # An art key, if they wear something.
    hat: str = ""

    @property
    def colour(self) -> Colour:
        return self.face.colour

    @property
    def portrait(self) -> str:
        return self.face.picture.removeprefix("portraits/")

    @property
    def figure(self) -> str:
        """The whole animal or robot of which `face` is the portrait."""
        return f"figures/{self.portrait}"


def people_of(seats: Sequence[Seat], stage: Stage) -> list[Person]:
    """The family's players look as they do today, whenever the match began."""
    members = [stage.family.seated(seat) for seat in seats]
    named = [member or seat for member, seat in zip(members, seats, strict=True)]
    spare = (each for each in PORTRAITS if each not in {who.portrait for who in named})
    people: list[Person] = []
    for seat, member, who, colour in zip(seats, members, named, _colours(members), strict=True):
        if seat.bot:
            portrait = f"bot-{'easy' if seat.bot == 'random' else seat.bot}"
        else:
            portrait = who.portrait if who.portrait in PORTRAITS else next(spare)
        usual = stage.words.name(portrait)
        # A name that no font covers gives way to the portrait's.
        name = stage.kit.sprites.lettering.legible(who.name) or usual
        face = Face(f"portraits/{portrait}", colour)
        spoken = usual if name == usual else ""
        twins = sum(person.spoken == spoken for person in people) if spoken else 0
        shown = stage.words("join.twin", player=name, number=twins + 1) if twins else name
        hat = f"hats/{member.hat}" if member and not seat.bot else ""
        hat = hat if stage.kit.sprites.art.has(hat) else ""
        people.append(Person(shown, face, spoken, bool(seat.bot), hat))
    return people


def person_of(member: Member, stage: Stage) -> Person:
    return people_of([member.seat], stage)[0]


def colour_named(name: str) -> Colour:
    return theme.SEAT_COLOURS[COLOURS.index(name)]


def _colours(members: Sequence[Member | None]) -> list[Colour]:
    """Each has their own, unless it is taken. No two seats share one."""
    given: dict[int, str] = {}
    for seat, member in enumerate(members):
        if member and member.colour in COLOURS and member.colour not in given.values():
            given[seat] = member.colour
    for seat in range(len(members)):
        spare = (each for each in COLOURS[seat:] + COLOURS if each not in given.values())
        given.setdefault(seat, next(spare, COLOURS[0]))
    return [colour_named(given[seat]) for seat in range(len(members))]
