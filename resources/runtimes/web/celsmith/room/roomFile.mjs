/** @import { Pixels } from "../base/images.mjs" */
/** @import { Quad } from "../gpu/quads.mjs" */
/** @import { Sprite } from "../sprite/Sprite.mjs" */
import { getOrInsert } from "../base/cache.mjs";
import { checkFormat, withFileContext, loadJson, locate } from "../base/files.mjs";
import { loadGrayscale, loadPixels } from "../base/images.mjs";

/** @typedef {Quad & {depthOffset?: number}} ActorPart */
/**
 * An actor of a room. A game may change any property.
 * @typedef {object} Actor
 * @property {string} name
 * @property {number[]} position
 * @property {number} [depth] The default is the floor's.
 * @property {number} [scale] The default is the floor's.
 * @property {boolean} mirrored
 * @property {number} speed Pixels per second at a scale of 1.
 * @property {number[][]} stops
 * @property {ActorPart[]} parts Drawn if no animation plays.
 * @property {Map<string, {parts: ActorPart[], duration: number}[]>} animations The frames of each, in play order.
 * @property {string} [animation] The rest animation.
 * @property {string} [walk]
 * @property {number[]} [heading] The walking direction, to the right and down.
 * @property {number[]} [facing] The last heading, which a standing actor faces.
 * @property {Sprite} [sprite] Drawn instead of `parts`.
 */

/** @template T @param {T[]} frames */
function sortIntoPlayOrder(frames, direction = "forward") {
  const order = direction.endsWith("reverse") ? [...frames].reverse() : frames;
  return direction.startsWith("pingpong") ? [...order, ...order.slice(1, -1).reverse()] : order;
}

/** @param {any} json @param {string} name @returns {number[]} */
function readPoint(json, name) {
  if (json[name]?.length !== 2 || !json[name].every(Number.isFinite))
    throw new Error(`"${name}" is ${JSON.stringify(json[name])}, expected two numbers.`);
  return json[name];
}

/**
 * Returns the first animation if it starts with the actor's `parts`. Otherwise adds and returns an animation that shows
 * them. Returns undefined if the actor has no animations.
 * @param {any} json
 * @param {ActorPart[]} parts
 * @param {Actor["animations"]} animations
 */
function resolveRestAnimation(json, parts, animations) {
  const first = json.animations?.[0];
  if (!first) return undefined;
  /** @type {(owner?: {parts?: any[]}) => string} */
  const describeParts = (owner) =>
    JSON.stringify(owner?.parts?.map(({ image, pivot, depthOffset = 0 }) => [image, pivot, depthOffset]));
  if (describeParts(first.frames[0]) === describeParts(json)) return first.name;
  let name = "idle";
  for (let suffix = 2; animations.has(name); suffix++) name = `idle ${suffix}`;
  animations.set(name, [{ parts, duration: 100 }]);
  return name;
}

/** @param {any} json @param {(path: unknown) => Promise<Pixels>} loadImage @returns {Promise<Actor>} */
async function readActor(json, loadImage) {
  /** @type {(part: any) => Promise<ActorPart>} */
  const readPart = async (part) => ({ ...part, pivot: readPoint(part, "pivot"), image: await loadImage(part.image) });
  /** @type {(parts?: any[]) => Promise<ActorPart[]>} */
  const readParts = (parts = []) => Promise.all(parts.map(readPart));
  /** @type {(frame: any) => Promise<{parts: ActorPart[], duration: number}>} */
  const readFrame = async ({ parts, duration = 100 }) => ({ parts: await readParts(parts), duration });
  /** @type {(animation: any) => Promise<[string, {parts: ActorPart[], duration: number}[]]>} */
  const readAnimation = async ({ name, frames, direction }) => [
    name,
    sortIntoPlayOrder(await Promise.all(frames.map(readFrame)), direction),
  ];
  const position = readPoint(json, "position");
  const [parts, animationEntries] = await Promise.all([
    readParts(json.parts),
    Promise.all((json.animations ?? []).map(readAnimation)),
  ]);
  /** @type {Actor["animations"]} */
  const animations = new Map(animationEntries);
  const { name = "Actor", depth, scale, mirrored = false, stops = [] } = json;
  const speed = json.speed ?? Math.max(parts[0]?.image.height ?? 0, 8);
  const animation = json.animation || resolveRestAnimation(json, parts, animations);
  const walk = json.walk || undefined;
  return { name, position, depth, scale, mirrored, speed, stops, animation, walk, parts, animations };
}

/** @param {string | URL} url */
export async function loadRoomFile(url) {
  const json = await loadJson(url);
  return withFileContext(url, async () => {
    checkFormat(json, "celsmith.room");
    /** @type {Map<string, Promise<Pixels>>} */
    const images = new Map();
    /** @param {unknown} path */
    const loadImage = (path) => {
      if (typeof path !== "string") throw new Error(`the "background" and each part's "image" must be paths.`);
      return getOrInsert(images, path, () => loadPixels(locate(path, url)));
    };
    const background = await loadImage(json.background);
    const maps = ["depthMask", "floorDepth", "scaleMap", "walkable"].map(async (name) => {
      const map = json[name] ? await loadGrayscale(locate(json[name], url)) : undefined;
      if (map && (map.width !== background.width || map.height !== background.height))
        throw new Error(`"${name}" is ${map.width}x${map.height}, expected ${background.width}x${background.height}.`);
      return map;
    });
    const [depthMask, floorDepth, scaleMap, walkable] = await Promise.all(maps);
    /** @type {any[]} */
    const actorEntries = json.actors ?? [];
    const actors = await Promise.all(actorEntries.map((entry) => readActor(entry, loadImage)));
    const speedFollowsScale = json.speedFollowsScale !== false;
    return { background, depthMask, floorDepth, scaleMap, walkable, actors, speedFollowsScale };
  });
}
