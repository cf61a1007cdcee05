"""The errors that all layers share."""

from os import PathLike


class IllegalMove(Exception):
    """The rules refuse a command. `reason` is a key under `refusal.` in the catalogue."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class NotACommand(IllegalMove, TypeError):
    """What was played is no command, or holds a value of the wrong type."""

    def __init__(self, cause: str) -> None:
        super().__init__("not-a-command")
        self.args = (cause,)


class BadSetup(ValueError):
    """No match can start with these seats or options."""


class BadFile(Exception):
    """A file cannot be used. `place` is where in it, or "" for the file as a whole."""

    def __init__(self, path: str | PathLike[str], place: str, cause: str) -> None:
        super().__init__(path, place, cause)
        self.path = path
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        parts = self.path, self.place, self.cause
        return harmless(": ".join(str(part) for part in parts if part))


def harmless(line: str) -> str:
    """A file's own text may be quoted in a message, and must not drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
