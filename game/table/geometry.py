"""Rectangles by their centres, in units."""

import math
from collections.abc import Iterable

from msgspec import Struct

Point = tuple[float, float]


class Box(Struct, frozen=True, gc=False):
    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def at(left: float, top: float, width: float, height: float) -> "Box":
        return Box(left + width / 2, top + height / 2, width, height)

    @staticmethod
    def between(left: float, top: float, right: float, bottom: float) -> "Box":
        return Box.at(left, top, right - left, bottom - top)

    @staticmethod
    def square(x: float, y: float, side: float) -> "Box":
        return Box(x, y, side, side)

    @staticmethod
    def around(boxes: Iterable["Box"]) -> "Box":
        edges = [(box.left, box.top, box.right, box.bottom) for box in boxes]
        lefts, tops, rights, bottoms = zip(*edges, strict=True)
        return Box.between(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    @property
    def top(self) -> float:
        return self.y - self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height / 2

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def size(self) -> Point:
        return self.width, self.height

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def centred(self, point: Point) -> "Box":
        return Box(*point, self.width, self.height)

    def scaled(self, factor: float) -> "Box":
        return Box(self.x, self.y, self.width * factor, self.height * factor)

    def turned(self, about: Point, degrees: float) -> "Box":
        """To the nearest quarter turn."""
        sideways = round(degrees / 90) % 2
        size = (self.height, self.width) if sideways else (self.width, self.height)
        return Box(*turn(self.centre, about, degrees), *size)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x, self.y, self.width - 2 * across, self.height - 2 * down)

    def fit(self, width: float, height: float) -> "Box":
        """The largest box of that shape inside this one."""
        return Box(self.x, self.y, width, height).scaled(
            min(self.width / width, self.height / height)
        )

    def kept_inside(self, outer: "Box") -> "Box":
        across = max(0, outer.left - self.left) - max(0, self.right - outer.right)
        down = max(0, outer.top - self.top) - max(0, self.bottom - outer.bottom)
        return self.moved(across, down)

    def distance(self, point: Point) -> float:
        """From the nearest edge; 0 inside."""
        across = max(0.0, abs(point[0] - self.x) - self.width / 2)
        down = max(0.0, abs(point[1] - self.y) - self.height / 2)
        return math.hypot(across, down)

    def contains(self, point: Point) -> bool:
        return self.distance(point) == 0

    def overlaps(self, other: "Box") -> bool:
        return (
            abs(self.x - other.x) < (self.width + other.width) / 2
            and abs(self.y - other.y) < (self.height + other.height) / 2
        )

    def shared_area(self, other: "Box") -> float:
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(0.0, across) * max(0.0, down)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """That much of the top, and the rest."""
        rest = Box.between(self.left, self.top + height + gap, self.right, self.bottom)
        return Box.at(self.left, self.top, self.width, height), rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box.between(self.left + width + gap, self.top, self.right, self.bottom)
        return Box.at(self.left, self.top, width, self.height), rest

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        lefts = (self.left + index * (width + gap) for index in range(count))
        return [Box.at(left, self.top, width, self.height) for left in lefts]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.height - gap * (count - 1)) / count
        tops = (self.top + index * (height + gap) for index in range(count))
        return [Box.at(self.left, top, self.width, height) for top in tops]

    def grid(self, count: int, width: float, height: float, gap: float = 8) -> list["Box"]:
        """`count` cells in centred rows, as large as fit, up to `width` by `height`."""
        if not count:
            return []

        def scale_for(columns: int) -> float:
            rows = math.ceil(count / columns)
            across = (self.width - gap * (columns - 1)) / (columns * width)
            return min(1.0, across, (self.height - gap * (rows - 1)) / (rows * height))

        rows = math.ceil(count / max(range(count, 0, -1), key=scale_for))
        columns = math.ceil(count / rows)
        scale = max(0.05, scale_for(columns))
        cell = Box(self.x, self.y, width * scale, height * scale)
        cells = []
        for index in range(count):
            row, column = divmod(index, columns)
            in_row = min(columns, count - row * columns)
            across = (column - (in_row - 1) / 2) * (cell.width + gap)
            cells.append(cell.moved(across, (row - (rows - 1) / 2) * (cell.height + gap)))
        return cells


class Frame(Struct, frozen=True):
    """Lays a plan drawn at its own size, such as a map, into a box on the table."""

    box: Box
    scale: float

    @staticmethod
    def fitting(width: float, height: float, into: Box) -> "Frame":
        box = into.fit(width, height)
        return Frame(box, box.width / width)

    def __call__(self, x: float, y: float, width: float, height: float) -> Box:
        scale = self.scale
        return Box(
            self.box.left + x * scale, self.box.top + y * scale, width * scale, height * scale
        )


def turn(point: Point, about: Point, degrees: float) -> Point:
    """Clockwise, as seen on the screen."""
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    across, down = point[0] - about[0], point[1] - about[1]
    return about[0] + across * cosine - down * sine, about[1] + across * sine + down * cosine
