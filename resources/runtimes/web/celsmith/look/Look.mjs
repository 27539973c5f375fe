/** @import { LookFile } from "./lookFile.mjs" */
import { clamp, modulo, toRadians } from "../base/math.mjs";
import { add, scaleVector } from "../base/vectors.mjs";
import manifest from "../passes.mjs";
import { directionFromAngles } from "./Camera.mjs";
import { requireValidValue, categories, requireKey } from "./keys.mjs";
import { loadLookFile } from "./lookFile.mjs";
import { LookValues } from "./LookValues.mjs";

const mayBotherKeys = Object.keys(manifest.keys).filter((key) => manifest.keys[key].mayBother);

/**
 * A look, which is a set of rendering parameters, at run time. Its values come from, in ascending priority: the file,
 * set(), states, and switchOff().
 */
export class Look {
  /** The seconds that advance() has accumulated. Screen passes read it as the uniform `time`. */
  time = 0;
  #url;
  /** @type {Map<string, unknown>} */
  #overrides = new Map();
  /** @type {Map<string, {seconds: number} | {weight: number}>} */
  #activeStates = new Map();
  /** @type {Set<string>} */
  #disabledEffects = new Set();
  #calm = false;
  /**
   * `from` and `to` are yaw and pitch in degrees.
   * @type {{from: number[], to: number[], seconds: number} | undefined}
   */
  #glide;
  /** @type {LookValues | undefined} */
  #values;

  /**
   * Loads a .look.json file and its images.
   * @param {string | URL} url
   */
  static async load(url) {
    return new Look(url, await loadLookFile(url));
  }

  /** @param {string | URL} url @param {LookFile} file */
  constructor(url, file) {
    this.#url = url;
    this.file = file;
  }

  /** Reloads the file, and returns whether it changed. If the file is invalid, throws and keeps the current look. */
  async reload() {
    const previous = this.file;
    this.file = await loadLookFile(this.#url, previous);
    if (this.file !== previous) this.#values = undefined;
    return this.file !== previous;
  }

  /**
   * Reloads the file every `seconds`, until the returned function is called. A repeated error is reported once.
   * @param {{seconds?: number, onChange?: () => void, onError?: (error: Error) => void}} [options]
   */
  watch({ seconds = 1, onChange, onError = console.error } = {}) {
    let reportedError = "";
    let watching = true;
    const poll = async () => {
      if (!watching) return;
      const result = await this.reload().catch((/** @type {Error} */ error) => error);
      const errorMessage = result instanceof Error ? result.message : "";
      setTimeout(poll, seconds * 1000);
      if (result instanceof Error && errorMessage !== reportedError) onError(result);
      if (result === true || (reportedError && !errorMessage)) onChange?.();
      reportedError = errorMessage;
    };
    setTimeout(poll, seconds * 1000);
    return () => void (watching = false);
  }

  /**
   * Returns the current value of `key`, with overrides and states applied.
   * @param {string} key Such as "pixel.scale" or "character.cel.enabled".
   */
  get(key) {
    return this.values.get(key);
  }

  /**
   * Overrides the value of `key`. The override persists across reloads.
   * @param {string} key
   * @param {unknown} value Undefined removes the override.
   */
  set(key, value) {
    const { spec } = requireKey(key);
    if (key === "pixelate.image" && value && !this.file.images.has(String(value)))
      throw new Error(`${key} is "${value}", expected an image that the look file references.`);
    if (value === undefined) this.#overrides.delete(key);
    else this.#overrides.set(key, structuredClone(requireValidValue(key, spec, value)));
    this.#values = undefined;
  }

  /**
   * Disables an effect for both categories and in every state. An `off` of false reverts that.
   * @param {string} key Such as "ao.enabled" or "pixelate.mode".
   */
  switchOff(key, off = true) {
    const { type, options = [] } = requireKey(key).spec;
    const hasOffValue = type === "bool" || ["off", "none"].includes(options[0]);
    if (!Object.hasOwn(manifest.keys, key) || !hasOffValue) throw new Error(`${key} is not an effect's switch.`);
    if (off) this.#disabledEffects.add(key);
    else this.#disabledEffects.delete(key);
    this.#values = undefined;
  }

  /** Whether all effects and states that can cause players discomfort are disabled. */
  get calm() {
    return this.#calm;
  }

  set calm(calm) {
    this.#calm = calm;
    this.#values = undefined;
  }

  /** @param {string} name */
  #requireState(name) {
    const state = this.file.states.get(name);
    if (!state)
      throw new Error(`The look has no state "${name}". Available states: ${[...this.file.states.keys()].join(", ")}.`);
    return state;
  }

