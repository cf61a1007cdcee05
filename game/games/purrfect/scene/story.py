"""A match told afterwards: its moves one by one, and its stars round by round."""

from collections.abc import Iterator, Sequence

from game.core.events import Event
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.abilities import stars_of
from game.games.purrfect.rules.setup import Setup
from game.games.purrfect.scene.faces import Faces
from game.games.purrfect.scene.mats import Score
from game.shell.menus.history import Told
from game.shell.people import Face, Person
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.geometry import Box
from game.text.words import Words

_VERBS: dict[type[Event], str] = {
    ev.CardTaken: "took",
    ev.CardDrawn: "drew",
    ev.ActionTaken: "played",
    ev.ActionDrawn: "played",
    ev.CardNapped: "cleared",
    ev.CardLent: "got",
    ev.CardSalvaged: "salvaged",
}


def tell(
    history: Sequence[Event], people: Sequence[Person], faces: Faces, words: Words
) -> Iterator[Told]:
    def told(seat: int, verb: str, picture: str, card: str = "") -> Told:
        return Told(
            people[seat].face, picture, words(f"told.{verb}", player=people[seat].name, card=card)
        )

    for event in history:
        match event:
            case ev.FigurePlaced():
                yield told(event.seat, "placed", "cat/figure")
            case ev.SnapshotTaken():
                face = faces.snapshots[event.card]
                yield told(event.seat, "snapped", face.photo, face.name)
            case ev.SnapshotPassed():
                face = faces.snapshots[event.card]
                yield told(event.receiver, "got", face.photo, face.name)
            case ev.CardDrawn(card=None):
                yield told(event.seat, "drew-unseen", "cards/back-essential")
            case ev.CardLent(card=None):
                yield told(event.seat, "got-unseen", "cards/back-essential")
            case (
                ev.CardTaken() | ev.CardDrawn() | ev.ActionTaken() | ev.ActionDrawn()
                | ev.CardNapped() | ev.CardLent() | ev.CardSalvaged()
            ):  # fmt: skip
                card = faces.cards[event.card or ""]
                yield told(event.seat, _VERBS[type(event)], card.picture, card.name)


def stars_by_round(history: Sequence[Event], setup: Setup) -> tuple[tuple[int, ...], ...]:
    """For each seat, its stars at the start and then after every round."""
    owned: list[list[str]] = [[] for _ in range(setup.seats)]
    columns = []
    for event in history:
        match event:
            case ev.SnapshotTaken():
                owned[event.seat].append(event.card)
            case ev.SnapshotPassed():
                owned[event.receiver].append(owned[event.giver].pop(event.index))
            case ev.RoundBegan() | ev.GameEnded():
                stars = (stars_of(setup.deck, cards) for cards in owned)
                columns.append(
                    [setup.head_start_of(seat) + count for seat, count in enumerate(stars)]
                )
    return tuple(zip(*columns, strict=True))


class Race(Look, frozen=True):
    """A lane for each player, with a star wherever their total changed."""

    faces: tuple[Face, ...]
    stars: tuple[tuple[int, ...], ...]
    heading: str

    def paint(self, canvas: Canvas) -> None:
        box, rounds = canvas.box, len(self.stars[0]) - 1
        canvas.plate(box, 24, theme.CREAM, grain="materials/paper")
        head = Box.at(14, 8, box.width - 28, 38)
        columns = Box.between(116, head.top, head.right - 10, head.bottom).columns(rounds)
        canvas.text(self.heading, Box.at(head.left, head.top, 100, head.height), 26)
        for number, column in enumerate(columns, 1):
            if rounds <= 24 or number % 5 == 0:
                canvas.text(str(number), Box(*column.centre, 60, column.height), 26, theme.SOFT_INK)
        lanes = Box.between(head.left, head.bottom, head.right, box.bottom - 12).rows(
            len(self.faces), 5
        )
        for face, stars, lane in zip(self.faces, self.stars, lanes, strict=True):
            side = min(lane.height, 88)
            canvas.rounded(
                Box(*lane.centre, lane.width, side),
                side / 2,
                theme.mix(face.colour, theme.WHITE, 0.45),
            )
            canvas.look(face, Box.square(lane.left + side / 2, lane.y, side))
            for before, after, column in zip(stars, stars[1:], columns, strict=False):
                if after != before:
                    star = Box.square(column.x, lane.y, min(side, max(44, column.width * 1.3)))
                    canvas.look(Score(after), star)
                else:
                    canvas.rounded(Box.square(column.x, lane.y, 10), 5, theme.WHITE)
