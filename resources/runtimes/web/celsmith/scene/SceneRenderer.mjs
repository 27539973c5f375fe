/** @import { Matrix } from "../base/math.mjs" */
/** @import { Vector } from "../base/vectors.mjs" */
/** @import { TextureData } from "../gpu/GpuContext.mjs" */
/** @import { Input, Inputs } from "../gpu/Program.mjs" */
/** @import { Aim } from "../look/Camera.mjs" */
/** @import { Look } from "../look/Look.mjs" */
/** @import { Material, MeshPart, Scene } from "./meshParts.mjs" */
import { getCorners, transformPoint } from "../base/math.mjs";
import { add, computeBounds } from "../base/vectors.mjs";
import { GpuContext, resizeTexture } from "../gpu/GpuContext.mjs";
import { makeInputs, getSwitchValue } from "../gpu/Program.mjs";
import { Camera } from "../look/Camera.mjs";
import { makeLookInputs } from "../look/shaderInputs.mjs";
import { LookRenderer } from "../look/LookRenderer.mjs";
import { chooseShadowSide } from "./hulls.mjs";
import { buildMeshParts, getIndexRange } from "./meshParts.mjs";
import { computeShadowMapLayout } from "./shadows.mjs";
import { drawEdgeSegments, findEdgeSegments } from "./geometryLines.mjs";

const emptySceneBounds = { min: [-1, 0, -1], max: [1, 2, 1] };

/** @type {(format: TextureData["format"]) => TextureData} */
const makeRenderTarget = (format) => ({ width: 1, height: 1, format });

/**
 * False if the part's bounds lie entirely beyond the left, right, top or bottom clip plane.
 * @param {MeshPart} part
 * @param {Matrix} clipFromView
 */
function intersectsFrustum({ corners }, clipFromView) {
  const clipped = corners.map((corner) => transformPoint(clipFromView, corner));
  return [0, 1].every((axis) => [-1, 1].every((sign) => clipped.some((point) => sign * point[axis] <= point[3])));
}

/** @param {MeshPart} part */
const isBlended = ({ material }) => material.alphaMode === "blend";
/** Twice the view-space z of the centre of the part's bounds. @param {MeshPart} part */
const getSortDepth = ({ corners }) => corners[0][2] + corners[7][2];
/** Orders blended parts last, and otherwise far to near. @type {(a: MeshPart, b: MeshPart) => number} */
const compareDrawOrder = (a, b) => Number(isBlended(a)) - Number(isBlended(b)) || getSortDepth(a) - getSortDepth(b);

