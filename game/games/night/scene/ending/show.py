"""Runs an ending: its clock, its sounds, and the ways on beside it."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.games.night.scene.ending import lost, won
from game.games.night.scene.ending.cast import Cast
from game.games.night.scene.ending.stand import SavedToy
from game.games.night.scene.ending.theatre import Theatre, lay_out_theatre
from game.host.host import AnyHost
from game.shell.bar import Control
from game.shell.good_night import is_the_last_game
from game.shell.playing.results import ResultsSheet
from game.shell.stage import Stage
from game.table.furnishing import lay_the_table
from game.table.geometry import Box
from game.table.motion.place import Grip, Key, Place

# The marks move this often, and the pieces' springs fill in between.
_BEAT = 1 / 20
_ALBUMS_AT_LATEST = 6.0


class Ending(ResultsSheet):
    fills_the_screen = True

    def __init__(self, stage: Stage, host: AnyHost, cast: Cast, offers: Sequence[Control]) -> None:
        title = stage.words(
            "results.saved" if cast.won else "results.stolen", count=len(cast.saved)
        )
        spoken = stage.words("prompt.won" if cast.won else "prompt.lost")
        super().__init__(stage, host, title=title, spoken=spoken, offers=offers)
        self.cast, self._clock = cast, 0.0
        self._play = won.play if cast.won else lost.play
        self._lasts, self._stills, self._cues = (
            (won.LASTS, won.STILLS, won.CUES) if cast.won else (lost.LASTS, lost.STILLS, lost.CUES)
        )
        self.albums_after = min(self._lasts, _ALBUMS_AT_LATEST)
        self.souvenir_after = self._lasts

    @property
    def busy(self) -> bool:
        plays = self._moment < self._lasts and self.stage.stack.top is self
        return super().busy or (plays and not self.table.kit.calm)

    def lay_out(self, area: Box) -> Iterator[Place]:
        theatre, calm = Theatre.on(area), self.table.kit.calm
        yield from lay_the_table(area)
        yield from lay_out_theatre(theatre, self.cast.won, self.headline)
        for place in self._play(theatre, self.cast, self._moment):
            if isinstance(place.key, SavedToy):
                name = partial(self.stage.say_with_caption, self.words.name(place.key.toy))
                place = replace(place, grip=Grip(name, idle=True))
            elif place.key == "idea" and (self.souvenir or is_the_last_game(self.stage)):
                continue  # it is the idea of playing again
            elif place.key == "idea":  # it has a button's picture, so a child will press it
                point = partial(self.table.nudge, self.ways_on()[0].name)
                place = replace(place, grip=Grip(point, idle=True))
            yield replace(place, fixed=True) if calm else place
        yield from self.lay_out_ways(theatre.ways)

    def later_places(self) -> Iterator[Place]:
        for _, moment in self._stills:
            yield from self._play(Theatre.on(self.area), self.cast, moment)
        yield from super().later_places()

    def key_of(self, seat: int, find: str) -> Key:
        return SavedToy(find)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before = self._moment
        self._clock += seconds * self.table.kit.speed
        if self._moment == before:
            return
        self.refresh()
        placed = self.table.pieces.placed
        self.table.life.centre_of_attention = placed["thief"].home
        due = [cue for cue in self._cues if before < cue.seconds <= self._moment]
        # A cut from one still to the next would sound them all at once.
        for cue in due[-1:]:
            self.table.play(cue.sound)
            for key in cue.at:
                self.table.burst(cue.burst, placed[key].position, 9, 860, 72)

    @property
    def _moment(self) -> float:
        if self.table.kit.calm:
            return max(moment for comes, moment in self._stills if comes <= self._clock)
        return min(self._lasts, self._clock // _BEAT * _BEAT)
