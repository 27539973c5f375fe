"""The dining room's wall decorations and clock."""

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
from dining_perspective import LEFT_WALL, RIGHT_WALL

_SCONCE = """
    ...777...
    ..7zzz7..
    ..7zzz6..
    .77zzz76.
    .67z7776.
    667777665
    ...363...
    ....5....
    ...464...
    ..46753..
    ...453...
    ....4....
    ....3....
"""
_CAMEO = """
    ...1111....
    ..111111...
    .11111111..
    .11111111..
    .111111111.
    .11111111..
    ..1111111..
    ...11111...
    ...111.....
    ...111.....
    ..11111....
    .1111111...
    111111111..
    .1111111...
"""
_BOAT = """
    .....1.....
    ....z1.....
    ....z1y....
    ...zz1y....
    ...zy1yx...
    ..zzy1yx...
    .zzyy1yyx..
    .yyyx1xxxx.
    1....1....1
    .112222211.
    ..1111111..
"""


def _draw_gilt_frame(canvas: Canvas, outer_area: Area) -> Area:
    """Draws a gilt frame along the border of `outer_area` and returns the area inside the frame."""
    canvas.darken_area(translate_area(outer_area, 2, 2) - outer_area)
    canvas.fill_area(dilate_area(outer_area), "0")
    area = outer_area
    for lit_color, unlit_color in ("64", "53", "35"):
        lit, unlit = find_edge(area, -1, 0) | find_edge(area, 0, -1), find_edge(area, 1, 0) | find_edge(area, 0, 1)
        canvas.fill_area(unlit, unlit_color)
        canvas.fill_area(lit, lit_color)
        area = area - lit - unlit
    return area


def _draw_seascape(canvas: Canvas) -> None:
    inner_area = _draw_gilt_frame(canvas, rasterize_rect(62, 56, 112, 92))
    artwork = Canvas()
    for top, color in ((56, "j"), (63, "w"), (67, "n"), (71, "o"), (75, "7"), (78, "j"), (83, "i")):
        artwork.fill_area(rasterize_rect(62, top, 112, 92), color)
    artwork.fill_area(rasterize_ellipse(78, 78, 5, 5) & rasterize_rect(0, 0, 320, 78), "z")
    artwork.fill_area(
        rasterize_ellipse(74, 65, 8, 1.6) | rasterize_ellipse(71, 63, 4, 2) | rasterize_ellipse(101, 68, 9, 1.4), "y"
    )
    artwork.fill_area(rasterize_polygon([(64, 78), (64, 71), (68, 73), (73, 78)]), "v")
    for y, half_width, color in ((78, 5, "7"), (80, 4, "7"), (82, 3, "o"), (84, 4, "n"), (86, 2, "n")):
        artwork.fill_area(rasterize_rect(78 - half_width, y, 78 + half_width, y + 1), color)
    artwork.fill_area(
        rasterize_rect(88, 86, 94, 87) | rasterize_rect(101, 85, 107, 86) | rasterize_rect(66, 85, 70, 86), "j"
    )
    artwork.draw_ascii_art(_BOAT, 91, 72)
    canvas.paste_canvas(artwork, inner_area)
    for x in (61, 109):
        for y in (55, 89):
            canvas.draw_ascii_art(".66. 6754 6543 .43.", x, y)
    canvas.fill_area(rasterize_polyline((72, 54), (86, 32)) | rasterize_polyline((101, 54), (87, 32)), "a")


def _draw_sconce(canvas: Canvas, x: int, y: int) -> None:
    wallpaper = {point for point, color in canvas.cel.items() if color in "abcde"}
    canvas.lighten_area(rasterize_ellipse(x + 0.5, y + 4, 11, 13) & wallpaper)
    canvas.fill_area(rasterize_ellipse(x + 0.5, y + 3, 6.5, 7) & wallpaper, "e")
    canvas.draw_ascii_art(_SCONCE, x - 4, y)


