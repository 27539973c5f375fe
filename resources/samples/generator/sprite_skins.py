"""The sprite's skins and the layers that can be composited over any skin.

Spaces in the ASCII art only separate the faces of a body part. Left and right limbs share their art: the outer half,
then the inner half, each from the back of the limb to the front.
"""

from collections.abc import Mapping

from model import Image
from palette import BLUE, GOLD, GRAY, GREEN, PINK, PURPLE, RED, SAND, SKIN, TEAL, WOOD, Color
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
    make_blank_skin,
)

type Legend = Mapping[str, Color]


def _make_legend(symbols: str, colors: list[Color]) -> dict[str, Color]:
    return dict(zip(symbols, colors, strict=True))


_BASE_LEGEND = (
    _make_legend("12345", [WOOD[2], *GOLD[:4]])
    | _make_legend("tsS", SKIN[1:])
    | {"K": WOOD[0], "W": GRAY[7], "E": TEAL[1], "p": PINK[1]}
)


def _paint_body_part(image: Image, body_part: BodyPart, ascii_art: str, legend: Legend, alpha: int = 255) -> None:
    rows = [line.replace(" ", "") for line in ascii_art.strip().splitlines()]
    for column, row in body_part.iterate_cells():
        if (symbol := rows[row][column]) != ".":
            x, y = body_part.get_texel(column, row)
            image[y, x] = (*legend[symbol], alpha)


def _paint_limb(image: Image, limb: Limb, ascii_art: str, legend: Legend) -> None:
    halves = zip(*(line.split() for line in ascii_art.strip().splitlines()), strict=True)
    for body_part, half in zip((limb.outer, limb.inner), halves, strict=True):
        _paint_body_part(image, body_part, "\n".join(half), legend)


def _paint_outfit(legend: Legend, *, head: str, torso: str, arm: str, leg: str, ponytail: str, scarf: str) -> Image:
    image = make_blank_skin()
    legend = _BASE_LEGEND | dict(legend)
    for body_part, ascii_art in (HEAD, head), (TORSO, torso), (PONYTAIL, ponytail), (SCARF, scarf):
        _paint_body_part(image, body_part, ascii_art, legend)
    for limb, ascii_art in (RIGHT_ARM, arm), (LEFT_ARM, arm), (RIGHT_LEG, leg), (LEFT_LEG, leg):
        _paint_limb(image, limb, ascii_art, legend)
    return image


def _paint_traveler_skin() -> Image:
    return _paint_outfit(
        _make_legend("fghH", GREEN[1:5])
        | _make_legend("qrR", RED[1:4])
        | _make_legend("abcC", SAND)
        | _make_legend("klmM", WOOD[2:])
        | _make_legend("uvV", BLUE[1:4]),
        head="""
            ...334433... ...3 44444444 3...
            .3334444333. .334 44555544 433.
            .3345335433. .454 54444445 454.
            323333333323 3433 43343334 3343
            322333333223 3333 33233233 3333
            222232332222 3233 32s3ss23 3323
            222222222222 2223 sKKSSKKs 3222
            212222222212 2s23 SWESSEWS 32s2
            111212212111 2t23 SWESSEWS 32t2
            .1111111111. .122 ppSSSSpp 221.
            ..11tttt11.. ...1 sSSSSSSs 1...
        """,
        torso="""
            rRRRRr rr rRRRRr rr
            qrrrrq qq qrRRrq qq
            gghhgg fg ghrrhg gf
            ghhhhg fg hhhhhh gf
            gghhgg fg ghhhhg gf
            llllll kk ll55ll kk
            ghhhhg gg hhhhhh gg
            hHHHHh gh HHHHHH hg
        """,
        arm="""
            CC bb
            CW bb
            CC bb
            CC bb
            cc aa
            SS ss
            sS ts
        """,
        leg="""
            uvv uuu
            vVV uvv
            vVV uuv
            vV uv
            MM ll
            lm kl
            lmm kll
            lll kkk
        """,
        ponytail="""
            Rr
            443
            5443
            4432
            4332
            432
            332
            32
            3
        """,
        scarf="""
            rq
            Rr
            Rr
            Rr
            Rr
            Rr
            Rr
            Rr
        """,
    )


