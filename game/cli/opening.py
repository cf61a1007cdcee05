"""What the commands that open a window share."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import closing

from msgspec.structs import replace

from game.app import App, Options
from game.cli.arguments import language_asked_for
from game.content.own_folder import folder_of
from game.games import GAMES
from game.shell.directors.home import Home
from game.text.words import NameSet


def window_options(arguments: Namespace, names: NameSet = "rulebook") -> Options:
    return Options(
        size=arguments.size,
        fullscreen=arguments.fullscreen,
        mute=arguments.mute,
        names=arguments.names or names,
        language=language_asked_for(arguments),
        data_dir=arguments.data_dir,
    )


def run_at_home(arguments: Namespace, first: Callable[[Home], object]) -> int:
    real_masks = getattr(arguments, "real_masks", False)
    options = replace(window_options(arguments), keeps_window=True, real_masks=real_masks)
    with closing(App(GAMES, options, Home)) as app:
        assert isinstance(app.stage.go, Home)
        for option in ("board", "deck"):
            if file := getattr(arguments, option, None):
                app.stage.picture_folders.append(folder_of(file))
        first(app.stage.go)
        app.run()
    return 0
