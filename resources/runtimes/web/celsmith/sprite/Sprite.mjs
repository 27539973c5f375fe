/** @import { Pixels } from "../base/images.mjs" */
/** @import { Placement } from "../gpu/quads.mjs" */
/** @import { Skin } from "./Skin.mjs" */
import { packColorRows, requireColor } from "../base/colors.mjs";
import { withFileContext, loadJson, locate } from "../base/files.mjs";
import { getFrameAt } from "../base/frames.mjs";
import { loadPixels } from "../base/images.mjs";
import { round } from "../base/math.mjs";
import { drawQuad } from "../gpu/quads.mjs";

/**
 * `area` is the frame's rectangle in its page's `image`, `offset` its position in the untrimmed `cell`, and `pivot` the
 * anchor relative to `area`. `duration` is in ms.
 * @typedef {{image: Pixels, area: number[], offset: number[], cell: number[], pivot: number[], duration: number}} Frame
 */
/** @typedef {ReturnType<typeof readPage>} Sheet */

/** @param {any} json @param {Pixels} image @returns {Frame} */
function readFrame(json, image) {
  const { frame, rotated, spriteSourceSize, sourceSize = frame, anchor = { x: 0.5, y: 1 }, duration = 100 } = json;
  if (rotated) throw new Error("rotated frames are not supported. Pack the sheet without rotation.");
  const offset = [spriteSourceSize?.x ?? 0, spriteSourceSize?.y ?? 0];
  const cell = [sourceSize.w, sourceSize.h];
  const pivot = [anchor.x, anchor.y].map((fraction, i) => round(fraction * cell[i]) - offset[i]);
  return { image, area: [frame.x, frame.y, frame.w, frame.h], offset, cell, pivot, duration };
}

/** The table that applySkinShade() reads. @param {any} meta */
function readShades({ palette = [], shades = [], ramps = [] }) {
  /** @type {(shade: {multiply?: string, ink?: string, steps?: number}) => number[]} */
  const encodeShade = ({ multiply, ink, steps = 0 }) => {
    if (multiply) return [...requireColor(multiply), 1];
    return ink ? [...requireColor(ink), 2] : [Math.max(steps, 0), Math.max(-steps, 0), 0, 3];
  };
  /** @type {(ramp: (string | number)[]) => number[][]} */
  const getRampColors = (ramp) => ramp.map((entry) => requireColor(typeof entry === "number" ? palette[entry] : entry));
  const rampRows = Object.values(ramps).map(getRampColors);
  return packColorRows([palette.map(requireColor), shades.map(encodeShade), ...rampRows]);
}

/** @param {any} json @param {Pixels} image */
function readPage(json, image) {
  const { frames: frameEntries, animations: animationEntries = { default: Object.keys(frameEntries) }, meta } = json;
  const frames = new Map(Object.entries(frameEntries).map(([key, frame]) => [key, readFrame(frame, image)]));
  /** @type {{name: string, repeat?: string}[]} */
  const tags = meta.frameTags ?? [];
  const animations = Object.entries(/** @type {Record<string, string[]>} */ (animationEntries)).map(([name, keys]) => {
    if (keys.length === 0 || !keys.every((key) => frames.has(key)))
      throw new Error(`the animation "${name}" is empty or refers to a missing frame.`);
    const loops = tags.find((tag) => tag.name === name)?.repeat !== "1";
    return /** @type {const} */ ([name, { frames: keys.map((key) => /** @type {Frame} */ (frames.get(key))), loops }]);
  });
  return { frames: [...frames.values()], animations: new Map(animations), shades: readShades(meta) };
}

/** @param {string | URL} url The URL of a page's JSON. */
async function loadPage(url) {
  const json = await loadJson(url);
  return withFileContext(url, async () => {
    if (!json?.frames || typeof json.meta?.image !== "string")
      throw new Error(`a sheet needs "frames" and "meta.image".`);
    /** @type {{image: string, json: string}[]} */
    const pages = json.meta.pages ?? [];
    const laterPages = pages[0]?.image === json.meta.image ? pages.slice(1).map((page) => locate(page.json, url)) : [];
    return { sheet: readPage(json, await loadPixels(locate(json.meta.image, url))), laterPages };
  });
}

