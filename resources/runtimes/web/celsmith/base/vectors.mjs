/** @typedef {number[]} Vector */
/** @typedef {{min: Vector, max: Vector}} Aabb An axis-aligned bounding box. */

/** `a` plus `b` times `factor`. @type {(a: Vector, b: Vector, factor?: number) => Vector} */
export const add = (a, b, factor = 1) => a.map((value, i) => value + b[i] * factor);
/** @type {(a: Vector, factor: number) => Vector} */
export const scaleVector = (a, factor) => a.map((value) => value * factor);
/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @param {Vector} a */
export const normalize = (a) => scaleVector(a, 1 / (Math.hypot(...a) || 1));

/** @param {Vector[]} points @returns {Aabb} */
export function computeBounds(points) {
  const box = { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };
  for (const point of points) {
    for (let i = 0; i < 3; i++) {
      box.min[i] = Math.min(box.min[i], point[i]);
      box.max[i] = Math.max(box.max[i], point[i]);
    }
  }
  return box;
}
