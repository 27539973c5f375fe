"""The hall's floor, walls, door and window. Wall-mounted nodes face +Z, with the wall's surface at z = 0."""

from itertools import pairwise

import materials as m
import textures
from model import Material, Mesh, Node
from shapes import make_box, make_polygon, make_prism, make_rectangle, make_torus
from vector_math import Vec2, make_arc

HALF_WIDTH = 2.5  # along X
HALF_DEPTH = 2.25  # along Z
HEIGHT = 2.2
WINDOW_Z = 1.15

_BEAM_TOP = HEIGHT + 0.12  # the height of the top face of the beam that caps the walls
_WALL_THICKNESS = 0.14
_SLAB_THICKNESS = 0.24
_WINDOW_RADIUS = 0.54
_SILL_HEIGHT = 0.72
_WINDOW_SPRING_HEIGHT = 1.38  # the height at which the arch begins


def make_floor() -> Node:
    """Returns the marble floor and its foundation."""
    x, z = (-HALF_WIDTH, HALF_WIDTH), (-HALF_DEPTH, HALF_DEPTH)
    meshes = [m.fit_texture(make_polygon(m.MARBLE, make_rectangle(x, z))).rotate(x=-90)]
    min_x, min_z, border_width = x[0] - _WALL_THICKNESS, z[0] - _WALL_THICKNESS, 0.14
    meshes += [
        make_box(m.DARK_STONE, (x[1], x[1] + border_width), (-0.09, 0), (min_z, z[1] + border_width)),
        make_box(m.DARK_STONE, (min_x, x[1]), (-0.09, 0), (z[1], z[1] + border_width)),
        make_box(m.FOUNDATION, (min_x, x[1] + border_width), (-_SLAB_THICKNESS, -0.09), (min_z, z[1] + border_width)),
    ]
    return Node("Floor", meshes)


def _make_trim(start: float, end: float) -> list[Mesh]:
    """Returns the skirting and the top beam of a wall that runs along X from `start` to `end`."""
    return [
        make_box(m.DARK_STONE, (start, end), (0, 0.175), (0, 0.036)),
        make_box(m.WALNUT, (start, end), (HEIGHT - 0.03, _BEAM_TOP - 0.005), (-_WALL_THICKNESS - 0.015, 0.07)),
        make_box(m.OAK, (start, end), (_BEAM_TOP - 0.01, _BEAM_TOP), (0, 0.071)),
        make_box(m.WALL_CORE, (start, end), (_BEAM_TOP - 0.01, _BEAM_TOP + 0.002), (-_WALL_THICKNESS - 0.016, 0)),
    ]


def _make_post(x: float) -> list[Mesh]:
    def make_block(material: Material, margin: float, y: Vec2) -> Mesh:
        return make_box(
            material, (x - 0.11 - margin, x + 0.11 + margin), y, (-_WALL_THICKNESS - 0.02 - margin, 0.08 + margin)
        )

    return [
        make_block(m.STONE, 0.036, (0, 0.24)),
        m.tile_texture(make_block(m.ASHLAR, 0, (0.24, HEIGHT))),
        make_block(m.STONE, 0.036, (HEIGHT, HEIGHT + 0.17)),
        make_block(m.PALE_STONE, 0.034, (HEIGHT + 0.17, HEIGHT + 0.18)),
    ]


def make_walls() -> Node:
    """Returns the door wall at -Z and the window wall at -X."""
    depth = (-_WALL_THICKNESS, 0)
    start = -HALF_WIDTH - _WALL_THICKNESS
    door_wall = [m.tile_texture(make_box(m.BRICK, (start, HALF_WIDTH), (0, HEIGHT), depth))]
    door_wall += _make_trim(-HALF_WIDTH, HALF_WIDTH) + _make_post(HALF_WIDTH)

    # The window is a hole in the mesh, so that sunlight passes through. Two wall halves meet at the window's centre.
    def make_half_wall(length: float) -> Mesh:
        opening = [
            *make_arc((0, _WINDOW_SPRING_HEIGHT), (_WINDOW_RADIUS,) * 2, 90, 0, 4),
            (_WINDOW_RADIUS, _SILL_HEIGHT),
            (0, _SILL_HEIGHT),
        ]
        return make_prism(m.BRICK, [*make_rectangle((0, length), (0, HEIGHT)), *opening], depth)

    halves = [make_half_wall(HALF_DEPTH + WINDOW_Z), make_half_wall(HALF_DEPTH - WINDOW_Z).mirror_x()]
    window_wall = [m.tile_texture(mesh.translate(-WINDOW_Z, 0, 0)) for mesh in halves]
    window_wall += _make_trim(-HALF_DEPTH, HALF_DEPTH) + _make_post(-HALF_DEPTH)

    door_wall.append(
        make_box(m.WALL_CORE, (start - 0.016, -HALF_WIDTH), (HEIGHT, _BEAM_TOP), (-_WALL_THICKNESS - 0.016, 0))
    )

    meshes = [mesh.translate(0, 0, -HALF_DEPTH) for mesh in door_wall]
    meshes += [mesh.rotate(y=90).translate(-HALF_WIDTH, 0, 0) for mesh in window_wall]
    return Node("Walls", meshes)


