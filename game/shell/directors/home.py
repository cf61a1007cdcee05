"""Where the scenes lead on a family's computer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from game.content.collection import add_board, add_deck
from game.content.file_kinds import FileKind, kind_of
from game.content.maps import read_map
from game.core.rules import BadFile
from game.core.seats import Seat
from game.games.listed import GAMES, PURRFECT
from game.host.host import Host
from game.host.live_match import Match
from game.shell.directors import tutorial
from game.shell.directors.demo import Demo
from game.shell.directors.games import SCENES, table_for
from game.shell.menus.about import MessageSheet
from game.shell.menus.shelf import ShelfScene
from game.shell.playing.replay import Replay
from game.shell.sheet import Question
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.storage import library
from game.storage.journal_file import InUse
from game.table.input.inputs import Cancel, Input
from game.table.motion.place import Action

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
        stage.stack.above.insert(0, self)

    def begin(self) -> None:
        self.home()

    def home(self) -> None:
        self._leave(lambda: self._show(ShelfScene(self._stage, self._play_again)))

    def set_up(self, game: str, given: dict[str, Any] | None = None) -> None:
        self._leave(lambda: self._show(SCENES[game].set_up(self._stage, given or {})))

    def start(self, match: Match, *, dealt: bool = True) -> None:
        def start() -> None:
            folder = self._stage.folders.matches
            library.prune(folder)
            self.resume(match, library.new_journal(folder, match.game), dealt)

        self._leave(start)

    def resume(self, match: Match, journal: Path, dealt: bool = False) -> None:
        """Raises `InUse`."""
        host = Host(match, self._stage.thinker)
        self._stage.keeper.watch(host.keep_journal(journal))
        self._show(table_for(self._stage, host, dealt))

    def learn(self, game: str, then: Callable[[], object]) -> None:
        stage = self._stage

        def finish() -> None:
            stage.change(
                tutorials_done=tuple(dict.fromkeys((*stage.settings.tutorials_done, game)))
            )
            then()

        people = (each for each in stage.settings.last_players.get(game, ()) if not each.bot)
        match = tutorial.first_match(
            game, next((Seat(each.name, each.portrait) for each in people), Seat())
        )
        self._show(table_for(stage, Host(match), guide=tutorial.Coach(stage, match, finish)))

    def replay(self, match: Match) -> None:
        self._leave(partial(self._replay, match))

    def open(self, path: Path) -> None:
        self._leave(partial(self._open_or_say_why, path))

    def close_window(self) -> None:
        if self._question and self._stage.stack.top is self._question:
            self._stage.quit()  # they insist
        else:
            self._leave(self._stage.quit)

    def recover(self, log: Path | None) -> None:
        stage = self._stage
        self.home()
        kept = stage.words("notice.cannot-save" if stage.keeper.failing else "notice.kept")
        text = " ".join([kept, stage.words("notice.logged", log=log) if log else ""])
        stage.stack.push(MessageSheet(stage, stage.words("notice.oops"), text))

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Cancel):
            self._idle = 0.0
        return False

    def update(self, seconds: float) -> None:
        before, self._idle = self._idle, self._idle + seconds
        stage = self._stage
        if before < DEMO_AFTER_SECONDS <= self._idle and isinstance(stage.stack.top, ShelfScene):
            self._demo = Demo(stage, list(GAMES), self._wake, Random())
            stage.stack.above.insert(1, self._demo)
        elif self._demo and self._idle > DEMO_AFTER_SECONDS + _DEMO_LASTS_SECONDS:
            self.home()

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
        answers: list[tuple[str, str, Action]] = [
            ("stay", "heart", tuple),
            ("leave", "door", agree),
        ]
        self._question = Question(stage, stage.words("question.unsaved"), "cat/sit", answers)
        stage.stack.push(self._question)

    def _replay(self, match: Match) -> None:
        replay = Replay(
            self._stage, match, lambda host, guide: table_for(self._stage, host, True, guide)
        )
        self._show(replay.scene)
        self._stage.stack.above.insert(1, replay)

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

    def _show(self, scene: Scene) -> None:
        stack = self._stage.stack
        stack.above[:], self._demo = [self, self._stage.notices], None
        stack.show(scene)

    def _play_again(self, game: str) -> None:
        SCENES[game].set_up(self._stage, {}).begin()

    def _open(self, path: Path) -> None:
        folders = self._stage.folders
        match kind_of(path):
            case FileKind.JOURNAL:
                match = Match.load(path)
                self.replay(match) if match.over else self.resume(match, path)
            case FileKind.DECK:
                self.set_up(PURRFECT, {"deck": add_deck(path, folders.decks)})
            case FileKind.MAP:
                board, _, remarks = read_map(path)
                self.set_up(board.game, {"board": add_board(path, folders.boards)})
                if remarks:
                    self._stage.notices.show(f"{path.name}: {remarks[0]}", seconds=15)
            case _:
                raise BadFile(path, "", self._stage.words("notice.not-openable"))
