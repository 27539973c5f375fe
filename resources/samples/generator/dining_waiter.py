"""The waiter's animations. The head and coat are ASCII art, and the limbs are rasterized from joint positions."""

from dining_canvas import Canvas, Cel, FloatPoint, rasterize_ellipse, rasterize_limb

SIZE = (32, 64)

_HEAD_FRONT = """
    ...122111...
    ..12332111..
    .1221111111.
    .11oooooo11.
    .1ooooooon1.
    .1o22oo22n1.
    .nooKooKonm.
    .nooooononm.
    ..oo2112nn..
    ..o21oo12n..
    ..nooooonn..
    ...nnonnm...
"""
_HEAD_BACK = """
    ...122111...
    ..12332111..
    .1233221111.
    .1222211111.
    .1221111111.
    .1211111101.
    .n11111110m.
    .n11111100m.
    ..11111000..
    ..n110000m..
    ...nnnnmm...
    ...nnnmmm...
"""
_HEAD_SIDE = """
    ...122211...
    ..12332211..
    .1221111111.
    .12111oooo..
    .1111ooooo..
    .1111oo22o..
    .11no1ooKoo.
    .11nn1oooooo
    ..1mnooo111.
    ..1nnoo11o..
    ...mnnoooo..
    ....mmnnn...
"""
_COAT_FRONT = """
    ....zmmmmy....
    ..ijzrqqryih..
    ijjijrzzqiihhh
    ijiijzzzyiihhh
    iiiijzzzyiihhh
    .iiiijzwihhhh.
    .iiiijzyihhhh.
    .iiiijzyihhhh.
    .iiiiirqhhhhh.
    ..iiiir6hhhh..
    ..iiiirqhhhh..
    ..iiirrqqhhh..
    ..iiirr6qhhh..
    ..iiirrqqhhh..
    ..iirrrqqphh..
    ..iirqhhqphh..
    ..iihhhhhhhh..
    ..ih......hh..
    ..ih......hh..
    ..ih......hh..
"""
_COAT_BACK = """
    ....zzzyyx....
    ..ijjjjiiihh..
    ijjjiiiiiihhhh
    ijjiiiiiiihhhh
    ijiiiiiiihhhhh
    .iiiiihiihhhh.
    .iiiiihiihhhh.
    .iiiiihiihhhh.
    .iiiiihihhhhh.
    ..iiiihihhhh..
    ..iiiihihhhh..
    ..iiiihihhhh..
    ..iiiihhhhhh..
    ..ii6ihhh5hh..
    ..iiiiKihhhh..
    ..jiiiKihhhh..
    ..jiiiKihhhh..
    ..jiiiKihhhh..
    ..jiiiKihhhh..
    ..jiiiKihhhh..
    ..jiiiKihhhh..
    ..iiihKKhhhh..
    ...iihKKhhh...
    ...iihKKhhh...
    ...iih..hhh...
    ....ih..hh....
"""
_COAT_SIDE = """
    .....zzzyr....
    ....jjiizrq...
    ...jjiiiizz...
    ...jiiiiijzz..
    ...jiiiiijzz..
    ...jiiiiiijz..
    ...iiiiiiijz..
    ...iiiiiiiiy..
    ...iiiiiihhr..
    ....iiiiihh6..
    ....iiiiihhr..
    ....iiiihhrr..
    ....iiiihhr6..
    ....6iiihrrq..
    ...iiiihhrqq..
    ...jiihhhhh...
    ...jiihh......
    ..jiiihh......
    ..jiiih.......
    ..jiihh.......
    ..jiih........
    .jiihh........
    .iiih.........
    .iihh.........
    .ihh..........
    .ih...........
"""
_NAPKIN = "zzzy zzyx zzyx zzyx zzyx zzyx kkjj zzyx zy.."
_SHOES = {
    "flat": "hih.... hhhhjh. KKKKKKK",
    "heel": "....hj. hihhhK. hhhKK.. KK.....",
    "toe": "hi... hhh.. Khhj. .KKKK",
}
# Per walk phase: one leg's knee position, ankle position and shoe. The opposite leg is offset by half a cycle.
_STRIDE: tuple[tuple[FloatPoint, FloatPoint, str], ...] = (
    ((20, 46), (24, 58), "heel"),
    ((19, 46), (19, 59), "flat"),
    ((16, 46), (14, 59), "flat"),
    ((14, 46), (8, 57), "toe"),
    ((15, 47), (8, 54), "toe"),
    ((20, 45), (16, 55), "toe"),
)


def _paste_outlined(canvas: Canvas, body_part: Canvas) -> None:
    canvas.paste_canvas(body_part.draw_outline())


def _draw_arm(*joints: FloatPoint, colors: str) -> Canvas:
    arm = Canvas()
    arm.fill_beveled(rasterize_limb(1.7, *joints), colors)
    arm.fill_beveled(rasterize_ellipse(joints[-1][0], joints[-1][1] + 1, 1.9, 2.1), "xzz")
    return arm


