// Scalar and matrix functions.
/** @import { Aabb, Vector } from "./vectors.mjs" */
import { cross, dot } from "./vectors.mjs";

/** @typedef {number[]} Matrix 4x4, column-major. */

/** @type {Matrix} */
export const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** @type {(value: number, min: number, max: number) => number} */
export const clamp = (value, min, max) => Math.min(Math.max(value, min), max);
/**
 * The result is never negative.
 * @type {(value: number, period: number) => number}
 */
export const modulo = (value, period) => value - period * Math.floor(value / period);
/**
 * Rounds halves away from 0, as the studio does.
 * @param {number} value
 */
export const round = (value) => Math.sign(value) * Math.round(Math.abs(value)) + 0;
/** @param {number} degrees */
export const toRadians = (degrees) => (degrees * Math.PI) / 180;

/**
 * The product of `matrices`. The last is applied first.
 * @param {...Matrix} matrices
 */
export function multiply(...matrices) {
  return matrices.reduce((a, b) =>
    b.map((_, i) => {
      const row = i & 3;
      const column = i - row; // The index of the column's first element.
      return a[row] * b[column] + a[row + 4] * b[column + 1] + a[row + 8] * b[column + 2] + a[row + 12] * b[column + 3];
    }),
  );
}

/**
 * Returns homogeneous coordinates.
 * @type {(m: Matrix, point: Vector) => Vector}
 */
export const transformPoint = (m, [x, y, z]) => [
  m[0] * x + m[4] * y + m[8] * z + m[12],
  m[1] * x + m[5] * y + m[9] * z + m[13],
  m[2] * x + m[6] * y + m[10] * z + m[14],
  m[3] * x + m[7] * y + m[11] * z + m[15],
];
/** @type {(rows: Vector[]) => Matrix} */
export const matrixFromRows = (rows) => identity.map((value, i) => rows[i & 3]?.[i >> 2] ?? value);
/** @param {Vector} offset */
export const makeTranslation = ([x, y, z]) => [...identity.slice(0, 12), x, y, z, 1];
/** @param {Vector} factors */
export const makeScaling = ([x, y, z]) => [x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1];
/** @param {Matrix} m */
export const getAxes = (m) => [m.slice(0, 3), m.slice(4, 7), m.slice(8, 11)];

/** @param {Matrix} m */
export function isMirroring(m) {
  const [x, y, z] = getAxes(m);
  return dot(x, cross(y, z)) < 0;
}

/** @type {(box: Aabb, transform?: Matrix) => Vector[]} */
export const getCorners = ({ min, max }, transform = identity) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((i) =>
    transformPoint(transform, [(i & 1 ? max : min)[0], (i & 2 ? max : min)[1], (i & 4 ? max : min)[2]]),
  );
