/** @import { Matrix } from "../base/math.mjs" */
/** @import { Aabb } from "../base/vectors.mjs" */
/** @import { GpuContext } from "../gpu/GpuContext.mjs" */
import { getOrInsert } from "../base/cache.mjs";
import { toSrgb } from "../base/colors.mjs";

/**
 * A mesh's vertex data, in glTF's layout.
 * @typedef {object} Geometry
 * @property {Float32Array} positions
 * @property {Float32Array} [normals] Without normals, shading is flat.
 * @property {(Float32Array | undefined)[]} [uvs] Up to two sets.
 * @property {Float32Array} [colors] Linear, three or four per vertex.
 * @property {Uint32Array} [indices]
 * @property {{joints: ArrayLike<number>, weights: Float32Array}[]} [jointWeights] Each has four per vertex.
 * @property {{positions?: Float32Array, normals?: Float32Array}[]} [morphs] As offsets.
 */

/**
 * The attributes that all poses of a geometry share.
 * @type {WeakMap<Geometry, {uvs: Float32Array, colors: Uint8Array, indices: Uint32Array}>}
 */
const sharedAttributes = new WeakMap();

/** @param {Geometry} geometry */
function buildSharedAttributes({ positions, uvs = [], colors, indices }) {
  const count = positions.length / 3;
  const width = colors ? colors.length / count : 0;
  return {
    uvs: new Float32Array(4 * count).map((_, i) => uvs[(i >> 1) & 1]?.[2 * (i >> 2) + (i & 1)] ?? 0),
    colors: new Uint8Array(4 * count).map((_, i) => {
      const value = colors && (i & 3) < width ? Math.min(Math.max(colors[(i >> 2) * width + (i & 3)], 0), 1) : 1;
      return Math.round(255 * ((i & 3) < 3 ? toSrgb(value) : value));
    }),
    indices: indices ?? new Uint32Array(count).map((_, i) => i),
  };
}

/** A geometry in one pose. */
export class PosedGeometry {
  #shared;
  #normals;
  #version = 0;

  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.geometry = geometry;
    this.#shared = getOrInsert(sharedAttributes, geometry, () => buildSharedAttributes(geometry));
    this.positions = geometry.positions.slice();
    this.#normals = geometry.normals?.slice() ?? new Float32Array(geometry.positions.length);
    this.indices = this.#shared.indices;
    this.bounds = this.#computeBounds();
  }

  /** @returns {Aabb} */
  #computeBounds() {
    const min = [Infinity, Infinity, Infinity];
    const max = [-Infinity, -Infinity, -Infinity];
    const positions = this.positions;
    for (let i = 0; i < positions.length; i++) {
      min[i % 3] = Math.min(min[i % 3], positions[i]);
      max[i % 3] = Math.max(max[i % 3], positions[i]);
    }
    return { min, max };
  }

  /**
   * Applies morph targets and skinning on the CPU.
   * @param {ArrayLike<number>} weights The morph target weights.
   * @param {Matrix[]} joints Transforms from the rest pose to world space.
   */
  applyPose(weights, joints) {
    const { positions, normals = [], morphs = [] } = this.geometry;
    this.positions.set(positions);
    this.#normals.set(normals);
    morphs.forEach((morph, index) => {
      const weight = weights[index];
      for (let i = 0; weight && i < positions.length; i++) {
        this.positions[i] += weight * (morph.positions?.[i] ?? 0);
        this.#normals[i] += weight * (morph.normals?.[i] ?? 0);
      }
    });
    if (joints.length > 0) this.#applySkinning(joints);
    this.bounds = this.#computeBounds();
    this.#version++;
  }

  /** @param {Matrix[]} matrices */
  #applySkinning(matrices) {
    const [positions, normals, jointWeights] = [this.positions, this.#normals, this.geometry.jointWeights ?? []];
    const m = new Float64Array(15); // The weighted sum of the joint matrices, without the last element.
    for (let offset = 0, jointOffset = 0; offset < positions.length; offset += 3, jointOffset += 4) {
      m.fill(0);
      for (const { joints, weights } of jointWeights)
        for (let k = jointOffset; k < jointOffset + 4; k++)
          for (let i = 0, joint = matrices[joints[k]]; weights[k] > 0 && i < 15; i++) m[i] += joint[i] * weights[k];
      const x = positions[offset],
        y = positions[offset + 1],
        z = positions[offset + 2];
      const u = normals[offset],
        v = normals[offset + 1],
        w = normals[offset + 2];
      let determinant = 0;
      for (let i = 0; i < 3; i++) {
        // The cofactor matrix keeps normals perpendicular under non-uniform scaling.
        const j = (i + 1) % 3,
          k = (i + 2) % 3;
        const cofactor = m[4 + j] * m[8 + k] - m[4 + k] * m[8 + j];
        positions[offset + i] = m[i] * x + m[4 + i] * y + m[8 + i] * z + m[12 + i];
        normals[offset + i] =
          cofactor * u + (m[8 + j] * m[k] - m[8 + k] * m[j]) * v + (m[j] * m[4 + k] - m[k] * m[4 + j]) * w;
        determinant += m[i] * cofactor;
      }
      const length = Math.sqrt(normals[offset] ** 2 + normals[offset + 1] ** 2 + normals[offset + 2] ** 2);
      const signedLength = length * Math.sign(determinant) || 1;
      for (let i = 0; i < 3; i++) normals[offset + i] /= signedLength;
    }
  }

  /**
   * Binds the vertex array, with the attribute locations of mesh.vert.
   * @param {GpuContext} gpu
   */
  bind(gpu) {
    const gl = gpu.gl;
    const cached = gpu.getCached(this, () => ({ vertexArray: gl.createVertexArray(), version: -1 }));
    gl.bindVertexArray(cached.vertexArray);
    if (cached.version === this.#version) return;
    const { uvs, colors, indices } = this.#shared;
    [this.positions, uvs, colors, this.#normals, indices].forEach((data, location) => {
      const isDynamic = location === 0 || location === 3;
      if (cached.version >= 0 && !isDynamic) return;
      const bufferTarget = data === indices ? gl.ELEMENT_ARRAY_BUFFER : gl.ARRAY_BUFFER;
      const cachedBuffer = gpu.getCached(data, () => ({ buffer: gl.createBuffer(), filled: false }));
      gl.bindBuffer(bufferTarget, cachedBuffer.buffer);
      if (isDynamic || !cachedBuffer.filled)
        gl.bufferData(bufferTarget, data, isDynamic && this.#version > 0 ? gl.DYNAMIC_DRAW : gl.STATIC_DRAW);
      cachedBuffer.filled = true;
      if (data === indices) return;
      gl.enableVertexAttribArray(location);
      const isColor = data === colors;
      gl.vertexAttribPointer(location, isDynamic ? 3 : 4, isColor ? gl.UNSIGNED_BYTE : gl.FLOAT, isColor, 0, 0);
    });
    cached.version = this.#version;
  }
}
