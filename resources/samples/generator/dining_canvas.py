"""The dining room's palette, rasterization functions and canvas. Each colour is identified by one character."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

type Point = tuple[int, int]
type FloatPoint = tuple[float, float]
type Area = set[Point]
type Cel = dict[Point, str]

OUTLINE_COLOR = "K"
_RAMPS = {  # dark to light
    OUTLINE_COLOR: "1d1322",
    "01234567": "2f1a28 4a2630 6b3735 8f5039 b4713f d79a52 f1c56f ffeaa8",  # wood and brass
    "abcde": "1b2c3a 21454a 2d6058 437e63 6fa174",  # wallpaper
    "fg": "5c9c47 a3c95c",  # leaves
    "hijkl": "2a284c 3c467c 5675ad 8cb5d4 cfe9e6",  # blue
    "mno": "b4665a e49a7b f8cba5",  # skin
    "pqrs": "561b37 84253f b53b45 de6753",  # velvet
    "vwxyz": "6c5b7b a08da0 cfbab3 eedfc6 fffaeb",  # linen, stone and silver
}
PALETTE = {
    color: bytes.fromhex(code)
    for ramp, codes in _RAMPS.items()
    for color, code in zip(ramp, codes.split(), strict=True)
}
_LIGHTER_COLORS = dict(step for ramp in _RAMPS for step in pairwise(ramp))
_DARKER_COLORS = {light: dark for dark, light in _LIGHTER_COLORS.items()} | dict(zip("0afhmpv", "KKcK20h", strict=True))


def rasterize_rect(left: int, top: int, right: int, bottom: int) -> Area:
    """Returns the pixels of a rectangle. `right` and `bottom` are exclusive."""
    return {(x, y) for y in range(top, bottom) for x in range(left, right)}


def rasterize_ellipse(x: float, y: float, radius_x: float, radius_y: float) -> Area:
    """Returns the pixels whose centres are inside the ellipse centred on (`x`, `y`)."""
    bounds = rasterize_rect(int(x - radius_x) - 1, int(y - radius_y) - 1, int(x + radius_x) + 1, int(y + radius_y) + 1)
    return {(u, v) for u, v in bounds if ((u + 0.5 - x) / radius_x) ** 2 + ((v + 0.5 - y) / radius_y) ** 2 <= 1}


def rasterize_polygon(points: Sequence[FloatPoint], sample_offset: float = 0) -> Area:
    """Returns the pixels whose centres, offset in x by `sample_offset`, are inside the polygon `points`."""
    area: Area = set()
    edges = list(pairwise([*points, points[0]]))
    for y in range(math.floor(min(y for _, y in points)), math.ceil(max(y for _, y in points))):
        crossings = sorted(
            math.ceil(ax + (y + 0.5 - ay) * (bx - ax) / (by - ay) - 0.5 - sample_offset)
            for (ax, ay), (bx, by) in edges
            if (ay <= y + 0.5) != (by <= y + 0.5)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            area |= rasterize_rect(left, y, right, y + 1)
    return area


def rasterize_polyline(*points: FloatPoint) -> Area:
    """Returns the pixels of a one-pixel-wide polyline through `points`."""
    area: Area = set()
    for (ax, ay), (bx, by) in pairwise((round(x), round(y)) for x, y in points):
        step_count = max(abs(bx - ax), abs(by - ay), 1)
        for step in range(step_count + 1):
            area.add(
                (
                    math.floor(ax + (bx - ax) * step / step_count + 0.5),
                    math.floor(ay + (by - ay) * step / step_count + 0.5),
                )
            )
    return area


def rasterize_limb(radius: float, *joints: FloatPoint) -> Area:
    """Returns the pixels covered by a disc of `radius` swept along the polyline `joints`."""
    area: Area = set()
    for (ax, ay), (bx, by) in pairwise(joints):
        for step in range(17):
            area |= rasterize_ellipse(ax + (bx - ax) * step / 16, ay + (by - ay) * step / 16, radius, radius)
    return area


def translate_area(area: Iterable[Point], dx: int, dy: int) -> Area:
    """Returns `area` translated by (`dx`, `dy`)."""
    return {(x + dx, y + dy) for x, y in area}


def dilate_area(area: Area) -> Area:
    """Returns `area` dilated by one pixel, with 4-connectivity."""
    return (
        area
        | translate_area(area, 1, 0)
        | translate_area(area, -1, 0)
        | translate_area(area, 0, 1)
        | translate_area(area, 0, -1)
    )


def find_edge(area: Area, dx: int, dy: int) -> Area:
    """Returns the pixels of `area` whose neighbour at the offset (`dx`, `dy`) is outside `area`."""
    return area - translate_area(area, -dx, -dy)


def parse_ascii_art(text: str, left: int = 0, top: int = 0) -> Cel:
    """Returns the pixels of `text`, with one whitespace-separated token per row. "." is transparent."""
    return {
        (left + x, top + y): color for y, row in enumerate(text.split()) for x, color in enumerate(row) if color != "."
    }


class Canvas:
    """A sparse, unbounded image of palette colours."""

    def __init__(self) -> None:
        self.cel: Cel = {}

    @property
    def area(self) -> Area:
        """The set of opaque pixels."""
        return set(self.cel)

    def fill_area(self, area: Iterable[Point], color: str) -> None:
        """Sets each pixel of `area` to `color`."""
        self.cel.update(dict.fromkeys(area, color))

    def fill_beveled(self, area: Area, colors: str) -> None:
        """Fills `area` as if lit from the top left. `colors` holds the shadow, midtone and highlight colours."""
        shadow, midtone, highlight = tuple(colors)
        self.fill_area(area, midtone)
        self.fill_area(find_edge(area, 1, 0) | find_edge(area, 0, 1), shadow)
        self.fill_area(find_edge(area, -1, 0) | find_edge(area, 0, -1), highlight)

    def draw_ascii_art(self, text: str, left: int, top: int) -> None:
        """Draws the ASCII art `text` with its top left pixel at (`left`, `top`)."""
        self.cel.update(parse_ascii_art(text, left, top))

    def paste_canvas(self, source: Canvas, mask: Area | None = None) -> None:
        """Copies the opaque pixels of `source`, limited to `mask` if one is given."""
        self.cel.update({point: color for point, color in source.cel.items() if mask is None or point in mask})

    def lighten_area(self, area: Area) -> None:
        """Replaces each colour in `area` with the next lighter colour of its ramp."""
        self.remap_colors(area, _LIGHTER_COLORS)

    def darken_area(self, area: Area) -> None:
        """Replaces each colour in `area` with the next darker colour."""
        self.remap_colors(area, _DARKER_COLORS)

    def draw_outline(self, color: str = OUTLINE_COLOR) -> Canvas:
        """Draws a one-pixel outline around the opaque pixels and returns this canvas."""
        self.fill_area(dilate_area(self.area) - self.area, color)
        return self

    def remap_colors(self, area: Area, replacements: dict[str, str]) -> None:
        """Maps the colours in `area` through `replacements`. Colours with no entry are unchanged."""
        for point in area & self.cel.keys():
            self.cel[point] = replacements.get(self.cel[point], self.cel[point])
