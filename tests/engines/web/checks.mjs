// The tests export to the runtime's path in the repository, so that these imports resolve in both.
/** @import { Pixels } from "../../../resources/runtimes/web/celsmith/base/images.mjs" */
export * from "../../../resources/runtimes/web/celsmith/index.mjs";

export const artUrl = "/resources/runtimes/web/art/";

/** @param {unknown} actual @param {unknown} expected @param {string} description */
export function expect(actual, expected, description) {
  const [actualText, expectedText] = [actual, expected].map((value) => JSON.stringify(value));
  if (actualText !== expectedText)
    throw new Error(`${description}: got ${actualText?.slice(0, 200)}, expected ${expectedText?.slice(0, 200)}`);
}

/** @param {() => unknown} task @param {RegExp} message */
export async function expectError(task, message) {
  const text = await (async () => task())().then(() => "no error", String);
  if (!message.test(text)) throw new Error(`got "${text}", expected ${message}`);
}

/**
 * Returns each check's error message by name, or "" if it passed.
 * @param {Record<string, () => Promise<void>>} checks
 */
export async function runAll(checks) {
  /** @type {Record<string, string>} */
  const errors = {};
  for (const [name, check] of Object.entries(checks)) errors[name] = await check().then(() => "", String);
  return errors;
}

/** @param {() => unknown} condition @param {string} description */
export async function waitUntil(condition, description) {
  for (
    const deadline = performance.now() + 40_000;
    !(await condition());
    await new Promise((resolve) => setTimeout(resolve, 20))
  )
    if (performance.now() > deadline) throw new Error(`timeout waiting for ${description}`);
}

/** @param {string} path @param {string} body */
export const putFile = (path, body) => fetch(path, { method: "PUT", body });

/** @param {number} width @param {number} height */
export function createContext(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2", { antialias: false }));
}

/**
 * Returns the drawing buffer's pixels, top row first.
 * @param {WebGL2RenderingContext} gl
 * @returns {Pixels}
 */
export function readCanvas(gl) {
  const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
  const [data, rows] = [0, 1].map(() => new Uint8Array(4 * width * height));
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows);
  for (let y = 0; y < height; y++)
    data.set(rows.subarray(4 * width * y, 4 * width * (y + 1)), 4 * width * (height - 1 - y));
  return { width, height, data };
}

/** @param {Pixels} pixels @param {number} x @param {number} y */
export const getPixelAt = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];

/**
 * Counts the pixels of `a` that differ from those of `b` at the offset `shift`.
 * @param {Pixels} a
 * @param {Pixels} b
 */
export function countDifferences(a, b, shift = [0, 0]) {
  const [first, second] = [a, b].map(({ data }) => new Uint32Array(data.slice().buffer));
  let count = 0;
  for (let y = 0; y + shift[1] < a.height; y++)
    for (let x = 0; x + shift[0] < a.width; x++)
      count += Number(first[y * a.width + x] !== second[(y + shift[1]) * b.width + x + shift[0]]);
  return count;
}

/** @param {Pixels} pixels @param {number[]} color */
export const countPixels = ({ data }, color) =>
  data.reduce((count, _, i) => count + Number(i % 4 === 0 && color.every((level, k) => data[i + k] === level)), 0);
