"""Mesh primitives for the sample models."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from model import Material, Mesh
from vector_math import Floats, Indices, Vec2, Vec3, make_arc, normalize_vectors, to_floats

type Knot = tuple[float, float, float, float]  # x, y, z, radius

_CREASE_COSINE = np.cos(np.radians(55))
_EPSILON = 1e-9


def _compute_signed_area(a: Vec2, b: Vec2, c: Vec2) -> float:
    """Returns twice the area of the triangle, negative if its vertices are in clockwise order."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _triangulate_polygon(outline: Sequence[Vec2]) -> Indices:
    """Triangulates the anticlockwise polygon `outline` by ear clipping."""
    remaining = list(range(len(outline)))

    def is_ear(vertex_indices: list[int]) -> bool:
        a, b, c = (outline[vertex_index] for vertex_index in vertex_indices)
        other_points = (outline[index] for index in remaining if index not in vertex_indices)
        contains_point = any(
            min(_compute_signed_area(a, b, p), _compute_signed_area(b, c, p), _compute_signed_area(c, a, p)) > -_EPSILON
            for p in other_points
        )
        return _compute_signed_area(a, b, c) > _EPSILON and not contains_point

    triangles = []
    while len(remaining) > 2:
        ear = next(filter(is_ear, ([remaining[i - 2], remaining[i - 1], remaining[i]] for i in range(len(remaining)))))
        triangles.append(ear)
        remaining.remove(ear[1])
    return np.array(triangles)


def make_polygon(material: Material, outline: Sequence[Vec2], z: float = 0) -> Mesh:
    """Returns a single-sided polygon facing +Z. `outline` must be anticlockwise."""
    positions = to_floats([(x, y, z) for x, y in outline])
    return Mesh(material, positions, to_floats([(0, 0, 1)] * len(outline)), _triangulate_polygon(outline))


def make_rectangle(x: Vec2, y: Vec2) -> list[Vec2]:
    """Returns the anticlockwise vertices of a rectangle. `x` and `y` are (minimum, maximum) pairs."""
    return [(x[0], y[0]), (x[1], y[0]), (x[1], y[1]), (x[0], y[1])]


def make_prism(material: Material, outline: Sequence[Vec2], z: Vec2) -> Mesh:
    """Extrudes the anticlockwise XY polygon `outline` from z[0] to z[1]."""
    front = make_polygon(material, outline, z[1])
    back = front.scale(1, 1, -1).translate(0, 0, z[0] + z[1])
    positions, normals = [front.positions, back.positions], [front.normals, back.normals]
    triangles = [front.triangles, back.triangles + len(outline)]
    for edge_index, (a, b) in enumerate(pairwise([*outline, outline[0]])):
        positions.append(to_floats([(*a, z[0]), (*b, z[0]), (*b, z[1]), (*a, z[1])]))
        normals.append(normalize_vectors([(b[1] - a[1], a[0] - b[0], 0)] * 4))
        triangles.append(np.array([(0, 1, 2), (0, 2, 3)]) + 2 * len(outline) + 4 * edge_index)
    return Mesh(material, np.vstack(positions), np.vstack(normals), np.vstack(triangles))


def make_box(material: Material, x: Vec2, y: Vec2, z: Vec2) -> Mesh:
    """Returns an axis-aligned box. `x`, `y` and `z` are (minimum, maximum) pairs."""
    return make_prism(material, make_rectangle(x, y), z)


def _loft_rings(material: Material, rings: Floats, normals: Floats) -> Mesh:
    """Connects the closed `rings`, of shape (ring, point, xyz), and omits degenerate triangles."""
    indices = np.arange(rings.shape[0] * rings.shape[1]).reshape(rings.shape[:2])
    next_indices = np.roll(indices, -1, axis=1)
    quads = np.stack([indices[:-1], next_indices[:-1], next_indices[1:], indices[1:]], axis=-1).reshape(-1, 4)
    triangles = np.vstack([quads[:, [0, 1, 2]], quads[:, [0, 2, 3]]])
    positions = rings.reshape(-1, 3)
    a, b, c = positions[triangles.T]
    has_area = np.linalg.norm(np.cross(b - a, c - a), axis=1) > _EPSILON
    return Mesh(material, positions, normalize_vectors(normals.reshape(-1, 3)), triangles[has_area])


