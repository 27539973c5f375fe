"""The in-memory description of a sample model, which gltf.py serializes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from palette import BLACK, WHITE, Color
from vector_math import ONE, ZERO, Floats, Indices, Vec2, Vec3, normalize_vectors, rotate_vectors, to_floats

type Image = NDArray[np.uint8]  # shape (height, width, 3 or 4), top row first


@dataclass(frozen=True, eq=False)
class Material:
    """A metallic-roughness material with optional textures."""

    name: str
    color: Color = WHITE
    roughness: float = 0.9
    metallic: float = 0.0
    emissive: Color = BLACK
    color_map: Image | None = None
    normal_map: Image | None = None
    emissive_map: Image | None = None


def make_emissive_material(name: str, color: Color) -> Material:
    """Returns a material with black albedo, which renders as exactly `color` under any lighting."""
    return Material(name, BLACK, emissive=color)


@dataclass(frozen=True, eq=False)
class Mesh:
    """An immutable indexed triangle mesh with one material."""

    material: Material
    positions: Floats
    normals: Floats
    triangles: Indices
    uvs: Floats | None = None
    weights: Floats | None = None  # shape (vertex count, joint count)

    def translate(self, x: float, y: float, z: float) -> Self:
        """Returns a copy translated by (`x`, `y`, `z`)."""
        return replace(self, positions=self.positions + to_floats((x, y, z)))

    def rotate(self, x: float = 0, y: float = 0, z: float = 0) -> Self:
        """Returns a copy rotated by the given Euler angles in degrees, in the order Z, X, Y."""
        return replace(
            self, positions=rotate_vectors(self.positions, (x, y, z)), normals=rotate_vectors(self.normals, (x, y, z))
        )

    def scale(self, x: float, y: float, z: float) -> Self:
        """Returns a copy scaled along each axis. A reflection also reverses the winding order."""
        factors = to_floats((x, y, z))
        triangles = self.triangles if x * y * z > 0 else self.triangles[:, ::-1]
        normals = normalize_vectors(self.normals / factors)
        return replace(self, positions=self.positions * factors, normals=normals, triangles=triangles)

    def mirror_x(self) -> Self:
        """Returns a copy reflected across the plane x = 0."""
        return self.scale(-1, 1, 1)

    def make_mirrored_pair(self) -> list[Self]:
        """Returns this mesh and its reflection across the plane x = 0."""
        return [self, self.mirror_x()]

    def project_uvs(self, size: Vec2, top_left: Vec2 = (0, 0)) -> Self:
        """Returns a copy with UVs projected along each normal's dominant axis.

        One repeat of the texture covers `size` metres, starting at `top_left`.
        """
        x, y, z = self.positions.T
        axis = np.abs(self.normals).round(4).argmax(axis=1)
        u = np.where(axis == 0, z, x) - top_left[0]
        v = top_left[1] - np.where(axis == 1, -z, y)
        return replace(self, uvs=np.column_stack([u, v]) / to_floats(size))


@dataclass(frozen=True)
class PointLight:
    """A point light of the KHR_lights_punctual extension."""

    color: Color
    intensity: float  # candela
    range: float  # metres


@dataclass(frozen=True, eq=False)
class Node:
    """A scene graph node with optional meshes, children and light."""

    name: str
    meshes: Sequence[Mesh] = ()
    children: Sequence[Node] = ()
    position: Vec3 = ZERO  # in parent space
    yaw: float = 0
    light: PointLight | None = None

    def with_transform(self, x: float, y: float, z: float, yaw: float = 0) -> Self:
        """Returns a copy with the given position and `yaw` in parent space."""
        return replace(self, position=(x, y, z), yaw=yaw)

    def iterate_nodes(self) -> Iterator[Node]:
        """Yields this node and its descendants in pre-order."""
        yield self
        for child in self.children:
            yield from child.iterate_nodes()


@dataclass(frozen=True)
class Joint:
    """A joint of the skeleton. `parent` is the parent joint's name, or None for a root."""

    name: str
    parent: str | None
    position: Vec3  # in model space; joints have no rotation in the rest pose


@dataclass(frozen=True)
class JointPose:
    """A joint's transform relative to its rest pose, in parent space. `rotation` holds Euler angles."""

    rotation: Vec3 = ZERO
    translation: Vec3 = ZERO
    scale: Vec3 = ONE


type Pose = dict[str, JointPose]


@dataclass(frozen=True)
class Clip:
    """A skeletal animation."""

    name: str
    duration_seconds: float
    poses: Sequence[Pose]  # evenly spaced in time, from 0 to `duration_seconds` inclusive


@dataclass(frozen=True)
class Model:
    """The root nodes, skeleton and clips of one glTF file."""

    name: str
    nodes: Sequence[Node]
    joints: Sequence[Joint] = ()
    clips: Sequence[Clip] = ()
