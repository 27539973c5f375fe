/** @import { Placement } from "../gpu/quads.mjs" */
/** @import { TextureData } from "../gpu/GpuContext.mjs" */
/** @import { Sprite } from "../sprite/Sprite.mjs" */
/** @import { Actor } from "./roomFile.mjs" */
import { clamp, round } from "../base/math.mjs";
import { add, normalize } from "../base/vectors.mjs";
import { drawQuad, drawPicture } from "../gpu/quads.mjs";
import { GpuContext } from "../gpu/GpuContext.mjs";
import { getActorPose } from "./walkAnimation.mjs";
import { loadRoomFile } from "./roomFile.mjs";

/** A painted room with a depth mask that occludes its actors. Positions are pixel corners from the top left. */
export class Room {
  #file;
  /** @type {TextureData} */
  #renderTarget;
  /** The animation time in seconds. */
  time = 0;

  /**
   * Loads a .room.json file and its images.
   * @param {string | URL} url
   */
  static async load(url) {
    return new Room(await loadRoomFile(url));
  }

  /** @param {Awaited<ReturnType<typeof loadRoomFile>>} file */
  constructor(file) {
    this.#file = file;
    this.actors = file.actors;
    this.width = file.background.width;
    this.height = file.background.height;
    this.#renderTarget = { width: this.width, height: this.height, premultiplied: true };
  }

  /** @param {{data: Float32Array} | undefined} map @param {number[]} position */
  #sampleMap(map, [x, y]) {
    return map?.data[clamp(round(y), 0, this.height - 1) * this.width + clamp(round(x), 0, this.width - 1)];
  }

  /**
   * Returns the floor's depth at `position`, including where furniture hides the floor.
   * @param {number[]} position
   */
  depthAt(position) {
    return this.#sampleMap(this.#file.floorDepth, position) ?? 0;
  }

  /**
   * Returns the scale factor of an actor at `position`.
   * @param {number[]} position
   */
  scaleAt(position) {
    return (this.#sampleMap(this.#file.scaleMap, position) ?? 1000) / 1000;
  }

  /**
   * Returns the 1-based index of the walkable area at `position`, or 0 if there is none.
   * @param {number[]} position
   */
  areaAt(position) {
    const [x, y] = position.map(round);
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    const { walkable } = this.#file;
    const stored = inside ? (this.#sampleMap(walkable, position) ?? 255) : 0;
    return stored === 0 ? 0 : 256 - Math.max(stored >> ((walkable?.bitDepth ?? 8) - 8), 1);
  }

  /**
   * Whether `position` is inside a walkable area.
   * @param {number[]} position
   */
  isWalkable(position) {
    return this.areaAt(position) > 0;
  }

  /**
   * Adds and returns an actor that shows `sprite`. The caller plays and advances the sprite.
   * @param {Sprite} sprite
   * @param {number[]} position
   */
  addSprite(sprite, position, name = "") {
    /** @type {Actor} */
    const actor = { name, position, sprite, mirrored: false, speed: 60, stops: [], parts: [], animations: new Map() };
    this.actors.push(actor);
    return actor;
  }

  /**
   * Moves `actor` at its speed for `seconds`, sliding along the walkable area's edge. An actor outside the area
   * moves freely, and a blocked actor stands. Returns whether it moved.
   * @param {Actor} actor
   * @param {number[]} direction To the right and down. [0, 0] makes the actor stand.
   * @param {number} seconds
   */
  walk(actor, direction, seconds) {
    const [x, y] = normalize(direction);
    const start = actor.position;
    const scale = this.#file.speedFollowsScale ? (actor.scale ?? this.scaleAt(start)) : 1;
    const distance = x || y ? actor.speed * Math.max(scale, 0.05) * seconds : 0;
    // Steps of at most one pixel, so that a long frame cannot tunnel through a thin wall.
    const stepCount = Math.ceil(distance);
    const alongX = [x, 0];
    const alongY = [0, y];
    const steps = [[x, y], alongX, alongY].filter((step) => step.some(Boolean));
    for (let i = 0; i < stepCount; i++) {
      const candidates = steps.map((step) => add(actor.position, step, distance / stepCount));
      const isOutside = !this.isWalkable(actor.position);
      actor.position = candidates.find((candidate) => isOutside || this.isWalkable(candidate)) ?? actor.position;
    }
    const hasMoved = actor.position !== start;
    if (x || y) actor.facing = [x, y];
    actor.heading = hasMoved ? actor.facing : undefined;
    return hasMoved;
  }

  /**
   * Advances the actors' animations by `seconds`.
   * @param {number} seconds
   */
  advance(seconds) {
    this.time += seconds;
  }

  /** @param {Actor} actor */
  #makeBillboards(actor) {
    const { parts, mirrored } = getActorPose(actor, this.time);
    const { position, depth = this.depthAt(position), scale = this.scaleAt(position) } = actor;
    const [x, y] = position;
    return parts.map((quad) => ({ quad, x, y, scale, mirrored, depth: depth + (quad.depthOffset ?? 0) }));
  }

  /**
   * Renders the room at its native size, and returns the texture, for LookRenderer.fromImage().
   * @param {WebGL2RenderingContext} gl
   */
  render(gl) {
    const target = this.#renderTarget;
    GpuContext.getShared(gl).run(() => {
      drawPicture(gl, this.#file.background, { target, over: false });
      const billboards = this.actors.flatMap((actor) => this.#makeBillboards(actor)).sort((a, b) => b.depth - a.depth);
      for (const { quad, ...placement } of billboards)
        drawQuad(gl, quad, { ...placement, target, mask: this.#file.depthMask });
    });
    return target;
  }

  /**
   * Renders the room and draws it at `placement`.
   * @param {WebGL2RenderingContext} gl
   * @param {Placement} [placement] The position of the top left corner.
   */
  draw(gl, placement) {
    drawPicture(gl, this.render(gl), placement);
  }
}
