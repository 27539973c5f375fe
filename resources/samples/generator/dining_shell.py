"""The dining room's floor, walls and ceiling, and the daylight on them."""

import math

from dining_canvas import (
    Area,
    Canvas,
    dilate_area,
    find_edge,
    rasterize_ellipse,
    rasterize_polygon,
    rasterize_polyline,
    rasterize_rect,
    translate_area,
)
from dining_perspective import (
    ARCHWAY,
    BACK_LEFT,
    BACK_RIGHT,
    BACK_ROW,
    BACK_TOP,
    CENTER_X,
    DOOR_ROW,
    HEIGHT,
    LEFT_WALL,
    RIGHT_WALL,
    WIDTH,
    get_scale_at,
    project_floor_point,
    rasterize_arch,
)

_BOARD_WIDTH = 12
_BOARD_JOINT_ROWS = (110, 117, 125, 133, 141, 148, 156, 165, 175, 186, 196)
# Each band of the walls from the floor up: the height at which it ends, and its colour.
_WALL_BANDS = (
    *((1.5, "0"), (6, "1"), (7.5, "3"), (33, "2"), (34.5, "1"), (37.5, "3"), (39, "5"), (40.5, "a"), (156, "c")),
    *((157.5, "a"), (159, "3"), (160.5, "5"), (162, "a"), (177, "b"), (178.5, "a"), (181.5, "3"), (183, "5")),
    *((187.5, "2"), (190.5, "4"), (192, "1")),
)
_SUNLIT_PANES = (
    (143, 148, (-162, -138)),
    (149, 155, (-162, -138)),
    (180, 187, (-102, -78, -54)),
    (189, 197, (-102, -78, -54)),
)
_SUNLIT_COLORS = {"3": "5", "4": "6", "5": "7"}
_SPRIG = "..d.. .ddd. d.d.d ..d.."
_SWAG = "4..........4 54........45 .4........4. ..44....44.. ....4554...."


def _rasterize_floor_rect(left: float, right: float, far_row: int = DOOR_ROW, near_row: int = HEIGHT) -> Area:
    return rasterize_polygon(
        [
            project_floor_point(left, far_row),
            project_floor_point(right, far_row),
            project_floor_point(right, near_row),
            project_floor_point(left, near_row),
        ]
    )


def _draw_floorboards(canvas: Canvas) -> None:
    board_indices = {
        (x, y): math.floor((x + 0.5 - CENTER_X) / get_scale_at(y + 0.5) / _BOARD_WIDTH)
        for x, y in rasterize_rect(-1, DOOR_ROW - 1, WIDTH + 1, HEIGHT)
    }
    for (x, y), board_index in board_indices.items():
        outward = 1 if x >= CENTER_X else -1
        is_seam = any(
            board_indices.get(neighbor, board_index) != board_index
            for neighbor in ((x + outward, y), (x, y - 1))
            if neighbor[1] >= DOOR_ROW
        )
        is_joint = y in _BOARD_JOINT_ROWS and (_BOARD_JOINT_ROWS.index(y) + board_index * 3) % 5 == 0
        canvas.cel[x, y] = "3" if is_seam or is_joint else "4"
    for board_index in range(-16, 13):
        for far_row, length in ((142 + board_index * 17 % 23, 5), (172 + board_index * 11 % 19, 7)):
            lateral_offset = (board_index + 0.5) * _BOARD_WIDTH
            if board_index % 2:
                canvas.fill_area(
                    rasterize_polyline(
                        project_floor_point(lateral_offset, far_row),
                        project_floor_point(lateral_offset, far_row + length),
                    ),
                    "5",
                )


