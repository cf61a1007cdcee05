import json
import math
import shutil
import statistics
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypedDict

from msgspec.structs import replace

from game.app import App
from game.cli.arguments import UsageError
from game.cli.opening import window_options
from game.games import GAMES
from game.paths import UserFolders
from game.shell.directors.bench import Bench, copy_ms
from game.shell.directors.home import Home

_TIMES = ("median_ms", "p99_ms", "max_ms")


class Figures(TypedDict):
    size: tuple[int, int]
    scenarios: dict[str, dict[str, float]]
    peak_mb: float | None
    copy_in_a_loop_ms: float
    copy_ms: float


def run(arguments: Namespace) -> int:
    options = replace(window_options(arguments), size=arguments.size or (1920, 1080))
    with (
        _stand_in_for(UserFolders(arguments.data_dir)) as folder,
        closing(App(GAMES, replace(options, data_dir=folder), Home)) as app,
    ):
        app.compositor.redraws_everything = arguments.full_redraw
        bench = Bench(app, app.window.pixels_per_point)
        if arguments.only and arguments.only not in bench.names:
            raise UsageError(f"--only must be one of {', '.join(bench.names)}")
        copies = [copy_ms(app.window.surface)]
        names = [arguments.only] if arguments.only else bench.names
        figures = Figures(
            size=app.window.surface.get_size(),
            scenarios={name: _figures_of(bench, name) for name in names},
            peak_mb=_peak_megabytes(),
            copy_in_a_loop_ms=copy_ms(app.window.surface, 0.0),
            copy_ms=statistics.median([*copies, copy_ms(app.window.surface)]),
        )
    print(json.dumps(figures) if arguments.json else _table(figures))
    return 0


@contextmanager
def _stand_in_for(own: UserFolders) -> Iterator[Path]:
    """The matches and players are really saved, but not among the family's."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        if own.languages.is_dir():
            shutil.copytree(own.languages, UserFolders(folder).languages)
        yield Path(folder)


def _figures_of(bench: Bench, name: str) -> dict[str, float]:
    times = sorted(bench.run(name))
    return {
        "median_ms": statistics.median(times),
        "p99_ms": times[math.ceil(len(times) * 0.99) - 1],
        "max_ms": times[-1],
        "frames": len(times),
        "latest_picture_ms": 1000 * bench.longest_wait,
    }


def _peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    most = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(most / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def _table(figures: Figures) -> str:
    copy = figures["copy_ms"]
    lines = ["{}x{}: one copy takes {:.2f} ms".format(*figures["size"], copy)]
    heads = (f"{key.replace('_', ' '):>10}  copies" for key in _TIMES)
    lines.append(f"{'scenario':15}{''.join(heads)}  latest picture ms")
    for name, each in figures["scenarios"].items():
        cells = (f"{each[key]:10.2f}{each[key] / copy:8.1f}" for key in _TIMES)
        lines.append(f"{name:15}{''.join(cells)}{each['latest_picture_ms']:19.0f}")
    return "\n".join(lines + [f"peak memory: {figures['peak_mb']} MB"] * bool(figures["peak_mb"]))
