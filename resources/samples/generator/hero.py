"""The hero, a young hearth witch, in her rest pose."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

import hero_clips
from hero_rig import JOINTS, REST_POSITIONS, bind_blended, bind_rigid, build_both_sides
from model import Material, Mesh, Model, Node, make_emissive_material
from palette import BLUE, GOLD, GRAY, PINK, RED, SKIN, TEAL, WOOD
from shapes import make_box, make_ellipsoid, make_polygon, make_prism, make_torus, make_tube, revolve_profile
from vector_math import Vec2, make_arc, make_ellipse, make_star, normalize_vectors, to_floats

# A weak emissive colour keeps skin and hair warm-toned and legible in the shadow of the hat's brim.
_SKIN = Material("Skin", SKIN[3], emissive=(135, 62, 30))
_BLUSH = Material("Blush", PINK[1])
_EYE = Material("Eye", BLUE[0])
_GLINT = Material("Eye glint", GRAY[7])
_MOUTH = Material("Mouth", RED[3])
_HAIR = Material("Hair", GOLD[1], emissive=(110, 30, 0))
_ROBE = Material("Robe", BLUE[3])
_HAT = Material("Hat", BLUE[2])
_LINEN = Material("Linen", GRAY[7])
_SCARF = Material("Scarf", RED[3])
_GOLD = Material("Gold", GOLD[3], roughness=0.4)
_BOOTS = Material("Boots", WOOD[3])
_BELT = Material("Belt", WOOD[2])
_WOOD = Material("Staff wood", WOOD[5])
_CRYSTAL = make_emissive_material("Crystal", TEAL[3])
_SPARK = make_emissive_material("Spark", BLUE[5])

_SKULL_RADII = (0.3, 0.255, 0.26)
_UP, _DOWN, _LEFTWARD = (0, 1, 0), (0, -1, 0), (1, 0, 0)


def _transform_head_to_model(meshes: Iterable[Mesh]) -> list[Mesh]:
    """Transforms `meshes` from head space to model space, tilted up so that an elevated camera sees the face."""
    return [mesh.rotate(x=-14).translate(0, 0.93, 0.01) for mesh in meshes]


def _flatten_normals(mesh: Mesh) -> Mesh:
    """Biases the normals of `mesh` toward the front, so that no cel band boundary crosses the face."""
    return replace(mesh, normals=normalize_vectors(mesh.normals + to_floats((0, 0.45, 0.8))))


def _make_face_decal(material: Material, outline: Sequence[Vec2], z_offset: float = 0.008) -> Mesh:
    """Returns the polygon `outline` projected onto the skull and moved `z_offset` metres forward."""
    decal = make_polygon(material, outline)
    x, y = decal.positions[:, :2].T
    z = _SKULL_RADII[2] * np.sqrt(1 - (x / _SKULL_RADII[0]) ** 2 - (y / _SKULL_RADII[1]) ** 2)
    return _flatten_normals(replace(decal, positions=np.column_stack([x, y, z + z_offset])))


def _make_eye(side: str) -> list[Mesh]:
    glint_x = 0.103 if side == "L" else 0.127  # both glints are offset toward -X, as if from one light
    meshes = [
        _make_face_decal(_EYE, make_ellipse((0.115, -0.035), (0.046, 0.072))),
        _make_face_decal(_GLINT, make_ellipse((glint_x, -0.005), (0.02, 0.023), 6), z_offset=0.014),
    ]
    return bind_rigid(_transform_head_to_model(meshes), f"Eye.{side}")


def _make_head() -> list[Mesh]:
    meshes = [
        _flatten_normals(make_ellipsoid(_SKIN, _SKULL_RADII, 16)),
        *_make_face_decal(_BLUSH, make_ellipse((0.18, -0.125), (0.04, 0.02), 6)).make_mirrored_pair(),
        _make_face_decal(_MOUTH, make_arc((0, -0.125), (0.036, 0.038), 180, 360, 4), z_offset=0.012),
    ]
    return bind_rigid(_transform_head_to_model(meshes), "Head") + build_both_sides(_make_eye)


def _make_braid(side: str) -> list[Mesh]:
    knots = [(0.27, 0.88, -0.04, 0.06), (0.33, 0.79, -0.05, 0.055), (0.39, 0.72, -0.06, 0.1), (0.46, 0.6, -0.07, 0.03)]
    meshes = [
        make_tube(_HAIR, knots),
        make_ellipsoid(_SCARF, (0.072, 0.04, 0.072), 6).rotate(z=35).translate(0.33, 0.79, -0.05),
    ]
    return bind_blended(meshes, _DOWN, {"Head": -0.88, f"Braid.{side}": -0.76})


def _make_hair() -> list[Mesh]:
    fringe = [
        [(0.03, 0.22, 0.13, 0.08), (-0.04, 0.15, 0.2, 0.07), (-0.07, 0.05, 0.255, 0)],
        [(0.05, 0.22, 0.12, 0.08), (0.12, 0.15, 0.18, 0.065), (0.2, 0.05, 0.2, 0)],
        [(-0.08, 0.21, 0.1, 0.08), (-0.17, 0.13, 0.16, 0.065), (-0.22, 0.03, 0.19, 0)],
    ]
    sidelock = [(0.2, 0.16, 0.06, 0.07), (0.275, 0.02, 0.08, 0.06), (0.275, -0.1, 0.1, 0.04), (0.23, -0.2, 0.11, 0)]
    meshes = [
        make_ellipsoid(_HAIR, (0.325, 0.27, 0.27), 12).translate(0, 0.01, -0.065),
        make_ellipsoid(_HAIR, (0.29, 0.16, 0.25), 12).translate(0, 0.125, -0.01),
        *make_ellipsoid(_HAIR, (0.09, 0.19, 0.13)).translate(0.235, 0.01, -0.01).make_mirrored_pair(),
        *(_flatten_normals(make_tube(_HAIR, strand)) for strand in fringe),
        *make_tube(_HAIR, sidelock).make_mirrored_pair(),
    ]
    return bind_rigid(_transform_head_to_model(meshes), "Head") + build_both_sides(_make_braid)


def _make_hat() -> list[Mesh]:
    crown = [
        (0, 0, 0, 0.27),
        (0, 0.14, 0, 0.215),
        (0.01, 0.3, 0.02, 0.145),
        (0.07, 0.43, 0.04, 0.095),
        (0.18, 0.49, 0.04, 0.075),
        (0.3, 0.44, 0.03, 0.052),
        (0.35, 0.36, 0.02, 0.03),
    ]
    meshes = [
        revolve_profile(_HAT, [(0, -0.01), (0.3, -0.01), (0.47, -0.05), (0.47, 0), (0.27, 0.04)], 16),
        make_tube(_ROBE, crown, 12),
        revolve_profile(_SCARF, [(0.275, 0.03), (0.238, 0.125), (0.2, 0.125)], 12),
        make_prism(_GOLD, make_star(0.1, 0.05, 4), (0, 0.025)).rotate(x=-20).translate(0, 0.1, 0.25),
        make_ellipsoid(_GOLD, (0.068, 0.068, 0.068), 8).translate(0.36, 0.33, 0.02),
    ]
    model_space_meshes = _transform_head_to_model(
        mesh.rotate(x=-14, z=-5).translate(0, 0.175, -0.055) for mesh in meshes
    )
    return bind_blended(model_space_meshes, (0.4, 0.85, -0.35), {"Hat.1": 1.24, "Hat.2": 1.42, "Hat.3": 1.6})


def _make_arm(side: str) -> list[Mesh]:
    sleeve = [(0.1, 0.64, 0, 0.055), (0.24, 0.555, 0.03, 0.062), (0.31, 0.52, 0.06, 0.08)]
    meshes = [
        make_tube(_ROBE, sleeve, 8),
        make_tube(_LINEN, [(0.3, 0.525, 0.055, 0.085), (0.335, 0.507, 0.072, 0.088)], 8),
    ]
    hand = make_ellipsoid(_SKIN, (0.072, 0.072, 0.072)).translate(0.385, 0.485, 0.1)
    joint_distances = {"Chest": 0.05, f"Arm.{side}": 0.16, f"Forearm.{side}": 0.29}
    return bind_blended(meshes, _LEFTWARD, joint_distances) + bind_rigid([hand], f"Hand.{side}")


def _make_leg(side: str) -> list[Mesh]:
    stocking = make_tube(_LINEN, [(0.1, 0.38, 0, 0.07), (0.1, 0.21, 0, 0.066), (0.1, 0.1, 0, 0.06)])
    shaft = revolve_profile(_BOOTS, [(0.07, 0.03), (0.072, 0.09), (0.085, 0.15), (0, 0.15)], 8).translate(0.1, 0, 0)
    shoe = make_ellipsoid(_BOOTS, (0.082, 0.055, 0.125)).translate(0.1, 0.055, 0.04)
    joint_distances = {f"Foot.{side}": 0.06, f"Shin.{side}": 0.14, f"Leg.{side}": 0.28}
    return bind_blended([stocking, shaft], _UP, joint_distances) + bind_rigid([shoe], f"Foot.{side}")


def _make_body() -> list[Mesh]:
    robe = [
        revolve_profile(_ROBE, [(0, 0.33), (0.25, 0.33), (0.215, 0.41), (0.165, 0.5), (0.15, 0.62), (0.08, 0.72)], 12),
        revolve_profile(_LINEN, [(0.2, 0.305), (0.268, 0.3), (0.238, 0.375)], 12),
        revolve_profile(_BELT, [(0.192, 0.46), (0.172, 0.52), (0.15, 0.52)], 12),
        make_box(_GOLD, (-0.04, 0.04), (0.455, 0.525), (0.16, 0.2)),
    ]
    torso = bind_blended((mesh.scale(1, 1, 0.88) for mesh in robe), _UP, {"Skirt": 0.3, "Hips": 0.47, "Chest": 0.6})
    return torso + build_both_sides(_make_arm) + build_both_sides(_make_leg)


def _make_scarf() -> list[Mesh]:
    knots = [(0.04, 0.69, -0.12, 0.05), (0.1, 0.62, -0.24, 0.06), (0.17, 0.54, -0.32, 0.07), (0.24, 0.42, -0.38, 0.05)]
    tail = bind_blended([make_tube(_SCARF, knots)], (0, 0, -1), {"Chest": 0.12, "Scarf.1": 0.24, "Scarf.2": 0.36})
    return bind_rigid([make_torus(_SCARF, 0.135, 0.11).translate(0, 0.67, 0.01)], "Chest") + tail


def _make_staff() -> list[Mesh]:
    shaft = [(-0.3, 0.08, 0.03, 0.036), (-0.39, 0.49, 0.11, 0.044), (-0.52, 0.96, 0.22, 0.048)]
    socket = make_tube(_GOLD, [(-0.51, 0.93, 0.21, 0.055), (-0.53, 1.02, 0.23, 0.09)])
    crystal = (
        revolve_profile(_CRYSTAL, [(0, -0.18), (0.125, -0.01), (0, 0.2)], 6)
        .rotate(x=8, z=12)
        .translate(*REST_POSITIONS["Spell"])
    )
    return bind_rigid([make_tube(_WOOD, shaft), socket, crystal], "Hand.R")


def _make_sparks() -> list[Mesh]:
    """Returns sparks that fit inside the crystal in the rest pose. A clip scales their joint to reveal them."""
    spark = make_prism(_SPARK, make_star(0.02, 0.009, 4), (-0.001, 0.001)).rotate(x=-25)
    return bind_rigid(
        (
            spark.translate(x, y, 0).translate(*REST_POSITIONS["Spell"])
            for x, y in make_ellipse((0, 0), (0.04, 0.04), 5)
        ),
        "Spell",
    )


def build_model() -> Model:
    """Returns the skinned hero with her skeleton and clips."""
    node_meshes = {
        "Body": _make_body(),
        "Face": _make_head(),
        "Hair": _make_hair(),
        "Hat": _make_hat(),
        "Scarf": _make_scarf(),
        "Staff": _make_staff() + _make_sparks(),
    }
    return Model("Hero", [Node(name, meshes) for name, meshes in node_meshes.items()], JOINTS, hero_clips.build_clips())
