from argparse import Namespace

from game.cli.arguments import UsageError, game_options
from game.host.live_match import Match


def run(arguments: Namespace) -> int:
    options = game_options(arguments)
    if "head_start" in options and not arguments.seats:
        raise UsageError("--head-start needs --seats")
    seats = 2 if arguments.seats is None else arguments.seats
    match = Match.new(arguments.game, seats, arguments.seed, **options)
    # Imported only now, so that a mistake is answered at once.
    from game.cli.opening import run_at_home

    if arguments.seats:
        return run_at_home(arguments, lambda home: home.start(match))
    if arguments.seed is not None:
        options["seed"] = arguments.seed
    return run_at_home(arguments, lambda home: home.set_up(arguments.game, options))
