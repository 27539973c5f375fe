"""The dining room's perspective, and the polygons that its background and its depth regions share.

Lengths in the room are in pixels at scale 1. `lateral_offset` is measured rightwards from the vanishing point.
"""

from dataclasses import dataclass

from dining_canvas import Area, FloatPoint, Point, rasterize_ellipse, rasterize_polyline, rasterize_rect

WIDTH = 320
HEIGHT = 200
IMAGE_AREA = rasterize_rect(0, 0, WIDTH, HEIGHT)

CENTER_X = 168
HORIZON_ROW = 72
EYE_HEIGHT = 96  # also the number of rows from the horizon to the floor row with scale 1

BACK_LEFT, BACK_TOP, BACK_RIGHT, BACK_ROW = 40, 8, 264, 136
HALL_ROW = 128  # a passage crosses between the back wall and the hall
DOOR_ROW = 104
TABLE_X, TABLE_ROW = 98, 174
CHAIR_ROW = 154
PLANT_ROW = 198

_ARCH_QUARTER = [(32, -64), (32, 4), (31, 10), (28, 16), (23, 22), (16, 28), (10, 31), (4, 32)]
ARCHWAY: list[Point] = [
    *((CENTER_X - x, HORIZON_ROW - y) for x, y in _ARCH_QUARTER),
    *((CENTER_X + x, HORIZON_ROW - y) for x, y in reversed(_ARCH_QUARTER)),
]
SIDEBOARD: list[Point] = [(258, 144), (258, 117), (276, 117), (298, 126), (298, 176)]
SIDEBOARD_END: list[Point] = [(298, 176), (298, 126), (320, 135), (320, 176)]


def get_scale_at(row: float) -> float:
    """Returns the perspective scale of an object that stands on the floor at image row `row`."""
    return (row - HORIZON_ROW) / EYE_HEIGHT


def project_floor_point(lateral_offset: float, row: float) -> FloatPoint:
    """Returns the image position of the floor point at `lateral_offset` and image row `row`."""
    return CENTER_X + lateral_offset * get_scale_at(row), row


def rasterize_arch(radius: float, bottom: int) -> Area:
    """Returns the pixels of a semicircular arch centred on the vanishing point, with jambs down to row `bottom`."""
    jambs = rasterize_rect(round(CENTER_X - radius), HORIZON_ROW, round(CENTER_X + radius), bottom)
    return rasterize_ellipse(CENTER_X, HORIZON_ROW, radius + 0.2, radius + 0.2) | jambs


@dataclass(frozen=True)
class Wall:
    """A vertical plane that recedes to the vanishing point. Positions along it are given as image columns."""

    lateral_offset: int

    def project_row(self, column: int, height: float) -> int:
        """Returns the image row of the wall's point at `column` and `height` above the floor."""
        return round(HORIZON_ROW + (EYE_HEIGHT - height) * (column + 0.5 - CENTER_X) / self.lateral_offset)

    def rasterize_panel(self, left: int, right: int, bottom_height: float, top_height: float) -> Area:
        """Returns the pixels of the wall in columns `left` to `right` (exclusive), between the two heights."""
        return {
            (x, y)
            for x in range(left, right)
            for y in range(self.project_row(x, top_height), self.project_row(x, bottom_height))
        }

    def rasterize_rail(self, left: int, right: int, height: float) -> Area:
        """Returns the pixels of a line at `height` on the wall, in columns `left` to `right` (exclusive)."""
        return rasterize_polyline(
            (left, self.project_row(left, height)), (right - 1, self.project_row(right - 1, height))
        )


LEFT_WALL = Wall(-192)
RIGHT_WALL = Wall(144)
