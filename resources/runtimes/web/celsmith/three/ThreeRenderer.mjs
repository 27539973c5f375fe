/** @import * as THREE from "three" */
/** @import { Vector } from "../base/vectors.mjs" */
/** @import { Aim } from "../look/Camera.mjs" */
/** @import { Look } from "../look/Look.mjs" */
/** @import { Material, Mesh, Scene, SceneObject } from "../scene/meshParts.mjs" */
import { getOrInsert } from "../base/cache.mjs";
import { toSrgb } from "../base/colors.mjs";
import { getAxes, identity, isMirroring, multiply } from "../base/math.mjs";
import { add, normalize } from "../base/vectors.mjs";
import { SceneRenderer } from "../scene/SceneRenderer.mjs";
import { PosedGeometry } from "../scene/PosedGeometry.mjs";
import { convertGeometry, warnUnsupported, convertMaterial } from "./convert.mjs";

/**
 * GLTFLoader sanitizes node names, and keeps the original in userData.
 * @param {THREE.Object3D} node
 */
const getOriginalName = (node) => String(node.userData.name ?? node.name);
/** @param {THREE.Object3D} node */
const getWorldPosition = (node) => node.matrixWorld.elements.slice(12, 15);

/**
 * Converts a light as the studio's importer does: intensity is clamped to 1, and determines a missing range.
 * @param {THREE.PointLight} light
 */
function convertLight(light) {
  const color = light.color.toArray();
  const peak = Math.max(...color, 1e-9);
  return {
    position: getWorldPosition(light),
    color: color.map((channel) => toSrgb(channel / peak)),
    range: light.distance || 2 * Math.sqrt(peak * light.intensity),
    brightness: Math.min(peak * light.intensity, 1),
  };
}

/** @param {THREE.SkinnedMesh} mesh */
function computeJointMatrices({ skeleton, matrixWorld, bindMatrix, bindMatrixInverse }) {
  const toWorld = multiply(matrixWorld.elements, bindMatrixInverse.elements);
  return skeleton.bones.map((bone, i) =>
    multiply(toWorld, bone.matrixWorld.elements, skeleton.boneInverses[i].elements, bindMatrix.elements),
  );
}

/** Draws a three.js scene with a look. Replaces WebGLRenderer.render(). */
export class ThreeRenderer extends SceneRenderer {
  #renderer;
  /**
   * Keyed by geometry for rigid meshes, and by mesh for deformed ones.
   * @type {WeakMap<object, PosedGeometry[]>}
   */
  #posedGeometries = new WeakMap();
  /** @type {WeakMap<THREE.Object3D, Vector>} */
  #startPositions = new WeakMap();
  /**
   * The converted materials of the current frame.
   * @type {Map<THREE.Material, Material>}
   */
  #materials = new Map();
  /**
   * The height of the look's infinite ground plane, or undefined for none.
   * @type {number | undefined}
   */
  ground;

  /** @param {THREE.WebGLRenderer} renderer @param {Look} look @param {Aim} [aim] */
  constructor(renderer, look, aim) {
    super(/** @type {WebGL2RenderingContext} */ (renderer.getContext()), look, aim);
    this.#renderer = renderer;
  }

  /**
   * Draws `root` and its descendants over the entire canvas.
   * @param {THREE.Object3D} root
   * @param {THREE.PerspectiveCamera | THREE.OrthographicCamera} [camera] Replaces the look's camera.
   */
  render(root, camera) {
    root.updateMatrixWorld();
    this.#materials.clear();
    /** @type {Scene} */
    const scene = { objects: [], lights: [], ground: this.ground };
    for (const child of root.visible ? root.children : [])
      this.#collectNode(child, scene, camera?.layers ?? root.layers);
    const target = this.#renderer.getRenderTarget();
    try {
      this.draw(scene, camera ? this.#convertCamera(camera) : this.aim);
    } finally {
      this.#renderer.resetState();
      this.#renderer.setRenderTarget(target);
    }
  }

  /** @param {THREE.PerspectiveCamera | THREE.OrthographicCamera} camera @returns {Aim} */
  #convertCamera(camera) {
    camera.updateWorldMatrix(true, false);
    const { anchor } = this.aim;
    const axes = getAxes(camera.matrixWorld.elements).map(normalize);
    const eye = { position: getWorldPosition(camera), axes, near: camera.near, fieldOfView: 0 };
    if ("fov" in camera) return { anchor, eye: { ...eye, fieldOfView: camera.getEffectiveFOV() } };
    const { left, right, top, bottom, zoom } = camera;
    const rows = this.#renderer.getContext().drawingBufferHeight / this.lookRenderer.look.get("pixel.scale");
    const position = add(add(eye.position, axes[0], (left + right) / 2), axes[1], (top + bottom) / 2);
    return { anchor, eye: { ...eye, position }, pixelsPerUnit: (rows * zoom) / Math.abs(top - bottom) };
  }

