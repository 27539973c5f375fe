// Browsers decode only 8 bits, and a 2D canvas loses the colour of low-alpha pixels. Data textures need the exact
// values, so this module has a PNG decoder.
import { fetchBytes, withFileContext } from "./files.mjs";

/**
 * RGBA8 with straight alpha, top row first. Increment `version` after changing `data`.
 * @typedef {{width: number, height: number, data: Uint8Array, version?: number}} Pixels
 */

const pngSignature = [137, 80, 78, 71, 13, 10, 26, 10];
/** The start x and y, and the x and y step, of each interlacing pass. */
const adam7Passes = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** @param {Uint8Array[]} chunks @param {CompressionStream | DecompressionStream} stream */
async function transformBytes(chunks, stream) {
  const source = new Blob(/** @type {BlobPart[]} */ (chunks)).stream();
  return new Uint8Array(await new Response(source.pipeThrough(stream)).arrayBuffer());
}

/** @param {Uint8Array} row @param {Uint8Array} previousRow @param {number} filter @param {number} bytesPerPixel */
function unfilterRow(row, previousRow, filter, bytesPerPixel) {
  for (let i = 0; filter > 0 && i < row.length; i++) {
    const left = i < bytesPerPixel ? 0 : row[i - bytesPerPixel];
    const up = previousRow[i];
    const upLeft = i < bytesPerPixel ? 0 : previousRow[i - bytesPerPixel];
    const [toLeft, toUp, toUpLeft] = [Math.abs(up - upLeft), Math.abs(left - upLeft), Math.abs(left + up - 2 * upLeft)];
    const paeth = toLeft <= toUp && toLeft <= toUpLeft ? left : toUp <= toUpLeft ? up : upLeft;
    row[i] += filter === 1 ? left : filter === 2 ? up : filter === 3 ? (left + up) >> 1 : paeth;
  }
}

/**
 * Decodes a PNG to RGBA8. `firstChannel` has each pixel's first channel, with 16 bits if the file has them.
 * @param {Uint8Array} bytes
 */
async function decodePng(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  /** @type {Record<string, Uint8Array[]>} */
  const chunks = {};
  for (let offset = 8; offset + 12 <= bytes.length; offset += 12 + view.getUint32(offset)) {
    const chunkType = String.fromCharCode(...bytes.subarray(offset + 4, offset + 8));
    (chunks[chunkType] ??= []).push(bytes.subarray(offset + 8, offset + 8 + view.getUint32(offset)));
  }
  if (!chunks.IHDR || !chunks.IDAT || !chunks.IEND) throw new Error("the PNG is truncated.");
  const [width, height, bits, colorType] = [view.getUint32(16), view.getUint32(20), bytes[24], bytes[25]];
  if (Math.max(width, height) > 16384)
    throw new Error(`image size is ${width}x${height}, expected at most 16384x16384.`);
  const rows = await transformBytes(chunks.IDAT, new DecompressionStream("deflate")).catch(() => {
    throw new Error("the PNG's image data is corrupt.");
  });

  const channels = [1, 0, 3, 1, 2, 0, 4][colorType];
  const isIndexed = colorType === 3;
  const maxSample = 2 ** bits - 1;
  const [palette, transparency] = [chunks.PLTE?.[0] ?? [], chunks.tRNS?.[0]];
  const data = new Uint8Array(width * height * 4).fill(255);
  const firstChannel = new Uint16Array(width * height);
  /** @type {(row: Uint8Array, i: number) => number} */
  const readSample = (row, i) =>
    bits === 16
      ? (row[2 * i] << 8) | row[2 * i + 1]
      : (row[(i * bits) >> 3] >> (8 - bits - ((i * bits) & 7))) & maxSample;
  /** @type {(row: Uint8Array, sampleIndex: number, pixel: number) => void} */
  const storePixel = (row, sampleIndex, pixel) => {
    let matchesColorKey = transparency !== undefined;
    for (let c = 0; c < (colorType & 4 ? 4 : 3); c++) {
      const value = readSample(row, sampleIndex + (channels > 2 ? c : Number(c === 3)));
      const key = channels > 2 ? 2 * c : 0;
      matchesColorKey &&= transparency !== undefined && value === ((transparency[key] << 8) | transparency[key + 1]);
      data[4 * pixel + c] = isIndexed ? palette[3 * value + c] : Math.round((value * 255) / maxSample);
    }
    if (transparency && isIndexed) data[4 * pixel + 3] = transparency[readSample(row, sampleIndex)] ?? 255;
    else if (transparency) data[4 * pixel + 3] = matchesColorKey ? 0 : 255;
    firstChannel[pixel] = bits === 16 ? readSample(row, sampleIndex) : data[4 * pixel];
  };

  let offset = 0;
  for (const [left, top, stepX, stepY] of bytes[28] ? adam7Passes : [[0, 0, 1, 1]]) {
    const count = Math.ceil((width - left) / stepX);
    const length = Math.ceil((count * channels * bits) / 8);
    let previousRow = new Uint8Array(length);
    for (let y = top; y < height && count > 0; y += stepY, offset += 1 + length) {
      const row = rows.subarray(offset + 1, offset + 1 + length);
      unfilterRow(row, previousRow, rows[offset], Math.ceil((channels * bits) / 8));
      for (let i = 0; i < count; i++) storePixel(row, i * channels, y * width + left + i * stepX);
      previousRow = row;
    }
  }
  return { width, height, data, firstChannel, bitDepth: Math.max(bits, 8) };
}

