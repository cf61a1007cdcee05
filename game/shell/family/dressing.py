"""Making a player, or dressing one: an animal, a colour, a name and a hat."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.core.seats import COLOURS, PORTRAITS, Seat, storable
from game.shell.album.contents import hats_of
from game.shell.bar import Prompt
from game.shell.bar_room import below_bar
from game.shell.family import changes
from game.shell.menus.gate import behind_the_gate
from game.shell.menus.keyboard import KeyboardSheet
from game.shell.people import colour_named
from game.shell.seating import FIGURE, NameTag, lay_rug
from game.shell.side_table import SideTable
from game.shell.stage import Stage
from game.storage.family import Member
from game.table import theme
from game.table.drawing.looks import Picture, Puppet
from game.table.drawing.materials import Cloth, Dyed
from game.table.furnishing import askew
from game.table.geometry import Box, Frame
from game.table.motion.acting import Mood
from game.table.motion.place import Action, Grip, Key, Place
from game.table.theme import Layer
from game.table.widgets import Tick, button

# The rug, the name, the animals, the wool, the hats and the button.
_WIDE = (
    Box(390, 400, 590, 590), Box(390, 790, 520, 110), Box.between(780, 20, 1860, 480),
    Box.between(780, 500, 1860, 650), Box.between(780, 690, 1590, 920), Box(1750, 810, 230, 230),
)  # fmt: skip
_UPRIGHT = (
    Box(540, 290, 540, 540), Box(540, 610, 520, 110), Box.between(40, 700, 1040, 1160),
    Box.between(30, 1180, 1050, 1330), Box.between(40, 1380, 760, 1660), Box(920, 1520, 230, 230),
)  # fmt: skip
_JOY_SECONDS = 1.0


class Dressing(SideTable):
    """It lies over the scene that asked for it. The looks are kept when the tick is pressed."""

    way_back = "previous"

    def __init__(
        self,
        stage: Stage,
        who: Member | Seat,
        done: Callable[[Member], object],
        seat: int = 0,
        **known: object,
    ) -> None:
        """A `Seat` is a guest, who becomes a player. They bring the colour of the seat with that
        number if it is free, and all that is `known`."""
        super().__init__(stage)
        self._done, self._known = done, known
        self._member = who if isinstance(who, Member) else None
        animal, colour = stage.family.spare_looks(seat)
        self._look = self._member or Member(key="", portrait=who.portrait or animal, colour=colour)
        self._hats = hats_of(stage, self._member) if self._member else []
        self._joy = 0.0

    def update(self, seconds: float) -> None:
        before, self._joy = self._joy, self._joy - seconds
        if before > 0 >= self._joy:
            self.refresh()

    def prompt(self) -> Prompt:
        return Prompt(self._words("set-up.dressing"), "icons/person")

    def contents(self, area: Box) -> Iterator[Place]:
        plan, size = (_WIDE, (1920, 980)) if area.width > area.height else (_UPRIGHT, (1080, 1730))
        frame = Frame.fitting(*size, below_bar(area))
        rug, tag, animals, wool, hats, done = (frame(*box.centre, *box.size) for box in plan)
        yield from self._player(rug, tag)
        for name, cell in zip(PORTRAITS, animals.grid(len(PORTRAITS), 240, 220, 14), strict=True):
            figure = Puppet(f"figures/{name}", punched=True)
            said = self._words.name(name)
            yield from self._choice("portrait", name, figure, cell.scaled(0.9).fit(*FIGURE), said)
        for name, cell in zip(COLOURS, wool.grid(len(COLOURS), 128, 128, 4), strict=True):
            ball = Dyed("props/wool", theme.wool(colour_named(name)))
            yield from self._choice("colour", name, ball, cell, self._words.name(f"colour-{name}"))
        if self._hats:
            yield Place("cloth", Cloth(), hats, Layer.FURNITURE, -1, rise=2)
            cells = hats.inset(20).grid(len(self._hats) + 1, 190, 150, 8)
            for name, cell in zip(("", *self._hats), cells, strict=True):
                hat = Picture(f"hats/{name}" if name else "icons/no-hat")
                said = self._words.name(f"hat-{name}") if name else self._words("button.no-hat")
                yield from self._choice("hat", name, hat, cell, said)
        name = self._words("button.its-me")
        yield button("its-me", done, "done", self._finish, name, colour=theme.BUTTER, glows=True)

    def _player(self, rug: Box, tag: Box) -> Iterator[Place]:
        look = self._look
        yield lay_rug(
            "rug", colour_named(look.colour if look.colour in COLOURS else COLOURS[0]), rug
        )
        hat = f"hats/{look.hat}" if look.hat in self._hats else ""
        yield Place(
            ("player", self._animal), Puppet(f"figures/{self._animal}", hat, punched=True),
            rug.scaled(0.68).fit(*FIGURE), rise=14, grip=Grip(idle=True), hops=True,
            material="wood", origin=("portrait", self._animal),
            mood=Mood.DELIGHTED if self._joy > 0 else Mood.CONTENT,
        )  # fmt: skip
        # Only a grown-up changes a name that has been given.
        is_named = bool(self._member and self._member.name)
        name = self._stage.kit.sprites.lettering.legible(look.name)
        text = name or self._words("button.your-name")
        ask = partial(behind_the_gate, self._stage, self._ask_the_name)
        grip = Grip(ask if is_named else self._ask_the_name, speech=(text,))
        yield Place("name", NameTag(text, "lock" if is_named else "pencil"), tag, rise=3, grip=grip)

    @property
    def _animal(self) -> str:
        return self._look.portrait if self._look.portrait in PORTRAITS else PORTRAITS[0]

    def _choice(
        self, part: str, name: str, look: Picture | Puppet | Dyed, box: Box, said: str
    ) -> Iterator[Place]:
        key: Key = part, name
        chosen = getattr(self._look, part) == name
        tap: Action = partial(self._choose, said, **{part: name})
        glow, angle = theme.GLOW if chosen else None, 0 if part == "portrait" else 2 * askew(name)
        yield Place(key, look, box, angle=angle, rise=6, glow=glow, grip=Grip(tap, speech=(said,)))
        if chosen:
            tick = Box.square(box.right - 12, box.top + 18, 52)
            yield Place(("tick", part), Tick(), tick, Layer.PIECES + 1, rise=3)

    def _choose(self, said: str, **parts: object) -> None:
        self._look, self._joy = replace(self._look, **parts), _JOY_SECONDS
        self._stage.say(said)
        self.refresh()

    def _ask_the_name(self) -> None:
        def named(name: str) -> None:
            self._look = replace(self._look, name=storable(name))
            if self._member and self._member.name not in ("", name):
                changes.rename(self._stage, self._member, name)
                self._member = replace(self._member, name=self._look.name)

        picture = f"portraits/{self._animal}"
        self._stage.stack.push(KeyboardSheet(self._stage, picture, self._look.name, named))

    def _finish(self) -> None:
        family, look = self._stage.family, self._look
        if member := self._member:
            parts = ("name", "portrait", "colour", "hat")
            changed = (part for part in parts if getattr(look, part) != getattr(member, part))
            family.change(member, **{part: getattr(look, part) for part in changed})
        else:
            # Whoever types a player's name means that player.
            namesake = family.named(look.name)
            member = namesake or family.make(look.name, look.portrait, look.colour, **self._known)
        self.put_away()
        self._done(member)
