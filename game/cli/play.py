from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from game.cli.arguments import check_real_masks, game_options
from game.content.collection import add_toml
from game.core.errors import BadFile
from game.core.options import Given
from game.games import GAMES
from game.host.opening import new_match
from game.paths import UserFolders


def run(arguments: Namespace) -> int:
    check_real_masks(arguments, arguments.game)
    options = game_options(arguments)
    seats = GAMES[arguments.game].rules.usual_seats if arguments.seats is None else arguments.seats
    match = new_match(GAMES, arguments.game, seats, arguments.seed, options)
    if kept := _kept_with_pictures(arguments, options):
        options |= kept
        match = new_match(GAMES, arguments.game, seats, arguments.seed, options)
    # Imported only now, so that a mistake is answered at once.
    from game.cli.opening import run_at_home

    if arguments.seats:
        return run_at_home(arguments, lambda home: home.start(match))
    if arguments.seed is not None:
        options["seed"] = arguments.seed
    return run_at_home(arguments, lambda home: home.set_up(arguments.game, options))


def _kept_with_pictures(arguments: Namespace, options: Given) -> dict[str, Path]:
    """Copies in the data folder, since a match that is resumed may read pictures only there."""
    kept = {}
    for own in GAMES[arguments.game].own_files:
        file = options.get(own.kind)
        if isinstance(file, Path) and (named := own.files(file)):
            with suppress(BadFile):  # a full disk never stops play
                folder = UserFolders(arguments.data_dir).own(own.kind)
                kept[own.kind] = add_toml(file, folder, named)
    return kept
