"""Some players' standees, close together on one rug."""

from collections.abc import Iterator, Sequence

from game.shell.people import Person
from game.shell.seating import FIGURE
from game.table.drawing.looks import Puppet
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Key, Place

# For each number of them: a standee's height, then each one's place, in widths of the rug.
_HUDDLES = (
    (0.66, ((0.0, -0.06),)),
    (0.54, ((-0.21, -0.05), (0.21, -0.05))),
    (0.43, ((-0.26, 0.05), (0.26, 0.05), (0.0, -0.22))),
    (0.39, ((-0.18, 0.1), (0.18, 0.1), (-0.18, -0.28), (0.18, -0.28))),
    (0.37, ((-0.3, 0.09), (0.0, 0.11), (0.3, 0.09), (-0.16, -0.27), (0.16, -0.27))),
)


def huddle(key: Key, people: Sequence[Person], rug: Box, z: float) -> Iterator[Place]:
    """None hides another's face, so a child can count them. Touches go through to the rug."""
    height, spots = _HUDDLES[len(people) - 1]
    for seat, (person, (across, down)) in enumerate(zip(people, spots, strict=True)):
        box = Box(*rug.centre, *FIGURE).scaled(height * rug.width / FIGURE[1])
        yield Place(
            (key, seat), Puppet(person.figure, person.hat, punched=True),
            box.moved(across * rug.width, down * rug.width), z + down, rise=9, mood=Mood.EAGER,
        )  # fmt: skip