def _draw_carpet(canvas: Canvas) -> None:
    canvas.darken_area(translate_area(_rasterize_floor_rect(-24, 24), 1, 0))
    for half_width, color in ((24, "q"), (21.5, "5"), (20, "q"), (17, "r")):
        canvas.fill_area(_rasterize_floor_rect(-half_width, half_width), color)
    for row, half_height in ((110, 1), (116, 1.5), (124, 2), (135, 3), (149, 4), (167, 5.5), (191, 8)):
        for scale, color in ((1, "q"), (0.62, "s"), (0.3, "6")):
            radius_x, radius_y = 12 * get_scale_at(row) * scale, half_height * scale + 0.4
            y = row + 0.5
            canvas.fill_area(
                rasterize_polygon(
                    [
                        (CENTER_X - radius_x, y),
                        (CENTER_X, y - radius_y),
                        (CENTER_X + radius_x, y),
                        (CENTER_X, y + radius_y),
                    ]
                ),
                color,
            )


def draw_floor() -> Canvas:
    """Returns a canvas with the floorboards, the carpet and their lighting."""
    canvas = Canvas()
    _draw_floorboards(canvas)
    _draw_carpet(canvas)
    canvas.darken_area(
        _rasterize_floor_rect(-200, -168)
        | _rasterize_floor_rect(108, 150)
        | rasterize_rect(0, BACK_ROW, 130, 141)
        | rasterize_rect(206, BACK_ROW, WIDTH, 141)
    )
    canvas.darken_area(
        _rasterize_floor_rect(-200, -186)
        | rasterize_rect(0, BACK_ROW, 136, 138)
        | rasterize_rect(200, BACK_ROW, WIDTH, 138)
    )
    for far_row, near_row, left_edges in _SUNLIT_PANES:
        for left in left_edges:
            canvas.remap_colors(_rasterize_floor_rect(left, left + 21, far_row, near_row), _SUNLIT_COLORS)
    return canvas


def _draw_recessed_panel(canvas: Canvas, panel: Area) -> None:
    canvas.fill_area(find_edge(panel, 1, 0) | find_edge(panel, 0, 1), "3")
    canvas.fill_area(find_edge(panel, -1, 0) | find_edge(panel, 0, -1), "1")


def _draw_back_wall(canvas: Canvas) -> None:
    bottom_row = BACK_ROW
    for height, color in _WALL_BANDS:
        top_row = BACK_ROW - round(height * get_scale_at(BACK_ROW))
        canvas.fill_area(rasterize_rect(BACK_LEFT, top_row, BACK_RIGHT, bottom_row), color)
        bottom_row = top_row
    for index, x in enumerate(range(BACK_LEFT + 2, BACK_RIGHT - 6, 12)):
        canvas.fill_area(rasterize_rect(x, 32, x + 1, 109), "b")
        for y in range(37 + index % 2 * 7, 104, 14):
            canvas.draw_ascii_art(_SPRIG, x + 4, y)
    for x in range(BACK_LEFT - 4, BACK_RIGHT, 12):
        canvas.draw_ascii_art(_SWAG, x, 20)
    for x in range(BACK_LEFT + 1, BACK_RIGHT, 4):
        canvas.fill_area(rasterize_rect(x, 11, x + 2, 13), "4")
    for x in (44, 65, 86, 107, 212, 238):
        _draw_recessed_panel(canvas, rasterize_rect(x, 117, x + (17 if x < CENTER_X else 22), 128))
    canvas.darken_area(rasterize_rect(BACK_LEFT, 32, BACK_RIGHT, 109) - rasterize_ellipse(150, 92, 132, 59))