def _paint_winter_skin() -> Image:
    return _paint_outfit(
        _make_legend("fghH", PURPLE)
        | _make_legend("rR", PINK)
        | {"q": RED[1]}
        | _make_legend("abcC", SAND)
        | _make_legend("xuvV", BLUE[2:])
        | _make_legend("klmM", WOOD[2:]),
        head="""
            ...rRRRRr... ...R RRRRRRRR R...
            .rrRRRRRRrr. .rRR RRRRRRRR RRr.
            .rRWRRRRWRr. .RWR RWRRRRWR RWR.
            rqrrrrrrrrqr rrrr rrrrrrrr rrrr
            CcCCWWWWCCcC CWWW WWWWWWWW WWWC
            cbccccccccbc cCCC C3s43s3C CCCc
            222222222222 rRR3 sKKSSKKs 3RRr
            222323323222 rRR3 SWESSEWS 3RRr
            212232232212 qrr2 SWESSEWS 2rrq
            .1122222211. .1W2 ppSSSSpp 2W1.
            ..uvvvvvvu.. ...u vvvvvvvv u...
        """,
        torso="""
            vVVVVv uv vVVVVv vu
            uuuuuu uu uuuuvv uu
            ghhhhg gg hhhhVV gg
            hhhhhh gg hh5huu gg
            ghhhhg gg hhhhhh gg
            gh44hg gg hh5hhh gg
            ghhhhg gg hhhhhh gg
            CWWWWC cC WWWWWW Cc
        """,
        arm="""
            HH gh
            HH gh
            hH gg
            hH gh
            CW bc
            RR rr
            rR qr
        """,
        leg="""
            uuu xxx
            uuv xxx
            uuv xxx
            uv xx
            WW cc
            mM kl
            mMM kll
            lll kkk
        """,
        ponytail="""
            WC
            432
            4432
            2243
            4432
            243
            RRr
            43
            3
        """,
        scarf="""
            vu
            vu
            WV
            vu
            WV
            vu
            WV
            vu
        """,
    )


def _paint_knight_skin() -> Image:
    return _paint_outfit(
        _make_legend("fghHJ", GRAY[2:7])
        | _make_legend("oqrR", RED[1:])
        | _make_legend("uvV", BLUE[1:4])
        | _make_legend("lm", WOOD[3:5]),
        head="""
            ...HJ44JH... ...J JJJ55JJJ J...
            .HHJJ44JJHH. .JWW WJJ55JJW WWJ.
            .hHJW44WJHh. .JWJ JJJ44JJJ JWJ.
            HhHHJ44JHHhH HJJJ JHH44HHJ JJJH
            333444444333 4444 45555554 4444
            hghhhhhhhhgh hHHh 33s43s33 hHHh
            HhHHHHHHHHhH HJJH sKKSSKKs HJJH
            HhhHHHHHHhhH H4JH SWESSEWS HJ4H
            hghhhhhhhhgh HHJH SWESSEWS HJHH
            .gHHHHHHHHg. .hHJ ppSSSSpp JHh.
            ..gggggggg.. ...h HsSSSSsH h...
        """,
        torso="""
            qrrrrq qq qrrrrq qq
            oqqqqo oo vvvvvv oo
            vVVVVv uv VV55VV vu
            vVVVVv uv VV44VV vu
            vvVVvv uv vVVVVv vu
            llllll ll ll55ll ll
            vVVVVv uv vVVVVv vu
            444444 33 444444 33
        """,
        arm="""
            JW hH
            JJ hh
            hH gg
            HJ gh
            hH gg
            JW hH
            HJ hh
        """,
        leg="""
            ghh ggg
            hHH ggg
            hHH ggh
            JW hH
            hH gg
            HJ gh
            HJJ ghh
            hHH ggg
        """,
        ponytail="""
            54
            Rrr
            RRrr
            RRrq
            Rrrq
            Rrq
            rrq
            rq
            r
        """,
        scarf="""
            qo
            rq
            rq
            rq
            rq
            rq
            rq
            rq
        """,
    )


def _paint_hairpin_layer() -> Image:
    image = make_blank_skin()
    flower = BodyPart(*HEAD.get_texel(13, 3), (3, 3, 3), HEAD.hue)
    _paint_body_part(image, flower, "fFe\nFWF\neFe", _make_legend("efF", TEAL[1:]) | {"W": GRAY[7]})
    return image


def _paint_wrist_device_layer() -> Image:
    image = make_blank_skin()
    ascii_art = """
        .. ..
        .. ..
        .. ..
        ee ee
        Ff Ff
        .. ..
        .. ..
    """
    _paint_limb(image, RIGHT_ARM, ascii_art, _make_legend("efF", TEAL[1:]))
    return image


def _paint_face_shadow_layer() -> Image:
    image = make_blank_skin()
    for row, alpha in enumerate((170, 150, 110, 60), start=5):
        band = BodyPart(*HEAD.get_texel(16, row), (8,), HEAD.hue)
        _paint_body_part(image, band, "########", {"#": PURPLE[0]}, alpha)
    return image


def build_skins() -> dict[str, Image]:
    """Returns the image of each skin and layer by name."""
    return {
        "traveller": _paint_traveler_skin(),
        "winter": _paint_winter_skin(),
        "knight": _paint_knight_skin(),
        "hairpin": _paint_hairpin_layer(),
        "wrist-device": _paint_wrist_device_layer(),
        "face-shadow": _paint_face_shadow_layer(),
    }
