/** @import { Matrix } from "../base/math.mjs" */
/** @import { GpuContext } from "../gpu/GpuContext.mjs" */
/** @import { Camera } from "../look/Camera.mjs" */
/** @import { LookValues } from "../look/LookValues.mjs" */
/** @import { MeshPart } from "./meshParts.mjs" */
/** @import { Geometry } from "./PosedGeometry.mjs" */
import { getOrInsert } from "../base/cache.mjs";
import { toRadians } from "../base/math.mjs";
import { getIndexRange } from "./meshParts.mjs";

/** By the range of indices. @type {WeakMap<Geometry, Map<string, Uint32Array>>} */
const edgeCache = new WeakMap();

/**
 * Returns four vertex indices per edge: its endpoints, and the opposite vertices of its two triangles, which are equal
 * for a boundary edge. Coincident vertices are welded, so that lines do not break at hard edges or seams.
 * @param {Float32Array} positions
 * @param {Uint32Array} indices
 */
function findEdges(positions, indices) {
  /** @type {Map<string, number>} */
  const firstIndices = new Map();
  const welded = indices.map((index) => {
    const positionKey = positions.subarray(3 * index, 3 * index + 3).join();
    return getOrInsert(firstIndices, positionKey, () => index);
  });
  /** @type {number[]} */
  const edges = [];
  /**
   * Edges for which only one triangle has been found.
   * @type {Map<number, number>}
   */
  const openEdges = new Map();
  for (let i = 0; i + 2 < welded.length; i += 3) {
    for (let k = 0; k < 3; k++) {
      const [from, to, opposite] = [0, 1, 2].map((step) => welded[i + ((k + step) % 3)]);
      if (from === to || to === opposite || opposite === from) break;
      const edgeKey = Math.min(from, to) * positions.length + Math.max(from, to);
      const offset = openEdges.get(edgeKey);
      if (offset === undefined) {
        openEdges.set(edgeKey, edges.push(from, to, opposite, opposite) - 1);
      } else {
        edges[offset] = opposite;
        openEdges.delete(edgeKey);
      }
    }
  }
  return Uint32Array.from(edges);
}

/** @param {MeshPart} part */
function getEdges(part) {
  const { geometry, indices } = part.posedGeometry;
  const [first, count] = getIndexRange(part);
  const cache = getOrInsert(edgeCache, geometry, () => new Map());
  const rangeKey = `${first} ${count}`;
  return getOrInsert(cache, rangeKey, () => findEdges(geometry.positions, indices.subarray(first, first + count)));
}

/** Transforms packed x, y, z triples by the affine matrix `m`. @param {Matrix} m @param {Float32Array} input */
function transformPositions(m, input) {
  const output = new Float32Array(input.length);
  for (let start = 0; start < input.length; start += 3)
    for (let i = 0; i < 3; i++)
      output[start + i] = m[i] * input[start] + m[4 + i] * input[start + 1] + m[8 + i] * input[start + 2] + m[12 + i];
  return output;
}

/**
 * Returns the boundary, silhouette and crease edges of the current pose, in the layout of geometryLine.vert: the first
 * endpoint, the width, and the second endpoint.
 * @param {MeshPart[]} parts
 * @param {LookValues} values
 * @param {Camera} camera
 */
export function findEdgeSegments(parts, values, { perspective, distance, nearDepth }) {
  /** @type {number[]} */
  const segments = [];
  for (const part of parts) {
    const prefix = `${part.category}.outline.geometry`;
    const [enabled, width, angle] = ["enabled", "width", "angle"].map((key) => values.get(`${prefix}.${key}`));
    // A cut-out's silhouette is defined by its texture, not by its mesh.
    if (!enabled || !part.acceptsLines || part.material.alphaMode === "cutout") continue;
    const positions = transformPositions(part.inputs.viewFromMesh, part.posedGeometry.positions);
    const edges = getEdges(part);
    const creaseCosine = Math.cos(toRadians(angle));
    for (let e = 0; e < edges.length; e += 4) {
      const from = 3 * edges[e];
      const to = 3 * edges[e + 1];
      const left = 3 * edges[e + 2];
      const right = 3 * edges[e + 3];
      // Accumulates the dot products of the two face normals and the view vector, one axis at a time.
      let [leftFacing, rightFacing, normalDot, leftSquared, rightSquared] = [0, 0, 0, 0, 0];
      for (let i = 0; i < 3; i++) {
        const j = (i + 1) % 3;
        const k = (i + 2) % 3;
        const fromJ = positions[from + j];
        const fromK = positions[from + k];
        const edgeJ = positions[to + j] - fromJ;
        const edgeK = positions[to + k] - fromK;
        const leftNormal = edgeJ * (positions[left + k] - fromK) - edgeK * (positions[left + j] - fromJ);
        const rightNormal = edgeK * (positions[right + j] - fromJ) - edgeJ * (positions[right + k] - fromK);
        const toEye = perspective ? (i === 2 ? distance : 0) - positions[from + i] : Number(i === 2);
        leftFacing += leftNormal * toEye;
        rightFacing += rightNormal * toEye;
        normalDot += leftNormal * rightNormal;
        leftSquared += leftNormal * leftNormal;
        rightSquared += rightNormal * rightNormal;
      }
      const isSilhouette = leftFacing > 0 !== rightFacing > 0;
      const isFeatureEdge =
        left === right || isSilhouette || normalDot < creaseCosine * Math.sqrt(leftSquared * rightSquared);
      if (isFeatureEdge && Math.max(positions[from + 2], positions[to + 2]) < distance - nearDepth) {
        segments.push(positions[from], positions[from + 1], positions[from + 2], width);
        segments.push(positions[to], positions[to + 1], positions[to + 2]);
      }
    }
  }
  return Float32Array.from(segments);
}

/**
 * Draws `segments`. The geometry line program must be current.
 * @param {GpuContext} gpu
 * @param {Float32Array} segments
 */
export function drawEdgeSegments(gpu, segments) {
  const { gl } = gpu;
  const { vertexArray, buffer } = gpu.getCached(drawEdgeSegments, () => ({
    vertexArray: gl.createVertexArray(),
    buffer: gl.createBuffer(),
  }));
  gl.bindVertexArray(vertexArray);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, segments, gl.DYNAMIC_DRAW);
  for (const location of [0, 1]) {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, 4 - location, gl.FLOAT, false, 28, 16 * location);
    gl.vertexAttribDivisor(location, 1);
  }
  if (segments.length > 0) gl.drawArraysInstanced(gl.TRIANGLES, 0, 6, segments.length / 7);
}
