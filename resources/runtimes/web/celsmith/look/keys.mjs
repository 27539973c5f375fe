/** @import { Key } from "../passes.mjs" */
import { parseColor } from "../base/colors.mjs";
import manifest from "../passes.mjs";

export const categories = ["background", "character"];

/** @type {(table: Record<string, Key>, name: string) => Key | undefined} */
const getOwnProperty = (table, name) => (Object.hasOwn(table, name) ? table[name] : undefined);

/**
 * Finds the specification of a dotted key such as "character.cel.edge" or "materials.Skin.shade". `sharedPath` is
 * `path` without its category prefix. Returns undefined for an unknown key.
 * @param {string} path
 */
export function findKey(path) {
  const partKey = /^(?:objects|materials)\.[^]*\.(\w+)$/.exec(path)?.[1];
  const categoryKey = /^(?:character|background)\.(.+)$/.exec(path)?.[1];
  const sharedPath = categoryKey ?? path;
  const spec = partKey ? getOwnProperty(manifest.partKeys, partKey) : getOwnProperty(manifest.keys, sharedPath);
  return spec && (!categoryKey || spec.perKind) ? { spec, sharedPath } : undefined;
}

/** @param {string} path */
export function requireKey(path) {
  const found = findKey(path);
  if (!found) throw new Error(`Unknown look key "${path}".`);
  return found;
}

/** @param {unknown} value */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {unknown} value */
const isColor = (value) => typeof value === "string" && parseColor(value) !== undefined;
/** @type {(value: any, range?: number[]) => boolean} */
const isInRange = (value, [min, max] = [0, 1]) => typeof value === "number" && value >= min && value <= max;
/** @type {(value: any, length: number[], test: (item: any) => boolean) => boolean} */
const isList = (value, length, test) => Array.isArray(value) && isInRange(value.length, length) && value.every(test);
/** @type {(value: any, test: (member: any) => boolean) => boolean} */
const isRecord = (value, test) => isObject(value) && isList(Object.values(value), [0, 256], test);
/** @param {any} band */
const isBand = (band) => isInRange(band?.from) && isColor(band.color);
/** @param {unknown} area */
const isArea = (area) => isList(area, [4, 4], (side) => isInRange(side));
/** @param {unknown} ramp */
const isRamp = (ramp) => isList(ramp, [1, 256], (index) => Number.isInteger(index) && isInRange(index, [0, 255]));
/** @param {any} view */
const isView = (view) => isInRange(view?.pitch, [-90, 90]) && isInRange(view.yaw, [-360, 360]);

/**
 * Returns whether `value` is valid, and a description of the expected value.
 * @param {Key} spec
 * @param {any} value
 * @returns {[boolean, string]}
 */
function validateValue({ type, range = [0, 1], options = [], default: defaultValue }, value) {
  const rangeText = `from ${range[0]} to ${range[1]}`;
  const names = options.map((name) => `"${name}"`).join(", ");
  const minCount = Array.isArray(defaultValue) ? Math.min(defaultValue.length, 1) : 0;
  switch (type) {
    case "bool":
      return [typeof value === "boolean", "true or false"];
    case "int":
      return [isInRange(value, range) && Number.isInteger(value), `an integer ${rangeText}`];
    case "number":
      return [isInRange(value, range), `a number ${rangeText}`];
    case "color":
      return [isColor(value), `a colour, as "#rrggbb"`];
    case "choice":
      return [options.includes(value), `one of ${names}`];
    case "ink":
      return [isColor(value) || options.includes(value), `"#rrggbb" or one of ${names}`];
    case "colors":
      return [isList(value, [minCount, 256], isColor), `a list of ${minCount} to 256 colours, as "#rrggbb"`];
    case "bands":
      return [isList(value, [1, 8], isBand), `1 to 8 of {"from", "color"}`];
    case "areas":
      return [isList(value, [0, 8], isArea), "up to 8 of [x, y, width, height], each from 0 to 1"];
    case "ramps":
      return [isRecord(value, isRamp), "an object of palette index arrays"];
    case "views":
      return [isRecord(value, isView), `an object of {"pitch", "yaw"}`];
    default:
      return [typeof value === "string", "a string"];
  }
}

/**
 * Returns `value` if it is valid for `spec`, otherwise throws.
 * @template T
 * @param {string} path
 * @param {Key} spec
 * @param {T} value
 */
export function requireValidValue(path, spec, value) {
  const [valid, expected] = validateValue(spec, value);
  if (!valid) throw new Error(`${path} is ${JSON.stringify(value)?.slice(0, 60)}, expected ${expected}.`);
  return value;
}
