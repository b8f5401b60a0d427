"""One stroke that colours a fill's area in, as a child would.

A grid is laid over the area, and the pen visits the cells that lie inside. The work is bounded, since the
grid has only so many cells and a fill only so many corners.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, sqrt

from codewort.rooms.limits import MAX_DRAWING_FILLS

Rings = tuple[tuple[int, ...], ...]
Edge = tuple[int, int, int, int]
Point = tuple[int, int]

MOST_POINTS = 200
# There are fewer cells than points, because the pen has to go back out of dead ends.
_CELLS_AIMED_AT = 160
_MOST_CELLS_ACROSS = 40
_SMALLEST_CELL = 6
_ROWS_TO_MEASURE = 16
_WIDEST_PEN = 100
# An outline that crosses the average row more often than this is a zigzag, and would take long to colour.
_MOST_CROSSINGS_A_ROW = 24
# A pen that moves this fast draws thinner than its width, and then just covers a cell.
_PEN_WIDTH_IN_CELLS = 1.5


# Every older device in a room is sent the same fills, and all of them again whenever it connects.
@lru_cache(maxsize=4 * MAX_DRAWING_FILLS)
def scribble_in(rings: Rings) -> tuple[int, tuple[int, ...]]:
    """The pen's width, and its points as x, y, x, y and so on. A sliver or a zigzag gets none."""
    edges = [edge for ring in rings for edge in _edges_of(ring)]
    xs = [x for x, _, _, _ in edges]
    ys = [y for _, y, _, _ in edges]
    left, top, bottom = min(xs), min(ys), max(ys)
    if sum(abs(y2 - y1) for _, y1, _, y2 in edges) > _MOST_CROSSINGS_A_ROW * (bottom - top):
        return _SMALLEST_CELL, ()
    extent = max(max(xs) - left, bottom - top)
    area = _area(edges, top, bottom)
    size = max(_SMALLEST_CELL, ceil(extent / _MOST_CELLS_ACROSS), round(sqrt(area / _CELLS_AIMED_AT)))

    centres = set()
    for y in range(top, bottom - size + 1, size):
        rows = [_columns_inside(edges, height, left, size) for height in (y, y + size // 2, y + size - 1)]
        for column in set.intersection(*rows):
            centres.add((left + column * size + size // 2, y + size // 2))

    # The pen cannot be lifted, so of parts that only a narrow neck joins, the largest is coloured.
    walks = [_walk(start, centres, size) for start in sorted(centres) if start in centres]
    longest = max(walks, key=len, default=[])[:MOST_POINTS]
    width = min(_WIDEST_PEN, round(_PEN_WIDTH_IN_CELLS * size))
    return width, tuple(coordinate for point in longest for coordinate in point)


def _edges_of(ring: tuple[int, ...]) -> Iterator[Edge]:
    following = ring[2:] + ring[:2]
    return zip(ring[::2], ring[1::2], following[::2], following[1::2], strict=True)


def _spans(edges: list[Edge], y: float) -> Iterator[tuple[float, float]]:
    """Where the area begins and ends at this height, by the even-odd rule."""
    crossings = sorted(
        x1 + (y - y1) * (x2 - x1) / (y2 - y1) for x1, y1, x2, y2 in edges if (y1 <= y) != (y2 <= y)
    )
    return zip(crossings[::2], crossings[1::2], strict=True)


def _area(edges: list[Edge], top: int, bottom: int) -> float:
    """An estimate from a few rows."""
    row_height = (bottom - top) / _ROWS_TO_MEASURE
    heights = [top + (row + 0.5) * row_height for row in range(_ROWS_TO_MEASURE)]
    return row_height * sum(end - start for y in heights for start, end in _spans(edges, y))


def _columns_inside(edges: list[Edge], y: int, left: int, size: int) -> set[int]:
    columns: set[int] = set()
    for start, end in _spans(edges, y):
        if end - start >= size:
            columns.update(range(ceil((start - left) / size), int((end - left) // size)))
    return columns


def _walk(start: Point, unvisited: set[Point], size: int) -> list[Point]:
    """Visit every cell that can be reached from the start, and take it out of `unvisited`."""
    unvisited.remove(start)
    points = [start]
    way_back = [start]
    points_to_last_cell = 1
    while way_back:
        x, y = way_back[-1]
        neighbours = ((x, y - size), (x - size, y), (x + size, y), (x, y + size))
        following = next((cell for cell in neighbours if cell in unvisited), None)
        if following is None:
            way_back.pop()
            points += way_back[-1:]
        else:
            unvisited.remove(following)
            way_back.append(following)
            points.append(following)
            points_to_last_cell = len(points)
    return points[:points_to_last_cell]
