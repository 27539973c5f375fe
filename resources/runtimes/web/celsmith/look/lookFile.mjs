/** @import { TextureData } from "../gpu/GpuContext.mjs" */
import { checkFormat, fetchBytes, withFileContext, locate, parseJson } from "../base/files.mjs";
import { decodePixels } from "../base/images.mjs";
import manifest from "../passes.mjs";
import { requireValidValue, findKey, isObject, categories } from "./keys.mjs";

/** @typedef {ReturnType<typeof readState>} State */
/**
 * @typedef {object} LookFile
 * @property {Map<string, any>} values
 * @property {Map<string, State>} states
 * @property {Map<string, TextureData>} images By path.
 * @property {TextureData} [environment]
 * @property {Uint8Array[]} sources The bytes of the file and of its images.
 */

const keyPrefixes = Object.keys(manifest.keys).map((key) => key.replace(/\.\w+$/, ""));
/** The paths whose values must be JSON objects. */
const groupPaths = new Set([...categories, "objects", "materials", ...keyPrefixes]);

/** @template T @param {string} path @param {T} value */
function requireObject(path, value) {
  if (!isObject(value)) throw new Error(`${path} must be an object.`);
  return value;
}

/**
 * Flattens nested or dotted keys into validated values by dotted key.
 * @param {Record<string, any>} json
 * @param {string} location The prefix of error messages.
 */
function flattenKeys(json, location = "", prefix = "", values = /** @type {Map<string, any>} */ (new Map())) {
  for (const [name, value] of Object.entries(json)) {
    const path = prefix + name;
    const spec = findKey(path)?.spec;
    // An object's name may end like a key, as in "Chest.metal". Its value is then a JSON object, unlike any part key's.
    if (spec && !(isObject(value) && /^(objects|materials)\./.test(path)))
      values.set(path, requireValidValue(location + path, spec, value));
    else if (groupPaths.has(path) || isObject(value))
      flattenKeys(requireObject(location + path, value), location, path + ".", values);
  }
  return values;
}

/** @param {string} location @param {any} json */
function readState(location, json) {
  requireObject(location, json);
  /** @type {(name: string) => Map<string, any>} */
  const readValues = (name) =>
    flattenKeys(requireObject(`${location}.${name}`, json[name] ?? {}), `${location}.${name}.`);
  /** @type {(name: string) => number} */
  const readSeconds = (name) =>
    requireValidValue(`${location}.${name}`, { type: "number", range: [0, 3600], default: 0 }, json[name] ?? 0);
  /** @type {(name: string) => boolean} */
  const readFlag = (name) =>
    requireValidValue(`${location}.${name}`, { type: "bool", default: false }, json[name] ?? false);
  return {
    set: readValues("set"),
    from: readValues("from"),
    attack: readSeconds("attack"),
    hold: readSeconds("hold"),
    release: readSeconds("release"),
    driven: readFlag("driven"),
    mayBother: readFlag("mayBother"),
  };
}

/** @type {(a: Uint8Array, b?: Uint8Array) => boolean} */
const bytesEqual = (a, b) => a.length === b?.length && a.every((byte, i) => byte === b[i]);

/** @param {URL} url */
const fetchImageBytes = (url) => withFileContext(url, () => fetchBytes(url, "no-store"));

/**
 * Loads a look file. Returns `previous` if neither the file nor its images have changed.
 * @param {string | URL} url
 * @param {LookFile} [previous]
 * @returns {Promise<LookFile>}
 */
export function loadLookFile(url, previous) {
  return withFileContext(url, async () => {
    // Modification times may have a resolution of one second, so the HTTP cache could miss a quick second save.
    const bytes = await fetchBytes(url, "no-store");
    const json = parseJson(bytes);
    checkFormat(json, "celsmith.look");
    const values = flattenKeys(json);
    const stateEntries = Object.entries(requireObject("states", json.states ?? manifest.states));
    const states = new Map(stateEntries.map(([name, state]) => [name, readState(`states.${name}`, state)]));

    const environmentPath = json.derived?.environment;
    const valueMaps = [values, ...[...states.values()].map(({ set }) => set)];
    const masks = valueMaps.map((valueMap) => valueMap.get("pixelate.image"));
    const paths = [...new Set([environmentPath, ...masks])].filter((path) => path && typeof path === "string");
    const imageUrls = paths.map((path) => locate(path, url));
    const files = await Promise.all(imageUrls.map(fetchImageBytes));
    const sources = [bytes, ...files];
    if (previous && sources.every((source, i) => bytesEqual(source, previous.sources[i]))) return previous;

    const decoded = await Promise.all(files.map((file, i) => withFileContext(imageUrls[i], () => decodePixels(file))));
    const images = new Map(paths.map((path, i) => [path, decoded[i]]));
    const faces = images.get(environmentPath);
    if (faces && faces.height !== 6 * faces.width)
      throw new Error(`${environmentPath} is ${faces.width}x${faces.height}, expected six stacked square faces.`);
    return { values, states, images, environment: faces && { ...faces, cube: true }, sources };
  });
}
