"""The dining room's furniture, each item on a separate canvas, and its shadows."""

import math

from dining_canvas import (
    Area,
    Canvas,
    FloatPoint,
    dilate_area,
    find_edge,
    rasterize_ellipse,
    rasterize_polygon,
    rasterize_polyline,
    rasterize_rect,
    translate_area,
)
from dining_perspective import CHAIR_ROW, PLANT_ROW, SIDEBOARD, SIDEBOARD_END, TABLE_ROW, TABLE_X, Wall

_TEAPOT = """
    .......55......
    ......ikki.....
    .....illkji....
    ii..illkkkjiii.
    iki.ilzlkkji..i
    .ikiilllkkji..i
    .ikkj555544i.i.
    ..iiikkkkjjii..
    ....ijkjjjji...
    .....iiiiii....
"""
_CUP = ".vvvvv.. vz222zvv vzzzyx.v .vzyxvv. wyyyyxxw .wwwwww."
_BOWL = "..iiiiiiii.. .i67777766i. ikl666666lki .ikllllkkji. ..ijkkkjji.. ...iiiiii..."
_EGG = ".mm. mzom mnnm ikki .ii. ijji"
_TOAST = "...33.33.33.. ..3653653653. ..3763763763. .w3653653653w wzzzzzzyyyyxw .wwwwwwwwwww."
_VASE = """
    ....rs.....
    ...rssr.sr.
    .sr.qq.rssq
    rssq.c..qq.
    .qq..cf.c..
    ..cfgc.cfg.
    ...c.cc....
    ....jlj....
    ....jlj....
    ....jkj....
    ...jlkkj...
    ...jlkkj...
    ...jkkjj...
    ....iii....
"""
_URN = """
    ......66......
    .....3553.....
    ....367543....
    ...33333333...
    .3367z6554433.
    3.367z655443.3
    3.3677655443.3
    .336766554433.
    ..3666554433..
    55.36655443...
    3443555443....
    3...335433....
    .....3543.....
    ....365443....
    ...36655443...
    ...22222222...
"""
_CLOCHE = """
    .......hh.......
    ......h76h......
    ....hhh54hhh....
    ...hllzlkkjjh...
    ..hlzzllkkjjih..
    ..hlzllkkkjjih..
    .hklllkkkjjjijh.
    .hkkkkkjjjjiijh.
    hzllllkkkkjjjjih
    .hhhhhhhhhhhhhh.
"""
_FRUIT = """
    .......cf.......
    ...45.qsrq.gg...
    ..4765qrrqfggf..
    .rs554gg4765ffi.
    qsrqfggf4554ijih
    vzzzzyyyyxxxxwih
    .vyzyyyxxxxwwvh.
    ...vvxxxwwvv....
    ......vxwv......
    ....vyyxxwwv....
"""
# Per leaf, from back to front: the Bezier control point, the tip, the half width and the colours.
_LEAVES: tuple[tuple[FloatPoint, FloatPoint, float, str], ...] = (
    ((10, 128), (-4, 122), 5, "bcd"),
    ((28, 126), (44, 116), 5, "bcd"),
    ((16, 130), (19, 104), 5.5, "cfg"),
    ((40, 142), (58, 152), 5, "bcd"),
    ((4, 140), (-10, 148), 5, "bcd"),
    ((32, 130), (55, 133), 5.5, "cfg"),
    ((14, 138), (3, 128), 5, "cfg"),
    ((24, 146), (31, 126), 5, "cfg"),
    ((38, 150), (47, 174), 4.5, "cfg"),
    ((6, 150), (-1, 174), 4.5, "cfg"),
)


