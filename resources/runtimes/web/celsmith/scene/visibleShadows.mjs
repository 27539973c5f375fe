/** @import { Matrix } from "../base/math.mjs" */
/** @import { Aabb, Vector } from "../base/vectors.mjs" */
/** @import { Camera } from "../look/Camera.mjs" */
import { getCorners, transformPoint } from "../base/math.mjs";
import { add, computeBounds, dot } from "../base/vectors.mjs";

/** Each bit of a corner's index selects the lower or the upper end of one axis. */
const faces = [
  [0, 2, 6, 4],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 3, 7, 6],
  [0, 1, 3, 2],
  [4, 5, 7, 6],
];

/** One step of the Sutherland-Hodgman algorithm. @param {Vector[]} polygon @param {Vector} plane */
function clipPolygon(polygon, plane) {
  return polygon.flatMap((from, i) => {
    const to = polygon[(i + 1) % polygon.length];
    const [fromDistance, toDistance] = [from, to].map((point) => dot(plane, point) + plane[3]);
    const insideVertices = fromDistance >= 0 ? [from] : [];
    if (fromDistance >= 0 === toDistance >= 0) return insideVertices;
    return [...insideVertices, add(from, add(to, from, -1), fromDistance / (fromDistance - toDistance))];
  });
}

/**
 * Clips the faces of `boxes` to the positive side of all `planes`, and returns the vertices in shadow space.
 * @param {Vector[][]} boxes The eight corners of each.
 * @param {Vector[]} planes
 * @param {Matrix} shadowFromView
 */
function clipBoxes(boxes, planes, shadowFromView) {
  const polygons = boxes.flatMap((corners) => faces.map((face) => face.map((corner) => corners[corner])));
  const vertices = polygons.flatMap((polygon) => planes.reduce(clipPolygon, polygon));
  return vertices.map((point) => transformPoint(shadowFromView, point));
}

/**
 * Returns the shadow-space bounds of the casters whose shadows can be visible, or undefined if there are none.
 * @param {Camera} camera
 * @param {Matrix} shadowFromView From view space to shadow space.
 * @param {Vector[][]} boxes The corners of each mesh, in view space.
 * @param {Vector | undefined} floor A plane in view space.
 * @returns {Aabb | undefined}
 */
export function computeVisibleCasterBounds(camera, shadowFromView, boxes, floor) {
  const { perspective, distance, canvasSize, pixelsPerUnit, pan } = camera;
  const halfExtent = canvasSize.map((side) => (side / 2 + 1) / pixelsPerUnit);
  const center = [pan[0] / pixelsPerUnit, -pan[1] / pixelsPerUnit];
  const taper = halfExtent.map((side) => (perspective ? -side / distance : 0));
  const frustum = [1, -1].flatMap((sign) => [
    [sign, 0, taper[0], halfExtent[0] - sign * center[0]],
    [0, sign, taper[1], halfExtent[1] - sign * center[1]],
  ]);
  const receiverBoxes = [...boxes];
  if (floor) {
    const scene = computeBounds(boxes.flat());
    const radius = 64 * Math.hypot(...add(scene.max, scene.min, -1));
    const ground = { min: [-radius, -floor[3], -radius], max: [radius, -floor[3], radius] };
    receiverBoxes.push(getCorners(ground).map((corner) => camera.toView(corner)));
  }
  const eye = perspective ? [transformPoint(shadowFromView, [0, 0, distance])] : [];
  const receiverPoints = [...eye, ...clipBoxes(receiverBoxes, frustum, shadowFromView)];
  if (receiverPoints.length === 0) return undefined;

  const { min, max } = computeBounds(receiverPoints);
  const planes = [0, 1].flatMap((axis) => {
    const row = [0, 4, 8, 12].map((column) => shadowFromView[column + axis]);
    return [add([0, 0, 0, -min[axis]], row), add([0, 0, 0, max[axis]], row, -1)];
  });
  /** @param {Vector} corner */
  const isOnFloor = (corner) => floor && Math.abs(dot(floor, corner) + floor[3]) * pixelsPerUnit < 0.5;
  const casterBoxes = boxes.filter((corners) => !corners.every(isOnFloor));
  const casters = clipBoxes(casterBoxes, planes, shadowFromView);
  return casters.length > 0 ? computeBounds(casters) : undefined;
}
