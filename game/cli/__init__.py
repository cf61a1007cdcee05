"""The command line: one small module for each command."""

import multiprocessing
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game import __version__, paths
from game.cli.arguments import UsageError, parse
from game.cli.complaints import complain, someone_reads_errors
from game.core.errors import BadFile, BadSetup
from game.games import GAMES
from game.storage.crashes import write_crash_log

OK, BAD_FILE, BAD_USAGE, INTERRUPTED = 0, 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        # A name in any script must print on a console that knows only one.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    argv = sys.argv[1:] if argv is None else argv
    data_dir, attended = None, "kiosk" not in argv[:1]
    try:
        arguments = parse(argv)
        data_dir = getattr(arguments, "data_dir", None)
        if missing := paths.missing_files():
            raise FileNotFoundError(f"{missing[0]} is missing; install the game again")
        if arguments.module == "shelf":
            _decode_the_shelf()
        status: int = import_module(f"game.cli.{arguments.module}").run(arguments)
    except (UsageError, BadSetup, BadFile) as error:
        if not (attended or someone_reads_errors()):
            write_crash_log(paths.UserFolders(data_dir).logs, error, __version__)
        complain(str(error), attended)
        return BAD_FILE if isinstance(error, BadFile) else BAD_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return OK
    except Exception as error:
        log = write_crash_log(paths.UserFolders(data_dir).logs, error, __version__)
        complain(f"cannot run: {error}" + (f" (details are in {log})" if log else ""), attended)
        return BAD_FILE
    return status


def _decode_the_shelf() -> None:
    """As a screen of up to 1080p needs it."""
    from game.table.drawing.head_start import begin_to_decode

    keys = "room/wall", "materials/wood", *(game.box for game in GAMES.values())
    begin_to_decode(paths.assets() / "art" / "halves" / f"{key}.webp" for key in keys)
