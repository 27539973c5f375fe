/** @import { Actor, ActorPart } from "./roomFile.mjs" */
import { getFrameAt } from "../base/frames.mjs";

/** An animation's name, and whether it is drawn mirrored. @typedef {[string | undefined, boolean]} AnimationChoice */

/**
 * If `name` is one direction of a baked clip, such as "Walk_0", returns the direction that is nearest to the heading.
 * @param {Actor} actor
 * @param {string | undefined} name
 * @param {number[]} heading
 * @returns {AnimationChoice | undefined}
 */
function findBakedDirection(actor, name, [x, y]) {
  const clip = /^(.+)_\d+$/.exec(name ?? "")?.[1];
  let count = 0;
  while (clip && actor.animations.has(`${clip}_${count}`)) count++;
  if (count > 1) return [`${clip}_${Math.round((Math.atan2(x, y) / (2 * Math.PI) + 1) * count) % count}`, false];
}

/**
 * Prefers the heading's direction, then the opposite side mirrored.
 * @param {(directions: string) => string | undefined} findAnimation Takes direction words separated by "|".
 * @param {number[]} heading
 * @returns {AnimationChoice | undefined}
 */
function findNamedDirection(findAnimation, [x, y]) {
  const vertical = Math.abs(y) > Math.abs(x) && findAnimation(y < 0 ? "up|back|north" : "down|front|south");
  if (vertical) return [vertical, false];
  for (const mirrored of [false, true]) {
    const sideways = findAnimation(x < 0 !== mirrored ? "left|west" : "right|east");
    if (sideways) return [sideways, mirrored];
  }
}

/**
 * Returns the lower-case `name` without separators and its last direction word, and that word.
 * @param {string} name
 */
function splitDirection(name) {
  const letters = name.toLowerCase().replace(/[\s_.-]/g, "");
  const match = /^(.*)(left|west|right|east|up|back|north|down|front|south)(.*)$/.exec(letters);
  return match ? [match[1] + match[3], match[2]] : [letters, ""];
}

/**
 * Selects the walk animation for `heading`. An animation with no direction in its name faces right, or left if the
 * actor is mirrored.
 * @param {Actor} actor
 * @param {number[]} heading To the right and down.
 * @returns {AnimationChoice}
 */
function chooseWalkAnimation(actor, heading) {
  const names = [...actor.animations.keys()];
  /**
   * Finds a walk or run whose name contains one of `directions`. A word starts after another keyword, or as in "a_word"
   * or "aWord".
   * @param {string} directions
   */
  const findWalk = (directions) => {
    const directionPattern = `(^|[^a-z]|walk|run|ing|north|south)(${directions})`;
    const pattern = new RegExp(`^(?=.*(walk|(^|[^a-z])run))(?=.*${directionPattern})`, "i");
    return names.find((name) => pattern.test(name.replace(/([a-z])([A-Z])/g, "$1 $2")));
  };
  const walk = actor.walk ?? findWalk(".*walk") ?? findWalk("");
  const directional =
    findBakedDirection(actor, walk, heading) ?? (actor.walk ? undefined : findNamedDirection(findWalk, heading));
  return directional ?? [walk ?? actor.animation, heading[0] < 0 !== actor.mirrored];
}

/**
 * Selects the variant of the actor's rest animation that faces `heading`.
 * @param {Actor} actor
 * @param {number[]} heading To the right and down.
 * @returns {AnimationChoice}
 */
function chooseIdleAnimation(actor, heading) {
  const [restStem] = splitDirection(actor.animation ?? "");
  /** @param {string} directions */
  const findVariant = (directions) =>
    [...actor.animations.keys()].find((name) => {
      const [stem, direction] = splitDirection(name);
      return stem === restStem && directions.split("|").includes(direction);
    });
  const directional = findBakedDirection(actor, actor.animation, heading) ?? findNamedDirection(findVariant, heading);
  return directional ?? [actor.animation, chooseWalkAnimation(actor, heading)[1]];
}

/**
 * Returns the parts that `actor` shows at the animation time `seconds`, and whether they are drawn mirrored.
 * @param {Actor} actor
 * @param {number} seconds
 * @returns {{parts: ActorPart[], mirrored: boolean}}
 */
export function getActorPose(actor, seconds) {
  if (actor.sprite) return { parts: [actor.sprite.quad], mirrored: actor.mirrored };
  const direction = actor.heading ?? actor.facing;
  const chooseAnimation = actor.heading ? chooseWalkAnimation : chooseIdleAnimation;
  const [name = "", mirrored] = direction ? chooseAnimation(actor, direction) : [actor.animation, actor.mirrored];
  const frames = actor.animations.get(name);
  return { parts: frames?.length ? getFrameAt(frames, seconds).frame.parts : actor.parts, mirrored };
}
