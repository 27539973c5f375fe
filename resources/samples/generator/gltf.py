"""Writes a Model as glTF 2.0."""

from collections.abc import Sequence

import numpy as np

from glb import ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER, GlbBuilder, Json, encode_png, round_values
from model import Clip, Image, Joint, JointPose, Material, Mesh, Model, Node, PointLight
from palette import BLACK, convert_to_linear
from vector_math import ZERO, Floats, make_quaternion, to_floats

_LIGHTS_EXTENSION = "KHR_lights_punctual"
_NEAREST_FILTER = 9728
_JOINTS_PER_VERTEX = 4


def encode_model(model: Model) -> bytes:
    """Returns `model` as the contents of a GLB file."""
    return _GltfWriter(model).encode()


class _GltfWriter:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._builder = GlbBuilder()
        self._materials: dict[Material, int] = {}
        self._lights: list[Json] = []
        # Joints are the first nodes, so a joint's index in the skin equals its node index.
        self._joint_nodes = {joint.name: index for index, joint in enumerate(model.joints)}

    def encode(self) -> bytes:
        roots = self._add_skeleton() + [self._add_node(node) for node in self._model.nodes]
        for clip in self._model.clips:
            self._add_animation(clip)
        extra_members: Json = {"scene": self._builder.add_entry("scenes", {"name": self._model.name, "nodes": roots})}
        if "textures" in self._builder.arrays:
            extra_members["samplers"] = [{"magFilter": _NEAREST_FILTER, "minFilter": _NEAREST_FILTER}]
        if self._lights:
            extra_members |= {
                "extensionsUsed": [_LIGHTS_EXTENSION],
                "extensions": {_LIGHTS_EXTENSION: {"lights": self._lights}},
            }
        return self._builder.encode(extra_members)

    def _add_node(self, node: Node) -> int:
        entry: Json = {"name": node.name}
        index = self._builder.add_entry("nodes", entry)
        if node.position != ZERO:
            entry["translation"] = round_values(node.position)
        if node.yaw:
            entry["rotation"] = round_values(make_quaternion((0, node.yaw, 0)))
        if node.meshes:
            entry["mesh"] = self._add_mesh(node)
            if self._model.joints:
                entry["skin"] = 0
        if node.light:
            entry["extensions"] = {_LIGHTS_EXTENSION: {"light": self._add_light(node.name, node.light)}}
        if node.children:
            entry["children"] = [self._add_node(child) for child in node.children]
        return index

    def _add_light(self, name: str, light: PointLight) -> int:
        color = convert_to_linear(light.color)
        self._lights.append(
            {"name": name, "type": "point", "color": color, "intensity": light.intensity, "range": light.range}
        )
        return len(self._lights) - 1

    def _add_mesh(self, node: Node) -> int:
        groups: dict[Material, list[Mesh]] = {}
        for mesh in node.meshes:
            groups.setdefault(mesh.material, []).append(mesh)
        primitives = [self._make_primitive(group) for group in groups.values()]
        return self._builder.add_entry("meshes", {"name": node.name, "primitives": primitives})

    def _make_primitive(self, meshes: Sequence[Mesh]) -> Json:
        builder = self._builder
        attributes = {
            "POSITION": builder.set_accessor_bounds(
                builder.add_accessor(np.vstack([mesh.positions for mesh in meshes]), ARRAY_BUFFER)
            ),
            "NORMAL": builder.add_accessor(np.vstack([mesh.normals for mesh in meshes]), ARRAY_BUFFER),
        }
        if uvs := [mesh.uvs for mesh in meshes if mesh.uvs is not None]:
            attributes["TEXCOORD_0"] = builder.add_accessor(np.vstack(uvs), ARRAY_BUFFER)
        if weights := [mesh.weights for mesh in meshes if mesh.weights is not None]:
            attributes |= self._add_joint_weights(np.vstack(weights))
        vertex_offsets = np.cumsum([0] + [len(mesh.positions) for mesh in meshes[:-1]])
        triangles = np.vstack(
            [mesh.triangles + vertex_offset for mesh, vertex_offset in zip(meshes, vertex_offsets, strict=True)]
        )
        return {
            "attributes": attributes,
            "indices": builder.add_accessor(triangles.ravel(), ELEMENT_ARRAY_BUFFER, "<u2"),
            "material": self._add_material(meshes[0].material),
        }

    def _add_joint_weights(self, weights: Floats) -> dict[str, int]:
        # Multiples of 1/64 are exact both in six decimals and in a float, so each row sums to exactly 1.
        weights = (weights * 64).round() / 64
        joints = np.argsort(-weights, axis=1, kind="stable")[:, :_JOINTS_PER_VERTEX]
        top_weights = np.take_along_axis(weights, joints, axis=1)
        top_weights[:, 0] += 1 - top_weights.sum(axis=1)
        return {
            "JOINTS_0": self._builder.add_accessor(np.where(top_weights > 0, joints, 0), ARRAY_BUFFER, "u1"),
            "WEIGHTS_0": self._builder.add_accessor(top_weights, ARRAY_BUFFER),
        }

    def _add_material(self, material: Material) -> int:
        if material in self._materials:
            return self._materials[material]
        pbr: Json = {
            "baseColorFactor": [*convert_to_linear(material.color), 1],
            "metallicFactor": material.metallic,
            "roughnessFactor": material.roughness,
        }
        entry: Json = {"name": material.name, "pbrMetallicRoughness": pbr}
        if material.emissive != BLACK:
            entry["emissiveFactor"] = convert_to_linear(material.emissive)
        if material.color_map is not None:
            pbr["baseColorTexture"] = self._add_texture(f"{material.name} colour", material.color_map)
        if material.normal_map is not None:
            entry["normalTexture"] = self._add_texture(f"{material.name} relief", material.normal_map)
        if material.emissive_map is not None:
            entry["emissiveTexture"] = self._add_texture(f"{material.name} glow", material.emissive_map)
        self._materials[material] = self._builder.add_entry("materials", entry)
        return self._materials[material]

    def _add_texture(self, name: str, image: Image) -> Json:
        view_index = self._builder.add_buffer_view(encode_png(image))
        image_index = self._builder.add_entry(
            "images", {"name": name, "mimeType": "image/png", "bufferView": view_index}
        )
        return {"index": self._builder.add_entry("textures", {"sampler": 0, "source": image_index})}

    def _get_rest_offset(self, joint: Joint) -> Floats:
        """Returns the rest position of `joint` in parent space."""
        origin = self._model.joints[self._joint_nodes[joint.parent]].position if joint.parent else ZERO
        return to_floats(joint.position) - to_floats(origin)

    def _add_skeleton(self) -> list[int]:
        """Adds the joint nodes and their skin, and returns the node indices of the root joints."""
        joints = self._model.joints
        if not joints:
            return []
        for joint in joints:
            entry: Json = {"name": joint.name, "translation": round_values(self._get_rest_offset(joint))}
            if children := [self._joint_nodes[child.name] for child in joints if child.parent == joint.name]:
                entry["children"] = children
            self._builder.add_entry("nodes", entry)
        inverse_bind_matrices = np.tile(np.eye(4), (len(joints), 1, 1))
        # glTF matrices are column-major.
        inverse_bind_matrices[:, 3, :3] = -to_floats([joint.position for joint in joints])
        skin = {
            "joints": list(self._joint_nodes.values()),
            "inverseBindMatrices": self._builder.add_accessor(inverse_bind_matrices),
        }
        self._builder.add_entry("skins", {"name": self._model.name, **skin})
        return [self._joint_nodes[joint.name] for joint in joints if joint.parent is None]

    def _add_animation(self, clip: Clip) -> None:
        times = self._builder.set_accessor_bounds(
            self._builder.add_accessor(np.linspace(0, clip.duration_seconds, len(clip.poses)))
        )
        samplers: list[Json] = []
        channels: list[Json] = []
        for joint in self._model.joints:
            rest_tracks = self._compute_tracks(joint, [JointPose()])
            tracks = self._compute_tracks(joint, [pose.get(joint.name, JointPose()) for pose in clip.poses])
            for path, keyframes in tracks.items():
                if np.allclose(keyframes, rest_tracks[path]):
                    continue
                channels.append(
                    {"sampler": len(samplers), "target": {"node": self._joint_nodes[joint.name], "path": path}}
                )
                samplers.append({"input": times, "output": self._builder.add_accessor(keyframes)})
        self._builder.add_entry("animations", {"name": clip.name, "samplers": samplers, "channels": channels})

    def _compute_tracks(self, joint: Joint, poses: Sequence[JointPose]) -> dict[str, Floats]:
        return {
            "translation": self._get_rest_offset(joint) + to_floats([pose.translation for pose in poses]),
            "rotation": to_floats([make_quaternion(pose.rotation) for pose in poses]),
            "scale": to_floats([pose.scale for pose in poses]),
        }