def _draw_side_walls(canvas: Canvas) -> None:
    for wall, left, right in ((LEFT_WALL, 0, BACK_LEFT), (RIGHT_WALL, BACK_RIGHT, WIDTH)):
        bottom_height = 0.0
        for height, color in _WALL_BANDS:
            canvas.fill_area(wall.rasterize_panel(left, right, bottom_height, height), color)
            bottom_height = height
    for x in (269, 275, 282, 290, 299, 309):
        canvas.fill_area(RIGHT_WALL.rasterize_panel(x, x + 1, 40.5, 156), "b")
    for index, x in enumerate((272, 278, 286, 294, 304, 314)):
        for height in range(145 - index % 2 * 10, 48, -21):
            canvas.draw_ascii_art(".d. d.d d.d .d.", x - 1 + index % 2, RIGHT_WALL.project_row(x, height))
    for wall, columns in ((LEFT_WALL, range(1, BACK_LEFT - 1, 5)), (RIGHT_WALL, range(BACK_RIGHT + 3, WIDTH, 6))):
        for x in columns:
            canvas.draw_ascii_art("45 .4" if wall is RIGHT_WALL else ".4 45", x, wall.project_row(x, 171))
    for left, right in ((2, 19), (23, 37)):
        _draw_recessed_panel(canvas, LEFT_WALL.rasterize_panel(left, right, 12, 29))
    canvas.darken_area(
        LEFT_WALL.rasterize_panel(0, BACK_LEFT, 0, 192) | RIGHT_WALL.rasterize_panel(BACK_RIGHT, BACK_RIGHT + 2, 0, 192)
    )
    canvas.darken_area(
        RIGHT_WALL.rasterize_panel(BACK_RIGHT + 2, WIDTH, 40.5, 156) - rasterize_ellipse(296, 100, 44, 62)
    )


def _draw_archway(canvas: Canvas) -> None:
    opening = rasterize_polygon(ARCHWAY)
    stone = rasterize_arch(40, BACK_ROW)
    canvas.darken_area((translate_area(stone, 2, 1) | dilate_area(stone)) & rasterize_rect(0, 0, WIDTH, BACK_ROW))
    canvas.fill_beveled(stone, "wyz")
    canvas.fill_area(rasterize_arch(37, BACK_ROW) - rasterize_arch(36, BACK_ROW), "x")
    canvas.fill_area(dilate_area(dilate_area(opening)) & stone, "x")
    canvas.fill_area(dilate_area(opening) & stone, "w")
    for left in (128, 200):
        canvas.fill_beveled(rasterize_rect(left, 76, left + 8, 126), "wyz")
        canvas.fill_area(rasterize_rect(left + 2, 80, left + 3, 122) | rasterize_rect(left + 5, 80, left + 6, 122), "x")
        capital_left = left - 2 if left < CENTER_X else left
        canvas.fill_beveled(rasterize_rect(capital_left, 70, capital_left + 10, 73), "467")
        canvas.fill_beveled(rasterize_rect(left, 73, left + 8, 76), "345")
        canvas.fill_area(rasterize_rect(left, 76, left + 8, 77), "w")
        canvas.fill_beveled(rasterize_rect(capital_left, 125, capital_left + 10, BACK_ROW), "vxy")
    keystone = rasterize_polygon([(162, 28), (174, 28), (172, 40), (164, 40)])
    canvas.darken_area(translate_area(keystone, 1, 1))
    canvas.fill_beveled(keystone, "356")
    canvas.draw_ascii_art(".77. 7664 7664 .44. .64. .43.", 166, 31)


def draw_walls() -> Canvas:
    """Returns a canvas with the walls and ceiling, transparent in the archway's opening."""
    canvas = Canvas()
    canvas.fill_area(rasterize_rect(0, 0, WIDTH, BACK_TOP), "1")
    for x in range(CENTER_X - 112, BACK_RIGHT, 28):
        skew = (x - CENTER_X) / 8
        beam = rasterize_polygon([(x - 3, 8), (x + 3, 8), (x + 3 + skew, 0), (x - 3 + skew, 0)])
        canvas.fill_area(translate_area(beam, 2 if x < CENTER_X else -2, 0), "0")
        canvas.fill_area(beam, "2")
    _draw_back_wall(canvas)
    _draw_side_walls(canvas)
    _draw_archway(canvas)
    clipped = Canvas()
    clipped.paste_canvas(canvas, canvas.area - rasterize_polygon(ARCHWAY))
    return clipped
