"""What a scene is handed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from game.core.options import Given
from game.core.seats import Seat
from game.host.live_match import AnyMatch
from game.host.thinker import Thinker
from game.paths import UserFolders
from game.shell.comforts import Comfort, Comforts
from game.shell.errands import Errands
from game.shell.game import Games
from game.shell.gatekeeper import Gatekeeper
from game.shell.narrator import Narrator
from game.shell.notices import Notices
from game.shell.stack import Scene, SceneStack
from game.shell.tongues import Tongues
from game.storage.family import Family
from game.storage.keeper import Keeper
from game.storage.last_game import LastGame
from game.storage.settings import Settings, SettingsStore
from game.table.drawing.surfaces import Size
from game.table.input.cursor import Cursor
from game.table.input.pads import Pads
from game.table.table import Kit

_LARGER_TEXT = 1.25


class Routes(Protocol):
    """Where scenes can lead. A home and a kiosk lead to different places."""

    @property
    def is_public(self) -> bool:
        """Strangers share it, so it offers no settings and no way out."""

    def begin(self) -> None: ...

    def home(self) -> None: ...

    def set_up(self, game: str) -> None: ...

    def start(self, match: AnyMatch, *, dealt: bool = True) -> None:
        """`dealt` is false for a match that is taken up in the middle."""

    def learn(
        self, game: str, seats: Sequence[Seat], options: Given, then: Callable[[], object]
    ) -> None:
        """`options` are those of the set-up that was just made."""

    def open(self, path: Path) -> None: ...

    def replay(self, match: AnyMatch) -> None: ...

    def close_window(self) -> None:
        """Someone has asked the system to close it."""

    def recover(self, log: Path | None) -> None:
        """Goes on after an unexpected exception."""


class Stage:
    go: Routes

    def __init__(
        self,
        games: Games,
        kit: Kit,
        tongues: Tongues,
        store: SettingsStore,
        folders: UserFolders,
        pads: Pads,
    ) -> None:
        self.kit, self.tongues, self.folders, self.pads = kit, tongues, folders, pads
        self.words = tongues.catalogue(tongues.first(store.current.language))
        self.narrator = Narrator(kit.sound, self.words)
        self.games = games
        self.store, self.keeper = store, Keeper(store)
        self.gatekeeper, self.last_game = Gatekeeper(), LastGame(store)
        self.thinker, self.errands = Thinker(), Errands(kit.sprites.painter.in_background)
        self.cursor, self._comforts = Cursor(), Comforts()
        self.stack = SceneStack(kit)
        self.notices = Notices(self.stack, kit)
        self.direct()
        # A saved match can name any file as a picture; only these folders are read.
        self.picture_folders = [folders.boards, folders.own("deck")]
        # `--real-masks`: it outranks the settings for this run, and is never saved.
        self.real_masks_for_now = False
        self.wants_to_quit = False
        self._told_of_disk = False
        kit.name_aloud = self._name_aloud
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        """Those in effect: a visitor's comforts lie over the stored ones."""
        return self._comforts.over(self.store.current)

    @property
    def family(self) -> Family:
        """Nobody, except at home."""
        return self.keeper.family

    def change(self, **settings: object) -> None:
        self.store.change(**settings)
        self._comforts.give_way(*settings)
        self._apply_settings()
        self.stack.lay_out_again()

    def speak(self, language: str) -> None:
        """From now on, without storing it."""
        words = self.tongues.catalogue(language)
        if words.messages is not self.words.messages:
            self.words.become(words)
            self.stack.reword()
        self.tell_of_a_bad_language()

    def choose_language(self, language: str) -> None:
        """A family's choice is kept, and a visitor's is not."""
        self.speak(language)
        if not self.go.is_public:
            self.store.change(language=self.words.language.code)

    def tell_of_a_bad_language(self) -> None:
        fault, self.tongues.fault = self.tongues.fault, None
        if fault:
            self.notices.show(self.words.paragraph(self.words("notice.bad-file"), str(fault)))

    def has_comfort(self, comfort: Comfort) -> bool:
        return self._comforts.is_on(comfort, self.store.current)

    def switch_comfort(self, comfort: Comfort) -> bool:
        """Until `forget_comforts`. False if it was switched only a moment ago, and stays."""
        switched = self._comforts.switch(comfort, self.store.current, self.kit.manners.now)
        if switched:
            self._apply_comforts(refit=comfort is Comfort.LOW_REACH)
        return switched

    def forget_comforts(self) -> None:
        """The visitor has left."""
        settings, was_low = self.settings, self._comforts.low_reach
        self._comforts = Comforts()
        if was_low or settings != self.settings:
            self._apply_comforts(refit=was_low)

    def fit(self, size: Size, fades: bool = False) -> None:
        """To a window of that size."""
        self.kit.sprites.fit(size, self._comforts.low_reach)
        self.stack.fit_again(fades)

    def direct(self, *directors: Scene) -> None:
        """These watch from above, in place of any others."""
        self.stack.set_above(*directors, self.notices)

    def watch_the_disk(self, seconds: float) -> None:
        """One notice for each spell in which it refuses."""
        self.keeper.step(seconds)
        told, self._told_of_disk = self._told_of_disk, self.keeper.failing
        if self.keeper.failing and not told:
            self.notices.show(self.words("notice.cannot-save"))

    def say(self, *sentences: str) -> None:
        """For words that are on the screen anyway."""
        self.narrator.say(*sentences)

    def say_with_caption(self, *sentences: str) -> None:
        self.say(*sentences)
        if self.settings.captions and any(sentences):
            self.notices.caption(self.words.paragraph(*sentences))

    def quit(self) -> None:
        self.wants_to_quit = True

    def _name_aloud(self, words: tuple[str, ...], zoomed: bool) -> None:
        if words and (zoomed or self.settings.speak_focus):
            self.say(*words)

    def _apply_comforts(self, refit: bool) -> None:
        self._apply_settings()
        if refit:
            self.fit(self.kit.sprites.size, fades=True)
        else:
            self.stack.lay_out_again()

    def _apply_settings(self) -> None:
        settings, kit = self.settings, self.kit
        kit.calm, kit.speed = settings.reduced_motion, settings.animation_speed
        kit.sound.music_volume, kit.sound.voice_volume = settings.music, settings.voice
        kit.sound.effects_volume = settings.effects
        self.narrator.says_everything = settings.say_everything
        boost = _LARGER_TEXT if settings.larger_text else 1.0
        if boost != kit.sprites.lettering.boost:
            kit.sprites.lettering.boost = boost
            kit.sprites.forget()
            self.stack.lay_out_again(at_once=True)