def make_arch_outline(radius: float, base_height: float, spring_height: float) -> list[Vec2]:
    """Returns the anticlockwise outline of an opening whose semicircular arch starts at `spring_height`."""
    return [(-radius, base_height), (radius, base_height), *make_arc((0, spring_height), (radius, radius), 0, 180, 8)]


def make_stone_arch(
    radius: float, base_height: float, spring_height: float, depth: float, course_count: int
) -> list[Mesh]:
    """Returns the stones around an arched opening, alternately long and short, with `course_count` in each jamb."""
    meshes = []
    stones = [(m.PALE_STONE, radius + 0.18), (m.STONE, radius + 0.13)]
    for index, (start, end) in enumerate(pairwise(step * 180 / 7 for step in range(8))):
        material, outer_radius = stones[(index + 1) % 2]
        outline = make_arc((0, spring_height), (outer_radius, outer_radius), start, end, 1) + make_arc(
            (0, spring_height), (radius, radius), end, start, 1
        )
        meshes.append(make_prism(material, outline, (0, depth)))
    course_height = (spring_height - base_height) / course_count
    for index in range(course_count):
        material, outer_radius = stones[index % 2]
        top = spring_height - index * course_height
        meshes += make_box(
            material, (radius, outer_radius), (top - course_height, top), (0, depth)
        ).make_mirrored_pair()
    return meshes


def make_door() -> Node:
    """Returns the door with its stone arch and step."""
    radius, spring_height = 0.43, 1.2
    meshes = make_stone_arch(radius, 0, spring_height, 0.11, course_count=5)
    meshes += [
        m.tile_texture(make_prism(m.DOOR_PLANKS, make_arch_outline(radius, 0, spring_height), (0, 0.045))),
        make_box(m.DARK_STONE, (-0.62, 0.62), (0, 0.06), (0, 0.32)),
        make_torus(m.BRASS, 0.07, 0.04, side_count=8).rotate(x=90).translate(0.2, 0.7, 0.08),
    ]
    for y in (0.33, 1.08):
        meshes.append(make_box(m.IRON, (-radius, 0.16), (y - 0.005, y + 0.065), (0, 0.055)))
        meshes.append(make_prism(m.IRON, make_arc((0.17, y + 0.03), (0.08, 0.08), 0, 270, 3), (0, 0.056)))
    return Node("Door", meshes)


def make_window() -> Node:
    """Returns the window's frame and the backdrop behind it."""
    radius, bar_z_range = _WINDOW_RADIUS, (-0.06, -0.03)
    meshes = make_stone_arch(radius - 0.02, _SILL_HEIGHT, _WINDOW_SPRING_HEIGHT, 0.04, course_count=3)
    meshes += [
        make_box(
            m.PALE_STONE,
            (-radius - 0.2, radius + 0.2),
            (_SILL_HEIGHT - 0.08, _SILL_HEIGHT + 0.01),
            (-_WALL_THICKNESS - 0.02, 0.12),
        ),
        make_box(m.OAK, (-0.045, 0.045), (_SILL_HEIGHT, _WINDOW_SPRING_HEIGHT + radius), bar_z_range),
        make_box(m.OAK, (-radius, radius), (_WINDOW_SPRING_HEIGHT - 0.09, _WINDOW_SPRING_HEIGHT), bar_z_range),
    ]
    # The backdrop is offset along the camera's view direction, to a position where it does not block the sunlight.
    width, height = textures.compute_wall_size(textures.paint_landscape())
    backdrop = m.fit_texture(make_polygon(m.SKY, make_rectangle((-width / 2, width / 2), (0, height))))
    return Node("Window", meshes, [Node("Sky", [backdrop]).with_transform(0.66, -0.05, -0.7)])
