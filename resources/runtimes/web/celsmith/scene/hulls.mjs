/** @import { MeshPart } from "./meshParts.mjs" */
/** @import { Geometry } from "./PosedGeometry.mjs" */
import { getOrInsert } from "../base/cache.mjs";
import { add, cross, dot } from "../base/vectors.mjs";
import { getIndexRange } from "./meshParts.mjs";

/** By geometry and index range. @type {WeakMap<Geometry, Map<string, number>>} */
const orientations = new WeakMap();

/**
 * For a nearly closed mesh, returns 1 if its triangles face outward and -1 if inward. Returns 0 for an open mesh.
 * @param {Float32Array} positions
 * @param {Uint32Array} indices
 */
function measureOrientation(positions, indices) {
  let [volume, area, normalSum, centroidSum] = [0, 0, [0, 0, 0], [0, 0, 0]];
  for (let i = 0; i + 2 < indices.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((k) => [...positions.subarray(3 * indices[i + k], 3 * indices[i + k] + 3)]);
    const normal = cross(add(b, a, -1), add(c, a, -1));
    volume += dot(a, normal);
    area += Math.hypot(...normal);
    normalSum = add(normalSum, normal);
    centroidSum = add(centroidSum, add(add(a, b), c), Math.hypot(...normal) / 3);
  }
  const enclosed = volume - dot(centroidSum, normalSum) / area;
  return Math.hypot(...normalSum) < 0.35 * area && Math.abs(enclosed) > 0.004 * area ** 1.5 ? Math.sign(enclosed) : 0;
}

/**
 * Returns the sides of a part that cast shadows. An inverted single-sided hull must not shadow its contents.
 * @param {MeshPart} part
 */
export function chooseShadowSide(part) {
  const { side } = part.material;
  if (side === "both") return side;
  const { geometry, indices } = part.posedGeometry;
  const [first, count] = getIndexRange(part);
  const cache = getOrInsert(orientations, geometry, () => new Map());
  const measure = () => measureOrientation(geometry.positions, indices.subarray(first, first + count));
  return getOrInsert(cache, `${first}+${count}`, measure) === (side === "front" ? -1 : 1) ? side : "both";
}
