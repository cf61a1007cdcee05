"""How the team sees the hidden toys: which masks are offered, and what a tap on a shelf does."""

from collections.abc import Iterator
from functools import partial

from game.games.night.rules.setup import Setup
from game.games.night.rules.toys import HEROES, STORES, Position
from game.games.night.rules.view import Phase, View
from game.games.night.scene import masks
from game.games.night.scene.asking import Masks
from game.games.night.scene.hunt import Hunt
from game.games.night.scene.looking import Looking
from game.games.night.scene.real_masks import real_depth
from game.games.night.scene.shelves import mark_the_unseen
from game.games.night.scene.town import Town, hidden_in, shelves_in
from game.shell.playing.presenter import Playing
from game.table.geometry import Box
from game.table.motion.place import Place
from game.table.widgets import button


class Sight:
    def __init__(self, scene: Playing[Setup, View], looking: Looking, hunt: Hunt) -> None:
        self._scene, self._looking, self._hunt = scene, looking, hunt
        self.wearing = self._has_no_mask = False

    @property
    def real_depth(self) -> int:
        return 0 if self._has_no_mask else real_depth(self._scene.stage)

    @property
    def masks(self) -> Masks:
        return "real" if self.real_depth else "worn" if self.wearing else "held"

    def lay_out(self, town: Town, working: bool, unseen: set[Position]) -> Iterator[Place]:
        moment, clear = self._scene.moments.now, self._scene.stage.settings.clear_foil
        view, worn = moment.view, working and self.wearing
        if self.masks == "real":
            yield from masks.tell_real_masks(town, view.masks_work)
            if self._scene.stage.go.is_public and view.masks_work and view.phase is Phase.LOOK:
                yield self._offer_masks(town)
            return
        if not worn:
            yield from self._in_the_hand(town, working, unseen or set(self._hunt.to_search()))
        hero = HEROES[view.heroes[view.actor]]
        yield from masks.lay_out_worn_mask(
            town.area, hero, worn and moment.flourish != "dusk", clear
        )

    def look_at(self, town: Town, position: Position) -> None:
        needs_no_mask = self.masks != "held" or self._hunt.is_in_plain_view()
        if needs_no_mask and position in self._hunt.to_search():
            self._hunt.hold_the_breath()
        else:
            self._looking.send_a_mask(town, position)

    def _offer_masks(self, town: Town) -> Place:
        """A kiosk's masks may all be in use, or lost."""
        box, name = (
            Box(*town.one("tray").centre, 380, 104),
            self._scene.stage.words("button.no-mask"),
        )
        return button("no-mask", box, "screen-masks", self._use_the_screens, name, labelled=True)

    def _use_the_screens(self) -> None:
        self._has_no_mask = True
        self._scene.refresh()

    def _in_the_hand(self, town: Town, working: bool, wanted: set[Position]) -> Iterator[Place]:
        scene, looking, stage = self._scene, self._looking, self._scene.stage
        plain = self._hunt.is_in_plain_view()
        wanted = wanted if working and scene.a_person_decides else set()
        yield from masks.lay_out_masks(
            town,
            looking.in_use,
            {store for store, _ in wanted if not plain},
            stage.settings.clear_foil,
            stage.words.name("mask"),
            None if working else partial(scene.refuse, "not-by-day"),
            {
                each: partial(self._send, town, each)
                for each in STORES
                if each not in looking.parked
            },
        )
        marked = wanted if plain else wanted & hidden_in(scene.moments.now.view)
        yield from mark_the_unseen(town, marked - looking.seen)

    def _send(self, town: Town, store: int) -> None:
        """To the first of its store's shelves that has something new to show."""
        view, asked, seen = self._scene.moments.now.view, self._hunt.to_search(), self._looking.seen
        own, hidden = (at for at in shelves_in(view) if at[0] == store), hidden_in(view)
        position = min(own, key=lambda at: (at not in asked, at not in hidden, at in seen))
        self._looking.send_a_mask(town, position, store)
