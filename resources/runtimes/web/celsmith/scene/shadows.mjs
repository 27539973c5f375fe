/** @import { Vector } from "../base/vectors.mjs" */
/** @import { Camera } from "../look/Camera.mjs" */
/** @import { LookValues } from "../look/LookValues.mjs" */
import { makeScaling, makeTranslation, matrixFromRows, multiply, transformPoint } from "../base/math.mjs";
import { add, computeBounds, cross, dot, scaleVector } from "../base/vectors.mjs";
import { directionFromAngles } from "../look/Camera.mjs";
import { computeVisibleCasterBounds } from "./visibleShadows.mjs";

const maxMapSize = 4096;
/** Map sizes are multiples of this, so that the texture is rarely reallocated. */
const sizeGranularity = 64;

/**
 * Returns the transform from view space to shadow texels in x and y, each about one rendered pixel wide, and to world
 * units away from the sun in z. Where possible it projects along the sun's rays onto the floor, so that each floor
 * pixel is at a texel centre.
 * @param {Camera} camera
 * @param {LookValues} values
 * @param {Vector | undefined} floor A plane in view space.
 */
function computeShadowSpace(camera, values, floor) {
  const { sun, pixelsPerUnit } = camera;
  const depthRow = [...scaleVector(sun, -1), 0];
  if (!floor || camera.perspective || floor[2] < 0.2 || values.get("light.elevation") < 20) {
    const sunRight = camera.toView(directionFromAngles(values.get("light.azimuth") + 90, 0));
    const rows = [sunRight, cross(sunRight, sun)].map((row) => scaleVector(row, pixelsPerUnit));
    // Keeps the texels fixed in world space when the anchor moves.
    const anchorOffset = camera.toView(add(camera.anchor, camera.gridAnchor, -1));
    return multiply(matrixFromRows([...rows, depthRow]), makeTranslation(anchorOffset));
  }
  const toFloor = scaleVector(floor, 1 / dot(floor, sun));
  const rowsPerPixel = Math.round(1 / floor[2]);
  const down = scaleVector(add([0, -1, 0, 0], toFloor, sun[1]), pixelsPerUnit * rowsPerPixel);
  down[3] += (rowsPerPixel + 1) / 2;
  return matrixFromRows([scaleVector(add([1, 0, 0, 0], toFloor, -sun[0]), pixelsPerUnit), down, depthRow]);
}

/**
 * Returns the shadow map's projection and size. The map covers the entire scene if that fits, and otherwise follows the
 * view in discrete steps.
 * @param {Camera} camera
 * @param {LookValues} values
 * @param {Vector | undefined} floor A plane in view space.
 * @param {Vector[]} points The scene's bounding points, in view space.
 * @param {Vector[][]} boxes The corners of each mesh, in view space.
 * @param {number} padding In world units.
 */
export function computeShadowMapLayout(camera, values, floor, points, boxes, padding) {
  const shadowFromView = computeShadowSpace(camera, values, floor);
  const { min, max } = computeBounds(points.map((point) => transformPoint(shadowFromView, point)));
  const getExtent = () => add(max, min, -1);
  const getLongestSide = () => Math.max(...getExtent().slice(0, 2));
  min[2] -= 4 * padding;
  max[2] += 4 * padding;
  if (getLongestSide() > maxMapSize) {
    const emptyBounds = { min: [...min], max: [...min] };
    const casters = computeVisibleCasterBounds(camera, shadowFromView, boxes, floor) ?? emptyBounds;
    for (const [axis, step] of [256, 256, 256 / camera.pixelsPerUnit].entries()) {
      min[axis] = Math.floor(casters.min[axis] / step - 0.01) * step;
      max[axis] = Math.ceil(casters.max[axis] / step + 0.01) * step;
    }
  }
  const texelScale = 2 ** Math.max(0, Math.ceil(Math.log2((getLongestSide() + 2) / (maxMapSize - sizeGranularity))));
  const [width, height, depth] = getExtent();
  const origin = [Math.floor(min[0] / texelScale), Math.floor(min[1] / texelScale), min[2] / depth];
  const mapSize = [width, height].map((side) => Math.ceil((side / texelScale + 2) / sizeGranularity) * sizeGranularity);
  const scaling = makeScaling([1 / texelScale, 1 / texelScale, 1 / depth]);
  const mapFromView = multiply(makeTranslation(scaleVector(origin, -1)), scaling, shadowFromView);
  const clipFromMap = multiply(makeTranslation([-1, -1, -1]), makeScaling([2 / mapSize[0], 2 / mapSize[1], 2]));
  const inputs = { mapFromView, mapSize, texelDepth: texelScale / camera.pixelsPerUnit / depth };
  return { inputs, clipFromView: multiply(clipFromMap, mapFromView) };
}