/** @param {Uint8Array} bytes */
export function decodeBitmap(bytes) {
  const file = new Blob([/** @type {BlobPart} */ (bytes)]);
  return createImageBitmap(file, { premultiplyAlpha: "none", colorSpaceConversion: "none" });
}

/** @param {Uint8Array} bytes */
const isPng = (bytes) => pngSignature.every((byte, i) => bytes[i] === byte);

/**
 * Decodes a PNG exactly, and other formats with the browser's decoder.
 * @param {Uint8Array} bytes
 * @returns {Promise<Pixels>}
 */
export async function decodePixels(bytes) {
  if (isPng(bytes)) return decodePng(bytes).then(({ width, height, data }) => ({ width, height, data }));
  const bitmap = await decodeBitmap(bytes);
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(bitmap, 0, 0);
  return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

/**
 * Fetches and decodes an image file.
 * @param {string | URL} url
 */
export const loadPixels = (url) => withFileContext(url, async () => decodePixels(await fetchBytes(url)));

/**
 * Loads the stored values of a greyscale PNG as a float texture. `bitDepth` is 8 or 16.
 * @param {string | URL} url
 */
export const loadGrayscale = (url) =>
  withFileContext(url, async () => {
    const bytes = await fetchBytes(url);
    if (!isPng(bytes)) throw new Error("not a PNG file.");
    const { width, height, firstChannel, bitDepth } = await decodePng(bytes);
    return { width, height, bitDepth, data: Float32Array.from(firstChannel), format: /** @type {const} */ ("r32f") };
  });

/** @param {number} value */
const toBigEndian = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

/** @param {string} name @param {Iterable<number>} content */
function encodeChunk(name, content) {
  const body = [...new TextEncoder().encode(name), ...content];
  let crc = -1;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return [toBigEndian(body.length - 4), body, toBigEndian(~crc)];
}

/**
 * Encodes `pixels` losslessly as a PNG data URL.
 * @param {Pixels} pixels
 */
export async function encodePng({ width, height, data }) {
  const rows = new Uint8Array(data.length + height);
  for (let y = 0; y < height; y++) rows.set(data.subarray(4 * width * y, 4 * width * (y + 1)), (4 * width + 1) * y + 1);
  const file = [
    pngSignature,
    encodeChunk("IHDR", [...toBigEndian(width), ...toBigEndian(height), 8, 6, 0, 0, 0]),
    encodeChunk("IDAT", await transformBytes([rows], new CompressionStream("deflate"))),
    encodeChunk("IEND", []),
  ];
  return "data:image/png;base64," + btoa(file.flat(2).reduce((text, byte) => text + String.fromCharCode(byte), ""));
}
