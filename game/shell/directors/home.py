"""Where the scenes lead on a family's computer."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random

from game.content.collection import add_board
from game.content.file_kinds import FileKind, OwnFile, kind_of
from game.content.maps import read_map
from game.core.errors import BadFile
from game.core.options import Given
from game.core.seats import Seat
from game.host.albums import gather, keep_match, welcome_all
from game.host.host import AnyHost, Host
from game.host.live_match import AnyMatch
from game.host.opening import load_match, new_match
from game.host.playable import own_files_of, plans_of
from game.shell.album.news import put_on_new_hats
from game.shell.bar import Control
from game.shell.bringing_in import bring_in
from game.shell.directors.bedtime import Bedtime
from game.shell.directors.demo import Demo
from game.shell.directors.replay import Replay
from game.shell.directors.tutorial import Coach
from game.shell.family.party import note_the_lesson
from game.shell.menus.about import MessageSheet
from game.shell.menus.shelf import ShelfScene
from game.shell.playing.match_scene import table_for
from game.shell.set_up import SetUpScene
from game.shell.sheet import Question
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.shell.unboxing import unbox
from game.storage import library
from game.storage.family import Family
from game.storage.journal_file import InUse
from game.table.input.inputs import Cancel, Input

DEMO_AFTER_SECONDS = 90.0
# Then the shelf comes back and rests, so that a forgotten laptop stays cool.
_DEMO_LASTS_SECONDS = 600.0


class Home(Scene):
    is_public = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.kit)
        self._stage = stage
        self._idle = 0.0
        self._demo: Demo | None = None
        self._question: Question | None = None
        self._agreed = False
        self._bedtime = Bedtime(stage)
        stage.direct(self, self._bedtime)
        # A still picture keeps no settings, and knows no family.
        if stage.store.path:
            stage.keeper.family = Family(stage.folders.family)
        self._has_met_the_family = not stage.store.path

    def begin(self) -> None:
        self.home()

    def home(self) -> None:
        self._leave(
            lambda: self._show(self._bedtime.room() or ShelfScene(self._stage, self._play_again))
        )

    def set_up(self, game: str, given: Given | None = None) -> None:
        self._play(lambda: self._show(self._set_up_scene(game, given or {}), game))

    def start(self, match: AnyMatch, *, dealt: bool = True) -> None:
        def start() -> None:
            folder = self._stage.folders.matches
            # A journal goes only when the albums hold all that was in it.
            self._gather()
            if not self._stage.family.failing:
                library.prune(folder)
            self.resume(match, library.new_journal(folder, match.game.name), dealt)

        self._play(start)

    def resume(self, match: AnyMatch, journal: Path, dealt: bool = False) -> None:
        """Raises `InUse`."""
        host = self._host_of(match)
        self._stage.keeper.watch(host.keep_journal(journal, self._stage.games))
        self._show(table_for(self._stage, host, dealt), match.game.name if dealt else "")

    def learn(
        self, game: str, seats: Sequence[Seat], options: Given, then: Callable[[], object]
    ) -> None:
        stage = self._stage

        def finish() -> None:
            note_the_lesson(stage, game, match.seats)
            then()

        taught, terms, seed = stage.games[game].scenes().lesson(seats, options)
        match = new_match(stage.games, game, taught, seed, terms)
        host = self._host_of(match, lambda: note_the_lesson(stage, game, match.seats))
        self._show(table_for(stage, host, policy=Coach(stage, match, finish)))

    def replay(self, match: AnyMatch) -> None:
        self._play(partial(self._replay, match))

    def open(self, path: Path) -> None:
        self._play(partial(self._open_or_say_why, path))

    def close_window(self) -> None:
        if self._question and self._stage.stack.top is self._question:
            self._stage.quit()  # they insist
        else:
            self._leave(self._stage.quit)

    def recover(self, log: Path | None) -> None:
        stage = self._stage
        self._bedtime.give_back_the_game()
        self.home()
        kept = stage.words("notice.cannot-save" if stage.keeper.failing else "notice.kept")
        text = stage.words.paragraph(kept, stage.words("notice.logged", log=log) if log else "")
        stage.stack.push(MessageSheet(stage, stage.words("notice.oops"), text))

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Cancel):
            self._idle = 0.0
        return False

    def update(self, seconds: float) -> None:
        if self._stage.stack.ready:
            self._meet_the_family()
        before, self._idle = self._idle, self._idle + seconds
        stage = self._stage
        may_show_off = isinstance(stage.stack.top, ShelfScene) and not stage.last_game.is_called
        if before < DEMO_AFTER_SECONDS <= self._idle and may_show_off:
            self._demo = Demo(stage, list(stage.games), Random(), self._show, self._wake)
            stage.direct(self, self._demo)
        elif self._demo and self._idle > DEMO_AFTER_SECONDS + _DEMO_LASTS_SECONDS:
            self.home()

    def _meet_the_family(self) -> None:
        """Their albums can wait until the shelf is on the screen, but no longer."""
        stage, has_met, self._has_met_the_family = self._stage, self._has_met_the_family, True
        if not has_met:
            self._gather()
            for damage in stage.family.damage[:1]:
                stage.notices.show(stage.words("notice.album-set-aside", cause=damage), 15)

    def _gather(self) -> None:
        stage = self._stage
        gather(stage.family, stage.games, stage.folders.matches, stage.settings)

    def _host_of(self, match: AnyMatch, also: Callable[[], object] = tuple) -> AnyHost:
        stage, host = self._stage, Host(match, self._stage.thinker)

        def when_over() -> None:
            keep_match(stage.family, match, host.journal)
            put_on_new_hats(stage, match)
            also()

        welcome_all(stage.family, match)
        host.when_over = when_over
        return host

    def _play(self, go: Callable[[], object]) -> None:
        """Every way to a match comes through here, so that none follows the last game."""
        self._meet_the_family()
        if self._bedtime.allows_more():
            self._leave(go)

    def _leave(self, go: Callable[[], object]) -> None:
        """Every way out of a match comes through here, so that none loses moves unasked."""
        stage = self._stage
        stage.keeper.catch_up()
        if self._agreed or not stage.keeper.failing_in_play:
            go()
            return

        def agree() -> None:
            self._agreed = True
            try:
                go()
            finally:
                self._agreed = False

        if self._question:
            self._question.put_away()
        answers = [
            Control("stay", "heart", None),
            Control("leave", "door", agree),
        ]
        self._question = Question(stage, stage.words("question.unsaved"), "cat/sit", answers)
        stage.stack.push(self._question)

    def _replay(self, match: AnyMatch) -> None:
        replay = Replay(self._stage, match)
        self._show(replay.scene)
        self._stage.direct(self, self._bedtime, replay)

    def _open_or_say_why(self, path: Path) -> None:
        stage = self._stage
        try:
            self._open(path)
        except InUse:
            stage.notices.show(stage.words("notice.in-use"))
        except BadFile as error:
            if self._demo:
                self.home()
            stage.stack.push(MessageSheet(stage, stage.words("notice.bad-file"), str(error)))

    def _wake(self, point: object) -> None:
        self._idle = 0.0
        self.home()

    def _show(self, scene: Scene, from_the_box_of: str = "") -> None:
        self._demo = None
        self._stage.direct(self, self._bedtime)
        unbox(self._stage, from_the_box_of, scene)

    def _set_up_scene(self, game: str, given: Given) -> SetUpScene:
        return self._stage.games[game].scenes().set_up(self._stage, game, given)

    def _play_again(self, game: str) -> None:
        self._set_up_scene(game, {}).begin()

    def _open(self, path: Path) -> None:
        games, folders = self._stage.games, self._stage.folders
        match kind_of(path, own_files_of(games)):
            case FileKind.JOURNAL:
                match = load_match(games, path)
                self.replay(match) if match.over else self.resume(match, path)
            case OwnFile() as own:
                bring_in(
                    self._stage, own, path, lambda copy: self.set_up(own.game, {own.kind: copy})
                )
            case FileKind.MAP:
                board, _, remarks = read_map(path, plans_of(games))
                self.set_up(board.game, {"board": add_board(path, folders.boards, plans_of(games))})
                if remarks:
                    self._stage.notices.show(f"{path.name}: {remarks[0]}", seconds=15)
            case _:
                raise BadFile(path, "", self._stage.words("notice.not-openable"))
