/** @import { View } from "./page.mjs" */
import { clamp } from "../celsmith/base/math.mjs";
import { add } from "../celsmith/base/vectors.mjs";
import { locate, Room } from "../celsmith/index.mjs";
import { clearCanvas } from "./page.mjs";

const neighborOffsets = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/**
 * Breadth-first search. Returns the pixels of a path to the reachable position nearest to `goal`.
 * @param {Room} room
 * @param {number[]} start
 * @param {number[]} goal
 */
function findPath(room, start, goal) {
  /** @param {number[]} position */
  const distanceToGoal = ([x, y]) => Math.hypot(x - goal[0], y - goal[1]);
  /** @param {number[]} position */
  const toPixelIndex = ([x, y]) => y * room.width + x;
  const queue = [start.map((coordinate, i) => clamp(Math.round(coordinate), 0, [room.width, room.height][i] - 1))];
  /** The predecessor of each visited pixel. @type {Map<number, number[] | undefined>} */
  const cameFrom = new Map([[toPixelIndex(queue[0]), undefined]]);
  let nearest = queue[0];
  for (const position of queue) {
    if (distanceToGoal(position) < distanceToGoal(nearest)) nearest = position;
    if (distanceToGoal(position) < 1) break;
    for (const next of neighborOffsets.map((step) => add(position, step))) {
      if (!room.isWalkable(next) || cameFrom.has(toPixelIndex(next))) continue;
      cameFrom.set(toPixelIndex(next), position);
      queue.push(next);
    }
  }
  const path = [nearest];
  for (let step = cameFrom.get(toPixelIndex(nearest)); step; step = cameFrom.get(toPixelIndex(step))) path.push(step);
  return path.reverse();
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {{file: string}} entry
 * @param {string} indexUrl
 * @returns {Promise<View>}
 */
export async function openRoomView(gl, { file }, indexUrl) {
  const room = await Room.load(locate(file, indexUrl));
  const walkers = room.actors.map((actor) => ({
    actor,
    waypoints: actor.stops.length > 0 ? [...actor.stops, actor.position] : [],
    path: /** @type {number[][]} */ ([]),
    waitSeconds: 1,
  }));
  const player =
    walkers.find(({ waypoints }) => waypoints.length > 0) ??
    walkers.find(({ actor }) => room.isWalkable(actor.position));

  /** @param {typeof walkers[number]} walker @param {number} seconds */
  const advanceWalker = (walker, seconds) => {
    const { actor, waypoints, path } = walker;
    while (path.length > 0 && Math.hypot(...add(path[0], actor.position, -1)) < 0.8) path.shift();
    const moved = room.walk(actor, path.length > 0 ? add(path[0], actor.position, -1) : [0, 0], seconds);
    if (path.length > 0 && !moved) actor.position = path[0];
    // Uses a point further along the path, or the walk animation would change at every pixel.
    if (path.length > 0) actor.heading = add(path[Math.min(8, path.length - 1)], actor.position, -1);
    else if (waypoints.length > 0 && (walker.waitSeconds -= seconds) < 0) {
      walker.path = findPath(room, actor.position, waypoints[0]);
      waypoints.push(...waypoints.splice(0, 1));
    }
  };

  let placement = { x: 0, y: 0, scale: 1 };
  return {
    hint: player ? `Click to send ${player.actor.name || "the actor"} there` : "",
    draw(seconds) {
      room.advance(seconds);
      for (let remaining = seconds; remaining > 0; remaining -= 0.005)
        for (const walker of walkers) advanceWalker(walker, Math.min(remaining, 0.005));
      const [width, height] = clearCanvas(gl);
      const fitScale = Math.min(width / room.width, height / room.height);
      const scale = Math.floor(fitScale) || fitScale;
      placement = { x: (width - room.width * scale) / 2, y: (height - room.height * scale) / 2, scale };
      room.draw(gl, placement);
    },
    onPointer([x, y], from) {
      if (!player || from) return;
      const goal = [(x - placement.x) / placement.scale, (y - placement.y) / placement.scale];
      player.path = findPath(room, player.actor.position, goal);
      player.waitSeconds = 4;
    },
  };
}
