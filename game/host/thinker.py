"""Asks bots for their moves. One that searches does so in a process of its own."""

import multiprocessing
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from game.core.bots import Bots, Situation
from game.core.events import Command
from game.core.rules import SetupT, ViewT
from game.host.workers import SPAWN, start_worker

# Many times what a slow machine needs to start the process and think.
PATIENCE_SECONDS = 8.0


def _answer_questions(line: Connection) -> None:
    start_worker()
    with suppress(EOFError, OSError):
        while True:
            bots, situation = line.recv()
            line.send(bots.choose(situation))


class Thinker:
    """A busy thread would stall the frames, so the thread here only waits for the process."""

    def __init__(self, in_process: bool = False) -> None:
        self._in_process = in_process
        self._waiter = ThreadPoolExecutor(1, "thinker")
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._closed = False

    def ask(
        self, bots: Bots[SetupT, ViewT], situation: Situation[SetupT, ViewT]
    ) -> Future[Command]:
        if bots.is_slow(situation.level) and not self._in_process:
            return self._waiter.submit(self._ask_worker, bots, situation)
        answer: Future[Command] = Future()
        answer.set_result(bots.choose(situation))
        return answer

    def close(self) -> None:
        self._closed = True
        if worker := self._worker:
            worker[0].kill()
        self._waiter.shutdown(cancel_futures=True)
        self._end_worker()

    def _ask_worker(
        self, bots: Bots[SetupT, ViewT], situation: Situation[SetupT, ViewT]
    ) -> Command:
        try:
            process, line = self._worker or self._start_worker()
            # Killing it ends any wait on its line, for a send too.
            deadline = threading.Timer(0 if self._closed else PATIENCE_SECONDS, process.kill)
            deadline.start()
            try:
                line.send((bots, situation))
                command: Command = line.recv()
            finally:
                deadline.cancel()
        except (EOFError, OSError):
            self._end_worker()
            return bots.choose_quickly(situation)
        return command

    def _start_worker(self) -> tuple[BaseProcess, Connection]:
        ours, theirs = multiprocessing.Pipe()
        with theirs:
            process = SPAWN.Process(target=_answer_questions, args=(theirs,), daemon=True)
            process.start()
        self._worker = process, ours
        return self._worker

    def _end_worker(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            process, line = worker
            process.kill()
            process.join()
            line.close()
