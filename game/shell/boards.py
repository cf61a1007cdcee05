"""The boards that a set-up offers."""

from collections.abc import Sequence
from pathlib import Path

from game.content.collection import own_boards
from game.content.maps import builtin_board, read_map
from game.core.board import Board
from game.core.errors import BadFile
from game.host.playable import plans_of
from game.shell.stage import Stage


def boards_for(stage: Stage, game: str, ours: Sequence[str], given: object) -> list[Board]:
    """The given map, ours and the family's own. One that cannot be played is named in a notice."""
    plans = plans_of(stage.games)
    boards = [read_map(given, plans).board] if isinstance(given, Path) else []
    boards += [builtin_board(plans[game], name) for name in ours]
    for path in own_boards(stage.folders.boards):
        try:
            boards.append(read_map(path, plans).board)
        except BadFile as error:
            stage.notices.show(str(BadFile(path.name, error.place, error.cause)))
    return [board for board in dict.fromkeys(boards) if board.game == game]


def label_of(board: Board, stage: Stage) -> str:
    """What the settings remember it by. A family's own map may have the name of one of ours."""
    plan = stage.games[board.game].maps
    is_ours = board.name in plan.ours and board == builtin_board(plan, board.name)
    return board.name if is_ours else f"{board.name}.tmx"


def board_labelled(label: str, boards: Sequence[Board], stage: Stage) -> Board:
    """The first, if that one has gone."""
    return next((board for board in boards if label_of(board, stage) == label), boards[0])
