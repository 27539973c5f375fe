"""The UV layout of the sprite's skin, and the map that gives each texel a unique colour."""

import colorsys
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from model import Image

type Point = tuple[int, int]  # x, y
type Texel = tuple[int, int]  # x, y on the skin

SIZE = 32


@dataclass(frozen=True)
class BodyPart:
    """A body part's rows of texels. Each row starts at `x` and extends in the direction `x_step`."""

    x: int
    y: int
    row_widths: tuple[int, ...]
    hue: float  # degrees
    x_step: int = 1
    joint_row: int | None = None  # the row of the knee or elbow
    face_boundaries: tuple[int, ...] = ()  # the columns at which the next face of the body part starts
    # Maps a row index to the columns that have no texel.
    excluded_columns: Mapping[int, Collection[int]] = field(default_factory=dict)

    def get_texel(self, column: int, row: int) -> Texel:
        """Returns the skin coordinates of the given `column` and `row` of this body part."""
        return self.x + self.x_step * column, self.y + row

    def iterate_cells(self) -> Iterator[tuple[int, int]]:
        """Yields the (column, row) of each texel of this body part."""
        for row, width in enumerate(self.row_widths):
            yield from ((column, row) for column in range(width) if column not in self.excluded_columns.get(row, ()))


@dataclass(frozen=True)
class Limb:
    """A UV island of two halves. The inner half is visible on the far side of the body, so skins paint it darker."""

    outer: BodyPart
    inner: BodyPart


def _make_limb(seam_x: int, y: int, row_widths: tuple[int, ...], hue: float, joint_row: int, outward_step: int) -> Limb:
    halves = {
        1: BodyPart(seam_x, y, row_widths, hue, 1, joint_row),
        -1: BodyPart(seam_x - 1, y, row_widths, hue, -1, joint_row),
    }
    return Limb(halves[outward_step], halves[-outward_step])


_ARM_ROW_WIDTHS = (2,) * 7
_LEG_ROW_WIDTHS = (3, 3, 3, 2, 2, 2, 3, 3)
# The head is round, so these texels of the crown and the jaw are not visible in any view.
_HEAD_EXCLUDED_COLUMNS = {
    0: (0, 1, 2, *range(9, 15), 25, 26, 27),
    1: (0, 11, 12, 27),
    2: (0, 11, 12, 27),
    9: (0, 11, 12, 27),
    10: (0, 1, *range(10, 15), 25, 26, 27),
}

# The head and torso are unwrapped in the order back, right side, front, left side.
HEAD = BodyPart(1, 1, (28,) * 11, 32, face_boundaries=(12, 16, 24), excluded_columns=_HEAD_EXCLUDED_COLUMNS)
TORSO = BodyPart(10, 13, (16,) * 8, 135, face_boundaries=(6, 8, 14))
RIGHT_ARM = _make_limb(7, 13, _ARM_ROW_WIDTHS, 355, joint_row=2, outward_step=-1)
LEFT_ARM = _make_limb(29, 13, _ARM_ROW_WIDTHS, 185, joint_row=2, outward_step=1)
RIGHT_LEG = _make_limb(17, 22, _LEG_ROW_WIDTHS, 315, joint_row=3, outward_step=-1)
LEFT_LEG = _make_limb(24, 22, _LEG_ROW_WIDTHS, 220, joint_row=3, outward_step=1)
PONYTAIL = BodyPart(2, 22, (2, 3, 4, 4, 4, 3, 3, 2, 1), 62)
SCARF = BodyPart(8, 22, (2,) * 8, 270)


def make_blank_skin() -> Image:
    """Returns a fully transparent RGBA image of the skin's size."""
    return np.zeros((SIZE, SIZE, 4), dtype=np.uint8)


def _compute_texel_color(body_part: BodyPart, column: int, row: int, brightness: float) -> list[int]:
    column_fraction = column / (max(body_part.row_widths) - 1)
    face_index = sum(column >= boundary for boundary in body_part.face_boundaries)
    hue = body_part.hue + (24 if body_part.face_boundaries else 10) * (column_fraction - 0.5)
    saturation = 0.22 if row == body_part.joint_row else 0.5 + 0.16 * (row % 2) + 0.14 * column_fraction
    value = brightness * (1 - 0.022 * row - 0.1 * (row % 2) - 0.14 * (face_index % 2))
    return [round(255 * channel) for channel in (*colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value), 1)]


def build_map() -> Image:
    """Returns the map: an RGBA image with a unique colour for each used texel."""
    limbs = RIGHT_ARM, LEFT_ARM, RIGHT_LEG, LEFT_LEG
    outer_body_parts = HEAD, TORSO, PONYTAIL, SCARF, *(limb.outer for limb in limbs)
    image = make_blank_skin()
    for brightness, body_parts in (1.0, outer_body_parts), (0.68, tuple(limb.inner for limb in limbs)):
        for body_part in body_parts:
            for column, row in body_part.iterate_cells():
                x, y = body_part.get_texel(column, row)
                image[y, x] = _compute_texel_color(body_part, column, row, brightness)
    return image
