"""A dropped deck goes into the data folder. Many photos take seconds, so a thread copies those."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from game.content.collection import add_toml
from game.content.file_kinds import OwnFile
from game.core.errors import BadFile
from game.files.disk import KB
from game.shell.menus.about import MessageSheet
from game.shell.sheet import ON_SHEET, Sheet
from game.shell.stage import Stage
from game.table.drawing.looks import Puppet
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Place

_FEW_FILES, _FEW_BYTES = 12, 16 * KB * KB


def bring_in(stage: Stage, own: OwnFile, path: Path, then: Callable[[Path], object]) -> None:
    """`then` is given the copy. Raises `BadFile`."""
    named = own.files(path)
    copy = partial(add_toml, path, stage.folders.own(own.kind), named)
    if len(named) <= _FEW_FILES and sum(map(os.path.getsize, named)) <= _FEW_BYTES:
        then(copy())
    else:
        stage.go.home()
        stage.stack.push(CopyingSheet(stage, copy, then))


class CopyingSheet(Sheet):
    size = (900.0, 470.0)
    closable = False

    def __init__(
        self, stage: Stage, copy: Callable[[], Path], then: Callable[[Path], object]
    ) -> None:
        super().__init__(stage, stage.words("notice.copying"), "icons/camera")
        copier = ThreadPoolExecutor(1, "copier")
        self._copy, self._then = copier.submit(copy), then
        copier.shutdown(wait=False)

    def contents(self, room: Box) -> Iterator[Place]:
        yield Place("cat", Puppet("cat/sit"), room.fit(1, 1), ON_SHEET, mood=Mood.THINKING)

    def update(self, seconds: float) -> None:
        if not self._copy.done():
            return
        self.put_away()
        try:
            self._then(self._copy.result())
        except BadFile as error:
            sheet = MessageSheet(self.stage, self.words("notice.bad-file"), str(error))
            self.stage.stack.push(sheet)