/** Draws meshes with the studio's shaders, and then applies the look. */
export class SceneRenderer {
  #gpu;
  #maps = {
    shadow: makeRenderTarget("depth"),
    surface: makeRenderTarget("rgba32f"),
    depth: makeRenderTarget("depth"),
    overlay: makeRenderTarget("rgba16f"),
    geometryLines: makeRenderTarget("rgba8"),
    parts: { ...makeRenderTarget("rgba32f"), version: 0 },
  };
  /**
   * The bounding corners of the first frame, so that the fitted camera stays fixed.
   * @type {Vector[] | undefined}
   */
  #initialCorners;
  /**
   * The camera of the last frame.
   * @type {Camera | undefined}
   */
  camera;
  /** Omits the sky and the ground. */
  transparent = false;
  /**
   * The height at which shadows are sharpest. Defaults to the ground's height, or else the scene's lowest point.
   * @type {number | undefined}
   */
  floor;

  /** @param {WebGL2RenderingContext} gl @param {Look} look @param {Aim} aim */
  constructor(gl, look, aim = {}) {
    this.#gpu = GpuContext.getShared(gl);
    this.lookRenderer = new LookRenderer(gl, look);
    this.aim = aim;
  }

  /**
   * Draws `scene` over the entire canvas.
   * @param {Scene} scene
   */
  draw(scene, aim = this.aim) {
    const { gl } = this.#gpu;
    const { values } = this.lookRenderer.look;
    const meshes = scene.objects.flatMap((object) => object.meshes);
    const corners = meshes.flatMap(({ posedGeometry, transform }) => getCorners(posedGeometry.bounds, transform));
    if (corners.length > 0) this.#initialCorners ??= corners;
    const points = corners.length > 0 ? corners : [emptySceneBounds.min, emptySceneBounds.max];
    const { min, max } = computeBounds(points);
    const padding = Math.max(0.06 * Math.hypot(...add(max, min, -1)), 1e-9);
    const camera = new Camera(values, [gl.drawingBufferWidth, gl.drawingBufferHeight], aim, this.#initialCorners);
    this.camera = camera.enclose(points, 2 * padding);

    const { parts, table } = buildMeshParts(scene, values, camera);
    const maps = this.#maps;
    const { transparent } = this;
    Object.assign(maps.parts, table).version++;
    /** @type {(height: number) => Vector} */
    const getPlaneAt = (height) => [...camera.toView([0, 1, 0]), camera.anchor[1] - height];
    const groundPlane = getPlaneAt(scene.ground ?? 0);
    const [, , normalZ, anchorHeight] = groundPlane;
    const eyeAboveGround = camera.perspective ? normalZ * camera.distance + anchorHeight > 0 : normalZ >= 0;
    const hasGround = scene.ground !== undefined && !transparent && eyeAboveGround;
    /** @type {Record<string, Input>} */
    const frame = { ...camera.inputs(scene.lights), transparent, partMap: maps.parts, hasPartTable: true };
    const inputs = makeInputs(frame, makeLookInputs(values));

    this.#gpu.run(() => {
      if (getSwitchValue(inputs("shadow_enabled")) > 0) {
        const floor = getPlaneAt((this.floor ??= scene.ground ?? (this.#initialCorners && min[1])) ?? 0);
        const boxes = parts.map((part) => part.corners);
        const viewPoints = corners.length > 0 ? boxes.flat() : points;
        const receiver = transparent ? undefined : floor;
        const layout = computeShadowMapLayout(camera, values, receiver, viewPoints, boxes, padding);
        this.#drawShadows(parts, resizeTexture(maps.shadow, layout.inputs.mapSize), layout.clipFromView, inputs);
        Object.assign(frame, layout.inputs, { shadowMap: maps.shadow });
      }
      const { clipFromView, origin, canvasSize } = camera;
      const projection = { clipFromView, origin, targetSize: canvasSize, clipYSign: 1 };
      const ground = { groundPlane, hasGround, shadowOnGround: hasGround && values.get("background.shadow.enabled") };
      const meshInputs = makeInputs({ ...projection, ...ground }, inputs);
      const visibleParts = parts.filter((part) => intersectsFrustum(part, clipFromView));
      this.#drawSurfaces(visibleParts, canvasSize, meshInputs);
      frame.surfaceMap = maps.surface;

      /** @param {MeshPart} part */
      const needsOverlay = (part) =>
        isBlended(part) || (values.get("emission.enabled") && part.material.emission.some(Boolean));
      if (parts.some(needsOverlay))
        frame.overlayMap = this.#drawOverlay(visibleParts.filter(needsOverlay), canvasSize, meshInputs);
      gl.disable(gl.CULL_FACE);
      if (getSwitchValue(inputs("outline_geometry_enabled")) > 0) {
        const segments = findEdgeSegments(visibleParts, values, camera);
        frame.strokeMap = this.#drawGeometryLines(segments, canvasSize, meshInputs);
      }
      gl.bindVertexArray(null);
      this.lookRenderer.fromBuffers(frame).show({ remainder: camera.remainder, over: transparent });
    });
  }

  /** @param {MeshPart[]} parts @param {TextureData} map @param {Matrix} clipFromView @param {Inputs} inputs */
  #drawShadows(parts, map, clipFromView, inputs) {
    const { gl } = this.#gpu;
    this.#gpu.setRenderTarget(map);
    gl.clearBufferfv(gl.DEPTH, 0, [1]);
    gl.enable(gl.DEPTH_TEST);
    const prepareDraw = this.#gpu.beginBatch(["shadow.vert", "shadow.frag"], makeInputs({ clipFromView }, inputs));
    for (const part of parts)
      if (intersectsFrustum(part, clipFromView)) this.#drawPart(prepareDraw, part, chooseShadowSide(part));
  }

  /** @param {MeshPart[]} parts @param {number[]} size @param {Inputs} inputs */
  #drawSurfaces(parts, size, inputs) {
    const { gl } = this.#gpu;
    this.#gpu.setRenderTarget(resizeTexture(this.#maps.surface, size), resizeTexture(this.#maps.depth, size));
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.ALWAYS);
    gl.bindVertexArray(null);
    this.#gpu.beginBatch(["backdrop.vert", "backdrop.frag"], inputs)();
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.depthFunc(gl.LEQUAL);
    const prepareDraw = this.#gpu.beginBatch(["mesh.vert", "mesh.frag"], inputs);
    for (const part of parts) this.#drawPart(prepareDraw, part, part.material.side);
    gl.disable(gl.DEPTH_TEST);
  }

  /** @param {MeshPart[]} parts @param {number[]} size @param {Inputs} inputs */
  #drawOverlay(parts, size, inputs) {
    const { gl } = this.#gpu;
    this.#gpu.setRenderTarget(resizeTexture(this.#maps.overlay, size));
    gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
    this.#gpu.setBlending(true);
    const prepareDraw = this.#gpu.beginBatch(["mesh.vert", "overlay.frag"], inputs);
    for (const part of parts.sort(compareDrawOrder)) {
      // Back faces are drawn first, so that they show through the front faces.
      const { side } = part.material;
      for (const faceSide of side === "both" ? /** @type {const} */ (["back", "front"]) : [side])
        this.#drawPart(prepareDraw, part, faceSide);
    }
    this.#gpu.setBlending(false);
    return this.#maps.overlay;
  }

  /** @param {Float32Array} segments @param {number[]} size @param {Inputs} inputs */
  #drawGeometryLines(segments, size, inputs) {
    const gpu = this.#gpu;
    gpu.setRenderTarget(resizeTexture(this.#maps.geometryLines, size));
    gpu.gl.clearBufferfv(gpu.gl.COLOR, 0, [0, 0, 0, 0]);
    gpu.setBlending(true);
    gpu.beginBatch(["geometryLine.vert", "geometryLine.frag"], inputs)();
    drawEdgeSegments(gpu, segments);
    gpu.setBlending(false);
    return this.#maps.geometryLines;
  }

  /** @param {ReturnType<GpuContext["beginBatch"]>} prepareDraw @param {MeshPart} part @param {Material["side"]} side */
  #drawPart(prepareDraw, part, side) {
    const { gl } = this.#gpu;
    if (side === "both") gl.disable(gl.CULL_FACE);
    else gl.enable(gl.CULL_FACE);
    gl.cullFace(side === "back" ? gl.FRONT : gl.BACK);
    gl.frontFace(part.mirrored ? gl.CCW : gl.CW);
    prepareDraw(part.inputs, part.variant);
    part.posedGeometry.bind(this.#gpu);
    const [first, count] = getIndexRange(part);
    gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, 4 * first);
  }
}