def draw_table() -> Canvas:
    """Returns a canvas with the table, its cloth and the tableware."""
    canvas = Canvas()
    radius, top = 38, 143
    fold_colors = "xyzzyxyzzzyxwyyzzyyxwxyyzyyxwxyyyyxwwxyyyxxwwxxyyxwwvwxxxwwvwxxwwvwwxwvvwwvv"
    for step, color in enumerate(fold_colors):
        x = TABLE_X - radius + step
        curve_offset = math.sqrt(1 - ((step + 0.5 - radius) / radius) ** 2)
        hem_row = TABLE_ROW - 11 + round(9 * curve_offset) + (color in "yz")
        edge_row = top + round(8 * curve_offset)
        canvas.fill_area(rasterize_rect(x, top, x + 1, hem_row), color)
        base_color = "y" if step < 40 else "x" if step < 64 else "w"
        canvas.fill_area(rasterize_rect(x, top, x + 1, edge_row + {"v": 2, "w": 3, "x": 6}.get(color, 4)), base_color)
        canvas.fill_area(
            rasterize_rect(x, hem_row - 5, x + 1, hem_row - 3),
            {"z": "k", "y": "k", "x": "j", "w": "j", "v": "i"}[color],
        )
    surface = rasterize_ellipse(TABLE_X, top, radius, 8)
    canvas.fill_area(surface, "z")
    canvas.fill_area(find_edge(surface, 0, -1) | (surface - rasterize_ellipse(TABLE_X - 5, top, radius, 9)), "y")
    canvas.draw_outline("v")
    canvas.fill_area(find_edge(canvas.area, 0, 1) & rasterize_rect(0, 160, 320, 200), "1")
    canvas.fill_area(find_edge(canvas.area, 0, -1) & rasterize_rect(0, 0, 320, top), "w")
    for x, y, radius_x in ((76, 143, 7), (101, 146, 8), (123, 141, 4), (115, 146, 5)):
        canvas.fill_area(rasterize_ellipse(x, y, radius_x, 2), "x")
    for ascii_art, x, y in (
        (_TEAPOT, 65, 134),
        (_VASE, 116, 128),
        (_BOWL, 93, 141),
        (_CUP, 110, 141),
        (_TOAST, 76, 144),
        (_EGG, 126, 140),
    ):
        canvas.draw_ascii_art(ascii_art, x, y)
    return canvas


def draw_chair() -> Canvas:
    """Returns a canvas with the guest's chair."""
    canvas = Canvas()
    x = TABLE_X
    for left in (x - 12, x + 9):
        canvas.fill_beveled(rasterize_rect(left, 130, left + 3, CHAIR_ROW - 1), "234")
    back = rasterize_ellipse(x, 121, 14, 9) | rasterize_rect(x - 14, 121, x + 14, 142)
    canvas.fill_beveled(back | rasterize_ellipse(x, 112, 4, 2.5), "356")
    cushion = rasterize_ellipse(x, 121, 11, 6.5) | rasterize_rect(x - 11, 121, x + 11, 140)
    canvas.fill_area(dilate_area(cushion), "3")
    canvas.fill_beveled(cushion, "pqr")
    for y in (119, 125, 131):
        for offset_x in (-7, -1, 5):
            canvas.draw_ascii_art("rr pp", x + offset_x, y)
    return canvas.draw_outline("0")


def draw_sideboard() -> Canvas:
    """Returns a canvas with the sideboard."""
    canvas = Canvas()
    silhouette = rasterize_polygon(SIDEBOARD) | rasterize_polygon(SIDEBOARD_END)
    front = Wall(120)
    canvas.fill_area(silhouette, "y")
    canvas.fill_area(find_edge(silhouette, 0, -1) | find_edge(silhouette, 3, 0), "x")
    canvas.fill_area(front.rasterize_panel(258, 298, -2, 36), "3")
    canvas.fill_area(front.rasterize_panel(258, 298, 33, 36), "x")
    canvas.fill_area(front.rasterize_rail(258, 298, 36), "z")
    canvas.fill_area(front.rasterize_panel(258, 298, 31.5, 33) | front.rasterize_panel(258, 298, -2, 4), "1")
    for left, right in ((260, 269), (271, 282), (284, 296)):
        canvas.fill_beveled(front.rasterize_panel(left, right, 24, 30), "245")
        canvas.fill_beveled(front.rasterize_panel(left, right, 6, 22), "521")
        canvas.fill_beveled(front.rasterize_panel(left + 2, right - 2, 9, 19), "344")
        center_x = (left + right) // 2
        canvas.draw_ascii_art("7 2", center_x, front.project_row(center_x, 27.5))
    canvas.fill_area(rasterize_rect(298, 137, 320, 176), "2")
    canvas.fill_area(rasterize_rect(298, 137, 320, 140), "w")
    canvas.fill_area(rasterize_rect(298, 137, 320, 138), "z")
    canvas.fill_area(rasterize_rect(298, 140, 320, 142) | rasterize_rect(298, 172, 320, 176), "0")
    canvas.fill_area(rasterize_rect(298, 142, 299, 172), "4")
    canvas.fill_beveled(rasterize_rect(303, 146, 324, 168), "310")
    canvas.fill_beveled(rasterize_rect(306, 149, 324, 165), "123")
    canvas.fill_area(
        (find_edge(silhouette, -1, 0) & rasterize_rect(0, 120, 320, 200)) | find_edge(silhouette, 0, 1), "0"
    )
    clipped = Canvas()
    clipped.paste_canvas(canvas, silhouette)
    return clipped


