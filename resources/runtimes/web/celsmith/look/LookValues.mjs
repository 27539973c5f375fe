/** @import { State } from "./lookFile.mjs" */
import { round } from "../base/math.mjs";
import { requireKey } from "./keys.mjs";

/** A look's values at one time, by dotted key. */
export class LookValues {
  /** @param {Iterable<[string, any]>} explicitValues */
  constructor(explicitValues) {
    /** The values that are set, without defaults. */
    this.explicitValues = new Map(explicitValues);
  }

  /**
   * Returns the value of `path`. A missing override gives the shared value, and a missing key its default.
   * @param {string} path
   * @returns {any}
   */
  get(path) {
    if (this.explicitValues.has(path)) return this.explicitValues.get(path);
    const { spec, sharedPath } = requireKey(path);
    return this.explicitValues.get(sharedPath) ?? spec.default;
  }

  /**
   * Returns a copy with `state` applied at `weight`.
   * @param {State} state
   * @param {number} weight
   */
  withState(state, weight) {
    const result = new LookValues(this.explicitValues);
    for (const [path, targetValue] of state.set) {
      const start = state.from.get(path) ?? result.get(path);
      const { spec } = requireKey(path);
      const isDiscrete = "zeroMeans" in spec && (start === 0 || targetValue === 0);
      const interpolates = typeof targetValue === "number" && weight < 1 && !isDiscrete;
      const value = interpolates ? start + (targetValue - start) * weight : targetValue;
      result.explicitValues.set(path, spec.type === "int" ? round(value) : value);
    }
    return result;
  }

  /**
   * The colours that pixels are quantized to.
   * @returns {string[]}
   */
  get matchedColors() {
    return this.get(this.swapsPalette ? "palette.matched" : "palette.colors");
  }

  get swapsPalette() {
    return this.get("palette.mode") !== "off" && this.get("palette.matched").length > 0;
  }

  /** The ramps without out-of-range indices, omitting ramps that become empty. */
  get ramps() {
    const count = this.matchedColors.length;
    return Object.entries(/** @type {Record<string, number[]>} */ (this.get("palette.ramps")))
      .map(([name, indices]) => ({ name, indices: indices.filter((index) => index < count) }))
      .filter(({ indices }) => indices.length > 0);
  }
}
