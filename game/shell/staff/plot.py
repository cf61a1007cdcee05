"""The last weeks' games: a chart for each game, all on one scale, with a bar for each day."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count

from game.shell.sheet import ON_SHEET
from game.shell.staff.desk import Desk
from game.shell.staff.looks import CORNER
from game.shell.stage import Stage
from game.storage.tally import ANY_GAME, Tally, total
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.materials import paper
from game.table.geometry import Box
from game.table.motion.place import Place
from game.text.dates import day_and_month
from game.text.words import Words

WEEKS = 4
_SATURDAY = 5
# A lower chart has room only for its totals.
_LOWEST_BARS = 50.0


class Chart(Look, frozen=True):
    """Games begun are a hollow bar, and those finished fill it from the foot."""

    title: str
    median: str
    begun_in_all: str
    finished_in_all: str
    # For each day, up to today.
    begun: tuple[int, ...]
    finished: tuple[int, ...]
    weekends: tuple[bool, ...]
    # The last day of each week.
    marks: tuple[str, ...]
    top: int

    def paint(self, canvas: Canvas) -> None:
        paper(canvas, canvas.box, CORNER)
        head, rest = canvas.box.inset(18, 8).cut_top(42)
        totals, rest = rest.cut_top(36, 16)
        title, median = head.cut_left(head.width * 0.5, 8) if self.median else (head, head)
        canvas.text(self.title, title, 30, align="left")
        canvas.text(self.median, median, 26, bold=False, align="right")
        keys = zip((self.begun_in_all, self.finished_in_all), (True, False), strict=True)
        cells = totals.cut_left(min(totals.width, 520))[0].columns(2, 8)
        for (text, hollow), cell in zip(keys, cells, strict=True):
            if text:
                swatch, words = cell.cut_left(20, 10)
                _bar(canvas, swatch.inset(0, 5), hollow)
                canvas.text(text, words, 26, align="left")
        if rest.height - 34 >= _LOWEST_BARS:
            self._paint_days(canvas, *rest.cut_top(rest.height - 34))

    def _paint_days(self, canvas: Canvas, room: Box, foot: Box) -> None:
        scale, bars = room.cut_left(16 * len(str(self.top)) + 4, 8)
        days = bars.columns(len(self.begun))
        for day, is_weekend in zip(days, self.weekends, strict=True):
            if is_weekend:
                canvas.rounded(day, 0, theme.PARCHMENT)
        for share in (0, 0.5, 1):
            y, line = bars.bottom - share * bars.height, theme.CUT_EDGE if share else theme.INK
            canvas.rounded(Box(bars.x, y, bars.width, 2), 0, line)
            figure = Box(scale.x, y, scale.width, 28)
            canvas.text(f"{share * self.top:.0f}", figure, 22, bold=False, align="right")
        for day, begun, finished in zip(days, self.begun, self.finished, strict=True):
            for games, hollow in ((begun, True), (finished, False)):
                if games:
                    height = max(4.0, bars.height * games / self.top)
                    bar = Box(day.x, bars.bottom - height / 2, day.width * 0.76, height)
                    _bar(canvas, bar, hollow)
        for mark, week in zip(self.marks, bars.columns(len(self.marks)), strict=True):
            canvas.rounded(Box(week.right - days[0].width / 2, foot.top + 4, 2, 8), 0, theme.INK)
            words = Box.between(week.left + 6, foot.top + 8, week.right, foot.bottom + 2)
            canvas.text(mark, words, 22, bold=False, align="right")


def _bar(canvas: Canvas, box: Box, hollow: bool) -> None:
    canvas.rounded(box, 0, theme.INK)
    if hollow and min(box.size) > 4:
        canvas.rounded(box.inset(2), 0, theme.mix(theme.SKY, theme.WHITE, 0.45))


class NoGames(Look, frozen=True):
    text: str

    def paint(self, canvas: Canvas) -> None:
        paper(canvas, canvas.box, CORNER)
        room = canvas.box.inset(24, 12)
        room = Box(*room.centre, room.width, min(room.height, 300))
        cat, words = room.cut_top(max(1.0, room.height - 80))
        canvas.picture("cat/sleep", cat)
        canvas.text(self.text, words, 30, lines=2)


def lay_out_plot(stage: Stage, desk: Desk, today: date, room: Box) -> Iterator[Place]:
    words = stage.words
    days = [today - timedelta(days=ago) for ago in reversed(range(7 * WEEKS))]
    counts = [desk.counter.plays.on(day) for day in days]
    most = max(
        (max(each.begun, each.finished) for day in counts for each in day.values()), default=0
    )
    if not most:
        yield Place("no-games", NoGames(words("staff.no-games", WEEKS)), room, ON_SHEET, fixed=True)
        return
    counted = {game for day in counts for game in day}
    games = [game for game in stage.games if game in counted or game in desk.config.games]
    games += sorted(counted.difference(games))
    weekends = tuple(day.weekday() >= _SATURDAY for day in days)
    marks = (*(day_and_month(words, day) for day in days[6:-1:7]), words("staff.today"))
    cells = room.columns(len(games), 14) if room.width > 1200 else room.rows(len(games), 14)
    for game, cell in zip(games, cells, strict=True):
        tallies = [day.get(game, Tally()) for day in counts]
        begun = tuple(tally.begun for tally in tallies)
        finished = tuple(tally.finished for tally in tallies)
        headings = _headings(words, game, total(tallies))
        chart = Chart(*headings, begun, finished, weekends, marks, _round_top(most))
        yield Place(("chart", game), chart, cell, ON_SHEET, fixed=True)


def _headings(words: Words, game: str, in_all: Tally) -> tuple[str, str, str, str]:
    begun = words("staff.begun", in_all.begun)
    if game == ANY_GAME:
        return words("staff.any-game"), "", begun, ""
    minutes, seconds = divmod(in_all.median_seconds or 0, 60)
    median = words("staff.median", minutes=minutes, seconds=seconds) if in_all.finished else ""
    return words.name(game), median, begun, words("staff.finished", in_all.finished)


def _round_top(most: int) -> int:
    """A round number that is no less, and whose half is whole."""
    tops: Iterator[int] = (step * 10**power for power in count() for step in (2, 4, 6, 8, 10))
    return next(top for top in tops if top >= most)
