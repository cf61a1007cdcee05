import json
import math
import statistics
import sys
from argparse import Namespace
from contextlib import closing
from typing import Any

from msgspec.structs import replace

from game.app import App
from game.cli.arguments import UsageError
from game.cli.opening import window_options
from game.shell.directors.bench import Bench, copy_ms
from game.shell.directors.home import Home


def run(arguments: Namespace) -> int:
    options = replace(
        window_options(arguments), keeps_settings=False, size=arguments.size or (1920, 1080)
    )
    with closing(App(options, Home)) as app:
        app.compositor.redraws_everything = arguments.full_redraw
        bench = Bench(app, app.window.pixels_per_point)
        if arguments.only and arguments.only not in bench.scenarios:
            raise UsageError(f"--only must be one of {', '.join(bench.scenarios)}")
        figures: dict[str, Any] = {"size": app.window.surface.get_size(), "scenarios": {}}
        copies = [copy_ms(app.window.surface)]
        for name in [arguments.only] if arguments.only else bench.scenarios:
            times = sorted(bench.run(name))
            p99 = times[math.ceil(len(times) * 0.99) - 1]
            figures["scenarios"][name] = {
                "median_ms": statistics.median(times),
                "p99_ms": p99,
                "max_ms": times[-1],
                "frames": len(times),
            }
        figures["peak_mb"] = _peak_megabytes()
        figures["copy_in_a_loop_ms"] = copy_ms(app.window.surface, 0.0)
        figures["copy_ms"] = statistics.median([*copies, copy_ms(app.window.surface)])
    print(json.dumps(figures) if arguments.json else _table(figures))
    return 0


def _peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    most = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(most / (1e6 if sys.platform == "darwin" else 1e6 / 1024))


def _table(figures: dict[str, Any]) -> str:
    copy = figures["copy_ms"]
    lines = ["{}x{}: one copy takes {:.2f} ms".format(*figures["size"], copy)]
    lines.append("scenario     median ms  copies    p99 ms  copies    max ms")
    for name, each in figures["scenarios"].items():
        cells = (f"{each[key]:10.2f}{each[key] / copy:8.1f}" for key in ("median_ms", "p99_ms"))
        lines.append(f"{name:12}{''.join(cells)}{each['max_ms']:10.1f}")
    return "\n".join(lines + [f"peak memory: {figures['peak_mb']} MB"] * bool(figures["peak_mb"]))
