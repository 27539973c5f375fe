/** @import { Matrix } from "../celsmith/base/math.mjs" */
/** @import { SceneObject } from "../celsmith/scene/meshParts.mjs" */
/** @import { Glb, Track } from "./glb.mjs" */
import { identity, isMirroring, multiply } from "../celsmith/base/math.mjs";
import { add, normalize, scaleVector } from "../celsmith/base/vectors.mjs";
import { PosedGeometry } from "../celsmith/scene/PosedGeometry.mjs";

/** @param {Track} track @param {number} time */
function sampleTrack({ path, interpolation, times, values }, time) {
  const cubic = interpolation === "CUBICSPLINE";
  const width = values.length / times.length / (cubic ? 3 : 1);
  /**
   * A cubic keyframe stores its in-tangent at `side` -1 and its out-tangent at 1.
   * @type {(key: number, side?: number) => number[]}
   */
  const getKeyValue = (key, side = 0) => {
    const first = (cubic ? 3 * key + 1 + side : key) * width;
    return [...values.subarray(first, first + width)];
  };
  const next = times.findIndex((keyTime) => keyTime > time);
  if (next <= 0) return getKeyValue(next === 0 ? 0 : times.length - 1);
  const [from, to, span] = [getKeyValue(next - 1), getKeyValue(next), times[next] - times[next - 1]];
  const t = (time - times[next - 1]) / span;
  if (interpolation === "STEP") return from;
  if (cubic) {
    const eased = add(from, add(to, from, -1), t * t * (3 - 2 * t));
    const [outTangent, inTangent] = [getKeyValue(next - 1, 1), getKeyValue(next, -1)];
    return add(add(eased, outTangent, span * t * (1 - t) ** 2), inTangent, span * t * t * (t - 1));
  }
  if (path !== "rotation") return add(scaleVector(from, 1 - t), to, t);
  const cosine = from.reduce((sum, value, i) => sum + value * to[i], 0);
  const angle = Math.max(Math.acos(Math.min(Math.abs(cosine), 1)), 1e-6);
  return add(scaleVector(from, Math.sin((1 - t) * angle)), to, Math.sin(t * angle) * (cosine < 0 ? -1 : 1));
}

/** @param {Record<string, number[]>} node @returns {Matrix} */
function composeMatrix({ translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] }) {
  const [x, y, z, w] = normalize(rotation);
  const axes = [
    [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w), 0],
    [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w), 0],
    [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y), 0],
  ];
  return [...axes.flatMap((axis, i) => scaleVector(axis, scale[i])), ...translation, 1];
}

/** One object of the exported scene, which loops its clip. */
export class AnimatedObject {
  #glb;
  #entry;
  #tracks;
  #duration;
  /** By node. @type {PosedGeometry[]} */
  #posedGeometries = [];
  /** @type {SceneObject | undefined} */
  #staticObject;

  /** @param {Glb} glb @param {{name: string, transform: Matrix, clip: string}} entry */
  constructor(glb, entry) {
    this.#glb = glb;
    this.#entry = entry;
    this.#tracks = glb.clips.get(entry.clip) ?? [];
    this.#duration = this.#tracks.reduce((longest, { times }) => Math.max(longest, times[times.length - 1]), 0);
  }

  /** @param {number} seconds @returns {SceneObject} */
  evaluate(seconds) {
    if (this.#duration > 0) return this.#computePose(seconds % this.#duration);
    return (this.#staticObject ??= this.#computePose(0));
  }

  /** @param {number} time */
  #computePose(time) {
    const { root, skins, clips } = this.#glb;
    const nodes = this.#glb.nodes.map((node) => ({ ...node }));
    for (const track of this.#tracks) nodes[track.node][track.path] = sampleTrack(track, time);
    /** @type {(index: number, parent: Matrix, ancestors: string[]) => void} */
    const updateWorldTransform = (index, parent, ancestors) => {
      const node = nodes[index];
      node.world = multiply(parent, composeMatrix(node));
      node.names = node.name === undefined ? ancestors : [...ancestors, node.name];
      for (const child of node.children ?? []) updateWorldTransform(child, node.world, node.names);
    };
    const { name, transform } = this.#entry;
    updateWorldTransform(root, transform, []);

    const meshes = nodes.flatMap((node, index) => {
      if (node.mesh === undefined) return [];
      const { geometry, material, weights } = this.#glb.meshes[node.mesh];
      const skin = skins[node.skin];
      const joints = skin?.joints.map((joint, i) =>
        multiply(nodes[joint].world, [...skin.inverseBinds.subarray(16 * i, 16 * i + 16)]),
      );
      const posedGeometry = (this.#posedGeometries[index] ??= new PosedGeometry(geometry));
      if (joints || weights.length > 0) posedGeometry.applyPose(node.weights ?? weights, joints ?? []);
      const mirrored = joints && isMirroring(joints[0]);
      return { posedGeometry, material, nodes: node.names, transform: joints ? identity : node.world, mirrored };
    });
    return { name, meshes, isCharacter: skins.length + clips.size > 0, position: transform.slice(12, 15) };
  }
}
