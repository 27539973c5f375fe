/** @import { Inputs } from "../gpu/Program.mjs" */
/** @import { Key } from "../passes.mjs" */
import { parseNormalizedColor } from "../base/colors.mjs";
import manifest from "../passes.mjs";
import { categories } from "./keys.mjs";
import { LookValues } from "./LookValues.mjs";

/** @param {Key} spec @param {any} value @param {(rule: string) => string} resolveInk @returns {number[]} */
function encodeValue({ type, options = [] }, value, resolveInk) {
  const rule = options.indexOf(value);
  if (type === "choice") return [rule];
  if (type === "color") return [...parseNormalizedColor(value), 1];
  if (type === "ink") return [...parseNormalizedColor(rule < 0 ? value : resolveInk(value)), rule];
  if (type === "areas") return value.flat();
  if (type !== "bands") return [Number(value)];
  const sorted = [...value].sort((a, b) => a.from - b.from);
  const bands = sorted.map(({ color, from }) => [...parseNormalizedColor(color), from]);
  return Array.from({ length: 8 }, (_, i) => bands[i] ?? [0, 0, 0, 1e6]).flat();
}

const lineSwitches = ["depth", "object", "crease", "color"].map((line) => `outline.${line}.enabled`);

/** Whether lines use a darker or lighter shade of the surface's colour. @param {(key: string) => any} get */
const hasShadedInk = (get) =>
  get("outline.ink") === "darken" || (get("outline.crease.enabled") && get("outline.crease.convex") === "lighten");

/** @param {LookValues} values */
function computeDerivedInputs(values) {
  /** @type {(evaluate: (get: (key: string) => any) => any) => any[]} */
  const mapCategories = (evaluate) => categories.map((category) => evaluate((key) => values.get(`${category}.${key}`)));
  /** @type {(...keys: string[]) => boolean} */
  const isAnyEnabled = (...keys) => mapCategories((get) => keys.some(get)).includes(true);
  return {
    bandCount: mapCategories((get) => (get("cel.enabled") ? get("cel.bands").length : 0)),
    hasReflections: isAnyEnabled("reflections.enabled"),
    needsRoughnessAndMetalness: isAnyEnabled("reflections.enabled", "metal.enabled"),
    hasLineMap: isAnyEnabled("highlights.enabled", ...lineSwitches),
    widensLines: mapCategories((get) => get("outline.width") > 1).includes(true),
    shadesLast: !isAnyEnabled("reflections.enabled", "outline.color.enabled"),
    shadesInk: mapCategories(hasShadedInk).includes(true),
    strokesBothKinds: !mapCategories((get) => get("outline.geometry.enabled")).includes(false),
    antialiased:
      values.get("pixel.antialias") && values.get("pixel.scale") === 1 && values.get("palette.mode") === "off",
    swapsPalette: values.swapsPalette,
    sparedCount: values.get("pixelate.spare").length,
    emissionStrength: values.get("emission.enabled") ? values.get("emission.strength") : 0,
    twoKinds: true, // So that a category's first override needs no new shader variant.
    listsPalette: true,
  };
}

/**
 * Returns the uniforms and switches that depend on the look.
 * @param {LookValues} values
 * @param {(rule: string) => string} resolveInk Returns the palette colour for a rule such as "darkest". The default
 *   suits callers that need no ink colour.
 * @returns {Inputs}
 */
export function makeLookInputs(values, resolveInk = () => "#000") {
  const cache = new Map(Object.entries(computeDerivedInputs(values)));
  return (name) => {
    if (!cache.has(name)) {
      const path = name.replaceAll("_", ".");
      const spec = manifest.keys[path];
      const paths = spec?.perKind ? categories.map((category) => `${category}.${path}`) : [path];
      cache.set(name, spec && paths.flatMap((fullPath) => encodeValue(spec, values.get(fullPath), resolveInk)));
    }
    return cache.get(name);
  };
}

/**
 * Replaces geometry lines with depth lines, for a frame without a strokeMap.
 * @param {LookValues} values
 */
export function replaceGeometryLines(values) {
  const result = new LookValues(values.explicitValues);
  for (const prefix of categories.map((category) => `${category}.outline`))
    if (values.get(`${prefix}.geometry.enabled`))
      result.explicitValues.set(`${prefix}.geometry.enabled`, false).set(`${prefix}.depth.enabled`, true);
  return result;
}

/**
 * Returns `values` with the overrides that the studio applies to an input image.
 * @param {LookValues} values
 */
export function adaptToInputImage(values) {
  const frontView = { "pixel.scale": 1, "camera.projection": "orthographic", "camera.pitch": 0, "camera.yaw": 0 };
  const result = new LookValues([...values.explicitValues, ...Object.entries(frontView)]);
  for (const key of ["reflections.enabled", "outline.geometry.enabled"])
    for (const category of categories) result.explicitValues.set(`${category}.${key}`, false);
  return result;
}
