"""The hall's furniture. Each node has its base at its local origin and faces +Z."""

import numpy as np

import materials as m
import textures
from model import Mesh, Node
from shapes import make_box, make_cylinder, make_polygon, make_prism, make_rectangle, make_tube, revolve_profile
from vector_math import Vec2, make_arc

TABLE_HEIGHT = 0.6
SHELF_HEIGHTS = (0.12, 0.6, 1.08, 1.56)  # the height of each board's upper face


def make_rug() -> Node:
    """Returns the rug, centred on the origin."""
    cloth = m.fit_texture(make_polygon(m.RUG, make_rectangle((-1.25, 1.25), (-0.96, 0.96)), 0.012))
    return Node("Rug", [cloth.rotate(x=-90)])


def make_banner() -> Node:
    """Returns the wall banner, with its top edge at the origin."""
    width, height = textures.compute_wall_size(textures.paint_banner())
    half_width, shoulder_y = width / 2, -height * 0.74
    outline = [(-half_width, 0), (-half_width, shoulder_y), (0, -height), (half_width, shoulder_y), (half_width, 0)]
    rod = make_tube(m.BRASS, [(-half_width - 0.08, 0.01, 0.07, 0.03), (half_width + 0.08, 0.01, 0.07, 0.03)])
    return Node("Banner", [m.fit_texture(make_polygon(m.BANNER, outline, 0.06)), rod])


def make_table(*tabletop_nodes: Node) -> Node:
    """Returns the table, with `tabletop_nodes` as its children."""
    meshes = [
        m.tile_texture(make_box(m.PLANKS, (-0.39, 0.39), (TABLE_HEIGHT - 0.01, TABLE_HEIGHT), (-0.68, 0.68))),
        make_box(m.WALNUT, (-0.39, 0.39), (TABLE_HEIGHT - 0.08, TABLE_HEIGHT - 0.01), (-0.68, 0.68)),
        make_box(m.BEAM, (-0.3, 0.3), (TABLE_HEIGHT - 0.17, TABLE_HEIGHT - 0.08), (-0.58, 0.58)),
    ]
    for z in (-0.55, 0.55):
        meshes += make_box(m.WALNUT, (0.2, 0.34), (0, TABLE_HEIGHT - 0.08), (z - 0.07, z + 0.07)).make_mirrored_pair()
        meshes.append(make_box(m.WALNUT, (-0.22, 0.22), (0.14, 0.21), (z - 0.03, z + 0.03)))
    return Node("Table", meshes, tabletop_nodes)


def make_stool() -> Node:
    """Returns a three-legged stool with a cushion."""
    leg = make_tube(m.WALNUT, [(0, 0, 0.16, 0.05), (0, 0.28, 0.1, 0.055)])
    meshes = [leg.rotate(y=yaw) for yaw in (45, 165, 285)]
    meshes.append(make_cylinder(m.OAK, 0.2, (0.27, 0.33)))
    meshes.append(revolve_profile(m.TEAL_DYE, [(0.18, 0.33), (0.17, 0.37), (0.1, 0.39), (0, 0.39)]))
    return Node("Stool", meshes)


def _make_books(start: float, end: float, rng: np.random.Generator) -> list[Mesh]:
    covers = [m.RED_DYE, m.TEAL_DYE, m.PALE_STONE, m.BLUE_DYE, m.BRASS, m.PURPLE_DYE, m.LEAF]
    meshes, left, cover_index = [], start, int(rng.integers(len(covers)))
    while (right := left + int(rng.integers(2, 4)) / textures.HORIZONTAL_TEXELS_PER_METER) <= end:
        height = rng.uniform(0.2, 0.31)
        cover_index = (cover_index + int(rng.integers(1, 3))) % len(covers)
        meshes.append(make_box(covers[cover_index], (left, right), (0, height), (0.1, 0.33)))
        if rng.random() < 0.6:
            meshes.append(make_polygon(m.WAX, make_rectangle((left, right), (height - 0.09, height - 0.06)), 0.334))
        left = right
    return meshes


def make_bookcase(*ornaments: Node) -> Node:
    """Returns the filled bookcase, with `ornaments` as additional children."""
    half_width, depth, top = 0.5, 0.34, SHELF_HEIGHTS[-1]
    meshes = [
        make_box(m.BEAM, (-half_width, half_width), (0, top - 0.07), (0, 0.06)),
        make_box(m.WALNUT, (-half_width - 0.11, half_width + 0.11), (top - 0.08, top - 0.01), (0, depth + 0.04)),
        make_box(m.OAK, (-half_width - 0.11, half_width + 0.11), (top - 0.01, top), (0, depth + 0.04)),
        *make_box(m.WALNUT, (half_width, half_width + 0.07), (0, top - 0.08), (0, depth)).make_mirrored_pair(),
    ]
    rng = np.random.default_rng(8)
    books = []
    for shelf_height, (start, end) in zip(
        SHELF_HEIGHTS[:-1], [(-half_width, half_width), (-half_width, 0.1), (-0.2, half_width)], strict=True
    ):
        meshes.append(make_box(m.OAK, (-half_width, half_width), (shelf_height - 0.06, shelf_height), (0, depth)))
        books += [book.translate(0, shelf_height, 0) for book in _make_books(start, end, rng)]
    return Node("Bookcase", meshes, [Node("Books", books), *ornaments])


def make_barrel() -> Node:
    """Returns an upright barrel."""
    profile = [(0.24, 0), (0.3, 0.2), (0.31, 0.36), (0.3, 0.52), (0.25, 0.72)]
    seam = make_tube(m.WALNUT, [(0, y, radius - 0.004, 0.015) for radius, y in profile], 4)
    meshes = [revolve_profile(m.OAK, profile, 12), revolve_profile(m.PINE, [profile[-1], (0.21, 0.72)], 12)]
    meshes += [seam.rotate(y=yaw) for yaw in range(0, 360, 30)]
    meshes.append(revolve_profile(m.OAK, [(0.21, 0.72), (0.21, 0.67), (0, 0.67)], 12))
    meshes.append(revolve_profile(m.IRON, [(0.295, 0.13), (0.317, 0.2)], 12))
    meshes.append(revolve_profile(m.IRON, [(0.317, 0.52), (0.3, 0.59)], 12))
    return Node("Barrel", meshes)


def make_chest() -> Node:
    """Returns a closed chest."""

    def make_cross_section(margin: float) -> list[Vec2]:
        radius = 0.22 + margin
        return [(-radius, 0), (radius, 0), *make_arc((0, 0.3), (radius, radius - 0.04), 0, 180, 6)]

    meshes = [
        make_prism(m.WALNUT, make_cross_section(0), (-0.35, 0.35)).rotate(y=90),
        *make_prism(m.BRASS, make_cross_section(0.015), (0.2, 0.28)).rotate(y=90).make_mirrored_pair(),
        make_box(m.SOOT, (-0.355, 0.355), (0.26, 0.29), (-0.225, 0.225)),
        make_box(m.BRASS, (-0.055, 0.055), (0.19, 0.33), (0.2, 0.25)),
    ]
    return Node("Chest", meshes)