  /**
   * Plays the timed state `name` from its start.
   * @param {string} name
   */
  trigger(name) {
    if (this.#requireState(name).driven)
      throw new Error(`The state "${name}" is driven, not timed. Set its weight with drive().`);
    this.#activeStates.set(name, { seconds: 0 });
    this.#values = undefined;
  }

  /**
   * Holds the state `name` at `weight`, from 0 to 1.
   * @param {string} name
   * @param {number} weight
   */
  drive(name, weight) {
    this.#requireState(name);
    if (!Number.isFinite(weight)) throw new Error(`The weight of "${name}" is ${weight}, expected a finite number.`);
    if (weight !== this.getWeight(name)) this.#values = undefined;
    this.#activeStates.set(name, { weight: clamp(weight, 0, 1) });
  }

  /**
   * Animates the camera to the view `name` of camera.views, along the shortest arc.
   * @param {string} name
   */
  glideTo(name) {
    const views = this.get("camera.views");
    if (!Object.hasOwn(views, name)) throw new Error(`The look has no view "${name}".`);
    const from = [this.get("camera.yaw"), this.get("camera.pitch")];
    const to = [from[0] + modulo(views[name].yaw - from[0] + 180, 360) - 180, views[name].pitch];
    this.#glide = { from, to, seconds: 0 };
  }

  /**
   * Advances the timed states and the camera animation by `seconds`.
   * @param {number} seconds
   */
  advance(seconds) {
    this.time += seconds;
    if (this.#glide) {
      const { from, to } = this.#glide;
      const t = Math.min((this.#glide.seconds += seconds) / Math.max(this.get("camera.glide"), 1e-9), 1);
      const [yaw, pitch] = add(to, add(from, to, -1), 1 - t * t * (3 - 2 * t));
      this.set("camera.yaw", yaw % 360);
      this.set("camera.pitch", clamp(pitch, -90, 90));
      if (t === 1) this.#glide = undefined;
    }
    for (const [name, active] of this.#activeStates) {
      const previous = this.getWeight(name);
      if ("seconds" in active) active.seconds += seconds;
      if (this.getWeight(name) !== previous) this.#values = undefined;
    }
  }

  /**
   * Returns the current weight of the state `name`, from 0 to 1.
   * @param {string} name
   */
  getWeight(name) {
    const [active, state] = [this.#activeStates.get(name), this.file.states.get(name)];
    if (!active || !state) return 0;
    if ("weight" in active) return active.weight;
    const { attack, hold, release } = state;
    const remaining = attack + hold + release - active.seconds;
    return remaining <= 0 ? 0 : active.seconds < attack ? active.seconds / attack : Math.min(remaining / release, 1);
  }

  /** The speed factor for movement toward and away from the camera. */
  get depthSpeed() {
    const [mode, pitch] = [this.get("movement.depthSpeed"), toRadians(Math.abs(this.get("camera.pitch")))];
    return mode === "none" ? 1 : Math.min((mode === "cot" ? Math.cos(pitch) : 1) / Math.sin(pitch), 4);
  }

  /**
   * Converts a movement to the screen's `right` and `forward` from the viewer into a world-space vector.
   * @param {number} right
   * @param {number} forward
   */
  movement(right, forward) {
    const yaw = this.get("camera.yaw");
    const sideways = scaleVector(directionFromAngles(yaw + 90, 0), right);
    return add(sideways, directionFromAngles(yaw, 0), -forward * this.depthSpeed);
  }

  /** The resolved values. Returns the same object until a value changes. */
  get values() {
    return (this.#values ??= this.resolveValues((name) => this.getWeight(name)));
  }

  /**
   * Resolves all values, with each state at the weight that `getWeight` returns.
   * @param {(state: string) => number} getWeight
   */
  resolveValues(getWeight) {
    let values = new LookValues([...this.file.values, ...this.#overrides]);
    for (const [name, state] of this.file.states)
      if (getWeight(name) > 0 && !(this.#calm && state.mayBother)) values = values.withState(state, getWeight(name));
    for (const key of [...this.#disabledEffects, ...(this.#calm ? mayBotherKeys : [])]) {
      values.explicitValues.set(key, manifest.keys[key].options?.[0] ?? false);
      for (const category of categories) values.explicitValues.delete(`${category}.${key}`);
    }
    return values;
  }
}