def _draw_window(canvas: Canvas) -> None:
    wall = LEFT_WALL
    canvas.fill_beveled(wall.rasterize_panel(4, 32, 40, 146), "yxx")
    glass = wall.rasterize_panel(6, 30, 44, 142)
    canvas.fill_area(glass, "l")
    canvas.fill_area(glass & wall.rasterize_panel(0, 40, 122, 142), "k")
    canvas.fill_area(
        glass
        & (rasterize_ellipse(14, 50, 8, 4) | rasterize_ellipse(22, 54, 9, 3) | wall.rasterize_panel(0, 40, 60, 92)),
        "z",
    )
    canvas.fill_area(
        glass
        & (rasterize_ellipse(10, 102, 9, 14) | rasterize_ellipse(23, 104, 9, 11) | wall.rasterize_panel(0, 40, 44, 58)),
        "g",
    )
    canvas.fill_area(glass & (rasterize_ellipse(12, 114, 9, 9) | rasterize_ellipse(25, 110, 6, 7)), "f")
    canvas.fill_area(wall.rasterize_panel(18, 20, 44, 142), "w")
    for height in (68, 93, 118):
        canvas.fill_area(wall.rasterize_rail(6, 30, height), "w")
    canvas.fill_beveled(wall.rasterize_panel(2, 35, 37, 42), "wyz")
    for edge_x, x_step, full_width in ((37, -1, 12), (-2, 1, 14)):
        for y in range(wall.project_row(edge_x, 150), wall.project_row(edge_x, 10)):
            rows_above_tieback = wall.project_row(edge_x, 62) - y
            width = round(
                5 + (full_width - 5) * min(rows_above_tieback / 44, 1) ** 0.6
                if rows_above_tieback > 0
                else 5 + min(-rows_above_tieback / 9, 2)
            )
            for step in range(width):
                fold_color = "pqrqpqrrs"[step * 9 // width] if step < width - 1 else "s"
                canvas.cel[edge_x + x_step * step, y] = "5" if abs(rows_above_tieback) < 2 else fold_color
    pelmet = wall.rasterize_panel(0, 39, 142, 156)
    for x in (5, 19, 32):
        pelmet |= rasterize_ellipse(x, wall.project_row(x, 143), 7, 5)
    canvas.fill_area(translate_area(pelmet, 0, 1), "5")
    canvas.fill_area(pelmet, "q")
    canvas.fill_area(find_edge(pelmet, 0, 4) - find_edge(pelmet, 0, 2), "r")
    canvas.fill_area(wall.rasterize_panel(0, 39, 154, 157), "4")


def _draw_portrait(canvas: Canvas) -> None:
    inner_area = _draw_gilt_frame(canvas, rasterize_ellipse(230, 52, 10, 12))
    artwork = Canvas()
    artwork.fill_area(inner_area, "y")
    artwork.draw_ascii_art(_CAMEO, 225, 45)
    canvas.paste_canvas(artwork, inner_area)


def _draw_mirror(canvas: Canvas) -> None:
    inner_area = _draw_gilt_frame(canvas, RIGHT_WALL.rasterize_panel(280, 312, 70, 134))
    canvas.fill_area(inner_area, "j")
    canvas.fill_area({(x, y) for x, y in inner_area if 30 < (x - 280) * 2 + y - 40 < 62}, "k")
    canvas.fill_area({(x, y) for x, y in inner_area if (x - 280) * 2 + y - 40 in (*range(38, 46), 50, 51)}, "l")
    canvas.fill_area(find_edge(inner_area, -2, 0) | find_edge(inner_area, 0, -2), "i")


def draw_wall_decorations(canvas: Canvas) -> None:
    """Draws the sconces, paintings, window and mirror on `canvas`."""
    _draw_sconce(canvas, 51, 70)
    _draw_sconce(canvas, 120, 70)
    _draw_sconce(canvas, 251, 70)
    _draw_seascape(canvas)
    _draw_window(canvas)
    _draw_portrait(canvas)
    _draw_mirror(canvas)


def draw_clock() -> Canvas:
    """Returns a canvas with the longcase clock."""
    canvas = Canvas()
    canvas.fill_beveled(rasterize_rect(224, 92, 236, 126), "134")
    canvas.fill_beveled(rasterize_rect(222, 124, 238, 137), "134")
    canvas.fill_beveled(rasterize_rect(225, 127, 235, 134), "421")
    canvas.fill_beveled(rasterize_rect(221, 136, 239, 139), "023")
    canvas.fill_beveled(rasterize_rect(222, 78, 238, 93) | rasterize_ellipse(230, 78, 6, 5), "134")
    for row in (77, 92, 122):
        canvas.fill_beveled(rasterize_rect(221, row, 239, row + 2), "245")
    canvas.fill_area(rasterize_ellipse(230, 85.5, 6, 6), "5")
    canvas.fill_area(rasterize_ellipse(230, 85.5, 5, 5), "z")
    canvas.fill_area(find_edge(rasterize_ellipse(230, 85.5, 5, 5), -1, -1), "x")
    canvas.fill_area(rasterize_polyline((230, 82), (230, 85), (228, 87)), "0")
    canvas.fill_area(rasterize_rect(227, 97, 233, 119), "0")
    canvas.fill_area(rasterize_rect(229, 97, 230, 112), "4")
    canvas.draw_ascii_art(".66. 6754 6554 .44.", 228, 112)
    canvas.draw_ascii_art("65 54", 229, 71)
    return canvas.draw_outline("0")