def _draw_frontal_cel(
    *, is_front_view: bool, raised_foot: int = 0, bob_offset: int = 0, is_blinking: bool = False
) -> Cel:
    """Returns the front or back view. `raised_foot` is -1 for the image's left, 1 for its right, or 0 for neither."""
    canvas = Canvas()
    for x, side_sign in ((13, -1), (19, 1)):
        lift = 4 if raised_foot == side_sign else 0
        canvas.fill_beveled(rasterize_limb(2.2, (x - side_sign * 0.5, 33), (x, 46 - lift / 2), (x, 58 - lift)), "hhi")
        canvas.draw_ascii_art(
            ".hih. hhjhh KKKKK" if is_front_view else ".hih. .hhh. .KKK.", x - 2 - (side_sign < 0), 60 - lift
        )
    top = 4 + bob_offset
    canvas.draw_ascii_art(_COAT_FRONT if is_front_view else _COAT_BACK, 9, top + 12)
    canvas.draw_ascii_art(_HEAD_FRONT if is_front_view else _HEAD_BACK, 10, top)
    if is_blinking:
        canvas.draw_ascii_art("noon", 14, top + 6)
    canvas.draw_outline()
    arms = Canvas()
    if is_front_view:
        _paste_outlined(arms, _draw_arm((9, top + 16), (8, top + 23), (8, top + 30 - 2 * raised_foot), colors="hij"))
        _paste_outlined(arms, _draw_arm((23, top + 16), (24, top + 24), (17, top + 24), colors="hhi"))
        arms.draw_ascii_art(_NAPKIN, 20, top + 22)
    else:
        arms.draw_ascii_art(_NAPKIN, 6, top + 24)
        bent_arm = Canvas()
        bent_arm.fill_beveled(rasterize_limb(1.7, (9, top + 16), (8, top + 24)), "hij")
        _paste_outlined(arms, bent_arm)
        _paste_outlined(arms, _draw_arm((23, top + 16), (24, top + 23), (24, top + 30 - 2 * raised_foot), colors="hhi"))
    shoulders = rasterize_ellipse(16, top + 15, 7.5, 4) & canvas.area
    canvas.paste_canvas(arms, arms.area - shoulders)
    return canvas.cel


def _draw_leg(phase: int, top: int, colors: str) -> Canvas:
    knee, ankle, shoe = _STRIDE[phase % len(_STRIDE)]
    leg = Canvas()
    leg.fill_beveled(rasterize_limb(2.7, (16.5, top + 29), knee) | rasterize_limb(2.1, knee, ankle), colors)
    leg.draw_ascii_art(_SHOES[shoe], int(ankle[0]) - 2, int(ankle[1]) + (2 if shoe == "toe" else 1))
    return leg


def _draw_side_cel(phase: int) -> Cel:
    canvas = Canvas()
    top = 4 + (1, 1, 0)[phase % 3]
    swing = (-5, -3, 1, 5, 3, -1)[phase]
    far_arm = _draw_arm((17, top + 16), (17, top + 24), (26, top + 23), colors="hhi")
    far_arm.draw_ascii_art(_NAPKIN, 20, top + 21)
    _paste_outlined(canvas, far_arm)
    _paste_outlined(canvas, _draw_leg(phase + 3, top, "Khh"))
    body = _draw_leg(phase, top, "hii")
    body.draw_ascii_art(_COAT_SIDE, 8, top + 12)
    body.draw_ascii_art(_HEAD_SIDE, 10, top)
    _paste_outlined(canvas, body)
    arm = _draw_arm(
        (15, top + 16), (15 + swing * 0.4, top + 23), (16 + swing, top + 30 - abs(swing) // 3), colors="hij"
    )
    arm.draw_outline()
    canvas.paste_canvas(arm, arm.area - rasterize_ellipse(15, top + 14, 4, 2))
    return canvas.cel


def build_animations() -> dict[str, list[tuple[Cel, int]]]:
    """Returns the frames of each animation by name, as (cel, duration in milliseconds)."""
    walk_keyframes = ((-1, 0), (0, 1), (1, 0), (0, 1))
    return {
        "idle": [
            (_draw_frontal_cel(is_front_view=True), 1400),
            (_draw_frontal_cel(is_front_view=True, is_blinking=True), 120),
            (_draw_frontal_cel(is_front_view=True), 600),
            (_draw_frontal_cel(is_front_view=True, bob_offset=1), 700),
        ],
        "walk right": [(_draw_side_cel(phase), 120) for phase in range(len(_STRIDE))],
        "walk up": [
            (_draw_frontal_cel(is_front_view=False, raised_foot=raised_foot, bob_offset=bob_offset), 170)
            for raised_foot, bob_offset in walk_keyframes
        ],
        "walk down": [
            (_draw_frontal_cel(is_front_view=True, raised_foot=raised_foot, bob_offset=bob_offset), 170)
            for raised_foot, bob_offset in walk_keyframes
        ],
        "idle up": [
            (_draw_frontal_cel(is_front_view=False), 1400),
            (_draw_frontal_cel(is_front_view=False, bob_offset=1), 700),
        ],
    }
