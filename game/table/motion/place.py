"""What a scene tells the table: where each piece rests, and what touching it does."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.table import theme
from game.table.drawing.canvas import Look
from game.table.geometry import Box, Point, turn
from game.table.motion.acting import Mood
from game.table.theme import Colour

Key = Hashable
Action = Callable[[], object]


class Target(Struct, frozen=True):
    """Somewhere a piece can be dropped. `meaning` lets a ghost hand find the move it wants."""

    box: Box
    drop: Action
    meaning: Hashable = None
    # Off where a glow would give an answer away.
    glows: bool = True
    # Something round that glows for it, where its own box is a whole stretch of table.
    mark: Box | None = None


class Grip(Struct, frozen=True):
    """What hands can do with a piece.

    A tap calls `tap`. Without one, it sends the piece to its only target, or picks it up for a
    second tap to put down.
    """

    tap: Action | None = None
    targets: tuple[Target, ...] = ()
    # Called when the piece is dropped anywhere else. With it, even a piece with no target lifts.
    refuse: Action | None = None
    # Above 0, it stays wherever it is put, this many times as large, and follows a tap.
    roams: float = 0.0
    # Its tap calls a roaming piece over. It lies still, and yields drags to one that is on it.
    beckons: bool = False
    # However it is dragged, its centre stays in here.
    track: Box | None = None
    # Told the pointer's share of the way across the piece, from 0 to 1, while it is pressed.
    slide: Callable[[float], object] | None = None
    # With this, dragging it sideways turns it over to this look, and then calls `tap`.
    other_side: Look | None = None
    # What lies over the table while a person touches it.
    shows: "Callable[[], Iterable[Place]] | None" = None
    # A large version, shown on hover and on a long press.
    zoom: Look | None = None
    zoom_size: Point = (440, 600)
    # What names it aloud.
    speech: tuple[str, ...] = ()
    # The effect that answers a poke, for a character with a noise of its own.
    call: str = ""
    # Whose move it is to use this, if anyone's in particular.
    seat: int | None = None
    # What a tap does, for a ghost hand.
    meaning: Hashable = None
    # It changes nothing in the game: a poke. Keys and pads pass over it.
    idle: bool = False
    # Quick taps on one spot all count, as on a keyboard.
    repeats: bool = False

    @property
    def lifts(self) -> bool:
        return bool(self.targets or self.refuse or self.roams)

    @property
    def acts(self) -> bool:
        """Whether it is a way forward, and not only something to poke or look at."""
        return not self.idle and bool(self.tap or self.targets or self.roams or self.slide)


class Foil(Struct, frozen=True):
    """A filter over whatever lies under a piece. `visor` is in shares of the piece's size."""

    clear: bool
    visor: Box | None = None
    corner: float = 0.0


class Rider(Struct, frozen=True):
    """A puppet that leaves its print when the piece is lifted. `box` is in widths of the piece."""

    puppet: str
    box: Box
    without: Look


class Place(Struct, frozen=True):
    key: Key
    look: Look
    box: Box
    z: float = theme.Layer.PIECES
    angle: float = 0.0
    # How far it stands off the table, which its shadow shows. At 0 it casts none.
    rise: float = 0.0
    glow: Colour | None = None
    opacity: float = 1.0
    grip: Grip | None = None
    # When one piece vanishes as another of the same kin appears, it is one piece that moved.
    kin: Hashable = None
    # When this changes, the piece turns over to show its new look.
    side: Hashable = None
    thickness: float = 2.0
    # A new piece flies from the piece with this key, after `delay` seconds.
    origin: Key = None
    # Or from here, where it lay in another scene.
    start: Box | None = None
    delay: float = 0.0
    fade_in: float = theme.FADE_SECONDS
    fade_out: float = theme.FADE_SECONDS
    # It fades in at its full size and never springs, as a backdrop should.
    fixed: bool = False
    hops: bool = False
    # The family of sounds that it makes: card, tile, foil, wood or board.
    material: str = ""
    foil: Foil | None = None
    # Instead of showing its look, it dims all under it toward this colour.
    wash: Colour | None = None
    # Instead of covering what is under it, its look is the light that falls there.
    lights: bool = False
    # These three are for a puppet. One that `dozes` does so when nobody plays.
    mood: Mood = Mood.CONTENT
    speaks: bool = False
    dozes: bool = False
    rider: Rider | None = None
    # Nothing under it can be touched.
    blocks: bool = False

    @property
    def footprint(self) -> Box:
        """Its box, turned if the piece faces a player at the side."""
        return self.box.turned(self.box.centre, self.angle)


def turned(places: Iterable[Place], about: Point, degrees: float) -> Iterator[Place]:
    """A group of places, turned as one."""
    for place in places:
        box = place.box.centred(turn(place.box.centre, about, degrees))
        yield replace(place, box=box, angle=place.angle + degrees)
