/** @import { Pixels } from "../base/images.mjs" */
import { requireColor } from "../base/colors.mjs";
import { encodePng, loadPixels } from "../base/images.mjs";

/** @param {Uint8Array} destination Modified in place. @param {Uint8Array} source */
function blendOver(destination, source) {
  for (let offset = 0; offset < source.length; offset += 4) {
    const sourceAlpha = source[offset + 3];
    if (sourceAlpha === 0) continue;
    const destinationAlpha = (destination[offset + 3] * (255 - sourceAlpha)) / 255;
    const alpha = sourceAlpha + destinationAlpha;
    for (let i = offset; i < offset + 3; i++)
      destination[i] = Math.round((source[i] * sourceAlpha + destination[i] * destinationAlpha) / alpha);
    destination[offset + 3] = Math.round(alpha);
  }
}

/** The texture that a lookup sheet indexes: a base image, named layers in insertion order, and mud on top. */
export class Skin {
  /** @type {Map<string, Uint8Array>} */
  #layers = new Map();
  #base;
  #mud;
  #composited;
  #dirty = true;

  /** @param {string | URL} url The URL of a PNG, or the result of save(). */
  static async load(url) {
    return new Skin(await loadPixels(url));
  }

  /** @param {Pixels} pixels They are copied. */
  constructor({ width, height, data }) {
    if (Math.max(width, height) > 256) throw new Error(`Skin size is ${width}x${height}, expected at most 256x256.`);
    this.width = width;
    this.height = height;
    this.#base = data.slice();
    this.#mud = new Uint8Array(data.length);
    this.#composited = { width, height, data: new Uint8Array(data.length), version: 0 };
  }

  /**
   * Sets the layer `name`, or removes it if `pixels` is undefined.
   * @param {string} name
   * @param {Pixels} [pixels]
   */
  setLayer(name, pixels) {
    const { width, height } = this;
    if (pixels && (pixels.width !== width || pixels.height !== height))
      throw new Error(`The layer "${name}" is ${pixels.width}x${pixels.height}, expected ${width}x${height}.`);
    if (pixels) this.#layers.set(name, pixels.data.slice());
    else this.#layers.delete(name);
    this.#dirty = true;
  }

  /** @param {string} name */
  hasLayer(name) {
    return this.#layers.has(name);
  }

  /**
   * Sets a texel. Coordinates outside the skin are ignored.
   * @param {number} x
   * @param {number} y
   * @param {string | number[] | null} color "#rrggbb", or levels with an optional alpha. Null clears it.
   * @param {string} [layer] Created if it does not exist. The default is the base.
   */
  paint(x, y, color, layer) {
    if (layer !== undefined && !this.#layers.has(layer)) this.#layers.set(layer, new Uint8Array(this.#base.length));
    this.#setTexel((layer !== undefined && this.#layers.get(layer)) || this.#base, x, y, color);
  }

  /** @param {number} x @param {number} y @param {string | number[] | null} color */
  setMud(x, y, color) {
    this.#setTexel(this.#mud, x, y, color);
  }

  /** @param {number} x @param {number} y */
  isMuddy(x, y) {
    return this.#mud[4 * (y * this.width + x) + 3] > 0;
  }

  /** @param {Uint8Array} data @param {number} x @param {number} y @param {string | number[] | null} color */
  #setTexel(data, x, y, color) {
    const [r, g, b, a = 255] = typeof color === "string" ? requireColor(color) : (color ?? [0, 0, 0, 0]);
    if (!(x >= 0 && y >= 0 && x < this.width && y < this.height)) return;
    data.set([r, g, b, a], 4 * (Math.floor(y) * this.width + Math.floor(x)));
    this.#dirty = true;
  }

  #compositeLayers() {
    const data = this.#base.slice();
    for (const layer of this.#layers.values()) blendOver(data, layer);
    return data;
  }

  /**
   * The skin composited with its layers and mud. Mud keeps the alpha of the texel below it.
   * @returns {Pixels}
   */
  get pixels() {
    if (this.#dirty) {
      const data = this.#compositeLayers();
      for (let offset = 0; offset < data.length; offset += 4) {
        const fraction = data[offset + 3] > 0 ? this.#mud[offset + 3] / 255 : 0;
        for (let i = offset; fraction > 0 && i < offset + 3; i++)
          data[i] += Math.round((this.#mud[i] - data[i]) * fraction);
      }
      Object.assign(this.#composited, { data }).version++;
      this.#dirty = false;
    }
    return this.#composited;
  }

  /** Returns a PNG data URL, with the layers and without the mud, for localStorage or a download link. */
  save() {
    return encodePng({ width: this.width, height: this.height, data: this.#compositeLayers() });
  }
}