def _compute_ring_angles(side_count: int) -> Floats:
    return to_floats(np.linspace(0, 2 * np.pi, side_count, endpoint=False))


def revolve_profile(material: Material, profile: Sequence[Vec2], side_count: int = 10) -> Mesh:
    """Revolves the (radius, y) points of `profile` about Y. Segments with increasing y face away from the axis."""
    segments = np.diff(to_floats(profile), axis=0)
    segment_normals = normalize_vectors(np.column_stack([segments[:, 1], -segments[:, 0]]))
    rows = [(*profile[0], *segment_normals[0])]
    for point, (previous_normal, next_normal) in zip(profile[1:-1], pairwise(segment_normals), strict=True):
        point_normals = (
            [previous_normal, next_normal]
            if previous_normal @ next_normal < _CREASE_COSINE
            else [normalize_vectors(previous_normal + next_normal)]
        )
        rows += [(*point, *normal) for normal in point_normals]
    rows.append((*profile[-1], *segment_normals[-1]))

    def revolve_points(points: Floats) -> Floats:
        outward = np.column_stack(
            [np.sin(_compute_ring_angles(side_count)), np.zeros(side_count), np.cos(_compute_ring_angles(side_count))]
        )
        return to_floats(points[:, 0, None, None] * outward + points[:, 1, None, None] * to_floats((0, 1, 0)))

    return _loft_rings(material, revolve_points(to_floats(rows)[:, :2]), revolve_points(to_floats(rows)[:, 2:]))


def make_cylinder(material: Material, radius: float, y: Vec2, side_count: int = 10) -> Mesh:
    """Returns a capped cylinder about the Y axis, from y[0] to y[1]."""
    return revolve_profile(material, [(0, y[0]), (radius, y[0]), (radius, y[1]), (0, y[1])], side_count)


def make_ellipsoid(material: Material, radii: Vec3, side_count: int = 8) -> Mesh:
    """Returns an ellipsoid centred on the origin."""
    return revolve_profile(material, make_arc((0, 0), (1, 1), -90, 90, max(4, side_count // 2)), side_count).scale(
        *radii
    )


def make_tube(material: Material, knots: Sequence[Knot], side_count: int = 6) -> Mesh:
    """Returns a tube with a circular cross-section through `knots`, capped at both ends."""
    centers, radii = to_floats(knots)[:, :3], to_floats(knots)[:, 3]
    tangents = normalize_vectors(np.gradient(centers, axis=0))
    perpendicular = normalize_vectors(np.cross(tangents[0], (0.31, 0.13, 0.94)))  # not parallel to any initial tangent
    rings, normals = [], []
    for center, radius, tangent in zip(centers, radii, tangents, strict=True):
        perpendicular = normalize_vectors(perpendicular - (perpendicular @ tangent) * tangent)
        outward = np.outer(np.cos(_compute_ring_angles(side_count)), perpendicular) + np.outer(
            np.sin(_compute_ring_angles(side_count)), np.cross(tangent, perpendicular)
        )
        rings.append(center + radius * outward)
        normals.append(outward)
    rings = [np.tile(centers[0], (side_count, 1)), *rings, np.tile(centers[-1], (side_count, 1))]
    normals = [np.tile(-tangents[0], (side_count, 1)), *normals, np.tile(tangents[-1], (side_count, 1))]
    return _loft_rings(material, to_floats(rings), to_floats(normals))


def make_torus(material: Material, radius: float, thickness: float, side_count: int = 10) -> Mesh:
    """Returns a torus about the Y axis. `thickness` is the diameter of its cross-section."""
    return revolve_profile(material, make_arc((radius, 0), (thickness / 2, thickness / 2), -90, 270, 5), side_count)