/** Plays a sheet's animations. With a skin, the sheet is a lookup sheet; otherwise it is a colour sheet. */
export class Sprite {
  /** The animation time in seconds. */
  time = 0;

  /** @param {string | URL} url The sheet's JSON. The first page also loads the other pages. @param {Skin} [skin] */
  static async load(url, skin) {
    const { sheet, laterPages } = await loadPage(url);
    const sheets = [sheet, ...(await Promise.all(laterPages.map(loadPage))).map((page) => page.sheet)];
    const animations = new Map(sheets.flatMap((page) => [...page.animations]));
    return new Sprite({ ...sheet, frames: sheets.flatMap((page) => page.frames), animations }, skin);
  }

  /** @param {Sheet} sheet Many sprites can share one. @param {Skin} [skin] */
  constructor(sheet, skin) {
    this.sheet = sheet;
    this.skin = skin;
    this.animation = [...sheet.animations.keys()][0];
  }

  /**
   * Starts the animation `name`, unless it is already playing.
   * @param {string} name
   */
  play(name) {
    if (!this.sheet.animations.has(name)) {
      const names = [...this.sheet.animations.keys()].join(", ");
      throw new Error(`The sheet has no animation "${name}". Available animations: ${names}.`);
    }
    if (name !== this.animation || this.ended) this.time = 0;
    this.animation = name;
  }

  /**
   * Advances the animation by `seconds`.
   * @param {number} seconds
   */
  advance(seconds) {
    this.time += seconds;
  }

  get #playbackState() {
    const { frames, loops } = this.sheet.animations.get(this.animation) ?? { frames: this.sheet.frames, loops: true };
    return getFrameAt(frames, this.time, loops);
  }

  get frame() {
    return this.#playbackState.frame;
  }

  /** Whether a non-looping animation has ended. It then holds its last frame. */
  get ended() {
    return this.#playbackState.ended;
  }

  /** The current frame, as drawQuad() takes it. */
  get quad() {
    const { image, area, pivot } = this.frame;
    return { image, area, pivot, skin: this.skin?.pixels, shades: this.sheet.shades };
  }

  /**
   * Draws the current frame.
   * @param {WebGL2RenderingContext} gl
   * @param {Placement} [placement] The position of the anchor.
   */
  draw(gl, placement = {}) {
    drawQuad(gl, this.quad, placement);
  }

  /**
   * Returns the skin texel drawn at (`x`, `y`), or undefined if the sprite is transparent there.
   * @param {number} x
   * @param {number} y
   * @param {Placement} [placement] As passed to draw(). By default, the point is relative to the anchor.
   */
  getTexelAt(x, y, { x: left = 0, y: top = 0, scale = 1, mirrored = false } = {}) {
    const { image, area, pivot } = this.frame;
    const offsets = [(Math.floor(x) + 0.5 - round(left)) * (mirrored ? -1 : 1), Math.floor(y) + 0.5 - round(top)];
    const [column, row] = offsets.map((offset, i) => Math.floor(pivot[i] + offset / scale));
    if (!(column >= 0 && row >= 0 && column < area[2] && row < area[3])) return undefined;
    const { data, width } = image;
    const byteOffset = 4 * ((area[1] + row) * width + area[0] + column);
    return data[byteOffset + 3] > 127 ? [data[byteOffset], data[byteOffset + 1]] : undefined;
  }

  /**
   * Paints the skin texel drawn at (`x`, `y`), which affects all frames. Returns whether there is one.
   * @param {number} x
   * @param {number} y
   * @param {Parameters<Skin["paint"]>[2]} color
   * @param {Placement & {layer?: string}} [placement]
   */
  paintAt(x, y, color, placement = {}) {
    const texel = this.getTexelAt(x, y, placement);
    if (texel) this.skin?.paint(texel[0], texel[1], color, placement.layer);
    return texel !== undefined;
  }
}
