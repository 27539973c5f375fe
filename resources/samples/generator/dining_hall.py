"""The vaulted hall that is visible through the dining room's archway."""

from dining_canvas import Canvas, find_edge, rasterize_ellipse, rasterize_polygon, rasterize_rect
from dining_perspective import ARCHWAY, BACK_ROW, CENTER_X, DOOR_ROW, HALL_ROW, HORIZON_ROW, Wall, rasterize_arch

_RIB_RADII = (28, 23, 19)  # the hall's half width in image pixels at each rib of the vault
_END_WALL_RADIUS = 16
_DOOR = """
    .....222222.....
    ...22lz55zl22...
    ..2k5lz55zl5k2..
    .2kll5z55z5llk2.
    .2kkll5555llkk2.
    2222222222222222
    2444444444444442
    23cccccbaccccc32
    23clllcbaclllc32
    23clzlcbaclzlc32
    23czllcbaczllc32
    23cccccbaccccc32
    23clllcbaclllc32
    23cllkcbacllkc32
    23ckkkcbackkkc32
    23cccccbaccccc32
    23cccc6ba6cccc32
    23cccc4ba4cccc32
    23cccccbaccccc32
    23caaacbacaaac32
    23cabbcbacabbc32
    23cabbcbacabbc32
    23cabbcbacabbc32
    23cdddcbacdddc32
    23cccccbaccccc32
    22bbbbbaabbbbb22
"""
_LANTERNS = (
    (166, 65, ".33. 3zz3 3zz3 .33."),
    (164, 49, "...11... ..1441.. .111111. 16177161 171zz171 171zz171 16177161 .111111. ...11..."),
)


def draw_hall(canvas: Canvas) -> None:
    """Draws the hall on `canvas`, which must already contain the floor."""
    hall = Canvas()
    hall.fill_area(rasterize_rect(130, 30, 206, HALL_ROW), "2")
    hall.fill_area(rasterize_rect(130, 106, 206, HALL_ROW), "1")
    hall.fill_area(rasterize_rect(130, 105, 206, 106), "3")
    entrance = rasterize_arch(_RIB_RADII[0], HALL_ROW)
    hall.fill_area(entrance, "4")
    hall.fill_area(rasterize_arch(_RIB_RADII[1], HALL_ROW), "5")
    hall.fill_area(rasterize_arch(_RIB_RADII[2], HALL_ROW), "6")
    hall.darken_area(entrance & rasterize_rect(0, 0, 320, HORIZON_ROW))
    for wall, left, right in (
        (Wall(-48), CENTER_X - 28, CENTER_X - _END_WALL_RADIUS),
        (Wall(48), CENTER_X + _END_WALL_RADIUS, CENTER_X + 28),
    ):
        hall.fill_area(wall.rasterize_panel(left, right, 0, 38), "2")
        hall.fill_area(wall.rasterize_panel(left, right, 34, 40), "3")
        hall.fill_area(wall.rasterize_panel(left, right, 0, 7), "1")
    for radius, colors in zip(_RIB_RADII, ("35", "46", "47"), strict=True):
        bottom = HORIZON_ROW + 2 * radius
        rib = (
            rasterize_arch(radius, bottom) - rasterize_arch(radius - 1, bottom),
            rasterize_arch(radius - 1, bottom) - rasterize_arch(radius - 2, bottom),
        )
        hall.fill_area(rib[0], colors[1])
        hall.fill_area(rib[1], colors[0])
        hall.darken_area((rib[0] | rib[1]) & rasterize_rect(0, HORIZON_ROW + round(radius * 1.2), 320, bottom))
        hall.fill_area((rib[0] | rib[1]) & rasterize_rect(0, HORIZON_ROW, 320, HORIZON_ROW + 2), "7")
    end_wall = rasterize_arch(_END_WALL_RADIUS, DOOR_ROW)
    hall.fill_area(end_wall, "6")
    hall.fill_area(end_wall & rasterize_ellipse(CENTER_X, 78, 13, 17), "7")
    hall.fill_area(find_edge(end_wall, -1, 0) | find_edge(end_wall, 1, 0) | find_edge(end_wall, 0, -1), "4")
    hall.fill_area(end_wall & rasterize_rect(0, 92, 320, DOOR_ROW), "3")
    hall.fill_area(end_wall & rasterize_rect(0, 91, 320, 92), "4")
    hall.fill_area(end_wall & rasterize_rect(0, 102, 320, DOOR_ROW), "2")
    hall.draw_ascii_art(_DOOR, CENTER_X - 8, DOOR_ROW - 26)
    hall.fill_area(rasterize_rect(CENTER_X - 1, 44, CENTER_X + 1, 50), "1")
    hall.fill_area(rasterize_rect(CENTER_X - 1, 61, CENTER_X + 1, 65), "4")
    for left, top, lantern in _LANTERNS:
        hall.draw_ascii_art(lantern, left, top)
    ground = rasterize_polygon([(152, DOOR_ROW), (184, DOOR_ROW), (196, HALL_ROW), (140, HALL_ROW)])
    opening = rasterize_polygon(ARCHWAY)
    canvas.paste_canvas(hall, opening - ground)
    canvas.lighten_area(ground & (rasterize_ellipse(CENTER_X, 105, 13, 3) | rasterize_ellipse(CENTER_X, 114, 16, 2.5)))
    canvas.darken_area(ground & rasterize_rect(0, 118, 320, 120))
    canvas.darken_area(opening & rasterize_rect(0, HALL_ROW - 1, 320, BACK_ROW - 2))
