import io
import os
from argparse import Namespace
from contextlib import closing

import pygame

from game.app import App, Options
from game.cli.arguments import UsageError, check_real_masks, language_asked_for
from game.core.errors import BadFile
from game.files.disk import reason
from game.games import GAMES
from game.host.host import Host
from game.host.live_match import AnyMatch
from game.host.opening import load_match
from game.shell.directors.home import Home
from game.shell.playing.match_scene import table_for


def run(arguments: Namespace) -> int:
    whole = load_match(GAMES, arguments.file)
    check_real_masks(arguments, whole.game.name)
    move = whole.moves if arguments.at is None else arguments.at
    if move > whole.moves:
        raise UsageError(f"--at must be from 0 to {whole.moves} for this match")
    if (arguments.seat or 0) >= len(whole.seats):
        raise UsageError(f"--seat must be from 0 to {len(whole.seats) - 1} for this match")
    if arguments.out.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise UsageError("--out must name a .png or a .jpg file")
    image = io.BytesIO()
    pygame.image.save(_draw(whole.at(move), arguments), image, arguments.out.name)
    try:
        arguments.out.write_bytes(image.getvalue())
    except OSError as error:
        raise BadFile(arguments.out, "", f"it cannot be written: {reason(error)}") from None
    return 0


def _draw(match: AnyMatch, arguments: Namespace) -> pygame.Surface:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    options = Options(
        size=arguments.size,
        mute=True,
        names=arguments.names or "rulebook",
        # The same file gives the same picture on any machine.
        language=language_asked_for(arguments) or "en",
        data_dir=arguments.data_dir,
        real_masks=arguments.real_masks,
        keeps_settings=False,
        paints_in_background=False,
    )
    with closing(App(GAMES, options, Home)) as app:
        app.stage.picture_folders.append(arguments.file.absolute().parent)
        scene = table_for(app.stage, Host(match), dealt=False)
        if arguments.masks_on:
            scene.presenter.wear_masks()
        app.stage.stack.show(scene)
        scene.look_as(arguments.seat)
        app.stage.stack.finish_changing()
        app.draw()
        return app.window.surface.copy()
