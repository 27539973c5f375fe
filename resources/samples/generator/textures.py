"""The hall's textures, painted texel by texel in palette colours."""

from collections.abc import Mapping

import numpy as np

from model import Image
from palette import BLUE, GOLD, GRAY, GREEN, RED, SAND, TEAL, Color
from vector_math import Floats, Vec2, normalize_vectors

# At this density a texel is slightly larger than a pixel of the studio's default viewport, so no mortar line is lost.
HORIZONTAL_TEXELS_PER_METER = 24.0
VERTICAL_TEXELS_PER_METER = HORIZONTAL_TEXELS_PER_METER * 1.5**0.5


def compute_wall_size(image: Image) -> Vec2:
    """Returns the width and height in metres that `image` covers on a vertical surface."""
    return image.shape[1] / HORIZONTAL_TEXELS_PER_METER, image.shape[0] / VERTICAL_TEXELS_PER_METER


def _make_solid_image(width: int, height: int, color: Color) -> Image:
    return np.full((height, width, 3), color, dtype=np.uint8)


def _parse_ascii_art(ascii_art: str, legend: Mapping[str, Color]) -> Image:
    return np.array([[legend[symbol] for symbol in row] for row in ascii_art.split()], dtype=np.uint8)


def _make_normal_map(height_map: Floats) -> Image:
    """Returns a tangent-space normal map (+Y up the image) with `height_map`, 0 to 1, in the alpha channel."""
    gradient_x = np.roll(height_map, -1, axis=1) - np.roll(height_map, 1, axis=1)
    gradient_y = np.roll(height_map, 1, axis=0) - np.roll(height_map, -1, axis=0)
    normals = normalize_vectors(np.dstack([-gradient_x, -gradient_y, np.full_like(height_map, 3.0)]))
    return (255 * np.dstack([normals / 2 + 0.5, height_map])).round().astype(np.uint8)


def paint_masonry(
    face_color: Color, mortar_color: Color, highlight_color: Color, brick_size: tuple[int, int]
) -> tuple[Image, Image]:
    """Returns the colour map and normal map of a running-bond wall.

    `brick_size` is (length, height) in texels, including the mortar.
    """
    (brick_length, brick_height), column_count, row_count = brick_size, 8, 14
    rng = np.random.default_rng(11)
    image = _make_solid_image(brick_length * column_count, brick_height * row_count, face_color)
    height_map = np.zeros(image.shape[:2])
    for row, column in np.ndindex(row_count, column_count):
        top, bottom = row * brick_height, (row + 1) * brick_height - 1
        span = (np.arange(brick_length) + column * brick_length + row % 2 * brick_length // 2) % image.shape[1]
        variant = rng.random()
        is_raised, is_recessed = variant < 0.35, variant > 0.92
        height_map[top:bottom, span[:-1]] = 1.0 if is_raised else 0.4 if is_recessed else 0.75
        image[bottom, span] = image[top:bottom, span[-1]] = mortar_color
        if is_raised:
            image[top, span[: rng.integers(5, brick_length)]] = image[top + 1, span[0]] = highlight_color
        if is_recessed:
            image[top, span] = image[top + 1, span[:3]] = image[top + 2, span[0]] = mortar_color
    return image, _make_normal_map(height_map)


def paint_marble(column_count: int, row_count: int) -> Image:
    """Returns a chequerboard of half-metre tiles, some with veins."""
    tile_size = 14  # texels
    rng = np.random.default_rng(5)
    image = _make_solid_image(column_count * tile_size, row_count * tile_size, SAND[3])
    for row, column in np.ndindex(row_count, column_count):
        stone_color, vein_color = ((SAND[3], GRAY[7]), (SAND[2], SAND[3]))[(row + column) % 2]
        tile = image[row * tile_size : (row + 1) * tile_size, column * tile_size : (column + 1) * tile_size]
        tile[:] = stone_color
        if rng.random() < 0.6:
            x, y = rng.integers(2, 5), rng.integers(2, tile_size - 4)
            tile[y, x : x + rng.integers(4, 8)] = vein_color
            tile[y + 2, x + 3 : x + rng.integers(5, 8)] = vein_color
    return image


def paint_planks(board_color: Color, gap_color: Color, grain_color: Color) -> Image:
    """Returns a texture of vertical boards."""
    width, board_count, length = 4, 6, 48  # texels, boards, texels
    rng = np.random.default_rng(3)
    image = _make_solid_image(width * board_count, length, board_color)
    for left in range(0, width * board_count, width):
        image[:, left] = gap_color
        for top in rng.integers(0, length, 2):
            image[top : top + rng.integers(3, 8), left + 2] = grain_color
    return image


def paint_rug() -> Image:
    """Returns the rug's texture, with a border and a central medallion."""
    width, depth = 60, 46
    y, x = np.mgrid[:depth, :width] + 0.5
    end_distance, side_distance = np.minimum(x, width - x), np.minimum(y, depth - y)
    edge_distance = np.minimum(end_distance, side_distance)
    center_distance = np.hypot(x - width / 2, y - depth / 2)
    image = _make_solid_image(width, depth, RED[2])
    image[(np.abs(center_distance - 13.5) < 1.1) | (center_distance < 9.5)] = RED[3]
    image[(edge_distance < 6) | (np.hypot(end_distance - 6, side_distance - 6) < 6)] = RED[1]
    image[(edge_distance > 2) & (edge_distance < 4)] = GOLD[2]
    return image


def paint_banner() -> Image:
    """Returns the banner's texture, with a flame emblem."""
    ascii_art = """
        ddddddddddddddd
        ddddddddddddddd
        .g...........g.
        .ggggggggggggg.
        .g...........g.
        .g...........g.
        .g......g....g.
        .g.....gg....g.
        .g.....gg....g.
        .g....ggg....g.
        .g....gggg...g.
        .g..g.gggg...g.
        .g..ggggggg..g.
        .g..gggwggg..g.
        .g..gggwggg..g.
        .g..ggwwwgg..g.
        .g..ggwwwgg..g.
        .g...gwwwg...g.
        .g....ggg....g.
        .g...........g.
        .g...ddddd...g.
        .g...........g.
        .gg.........gg.
        ..gg.......gg..
        ...gg.....gg...
        ....gg...gg....
        .....gg.gg.....
        ......ggg......
        .......g.......
        ...............
    """
    return _parse_ascii_art(ascii_art, {".": TEAL[1], "d": TEAL[0], "g": GOLD[2], "w": GOLD[4]})


def paint_landscape() -> Image:
    """Returns the window's backdrop of sky, clouds and hills."""
    width, height = 34, 44
    y, x = np.mgrid[:height, :width]
    sheared_y = y - x / 2 + width / 4  # cancels the wall's on-screen shear, so that the horizon is horizontal
    image = _make_solid_image(width, height, BLUE[4])
    image[sheared_y > 23] = BLUE[5]
    for center, base, radius in [(9, 19, 4), (14, 19, 6), (20, 19, 3), (27, 12, 4), (31, 12, 3)]:
        image[(np.hypot(x - center, sheared_y - base) < radius) & (sheared_y < base)] = GRAY[7]
    hills = [(TEAL[3], 30, 0.0), (GREEN[4], 35, 2.5), (GREEN[3], 41, 5.0)]
    for color, crest, phase in hills:
        image[sheared_y > crest + 2.5 * np.sin(x / 4.5 + phase)] = color
    return image
