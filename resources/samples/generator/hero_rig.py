"""The hero's skeleton and the functions that bind meshes to it. Her left is +X."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from model import Joint, Mesh
from vector_math import Floats, Vec3, to_floats

SIDE_SIGNS = {"L": 1, "R": -1}  # the sign of x

_SPINE_JOINTS = [
    Joint("Root", None, (0, 0, 0)),
    Joint("Hips", "Root", (0, 0.38, 0)),
    Joint("Skirt", "Hips", (0, 0.46, 0)),
    Joint("Chest", "Hips", (0, 0.52, 0)),
    Joint("Head", "Chest", (0, 0.72, 0)),
    Joint("Hat.1", "Head", (0, 1.18, -0.1)),
    Joint("Hat.2", "Hat.1", (0.02, 1.44, -0.2)),
    Joint("Hat.3", "Hat.2", (0.16, 1.57, -0.27)),
    Joint("Scarf.1", "Chest", (0.06, 0.68, -0.15)),
    Joint("Scarf.2", "Scarf.1", (0.16, 0.56, -0.3)),
]
_LEFT_JOINTS = [
    Joint("Eye.{}", "Head", (0.115, 0.95, 0.255)),
    Joint("Braid.{}", "Head", (0.27, 0.84, -0.04)),
    Joint("Arm.{}", "Chest", (0.13, 0.63, 0)),
    Joint("Forearm.{}", "Arm.{}", (0.25, 0.55, 0.03)),
    Joint("Hand.{}", "Forearm.{}", (0.37, 0.49, 0.09)),
    Joint("Leg.{}", "Hips", (0.1, 0.36, 0)),
    Joint("Shin.{}", "Leg.{}", (0.1, 0.21, 0)),
    Joint("Foot.{}", "Shin.{}", (0.1, 0.07, 0)),
]


def _make_side_joint(joint: Joint, side: str) -> Joint:
    x, y, z = joint.position
    return Joint(joint.name.format(side), joint.parent and joint.parent.format(side), (x * SIDE_SIGNS[side], y, z))


JOINTS = [
    *_SPINE_JOINTS,
    *(_make_side_joint(joint, side) for side in SIDE_SIGNS for joint in _LEFT_JOINTS),
    Joint("Spell", "Hand.R", (-0.56, 1.17, 0.25)),
]
REST_POSITIONS: dict[str, Vec3] = {joint.name: joint.position for joint in JOINTS}


def _make_one_hot_weights(name: str) -> Floats:
    return to_floats([joint.name == name for joint in JOINTS])


def bind_rigid(meshes: Iterable[Mesh], joint_name: str) -> list[Mesh]:
    """Returns `meshes` with every vertex fully weighted to the joint `joint_name`."""
    return [
        replace(mesh, weights=np.tile(_make_one_hot_weights(joint_name), (len(mesh.positions), 1))) for mesh in meshes
    ]


def bind_blended(meshes: Iterable[Mesh], axis: Vec3, joint_distances: dict[str, float]) -> list[Mesh]:
    """Returns `meshes` with weights interpolated linearly between joints along `axis`.

    `joint_distances` maps each joint to the distance at which its weight is 1, in ascending order.
    """

    def compute_weights(mesh: Mesh) -> Floats:
        distances = mesh.positions @ to_floats(axis)
        joint_weights = [
            np.interp(distances, list(joint_distances.values()), one_hot) for one_hot in np.eye(len(joint_distances))
        ]
        return np.column_stack(joint_weights) @ to_floats(
            [_make_one_hot_weights(joint_name) for joint_name in joint_distances]
        )

    return [replace(mesh, weights=compute_weights(mesh)) for mesh in meshes]


def build_both_sides(build_left: Callable[[str], list[Mesh]]) -> list[Mesh]:
    """Returns a limb for each side. `build_left` models it at +X and binds it to the given side, "L" or "R"."""
    return build_left("L") + [mesh.mirror_x() for mesh in build_left("R")]
