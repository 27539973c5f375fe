"""The hall's fireplace, torch and candles."""

from dataclasses import replace

import materials as m
from model import Mesh, Node, PointLight
from room import HEIGHT, make_arch_outline, make_stone_arch
from shapes import make_box, make_cylinder, make_polygon, make_prism, make_tube, revolve_profile

# Yellow, because under the violet ambient light, surfaces lit in orange quantize to the palette's skin tones.
_FIRELIGHT_COLOR = (255, 222, 60)


def _make_flame(height: float, lean: float = 0.1) -> list[Mesh]:
    """Returns a flame with its base at the origin. Its core protrudes toward +X +Z, which faces the camera."""
    knots = [(0, 0, 0, 0.12), (0, 0.22, 0, 0.27), (-lean / 2, 0.5, 0, 0.2), (0, 0.75, 0, 0.09), (lean, 1, 0, 0)]
    outer = make_tube(m.FLAME, knots)
    core = make_tube(m.FLAME_CORE, knots).scale(0.58, 0.58, 0.58).translate(0, 0.12, 0.17)
    return [mesh.rotate(y=30).scale(height, height, height) for mesh in (outer, core)]


def make_candle(height: float) -> Node:
    """Returns a lit candle whose wax is `height` metres tall."""
    meshes = [make_cylinder(m.BRASS, 0.085, (0, 0.03), 6), make_cylinder(m.WAX, 0.06, (0, height), 6)]
    meshes += [mesh.translate(0, height + 0.02, 0) for mesh in _make_flame(0.24)]
    return Node("Candle", meshes)


def make_torch() -> Node:
    """Returns a wall torch with its flame and point light."""
    meshes = [
        make_box(m.IRON, (-0.06, 0.06), (-0.3, -0.06), (0, 0.04)),
        make_tube(m.OAK, [(0, -0.38, 0.04, 0.04), (0, 0, 0.14, 0.055)]),
        revolve_profile(m.IRON, [(0.06, -0.08), (0.12, 0), (0.13, 0.05), (0, 0.05)], 8).translate(0, 0, 0.14),
    ]
    flame = Node("Flame", _make_flame(0.5)).with_transform(0, 0.02, 0.14)
    light = Node("Torch light", light=PointLight(_FIRELIGHT_COLOR, 2.0, 1.6)).with_transform(0, 0.25, 0.42)
    return Node("Torch", meshes, [flame, light])


def make_fireplace(*ornaments: Node) -> Node:
    """Returns the lit fireplace. Positions of `ornaments` are relative to the centre of the mantel's top face."""
    radius, spring_height, front_z, mantel_height = 0.45, 0.42, 0.3, 1.13
    opening = make_arch_outline(radius, 0, spring_height)
    chimney_breast = [
        (radius, 0),
        (0.72, 0),
        (0.72, mantel_height - 0.1),
        (-0.72, mantel_height - 0.1),
        (-0.72, 0),
        opening[0],
    ]
    chimney = [
        (-0.62, mantel_height),
        (0.62, mantel_height),
        (0.5, 1.5),
        (0.5, HEIGHT + 0.14),
        (-0.5, HEIGHT + 0.14),
        (-0.5, 1.5),
    ]
    meshes = [
        m.tile_texture(make_prism(m.ASHLAR, chimney_breast + opening[:1:-1], (0, front_z))),
        m.tile_texture(make_prism(m.ASHLAR, chimney, (0, 0.18))),
        make_box(m.STONE, (-0.55, 0.55), (HEIGHT + 0.05, HEIGHT + 0.17), (-0.18, 0.22)),
        make_box(m.SOOT, (-0.42, 0.42), (HEIGHT + 0.17, HEIGHT + 0.175), (-0.08, 0.12)),
        make_polygon(m.SOOT, opening, 0.17),
        make_box(m.PINE, (-0.82, 0.82), (mantel_height - 0.1, mantel_height), (0, front_z + 0.12)),
        make_box(m.DARK_STONE, (-0.8, 0.8), (0, 0.07), (0, front_z + 0.3)),
        make_tube(m.WALNUT, [(-0.34, 0.12, 0.48, 0.06), (0.2, 0.17, 0.3, 0.06)]),
        make_tube(m.WALNUT, [(0.26, 0.12, 0.55, 0.06), (-0.2, 0.2, 0.3, 0.06)]),
        make_cylinder(m.EMBER, 0.3, (0.07, 0.1), 8).scale(1.2, 1, 0.6).translate(0, 0, 0.27),
    ]
    meshes += [
        mesh.translate(0, 0, front_z) for mesh in make_stone_arch(radius, 0, spring_height, 0.04, course_count=2)
    ]
    flame_params = [(0.04, 0.55, 0.1), (-0.15, 0.36, -0.15), (0.22, 0.36, 0.2)]  # x, height, lean
    fire = [
        mesh.rotate(y=-60).translate(x, 0.14, 0.28)
        for x, height, lean in flame_params
        for mesh in _make_flame(height, lean)
    ]
    fire += [
        replace(mesh, material=m.EMBER).scale(1.2, 1.15, 0.8).translate(0, -0.02, 0.03)
        for mesh in fire
        if mesh.material is m.FLAME
    ]
    children = [
        Node("Fire", fire),
        Node("Firelight", light=PointLight(_FIRELIGHT_COLOR, 2.5, 1.45)).with_transform(0, 0.5, 0.85),
        Node("Mantel", children=ornaments).with_transform(0, mantel_height, 0.31),
    ]
    return Node("Fireplace", meshes, children)