  /**
   * @param {THREE.Object3D} node
   * @param {Scene} scene
   * @param {THREE.Layers} layers
   * @param {SceneObject} [object] The object that contains `node`.
   * @param {string[]} ancestors
   */
  #collectNode(node, scene, layers, object, ancestors = []) {
    if (!node.visible) return;
    if (!object || node.userData.standsAlone) {
      const position = getWorldPosition(node);
      const start = getOrInsert(this.#startPositions, node, () => position);
      const displacement = add(position, start, -1);
      object = { name: getOriginalName(node), isCharacter: false, position, displacement, meshes: [] };
      scene.objects.push(object);
    }
    const nodes = [...ancestors, getOriginalName(node)];
    object.isCharacter ||= "isSkinnedMesh" in node || node.animations.length > 0;
    if (node.layers.test(layers)) {
      if ("isPointLight" in node)
        scene.lights.push(convertLight(/** @type {THREE.PointLight} */ (/** @type {unknown} */ (node))));
      else if ("isMesh" in node && !("isBatchedMesh" in node))
        this.#addMesh(/** @type {any} */ (node), nodes, object.meshes);
      else if ("material" in node) warnUnsupported("lines, points, sprites and batched meshes");
    }
    for (const child of node.children) this.#collectNode(child, scene, layers, object, nodes);
  }

  /** @param {THREE.SkinnedMesh & Partial<THREE.InstancedMesh>} mesh @param {string[]} nodes @param {Mesh[]} meshes */
  #addMesh(mesh, nodes, meshes) {
    const { geometry: source, morphTargetInfluences: weights = [], instanceMatrix, instanceColor } = mesh;
    const { drawRange } = source;
    const joints = mesh.isSkinnedMesh && source.attributes.skinIndex ? computeJointMatrices(mesh) : [];
    const isDeformed = joints.length > 0 || weights.length > 0;
    const groups = Array.isArray(mesh.material) ? source.groups : [{ start: 0, count: Infinity, materialIndex: 0 }];
    groups.forEach(({ start, count, materialIndex = 0 }, groupIndex) => {
      const material = [mesh.material].flat()[materialIndex];
      if (!material?.visible || !material.colorWrite) return;
      if ("isShaderMaterial" in material || "isShadowMaterial" in material)
        return warnUnsupported("meshes with a ShaderMaterial or a ShadowMaterial");
      const geometry = convertGeometry(source, material);
      const [owner, slot] = isDeformed ? [mesh, groupIndex] : [geometry, 0];
      const posedGeometries = getOrInsert(this.#posedGeometries, owner, () => []);
      if (posedGeometries[slot]?.geometry !== geometry) posedGeometries[slot] = new PosedGeometry(geometry);
      const posedGeometry = posedGeometries[slot];
      const first = Math.max(start, drawRange.start);
      const end = Math.min(start + count, drawRange.start + drawRange.count, posedGeometry.indices.length);
      if (end <= first) return;
      if (isDeformed) posedGeometry.applyPose(weights, joints);
      const transform = joints.length > 0 ? identity : mesh.matrixWorld.elements;
      const mirrored = joints.length > 0 && isMirroring(joints[0]);
      const common = { posedGeometry, nodes, range: [first, end - first], mirrored };
      const untinted = getOrInsert(this.#materials, material, () => convertMaterial(material));
      if (!instanceMatrix) meshes.push({ ...common, transform, material: untinted });
      for (let i = 0; instanceMatrix && i < mesh.count; i++) {
        const worldFromInstance = multiply(transform, [...instanceMatrix.array.slice(16 * i, 16 * i + 16)]);
        const tinted = instanceColor && convertMaterial(material, [...instanceColor.array.slice(3 * i, 3 * i + 3)]);
        meshes.push({ ...common, transform: worldFromInstance, material: tinted ?? untinted });
      }
    });
  }
}