def draw_buffet() -> Canvas:
    """Returns a canvas with the objects on top of the sideboard."""
    canvas = Canvas()
    for ascii_art, x, y in ((_URN, 266, 106), (_FRUIT, 278, 118), (_CLOCHE, 294, 125)):
        canvas.draw_ascii_art(ascii_art, x, y)
    return canvas


def _draw_leaf(control_point: FloatPoint, tip: FloatPoint, half_width: float, colors: str) -> Canvas:
    def evaluate_bezier(t: float) -> FloatPoint:
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
        return a * 20 + b * control_point[0] + c * tip[0], a * 176 + b * control_point[1] + c * tip[1]

    midrib: list[FloatPoint] = []
    sides: tuple[list[FloatPoint], list[FloatPoint]] = ([], [])
    for step in range(13):
        t = 0.28 + 0.06 * step
        (x, y), (u, v) = evaluate_bezier(t), evaluate_bezier(t + 0.01)
        width = half_width * math.sin(math.pi * step / 12) ** 0.9 / math.hypot(u - x, v - y) if step < 12 else 0
        midrib.append((x, y))
        sides[0].append((x + (v - y) * width, y - (u - x) * width))
        sides[1].append((x - (v - y) * width, y + (u - x) * width))
    upper, lower = (rasterize_polygon(midrib + side[::-1]) for side in (sides if tip[0] > 15 else sides[::-1]))
    canvas = Canvas()
    canvas.fill_area(rasterize_polyline(evaluate_bezier(0), midrib[1]) | lower, colors[0])
    canvas.fill_area(upper, colors[1])
    canvas.fill_area(find_edge(upper | lower, -1, -1) & upper, colors[2])
    return canvas.draw_outline("a")


def draw_plant() -> Canvas:
    """Returns a canvas with the potted plant."""
    canvas = Canvas()
    body = rasterize_ellipse(20, 183, 14, 13) & rasterize_rect(0, 175, 320, PLANT_ROW - 3)
    canvas.fill_beveled(rasterize_rect(11, PLANT_ROW - 4, 29, PLANT_ROW - 1), "hij")
    canvas.fill_area(body, "i")
    canvas.fill_area(body & rasterize_ellipse(17, 181, 12, 12), "j")
    canvas.fill_area(body & rasterize_ellipse(12, 181, 3, 5), "k")
    for x in (9, 15, 21, 27):
        canvas.draw_ascii_art(
            "..l.. .l.l. l.z.l .l.l. ..l.." if x < 20 else "..k.. .k.k. k.l.k .k.k. ..k..", x - 1, 182 + (12 < x < 24)
        )
    canvas.fill_area(body & translate_area(rasterize_ellipse(20, 174, 15, 4), 0, 2), "h")
    canvas.fill_beveled(rasterize_ellipse(20, 174, 15, 4), "356")
    canvas.fill_area(rasterize_ellipse(20, 173.5, 12, 2.2), "0")
    canvas.draw_outline()
    for leaf in _LEAVES:
        canvas.paste_canvas(_draw_leaf(*leaf))
    return canvas


def compute_shadow_area() -> Area:
    """Returns the floor pixels that are in the furniture's shadow."""
    sideboard_shadow = rasterize_polygon([(253, 143), (258, 143), (298, 176), (320, 176), (320, 180), (294, 180)])
    return (
        rasterize_ellipse(TABLE_X + 8, 166, 43, 10)
        | rasterize_ellipse(28, 196, 21, 4)
        | sideboard_shadow
        | rasterize_rect(222, 138, 244, 141)
    )
