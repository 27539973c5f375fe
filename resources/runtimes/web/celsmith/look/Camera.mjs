/** @import { Vector } from "../base/vectors.mjs" */
/** @import { LookValues } from "./LookValues.mjs" */
import { makeTranslation, matrixFromRows, modulo, multiply, round, toRadians, transformPoint } from "../base/math.mjs";
import { add, computeBounds, cross, dot, scaleVector } from "../base/vectors.mjs";
import { categories } from "./keys.mjs";

/** The canvas margin around the image, in pixels. */
export const margin = 4;

/**
 * A game's overrides of the look's camera. Points are in world space.
 * @typedef {object} Aim
 * @property {Vector} [anchor] The origin of the pixel grid, and the default `target`.
 * @property {Vector} [target]
 * @property {number} [zoom]
 * @property {number} [pixelsPerUnit]
 * @property {{position: Vector, axes: Vector[], fieldOfView: number, near: number}} [eye] Replaces the look's
 *   camera and the `target`. `axes` are right, up and back. A `fieldOfView` of 0 is orthographic.
 */

/**
 * A point light. Its `color` is sRGB from 0 to 1.
 * @typedef {{position: Vector, color: Vector, range: number, brightness: number}} Light
 */

/**
 * Returns the unit vector for `yaw` and `elevation`, in degrees.
 * @param {number} yaw
 * @param {number} elevation
 */
export function directionFromAngles(yaw, elevation) {
  const [yawRadians, elevationRadians] = [toRadians(yaw), toRadians(elevation)];
  const horizontal = Math.cos(elevationRadians);
  const direction = [Math.sin(yawRadians) * horizontal, Math.sin(elevationRadians), Math.cos(yawRadians) * horizontal];
  return direction.map((value) => (Math.abs(value) < 1e-12 ? 0 : value));
}

/** The camera of one frame. View space has the anchor at its origin, with x right, y up and z toward the viewer. */
export class Camera {
  #values;
  #near;
  nearDepth = 0;
  farDepth = 1;
  /** In integer pixels to the right and down. In perspective, the anchor moves instead. */
  pan = [0, 0];
  /** The fractional part of the pan, from -0.5 to 0.5, which the upscale applies. */
  remainder = [0, 0];

  /**
   * @param {LookValues} values
   * @param {number[]} output The width and height of the upscaled image.
   * @param {Aim} aim
   * @param {Vector[]} fitPoints Points to fit into the view if camera.pixelsPerUnit is 0.
   */
  constructor(values, output, aim = {}, fitPoints = []) {
    const { anchor = [0, 0, 0], target = anchor, zoom = 1, pixelsPerUnit, eye } = aim;
    this.#values = values;
    this.#near = eye?.near ?? Infinity;
    /** @type {number} */
    this.scale = values.get("pixel.scale");
    this.size = output.map((side) => Math.max(Math.ceil(side / this.scale), 1));
    this.canvasSize = this.size.map((side) => side + 2 * margin);
    const back = directionFromAngles(values.get("camera.yaw"), values.get("camera.pitch"));
    const right = directionFromAngles(values.get("camera.yaw") + 90, 0);
    this.axes = eye?.axes ?? [right, cross(back, right), back];
    const fieldOfView =
      eye?.fieldOfView ?? (values.get("camera.projection") === "perspective" ? values.get("camera.fieldOfView") : 0);
    this.perspective = fieldOfView > 0;
    const focalLength = this.perspective ? this.size[1] / 2 / Math.tan(toRadians(fieldOfView) / 2) : 0;
    const basePixelsPerUnit =
      pixelsPerUnit ?? (values.get("camera.pixelsPerUnit") || this.#fitPixelsPerUnit(fitPoints, anchor, focalLength));
    /** @type {number} */
    this.pixelsPerUnit = zoom * basePixelsPerUnit;
    /** The distance from the eye to the anchor. */
    this.distance = focalLength / this.pixelsPerUnit;

    const center = eye ? add(eye.position, this.axes[2], -this.distance) : target;
    /** The aim's anchor, snapped to the pixel grid. */
    this.gridAnchor = this.perspective ? anchor : add(anchor, this.#toWorld(this.#computeGridCorrection(anchor)));
    this.anchor = this.perspective ? center : this.gridAnchor;
    if (!this.perspective) {
      const [x, y] = scaleVector(this.toView(add(center, anchor, -1)), this.pixelsPerUnit);
      this.pan = [round(x), round(-y)];
      this.remainder = add([x, -y], this.pan, -1);
    }
    /** The canvas's top left corner, in pixels from the anchor. */
    this.origin = this.pan.map((pan, i) => pan - (this.size[i] >> 1) - margin);
    this.viewFromWorld = multiply(matrixFromRows(this.axes), makeTranslation(scaleVector(this.anchor, -1)));
    this.sun = this.toView(directionFromAngles(values.get("light.azimuth"), values.get("light.elevation")));
  }

  /** @param {Vector[]} points @param {Vector} anchor @param {number} focalLength */
  #fitPixelsPerUnit(points, anchor, focalLength) {
    const unitsPerPixel = points.map((point) => {
      const [x, y, z] = this.toView(add(point.slice(0, 3), anchor, -1));
      const extent = Math.max(Math.abs(x) / this.size[0], Math.abs(y) / this.size[1]) * 2.1; // Both sides, plus 5%.
      return extent + (focalLength > 0 ? z / focalLength : 0);
    });
    return 1 / (unitsPerPixel.reduce((a, b) => Math.max(a, b), 0) || 1);
  }

  /**
   * Rotates the world-space `direction` into view space.
   * @param {Vector} direction
   */
  toView(direction) {
    return this.axes.map((axis) => dot(axis, direction));
  }

  /** @param {Vector} direction */
  #toWorld([x, y]) {
    return add(scaleVector(this.axes[0], x), this.axes[1], y);
  }

