"""The sprite's animations, as the texel that each pixel of each frame samples.

Limbs, ponytail and scarf are drawn facing right. A digit in their ASCII art is the body part's row at that pixel.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sprite_map import (
    HEAD,
    LEFT_ARM,
    LEFT_LEG,
    PONYTAIL,
    RIGHT_ARM,
    RIGHT_LEG,
    SCARF,
    TORSO,
    BodyPart,
    Limb,
    Point,
    Texel,
)

type Cel = dict[Point, Texel]
type AsciiArt = Sequence[str]

WIDTH = 24
HEIGHT = 32
_HEAD_Y = 5
_TORSO_Y = 16
_ARM_Y = 17
_LEG_Y = 24


@dataclass(frozen=True)
class Frame:
    """One animation frame: the texel of each opaque pixel, and the duration."""

    cel: Cel
    duration_ms: int


def _split_ascii_art(text: str) -> list[AsciiArt]:
    """Splits `text` into the ASCII art images in its whitespace-separated columns."""
    return list(zip(*(line.split() for line in text.strip().splitlines()), strict=True))


_HEAD_THREE_QUARTER, _HEAD_FRONTAL = _split_ascii_art("""
    ...######.... ...######...
    .##########.. .##########.
    .###########. .##########.
    ############. ############
    ############# ############
    ############# ############
    ############. ############
    ############. ############
    ############. ############
    .###########. .##########.
    ...########.. ..########..
""")
_TORSO_THREE_QUARTER, _TORSO_LEANING, _TORSO_FRONTAL = _split_ascii_art("""
    .#######. .#######. ########
    .#######. .#######. .######.
    .#######. .#######. .######.
    .#######. .#######. .######.
    .#######. .#######. .######.
    .#######. .#######. .######.
    .#######. ########. ########
    ######### ########. ########
""")

_ARM_HANGING, _ARM_FRONTAL = _split_ascii_art("""
    .00 .00
    .11 .11
    22. 22.
    33. 33.
    44. 44.
    55. 55.
    66. 66.
""")
# From furthest back to furthest forward.
_ARM_SWING = _split_ascii_art("""
    ...100....... ....00....... ....00....... .....00...... ......00...66
    .2211........ ..211........ ....11....... .....111..... ......011.556
    .33.......... ..221........ ....223...... ......223456. .......12344.
    .44.......... ..33......... .....3456.... .......23456. ........233..
    .55.......... ..445........ ......456.... ............. .............
    .66.......... ...566....... ............. ............. .............
""")

_LEG_STANDING, _LEG_FRONTAL = _split_ascii_art("""
    000 000.
    111 111.
    222 222.
    33. .33.
    44. .44.
    55. .55.
    666 .666
    777 .777
""")
# Contact, passing, push and flight.
_LEG_DRIVING = _split_ascii_art("""
    ......000...... ......000...... ......000...... .....1000......
    .......111..... .......111..... .....111....... .76.2211.......
    ........222.... .......2233.... ....3222....... .7654322.......
    .........33.... .......443..... ...433......... .76543.........
    .........444... ......554...... ..544.......... ...............
    ..........55... ......666...... .655........... ...............
    ..........6667. ......777...... .766........... ...............
    ..........777.. ............... .776........... ...............
    ............... ............... ..77........... ...............
""")
# The opposite leg in the same four phases.
_LEG_RECOVERING = _split_ascii_art("""
    ......000...... ......0012..... ......00123.... ......0012.....
    .76..111....... .......11233... .......11233... .......11233...
    .7654222....... ....765443..... .........44.... .........2344..
    .765433........ ....7654....... ........555.... ..........45566
    ............... ....76......... .......666..... ...........5677
    ............... ............... .......777..... ............77.
""")
_LEG_STRIDE = _LEG_DRIVING + _LEG_RECOVERING

_PONYTAIL_HANGING = _split_ascii_art("""
    ..221.. ..221..
    .332100 .332100
    .332100 .332100
    .444... .444...
    .444... 4444...
    .555... 555....
    .666... 666....
    ..77... 77.....
    ..77... .77....
    ...8... .8.....
""")
# The ponytail's tip lags the head: it is still high on landing and still low on take-off.
_PONYTAIL_FLYING = _split_ascii_art("""
    87........ .......... .......... ..........
    .76543.... 8..5432... .......... ..........
    .665432100 7765432100 ....432100 ....432100
    ..55432100 .765432100 ..55432100 ..65432100
    ....432... ..66432... .665432... 8765432...
    .......... .......... 776543.... .76543....
    .......... .......... 87........ ..........
