"""A frame has right of way over the painting thread.

Two busy threads pass the interpreter to and fro, and each pass can cost a frame milliseconds.
"""

from threading import RLock

FRAME_UNDER_WAY = RLock()


def give_way() -> None:
    """Waits for the frame to end, unless this is the frame's own thread."""
    with FRAME_UNDER_WAY:
        pass
