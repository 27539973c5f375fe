/** @import { Sprite } from "./Sprite.mjs" */
import { requireColor } from "../base/colors.mjs";

/** Adds and removes mud on a sprite's skin, by each texel's minimum height above the ground over all frames. */
export class Mud {
  #sprite;
  /** Each texel that any frame uses, with its minimum height in pixels. */
  #texels;

  /** @param {Sprite} sprite @param {{color?: string, amount?: number, height?: number}} [settings] As in index.json. */
  constructor(sprite, { color = "#5c3a26", amount = 0.35, height = 8 } = {}) {
    this.#sprite = sprite;
    this.color = color;
    this.amount = amount;
    this.height = height;
    /** @type {Map<number, number>} */
    const lowestRows = new Map();
    for (const { image, area, offset } of sprite.sheet.frames) {
      const { data, width } = image;
      const [left, top, columns, rows] = area;
      for (let i = 0; i < columns * rows; i++) {
        const row = Math.floor(i / columns);
        const byteOffset = 4 * ((top + row) * width + left + (i % columns));
        const texel = data[byteOffset + 1] * 256 + data[byteOffset];
        if (data[byteOffset + 3] > 127) lowestRows.set(texel, Math.max(lowestRows.get(texel) ?? 0, offset[1] + row));
      }
    }
    const groundRow = [...lowestRows.values()].reduce((a, b) => Math.max(a, b), 0);
    this.#texels = [...lowestRows].map(([texel, row]) => ({ x: texel & 255, y: texel >> 8, height: groundRow - row }));
  }

  /**
   * Adds the mud of one footstep, up to `progress` times `height` above the ground.
   * @param {() => number} random
   */
  splash(progress = 1, random = Math.random) {
    const { skin } = this.#sprite;
    const maxHeight = Math.max(this.height * progress, 1);
    const dryColor = requireColor(this.color);
    for (const { x, y, height } of this.#texels) {
      if (height >= maxHeight || random() >= 0.6 * this.amount * (1 - height / maxHeight) ** 2) continue;
      // A texel that already has mud may become darker.
      const wet = skin?.isMuddy(x, y) && random() < 1 / 3;
      skin?.setMud(x, y, wet ? dryColor.map((level) => Math.round(level * 0.72)) : dryColor);
    }
  }

  /** Removes mud from the ground up to `progress` times the sprite's height. 1 removes all mud. */
  wash(progress = 1) {
    const waterLevel = (this.#texels.reduce((top, { height }) => Math.max(top, height), 0) + 1) * progress;
    for (const { x, y, height } of this.#texels) if (height < waterLevel) this.#sprite.skin?.setMud(x, y, null);
  }
}