""")
_PONYTAIL_BEHIND = _split_ascii_art("""
    ..1122.... ..1122....
    0012233... 0012233...
    00.22333.. 00.22333..
    ....4444.. ....4444..
    .....555.. .....5555.
    .....666.. ......666.
    ......77.. .......77.
    ......77.. .......77.
    ......8... ........8.
""")
_SCARF_HANGING = _split_ascii_art("""
    .....100 .....100
    ....221. ....221.
    ...332.. ..4332..
    ..544... 76544...
    .6655... .66.....
    .7...... ........
""")
_SCARF_FLYING = _split_ascii_art("""
    76........ .......... .......... ..........
    7654...... ..543..... ....3210.. 76........
    ..543210.. 76543210.. ..543210.. 7654.210..
    ....3210.. 76...210.. 7654...... ..543210..
    .......... .......... 76........ ....3.....
""")
_SCARF_BEHIND = _split_ascii_art("""
    ..00 ..00
    ..11 ..11
    .22. .22.
    .33. .33.
    .44. 44..
    .55. 55..
    .66. 66..
    .77. 77..
""")


def _map_limb(body_part: BodyPart, ascii_art: AsciiArt, x: int, y: int) -> Cel:
    """Maps each row of `body_part` onto the pixels marked with its digit, perpendicular to the limb's tangent."""
    symbols = np.array([list(line) for line in ascii_art])
    rows = [np.argwhere(symbols == str(row)) for row in range(len(body_part.row_widths))]
    cel: Cel = {}
    for row, pixels in enumerate(rows):
        tangent_y, tangent_x = rows[min(row + 1, len(rows) - 1)].mean(axis=0) - rows[max(row - 1, 0)].mean(axis=0)
        sorted_pixels = sorted(pixels.tolist(), key=lambda pixel: round(pixel[1] * tangent_y - pixel[0] * tangent_x, 6))
        for index, (pixel_y, pixel_x) in enumerate(sorted_pixels):
            column = (2 * index + 1) * body_part.row_widths[row] // (2 * len(sorted_pixels))
            cel[x + pixel_x, y + pixel_y] = body_part.get_texel(column, row)
    return cel


def _map_cylinder(
    body_part: BodyPart, silhouette: AsciiArt, columns: Sequence[int], x: int, y: int, leaning_row_count: int = 0
) -> Cel:
    """Fills `silhouette` with `columns` of `body_part`, which wrap around horizontally."""
    return {
        (x + index + (row < leaning_row_count), y + row): body_part.get_texel(
            columns[index] % body_part.row_widths[row], row
        )
        for row, line in enumerate(silhouette)
        for index, symbol in enumerate(line)
        if symbol == "#"
    }


def _mirror_cel(cel: Cel) -> Cel:
    return {(WIDTH - 1 - x, y): texel for (x, y), texel in cel.items()}


@dataclass(frozen=True)
class _SideView:
    """The visible texels of a three-quarter view. Columns are ordered from the character's back to her front."""

    head_columns: Sequence[int]
    torso_columns: Sequence[int]
    near_arm: BodyPart
    far_arm: BodyPart
    near_leg: BodyPart
    far_leg: BodyPart


# The protruding fringe repeats the face's last column, because the next column belongs to the hidden side.
_RIGHT_VIEW = _SideView(
    (*range(12, 24), 23), range(5, 14), RIGHT_ARM.outer, LEFT_ARM.inner, RIGHT_LEG.outer, LEFT_LEG.inner
)
_LEFT_VIEW = _SideView(
    (*range(27, 15, -1), 16), range(16, 7, -1), LEFT_ARM.outer, RIGHT_ARM.inner, LEFT_LEG.outer, RIGHT_LEG.inner
)

# Per frame: the body's and the hair's downward offsets in pixels, the sway index, and the duration in milliseconds.
_IDLE_KEYFRAMES = (0, 0, 0, 360), (1, 0, 1, 160), (1, 1, 1, 360), (0, 1, 0, 160)


def _make_idle_frames(view: _SideView) -> list[Frame]:
    return [
        Frame(
            _map_limb(PONYTAIL, _PONYTAIL_HANGING[sway_index], 1, _HEAD_Y - 1 + hair_offset)
            | _map_limb(SCARF, _SCARF_HANGING[sway_index], 2, _TORSO_Y + body_offset)
            | _mirror_cel(_map_limb(view.far_arm, _ARM_HANGING, 6, _ARM_Y + body_offset))
            | _map_limb(view.far_leg, _LEG_STANDING, 13, _LEG_Y)
            | _map_limb(view.near_leg, _LEG_STANDING, 9, _LEG_Y)
            | _map_cylinder(TORSO, _TORSO_THREE_QUARTER, view.torso_columns, 8, _TORSO_Y + body_offset)
            | _map_limb(view.near_arm, _ARM_HANGING, 8, _ARM_Y + body_offset)
            | _map_cylinder(HEAD, _HEAD_THREE_QUARTER, view.head_columns, 6, _HEAD_Y + body_offset),
            duration_ms,
        )
        for body_offset, hair_offset, sway_index, duration_ms in _IDLE_KEYFRAMES
    ]


