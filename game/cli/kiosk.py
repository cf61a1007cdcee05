import os
import socket
import time
from argparse import Namespace
from contextlib import closing, suppress

from msgspec.structs import replace

from game.app import App
from game.cli.complaints import complain
from game.cli.opening import window_options
from game.games import GAMES
from game.paths import UserFolders
from game.shell.directors.kiosk import Kiosk
from game.storage.kiosk_file import KioskFile

_HEARTBEAT_SECONDS = 2.0


def run(arguments: Namespace) -> int:
    file = KioskFile(arguments.config, GAMES, UserFolders(arguments.data_dir).data)
    if file.fault:
        complain(f"{file.fault}; the last good version is in use", attended=False)
    options = window_options(arguments, file.config.names)
    if options.fullscreen is None:
        options = replace(options, fullscreen=options.size is None)
    with closing(App(GAMES, options, lambda stage: Kiosk(stage, file))) as app:
        app.stage.go.begin()
        app.run(each_frame=Heartbeat(os.environ.get("NOTIFY_SOCKET")))
    return 0


class Heartbeat:
    """Tells systemd's watchdog, if there is one, that frames are still being drawn."""

    def __init__(self, address: str | None) -> None:
        self._address = address and ("\0" + address[1:] if address[0] == "@" else address)
        self._due = 0.0

    def __call__(self) -> None:
        if self._address and time.monotonic() >= self._due:
            self._due = time.monotonic() + _HEARTBEAT_SECONDS
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local:
                local.setblocking(False)
                local.sendto(b"READY=1\nWATCHDOG=1", self._address)