  /**
   * The view-space correction that rounds `offset` to integer pixels, in world units.
   * @param {Vector} offset
   */
  #computeGridCorrection(offset) {
    return this.toView(offset).map((length) => round(length * this.pixelsPerUnit) / this.pixelsPerUnit - length);
  }

  /**
   * Returns the offset that rounds `displacement` to integer pixels. The offset is parallel to the ground unless the
   * view is nearly horizontal.
   * @param {Vector} displacement
   */
  computeSnapOffset(displacement) {
    if (this.perspective || !this.#values.get("pixel.snap")) return [0, 0, 0];
    const [x, y] = this.#computeGridCorrection(displacement);
    const forward = cross([0, 1, 0], this.axes[0]);
    const foreshortening = dot(forward, this.axes[1]);
    const movesOnGround = Math.abs(foreshortening) > 0.2;
    return movesOnGround ? add(this.#toWorld([x, 0]), forward, y / foreshortening) : this.#toWorld([x, y]);
  }

  /**
   * Sets the near and far depths to enclose `points`. Returns this camera.
   * @param {Vector[]} points In world space.
   * @param {number} padding In world units.
   */
  enclose(points, padding = 0) {
    const { min, max } = computeBounds(points.map((point) => transformPoint(this.viewFromWorld, point)));
    if (!this.perspective) this.distance = max[2] + padding;
    this.farDepth = Math.max(this.distance - min[2] + padding, this.distance * 0.01, 1e-6);
    const minNearDepth = Math.min(Math.min(this.distance, this.farDepth) * 0.02, this.#near);
    this.nearDepth = this.perspective ? Math.max(this.distance - max[2] - padding, minNearDepth) : 0;
    return this;
  }

  /**
   * Projects the world-space `point` to pixels of the upscaled image, from its top left corner.
   * @param {Vector} point
   */
  project(point) {
    const [x, y, z] = transformPoint(this.viewFromWorld, point);
    const pixels = this.pixelsPerUnit * (this.perspective ? this.distance / (this.distance - z) : 1);
    return [x, -y].map((length, i) => (length * pixels - this.origin[i] - margin - this.remainder[i]) * this.scale);
  }

  /** The WebGL projection matrix. The canvas is drawn top row first, so front faces are clockwise. */
  get clipFromView() {
    const { distance, nearDepth, farDepth, perspective, canvasSize, origin } = this;
    const w = perspective ? [0, 0, -1 / distance, 1] : [0, 0, 0, 1];
    /** @type {(axis: Vector, i: number) => Vector} */
    const makeRow = (axis, i) =>
      add(scaleVector(axis, (2 * this.pixelsPerUnit) / canvasSize[i]), w, (-2 * origin[i]) / canvasSize[i] - 1);
    const depthScale = (2 * (perspective ? farDepth / distance : 1)) / (farDepth - nearDepth);
    const z = add(scaleVector([0, 0, -1, distance - nearDepth], depthScale), w, -1);
    return matrixFromRows([makeRow([1, 0, 0, 0], 0), makeRow([0, -1, 0, 0], 1), z, w]);
  }

  /**
   * Returns the uniforms that depend on the camera and on `lights`.
   * @param {Light[]} lights
   */
  inputs(lights = []) {
    const { canvasSize, origin, perspective } = this;
    const [x, y] = scaleVector(this.toView(this.anchor), this.pixelsPerUnit);
    const patternOrigin = perspective ? [-margin, -margin] : add([round(x), round(-y)], origin);
    const lightsEnabled = categories.some((category) => this.#values.get(`${category}.lights.enabled`));
    const pointLights = (lightsEnabled ? lights : [])
      .filter(({ range }) => range > 0)
      .sort((a, b) => b.range - a.range)
      .slice(0, 16)
      .map(({ position, range, color, brightness }) => {
        const viewPosition = transformPoint(this.viewFromWorld, position).slice(0, 3);
        return [...viewPosition, range * this.#values.get("lights.reach"), ...color, brightness];
      });
    // Pads with black lights to a multiple of 4, so that adding a light rarely compiles a new shader.
    while (pointLights.length % 4 > 0) pointLights.push([0, 0, 0, 1, 0, 0, 0, 0]);
    return {
      margin,
      canvasSize,
      perspective,
      pictureSize: this.size,
      drawn: [0, 0, canvasSize[0] - 1, canvasSize[1] - 1],
      canvasOrigin: origin,
      patternOrigin: patternOrigin.map((coordinate) => modulo(coordinate, 1024)),
      unitsPerPixel: 1 / this.pixelsPerUnit,
      anchorDepth: this.distance,
      nearDepth: this.nearDepth,
      farDepth: this.farDepth,
      worldFromView: [...this.axes.flatMap((axis) => [...axis, 0]), ...this.anchor, 1],
      sunDirection: this.sun,
      lampCount: pointLights.length,
      lamps: pointLights.flat(),
    };
  }
}