def _make_run_frames(view: _SideView) -> list[Frame]:
    frames = []
    for index, swing_index in enumerate((0, 2, 3, 4, 4, 2, 1, 0)):
        phase = index % 4
        body_offset = (0, 1, -1, -2)[phase]
        cel = (
            _map_limb(PONYTAIL, _PONYTAIL_FLYING[phase], 0, _HEAD_Y - 1 + body_offset)
            | _map_limb(SCARF, _SCARF_FLYING[phase], 2, _TORSO_Y - 3 + body_offset)
            | _map_limb(view.far_arm, _ARM_SWING[4 - swing_index], 7, _ARM_Y + 1 + body_offset)
            | _map_limb(view.far_leg, _LEG_STRIDE[(index + 4) % 8], 5, _LEG_Y + body_offset)
            | _map_limb(view.near_leg, _LEG_STRIDE[index], 4, _LEG_Y + body_offset)
            | _map_cylinder(TORSO, _TORSO_LEANING, view.torso_columns, 8, _TORSO_Y + body_offset, leaning_row_count=4)
            | _map_limb(view.near_arm, _ARM_SWING[swing_index], 6, _ARM_Y + 1 + body_offset)
            | _map_cylinder(HEAD, _HEAD_THREE_QUARTER, view.head_columns, 8, _HEAD_Y + body_offset)
        )
        frames.append(Frame(cel, 80))
    return frames


def _make_frontal_cel(
    head_column: int, torso_column: int, arms: tuple[Limb, Limb], legs: tuple[Limb, Limb], body_offset: int
) -> Cel:
    """Returns the front or back view. `head_column` and `torso_column` are the first visible columns.

    `arms` and `legs` are ordered from left to right on screen.
    """
    return (
        _mirror_cel(_map_limb(legs[0].outer, _LEG_FRONTAL, 12, _LEG_Y))
        | _map_limb(legs[1].outer, _LEG_FRONTAL, 12, _LEG_Y)
        | _map_limb(arms[0].outer, _ARM_FRONTAL, 6, _ARM_Y + body_offset)
        | _mirror_cel(_map_limb(arms[1].outer, _ARM_FRONTAL, 6, _ARM_Y + body_offset))
        | _map_cylinder(TORSO, _TORSO_FRONTAL, range(torso_column, torso_column + 8), 8, _TORSO_Y + body_offset)
        | _map_cylinder(HEAD, _HEAD_FRONTAL, range(head_column, head_column + 12), 6, _HEAD_Y + body_offset)
    )


def _make_idle_front_frames() -> list[Frame]:
    return [
        Frame(
            _mirror_cel(_map_limb(PONYTAIL, _PONYTAIL_BEHIND[sway_index], 13, _HEAD_Y - 1 + hair_offset))
            | _make_frontal_cel(14, 7, (RIGHT_ARM, LEFT_ARM), (RIGHT_LEG, LEFT_LEG), body_offset),
            duration_ms,
        )
        for body_offset, hair_offset, sway_index, duration_ms in _IDLE_KEYFRAMES
    ]


def _make_idle_back_frames() -> list[Frame]:
    return [
        Frame(
            _make_frontal_cel(0, -1, (LEFT_ARM, RIGHT_ARM), (LEFT_LEG, RIGHT_LEG), body_offset)
            | _map_limb(SCARF, _SCARF_BEHIND[sway_index], 8, _TORSO_Y + body_offset)
            | _map_limb(PONYTAIL, _PONYTAIL_BEHIND[sway_index], 13, _HEAD_Y - 1 + hair_offset),
            duration_ms,
        )
        for body_offset, hair_offset, sway_index, duration_ms in _IDLE_KEYFRAMES
    ]


def _mirror_frames(frames: list[Frame]) -> list[Frame]:
    return [Frame(_mirror_cel(frame.cel), frame.duration_ms) for frame in frames]


def build_animations() -> dict[str, list[Frame]]:
    """Returns the frames of each animation by name."""
    return {
        "idle_right": _make_idle_frames(_RIGHT_VIEW),
        "run_right": _make_run_frames(_RIGHT_VIEW),
        "idle_left": _mirror_frames(_make_idle_frames(_LEFT_VIEW)),
        "run_left": _mirror_frames(_make_run_frames(_LEFT_VIEW)),
        "idle_front": _make_idle_front_frames(),
        "idle_back": _make_idle_back_frames(),
    }
