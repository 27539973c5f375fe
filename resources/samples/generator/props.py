"""The hall's small props. Each node has its base at its local origin."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

import materials as m
from model import Material, Node
from shapes import make_box, make_cylinder, make_ellipsoid, make_prism, make_tube, revolve_profile
from vector_math import make_ellipse


def make_goblet() -> Node:
    """Returns a silver goblet of wine."""
    foot = [(0, 0), (0.085, 0), (0.075, 0.025), (0.04, 0.05), (0.04, 0.12)]
    bowl = [(0.08, 0.17), (0.105, 0.23), (0.105, 0.31), (0.08, 0.31), (0.08, 0.28)]
    meshes = [revolve_profile(m.SILVER, foot + bowl), make_cylinder(m.WINE, 0.08, (0.27, 0.29))]
    return Node("Goblet", [mesh.scale(1.25, 1.1, 1.25) for mesh in meshes])


def make_potion(name: str, liquid: Material, scale: float = 1) -> Node:
    """Returns a corked flask in the material `liquid`."""
    flask = [(0.05, 0), (0.09, 0.05), (0.09, 0.12), (0.04, 0.17), (0.036, 0.23)]
    meshes = [
        revolve_profile(liquid, flask, 8),
        make_cylinder(m.PINE, 0.04, (0.22, 0.27), 6),
        make_ellipsoid(m.PAPER, (0.022, 0.028, 0.022), 4).translate(0.02, 0.12, 0.08),
    ]
    return Node(name, [mesh.scale(scale, scale, scale) for mesh in meshes])


def make_open_book() -> Node:
    """Returns an open book with a ribbon."""
    page = [(0, 0.02), (0.2, 0.02), (0.2, 0.05), (0.07, 0.075), (0, 0.05)]
    meshes = [
        make_box(m.PURPLE_DYE, (-0.24, 0.24), (0, 0.03), (-0.17, 0.17)),
        *make_prism(m.PAPER, page, (-0.14, 0.14)).make_mirrored_pair(),
        make_box(m.RED_DYE, (-0.018, 0.018), (0, 0.062), (-0.14, 0.22)),
    ]
    return Node("Spell book", meshes)


def make_fruit_bowl() -> Node:
    """Returns a bowl of apples."""
    meshes = [revolve_profile(m.BLUE_DYE, [(0.08, 0), (0.17, 0.08), (0.14, 0.08), (0, 0.04)])]
    apples = [(m.RED_DYE, 0.06, 0.1, 0.03), (m.YOUNG_LEAF, -0.06, 0.11, 0.04), (m.RED_DYE, -0.01, 0.15, -0.05)]
    meshes += [make_ellipsoid(material, (0.07, 0.065, 0.07), 6).translate(x, y, z) for material, x, y, z in apples]
    return Node("Fruit bowl", meshes)


def make_plant(name: str, scale: float, leaf_count: int) -> Node:
    """Returns a potted plant with `leaf_count` leaves."""
    pot = [(0.13, 0), (0.19, 0.25), (0.22, 0.25), (0.22, 0.33), (0.17, 0.33), (0.17, 0.3)]
    meshes = [revolve_profile(m.CLAY, pot), make_cylinder(m.SOOT, 0.17, (0.28, 0.3))]
    blade = [(0, 0, 0, 0.015), (0, 0.24, 0.02, 0.025), (0, 0.38, 0.07, 0.075), (0, 0.5, 0.16, 0.06), (0, 0.55, 0.3, 0)]
    for index, age in enumerate(np.linspace(0, 1, leaf_count)):
        leaf = make_tube(m.YOUNG_LEAF if index % 3 == 0 else m.LEAF, blade, 4).scale(
            1.3, 1.25 - 0.55 * age, 1 - 0.3 * age
        )
        meshes.append(leaf.rotate(x=48 * age - 6, y=137.5 * index).translate(0, 0.28, 0))  # the golden angle
    return Node(name, [mesh.scale(scale, scale, scale) for mesh in meshes])


def make_cat() -> Node:
    """Returns a sitting cat that faces +Z."""
    tail = [(0.05, 0.045, -0.1, 0.045), (0.2, 0.045, -0.03, 0.05), (0.23, 0.045, 0.1, 0.05), (0.18, 0.045, 0.2, 0.04)]
    head = [
        make_ellipsoid(m.FUR, (0.165, 0.125, 0.13), 10),
        make_ellipsoid(m.PALE_FUR, (0.05, 0.035, 0.04)).translate(0, -0.06, 0.105),
        *make_tube(m.FUR, [(0.085, 0.06, 0.01, 0.07), (0.135, 0.22, 0.02, 0.005)], 5).make_mirrored_pair(),
        *make_prism(m.CAT_EYE, make_ellipse((0.07, 0.015), (0.028, 0.032), 6), (0.1, 0.13)).make_mirrored_pair(),
    ]
    meshes = [
        revolve_profile(m.FUR, [(0.12, 0), (0.16, 0.07), (0.14, 0.17), (0.08, 0.32)]),
        make_ellipsoid(m.PALE_FUR, (0.07, 0.1, 0.06)).translate(0, 0.17, 0.1),
        *make_ellipsoid(m.PALE_FUR, (0.042, 0.035, 0.06), 6).translate(0.06, 0.03, 0.15).make_mirrored_pair(),
        make_tube(m.FUR, tail),
        *(mesh.rotate(x=-22).translate(0, 0.39, 0.02) for mesh in head),
    ]
    return Node("Cat", [mesh.scale(1.15, 1.15, 1.15) for mesh in meshes])


def make_ivy(name: str, strand_lengths: Sequence[float]) -> Node:
    """Returns ivy that hangs from the top of a wall. `strand_lengths` are in metres, ordered from -X to +X."""
    rng = np.random.default_rng(2)
    leaf = make_prism(m.LEAF, [(0, -0.085), (0.07, 0), (0.04, 0.05), (-0.04, 0.05), (-0.07, 0)], (0, 0.02))
    meshes = []
    for index, length in enumerate(strand_lengths):
        x = 0.14 * index
        meshes.append(
            make_ellipsoid(m.LEAF if index % 2 else m.YOUNG_LEAF, (0.11, rng.uniform(0.05, 0.1), 0.13), 6).translate(
                x, 0.02, 0
            )
        )
        for step, drop_distance in enumerate(np.arange(0.04, length, 0.1)):
            leaf_material = (m.YOUNG_LEAF, m.LEAF, m.OLD_LEAF)[rng.integers(3)]
            sign = 1 if step % 2 else -1
            meshes.append(
                replace(leaf, material=leaf_material)
                .rotate(x=-25, z=25 * sign)
                .translate(x + 0.035 * sign, -drop_distance, 0.13)
            )
    return Node(name, meshes)


def make_book_pile() -> Node:
    """Returns a stack of two books."""
    meshes = []
    for level, (cover, yaw) in enumerate([(m.PURPLE_DYE, 0), (m.RED_DYE, 20)]):
        book = [make_box(cover, (-0.19, 0.19), y, (-0.12, 0.12)) for y in [(0, 0.035), (0.08, 0.115)]]
        book.append(make_box(m.PALE_STONE, (-0.18, 0.18), (0.035, 0.08), (-0.11, 0.11)))
        meshes += [mesh.rotate(y=yaw).translate(0, 0.115 * level, 0) for mesh in book]
    return Node("Book pile", meshes)


def make_firewood() -> Node:
    """Returns a stack of five logs."""
    meshes = []
    for x, y in [(-0.15, 0.075), (0, 0.075), (0.15, 0.075), (-0.075, 0.2), (0.075, 0.2)]:
        log = [make_cylinder(m.WALNUT, 0.078, (0, 0.42), 6), make_cylinder(m.PINE, 0.052, (0.42, 0.425), 6)]
        meshes += [mesh.rotate(x=90).translate(x, y, 0) for mesh in log]
    return Node("Firewood", meshes)
