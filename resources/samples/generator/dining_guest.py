"""The seated guest's frames, and the lasso around her forearm for each frame in which it is over the table."""

from dining_canvas import (
    Area,
    Canvas,
    Cel,
    FloatPoint,
    Point,
    find_edge,
    rasterize_ellipse,
    rasterize_limb,
    rasterize_polygon,
    rasterize_polyline,
)

SIZE = (40, 56)

_HEAD = """
    ..........zzy.........
    .......666zzzyx.......
    ......677766yxsr......
    ......6776665rssq.....
    ...66.qrrrrqqqrq.55...
    .667776qqqqqq566665554
    6777777666666666655544
    .45566666655555554443.
    ....3222222222221.....
    ....232nnnnnnn2221....
    ....32noooooonn221....
    ....32o11ooo11n221....
    ....22oziooozin221....
    ....22ooooooonn21.....
    .....6onoonoonn61.....
    ......oooooooon.......
    .......oorrron........
    ........oooon.........
"""
_BODY = """
    ........mmmm........
    ......zynnnmyx......
    ..kkkjzzoonnyxjjji..
    .kllkjjzzyzyxjjjjii.
    .klkkjkjzz6yjjjijii.
    .kkkjikkjzyjjjihjii.
    ..jjiikkjzyjjjihii..
    .....ikkjzyjjii.....
    .....ikjjyxjjii.....
    .....ijjjzyjiii.....
    ......jjjyxjii......
    ......ijjjjiii......
    ......56666544......
    ......45575443......
    ....jkkkjjjjjiii....
    ..jkkkkkkjjjjjjiii..
    .jkllllkkjjkkkkjjii.
    jkllllllkjkllkkkjiii
    jkkllllkkjkkkkkkjiii
    jjkkkkkjjijjkkjjjiii
    ijjjjjjjiiijjjjjiiih
    ijjiiijiijiijiiiiihh
    .ijjjiijjjjjiijiiih.
    .ijkjjiijjjiijjiiih.
    .ijkjjjiiiiijjjiiih.
    .ijkjjijjiijjijiiih.
    .ijkjjijjijjjijiiih.
    .ijkjjijjijjjijiiih.
    .jjkjjijjijjjijiiih.
    jjkjjjijjjijjjijiiih
    jkkjjiijjjiijjiijiii
    zzyzzyxzyyxyyxxyxxww
    .yx.yx.yx.xw.xw.xw..
    .....221..221.......
    ....2321..2321......
"""
_SHUT_EYES = "oooooon 11ooo11"
_OPEN_MOUTH = "rqr .r."
# Per frame: elbow, hand and spoon positions, whether the forearm is over the table, expression, and duration in ms.
_POSES: tuple[tuple[FloatPoint, FloatPoint, Point, bool, str, int], ...] = (
    ((9, 31), (13, 38), (19, 41), True, "", 420),
    ((9, 31), (14, 37), (21, 40), True, "", 220),
    ((10, 31), (14, 29), (19, 27), False, "", 160),
    ((10, 30), (14, 22), (17, 19), False, "open", 200),
    ((10, 30), (14, 21), (18, 18), False, "shut", 520),
    ((9, 31), (13, 35), (19, 36), True, "", 180),
)


def _draw_body(elbow: FloatPoint, expression: str) -> Canvas:
    canvas = Canvas()
    canvas.fill_beveled(rasterize_limb(1.9, (28, 25), (29, 31), (24, 36)), "hij")
    canvas.fill_beveled(rasterize_limb(1.9, (12.5, 25), elbow), "ijk")
    canvas.draw_ascii_art(_BODY, 10, 20)
    canvas.draw_ascii_art(".noo noon .nn.", 23, 35)
    canvas.draw_ascii_art(_HEAD, 9, 2)
    if expression == "shut":
        canvas.draw_ascii_art(_SHUT_EYES, 16, 13)
    if expression == "open":
        canvas.draw_ascii_art(_OPEN_MOUTH, 18, 18)
    return canvas.draw_outline("0")


def _draw_forearm(elbow: FloatPoint, hand: FloatPoint, spoon_position: Point) -> Canvas:
    canvas = Canvas()
    canvas.fill_beveled(rasterize_limb(1.9, elbow, hand), "ijk")
    canvas.fill_area(canvas.area & rasterize_ellipse(*hand, 3.2, 3.2), "z")
    canvas.fill_beveled(rasterize_ellipse(hand[0] + 0.5, hand[1], 2.1, 2.1), "noo")
    canvas.draw_outline("0")
    handle = rasterize_polyline((hand[0] + 2, hand[1] - (spoon_position[1] < hand[1])), spoon_position)
    canvas.fill_area({(x, y + 1) for x, y in handle}, "v")
    canvas.fill_area(handle, "x")
    canvas.draw_ascii_art("wzzv vvv.", *spoon_position)
    return canvas


def _trace_contour(area: Area) -> list[Point]:
    """Returns every pixel corner on the contour of `area`, in clockwise order."""
    next_vertices = {(x, y): (x + 1, y) for x, y in find_edge(area, 0, -1)}
    next_vertices |= {(x + 1, y): (x + 1, y + 1) for x, y in find_edge(area, 1, 0)}
    next_vertices |= {(x + 1, y + 1): (x, y + 1) for x, y in find_edge(area, 0, 1)}
    next_vertices |= {(x, y + 1): (x, y) for x, y in find_edge(area, -1, 0)}
    vertices = [min(next_vertices)]
    while (vertex := next_vertices.pop(vertices[-1])) != vertices[0]:
        vertices.append(vertex)
    return vertices


def _compute_lasso(target_area: Area, opaque_area: Area) -> list[Point]:
    """Returns a simplified polygon whose intersection with `opaque_area` is exactly `target_area`.

    No edge passes through the centre of an opaque pixel.
    """
    vertices = _trace_contour(target_area)

    def is_exact_fit(points: list[Point]) -> bool:
        return all(
            rasterize_polygon(points, sample_offset) & opaque_area == target_area for sample_offset in (-1e-3, 1e-3)
        )

    for _ in range(3):
        for index in reversed(range(len(vertices))):
            if is_exact_fit(candidate := vertices[:index] + vertices[index + 1 :]):
                vertices = candidate
    if not is_exact_fit(vertices):
        raise ValueError(f"the lasso does not select exactly the {len(target_area)} pixels of the forearm and spoon")
    return vertices


def build_frames() -> tuple[list[tuple[Cel, int]], dict[int, list[Point]]]:
    """Returns the frames as (cel, duration in milliseconds), and the lassos by frame index."""
    frames: list[tuple[Cel, int]] = []
    lassos: dict[int, list[Point]] = {}
    for index, (elbow, hand, spoon_position, is_over_table, expression, duration_ms) in enumerate(_POSES):
        canvas = _draw_body(elbow, expression)
        forearm = _draw_forearm(elbow, hand, spoon_position)
        sleeve = rasterize_limb(1.9, (12.5, 25), elbow)
        canvas.paste_canvas(
            forearm, {point for point, color in forearm.cel.items() if color != "0" or point not in sleeve}
        )
        frames.append((canvas.cel, duration_ms))
        if is_over_table:
            lassos[index] = _compute_lasso(forearm.area, canvas.area)
    return frames, lassos
