/** @import { GpuContext, TextureData } from "../gpu/GpuContext.mjs" */
/** @import { Inputs } from "../gpu/Program.mjs" */
/** @import { LookValues } from "./LookValues.mjs" */
import { packColorRows, requireColor } from "../base/colors.mjs";
import { makeInputs } from "../gpu/Program.mjs";
import manifest from "../passes.mjs";

/** The number of palettes that are cached, so that toggling a state rebuilds nothing. */
const cacheSize = 8;

/** The textures of one palette. Each is built on first use. */
export class PaletteTables {
  #gpu;
  #colors;
  #inputs;
  /** @type {Record<string, TextureData>} */
  #tables = {};

  /**
   * Returns the tables for the palette in `values`, from a least-recently-used cache.
   * @param {GpuContext} gpu
   * @param {LookValues} values
   * @param {Inputs} inputs
   */
  static getShared(gpu, values, inputs) {
    const cache = gpu.getCached(PaletteTables, () => /** @type {Map<string, PaletteTables>} */ (new Map()));
    const settings = ["colors", "ramps", "metric", "shades"].map((name) => values.get(`palette.${name}`));
    const key = JSON.stringify([values.matchedColors, ...settings]);
    const tables = cache.get(key) ?? new PaletteTables(gpu, values, inputs);
    cache.delete(key);
    cache.set(key, tables);
    if (cache.size > cacheSize) cache.delete([...cache.keys()][0]);
    return tables;
  }

  /** @param {GpuContext} gpu @param {LookValues} values @param {Inputs} inputs */
  constructor(gpu, values, inputs) {
    this.#gpu = gpu;
    this.#colors = values.matchedColors;
    const ramps = values.ramps.map(({ indices }) => indices.map((index) => [index]));
    const colorRows = [this.#colors, values.get("palette.colors")].map((colors) => colors.map(requireColor));
    this.#inputs = makeInputs({ paletteList: packColorRows([...colorRows, ...ramps]) }, inputs);

    const gl = gpu.gl;
    const points = new Float32Array(4 * this.#colors.length);
    gpu.setRenderTarget(this.getTable("pointMap"));
    gl.readPixels(0, 1, this.#colors.length, 1, gl.RGBA, gl.FLOAT, points);
    const lightness = this.#colors.map((_, i) => points[4 * i]);
    this.darkest = this.#colors[lightness.indexOf(Math.min(...lightness))];
    this.lightest = this.#colors[lightness.indexOf(Math.max(...lightness))];
  }

  /**
   * Returns the table `name`. Building it changes the render target.
   * @param {string} name
   */
  getTable(name) {
    const table = manifest.tables.find(({ writes }) => writes[0] === name);
    if (table && !this.#tables[name]) {
      /** @type {TextureData} */
      const texture = { width: table.size[0], height: table.size[1], format: "rgba32f" };
      this.#gpu.setRenderTarget(texture);
      this.#gpu.drawFullScreen(table.shader, makeInputs({ ...table.set, ...this.#tables }, this.#inputs));
      this.#tables[name] = texture;
    }
    return this.#tables[name];
  }
}
