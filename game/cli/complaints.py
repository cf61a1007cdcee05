"""One plain line on the terminal, or a message box where there is no terminal."""

import os
import stat
import sys
import textwrap
from contextlib import suppress

from game.paths import APP_NAME


def complain(message: str, attended: bool = True) -> None:
    """Nobody would close an unattended program's message box, and it would never be restarted."""
    if sys.stderr:
        print(f"{APP_NAME}: {' '.join(message.splitlines())}", file=sys.stderr)
    if attended and getattr(sys, "frozen", False) and not someone_reads_errors():
        with suppress(Exception):
            import pygame

            pygame.display.message_box("Paws & Masks", _in_lines(message), "error")


def _in_lines(message: str) -> str:
    """X11's message box does not wrap, and would run off a small screen."""
    return textwrap.fill(message, 80, break_on_hyphens=False)


def someone_reads_errors() -> bool:
    try:
        mode = os.fstat(sys.stderr.fileno()).st_mode
    except (AttributeError, OSError, ValueError):
        return False
    return sys.stderr.isatty() or stat.S_ISFIFO(mode) or stat.S_ISREG(mode)
