"""Vectors and rotations. Lengths are metres, angles are degrees, +Y is up and a model's front is +Z."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

type Floats = NDArray[np.float64]
type Indices = NDArray[np.int64]
type Vec2 = tuple[float, float]
type Vec3 = tuple[float, float, float]

ZERO: Vec3 = (0, 0, 0)
ONE: Vec3 = (1, 1, 1)


def to_floats(values: ArrayLike) -> Floats:
    """Converts `values` to a float64 array."""
    return np.asarray(values, dtype=np.float64)


def normalize_vectors(vectors: ArrayLike) -> Floats:
    """Scales each vector along the last axis of `vectors` to unit length."""
    array = to_floats(vectors)
    return to_floats(array / np.linalg.norm(array, axis=-1, keepdims=True))


def make_quaternion(euler_angles: Vec3) -> Floats:
    """Returns the (x, y, z, w) quaternion for `euler_angles` (x, y, z), applied in the order Z, X, Y."""
    half_angles = np.radians(euler_angles) / 2
    (sx, sy, sz), (cx, cy, cz) = np.sin(half_angles), np.cos(half_angles)
    return to_floats(
        [
            cy * sx * cz + sy * cx * sz,
            sy * cx * cz - cy * sx * sz,
            cy * cx * sz - sy * sx * cz,
            cy * cx * cz + sy * sx * sz,
        ]
    )


def rotate_vectors(vectors: ArrayLike, euler_angles: Vec3) -> Floats:
    """Rotates `vectors` by `euler_angles` (x, y, z), applied in the order Z, X, Y."""
    rotation = make_quaternion(euler_angles)
    double_cross = 2 * np.cross(rotation[:3], to_floats(vectors))
    return to_floats(to_floats(vectors) + rotation[3] * double_cross + np.cross(rotation[:3], double_cross))


def make_arc(center: Vec2, radii: Vec2, start_angle: float, end_angle: float, segment_count: int) -> list[Vec2]:
    """Returns the points of an elliptical arc, including both ends. Angles run anticlockwise from +X."""
    angles = np.radians(np.linspace(start_angle, end_angle, segment_count + 1))
    return [(center[0] + radii[0] * np.cos(angle), center[1] + radii[1] * np.sin(angle)) for angle in angles]


def make_ellipse(center: Vec2, radii: Vec2, segment_count: int = 10) -> list[Vec2]:
    """Returns the vertices of an ellipse in anticlockwise order."""
    return make_arc(center, radii, 0, 360, segment_count)[:-1]


def make_star(outer_radius: float, inner_radius: float, tip_count: int) -> list[Vec2]:
    """Returns the anticlockwise vertices of a star centred on the origin, with one tip on +Y."""
    outer_vertices = make_arc((0, 0), (outer_radius, outer_radius), 90, 450, 2 * tip_count)[:-1:2]
    inner_vertices = make_arc((0, 0), (inner_radius, inner_radius), 90, 450, 2 * tip_count)[1::2]
    return [vertex for pair in zip(outer_vertices, inner_vertices, strict=True) for vertex in pair]
