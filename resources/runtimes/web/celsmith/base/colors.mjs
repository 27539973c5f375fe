/**
 * Parses "#rrggbb" or "#rgb" into levels from 0 to 255. Returns undefined for any other text.
 * @param {string} text
 */
export function parseColor(text) {
  const digits = /^\s*#?([\da-f]{6}|[\da-f]{3})\s*$/i.exec(text)?.[1];
  return (digits?.length === 3 ? digits.replace(/./g, "$&$&") : digits)
    ?.match(/../g)
    ?.map((pair) => parseInt(pair, 16));
}

/**
 * Like parseColor(), but throws for invalid text.
 * @param {string} text
 */
export function requireColor(text) {
  const levels = parseColor(text);
  if (!levels) throw new Error(`Invalid colour ${JSON.stringify(text)}, expected "#rrggbb".`);
  return levels;
}

/**
 * Parses a colour into channels from 0 to 1, or throws.
 * @param {string} text
 */
export const parseNormalizedColor = (text) => requireColor(text).map((level) => level / 255);

/**
 * Converts a linear channel from 0 to 1 to sRGB.
 * @param {number} linear
 */
export const toSrgb = (linear) => (linear < 0.0031308 ? linear * 12.92 : 1.055 * linear ** (1 / 2.4) - 0.055);

/**
 * Packs lists of colours into an RGBA8 texture that is 256 wide, with alpha 0 past the end of each row.
 * @param {number[][][]} rows Alpha defaults to 255.
 */
export function packColorRows(rows) {
  const data = new Uint8Array(rows.length * 1024);
  rows.forEach((row, y) => row.forEach(([r, g = 0, b = 0, a = 255], x) => data.set([r, g, b, a], y * 1024 + x * 4)));
  return { width: 256, height: rows.length, data };
}
