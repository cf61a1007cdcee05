"""What the table acts out: a photo being taken, the last round, and how everyone feels."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.games.purrfect.content.maps import SNAPSHOT
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.view import Phase, View
from game.games.purrfect.scene.cards import numbered
from game.games.purrfect.scene.faces import PHOTO_WINDOW
from game.games.purrfect.scene.keys import CAT_FIGURE, AlbumCard, DiscardCard
from game.games.purrfect.scene.layout import Spread
from game.shell.people import Portrait
from game.shell.playing.moments import Moment
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Picture, Puppet, Shape
from game.table.drawing.materials import Cloth, paper
from game.table.geometry import Box, Frame
from game.table.motion.acting import Mood
from game.table.motion.place import Place, turned
from game.table.theme import Layer

STAGED, POSING, DEVELOPING, LAST_ROUND = "staged", "posing", "developing", "last-round"
PHOTO_STEPS = (STAGED, POSING, DEVELOPING)
_STAGE = (740.0, 630.0)


class Pennant(Look, frozen=True):
    text: str

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(100)
        paper(canvas, box, 8, theme.BUTTER)
        flag, words = box.inset(6).cut_top(box.height * 0.52)
        canvas.picture("icons/flag", flag)
        canvas.text(self.text, words, 24, lines=2)

    @property
    def outline(self) -> Look:
        return Shape(0.08)


def is_last_round(view: View) -> bool:
    return view.phase is not Phase.OVER and any(p.stars >= view.target for p in view.players)


def act_out(spread: Spread, moment: Moment[View], last_round: str) -> None:
    _set_moods(spread, moment)
    if isinstance(moment.event, ev.SnapshotTaken) and moment.flourish in PHOTO_STEPS:
        _stage_photo(spread, moment.event, moment)
    elif is_last_round(spread.view):
        spread.add([_pennant(spread, last_round, moment.flourish == LAST_ROUND)])


def _pennant(spread: Spread, text: str, announced: bool) -> Place:
    """It stays on the Snapshots' deck, from which no more will be dealt."""
    deck = spread.spot("snapshot-deck").fit(*SNAPSHOT).moved(-4, -8)
    box = Box(*spread.spot("board").centre, 380, 440) if announced else deck.fit(380, 440)
    z, rise = (Layer.AIR + 20, 14) if announced else (Layer.PIECES + 20, 3)
    return Place("last-round", Pennant(text), box, z, -4, rise=rise, material="card")


def _set_moods(spread: Spread, moment: Moment[View]) -> None:
    view, moods = spread.view, {}
    if view.phase is Phase.LEND:
        moods[view.actor] = Mood.CAUGHT_OUT
    elif view.phase not in (Phase.DEAL, Phase.OVER):
        moods[view.actor] = Mood.THINKING if spread.people[view.actor].is_bot else Mood.EAGER
    match moment.event:
        case ev.SnapshotTaken(seat):
            moods[seat] = Mood.DELIGHTED
            spread.change(CAT_FIGURE, mood=Mood.DELIGHTED)
        case ev.CardLent(seat, lender):
            moods |= {seat: Mood.DELIGHTED, lender: Mood.CAUGHT_OUT}
        case ev.SnapshotPassed(giver, _, receiver):
            moods |= {giver: Mood.CAUGHT_OUT, receiver: Mood.CAUGHT_OUT}
    moods |= dict.fromkeys(view.winners, Mood.DELIGHTED)
    for seat, mood in moods.items():
        spread.change(Portrait(seat), mood=mood, speaks=seat == view.actor)


def photo_props(spread: Spread) -> Iterator[Place]:
    """How the taking of any Snapshot in the row would begin, to be painted ahead."""
    stage, photo = _studio(spread)
    yield _cloth(stage)
    for face in (spread.faces.snapshots[card] for card in spread.view.row if card):
        yield Place(face, replace(face, in_focus=False), photo, rise=7)
        yield from _camera(photo, photo, face, has_clicked=False)


def _studio(spread: Spread) -> tuple[Box, Box]:
    """The cloth, and the card on it."""
    stage = Box(*spread.spot("board").centre, *_STAGE).kept_inside(spread.area)
    return stage, Box(stage.x + 70, stage.y, *SNAPSHOT).scaled(2.05)


def _cloth(stage: Box) -> Place:
    return Place("cloth", Cloth(), stage, Layer.AIR - 3, rise=4, fixed=True)


def _stage_photo(spread: Spread, taken: ev.SnapshotTaken, moment: Moment[View]) -> None:
    """The rules have already discarded the payment, so its cards are the pile's top ones."""
    view, angle = spread.view, spread.mats[taken.seat].angle
    stage, photo = _studio(spread)
    face, owned = spread.faces.snapshots[taken.card], view.players[taken.seat].snapshots
    taking = spread.places[AlbumCard(taken.seat, taken.card, owned.count(taken.card) - 1)]
    window = Frame.fitting(*SNAPSHOT, photo)(*PHOTO_WINDOW.centre, *PHOTO_WINDOW.size)
    staged = [
        _cloth(stage),
        replace(
            taking, look=replace(face, in_focus=False), box=photo, z=Layer.AIR, angle=0, rise=7
        ),
        *_camera(photo, window, face, moment.flourish == DEVELOPING),
    ]
    paid = list(numbered(view.discard))[len(view.discard) - moment.count :]
    cells = Box(photo.left - 112, photo.y, 180, 560).grid(len(paid), 170, 214, 8)
    marks = window.inset(8).moved(0, 18).grid(len(paid), 190, 190, -14)
    named = spread.faces.deck.snapshot(taken.card).needs
    for index, ((card, copy), cell, mark) in enumerate(zip(paid, cells, marks, strict=True)):
        printed = spread.faces.cards[card]
        look = printed if moment.flourish == STAGED else replace(printed, picture="")
        place = spread.places[DiscardCard(card, copy)]
        staged.append(replace(place, look=look, box=cell, z=Layer.AIR + 1, angle=0, opacity=1))
        sitter = Place(
            ("sitter", card, copy), Puppet(printed.picture), mark, Layer.AIR + 88, hops=True,
            start=cell.turned(stage.centre, angle).fit(1, 1), mood=Mood.DELIGHTED, fade_out=0,
        )  # fmt: skip
        if moment.flourish == POSING:
            staged.append(sitter)
        elif moment.flourish == DEVELOPING and card not in named:
            # The printed picture shows only those that it names, so the others line its foot.
            corner = Box.square(window.left + 50 + 84 * index, window.bottom - 46, 100)
            staged.append(replace(sitter, box=corner.kept_inside(window)))
    spread.add(turned((replace(each, grip=None) for each in staged), stage.centre, angle))


def _camera(photo: Box, window: Box, face: Look, has_clicked: bool) -> Iterator[Place]:
    camera = Box.square(photo.right + 30, photo.y + 50 + 14 * has_clicked, 170)
    yield Place("camera", Picture("icons/camera"), camera, Layer.AIR + 90, 12, rise=8)
    if has_clicked:
        flash = Shape(0.0)
        yield Place("flash", flash, window, Layer.AIR + 80, fixed=True, fade_in=0, fade_out=0)
        yield Place("print", face, photo, Layer.AIR + 85, fixed=True, fade_in=0.7, fade_out=0)
