from argparse import Namespace

from game.cli.arguments import check_real_masks, game_options
from game.games import GAMES
from game.host.opening import new_match


def run(arguments: Namespace) -> int:
    check_real_masks(arguments, arguments.game)
    options = game_options(arguments)
    seats = GAMES[arguments.game].rules.usual_seats if arguments.seats is None else arguments.seats
    match = new_match(GAMES, arguments.game, seats, arguments.seed, options)
    # Imported only now, so that a mistake is answered at once.
    from game.cli.opening import run_at_home

    if arguments.seats:
        return run_at_home(arguments, lambda home: home.start(match))
    if arguments.seed is not None:
        options["seed"] = arguments.seed
    return run_at_home(arguments, lambda home: home.set_up(arguments.game, options))
