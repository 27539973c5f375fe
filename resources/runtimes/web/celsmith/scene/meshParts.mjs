/** @import { Matrix } from "../base/math.mjs" */
/** @import { Vector } from "../base/vectors.mjs" */
/** @import { TextureData } from "../gpu/GpuContext.mjs" */
/** @import { Input } from "../gpu/Program.mjs" */
/** @import { Camera, Light } from "../look/Camera.mjs" */
/** @import { LookValues } from "../look/LookValues.mjs" */
/** @import { PosedGeometry } from "./PosedGeometry.mjs" */
import { getOrInsert } from "../base/cache.mjs";
import { parseColor, toSrgb } from "../base/colors.mjs";
import { getAxes, getCorners, isMirroring, makeTranslation, modulo, multiply } from "../base/math.mjs";
import { add, cross, scaleVector } from "../base/vectors.mjs";
import { margin } from "../look/Camera.mjs";
import manifest from "../passes.mjs";

/** @typedef {{texture: TextureData, uvSet: number, rows?: Vector[]}} TextureBinding `rows` transform (u, v, 1). */
/**
 * @typedef {object} Material
 * @property {string} name
 * @property {Vector} color Linear, with alpha.
 * @property {Vector} emission Linear.
 * @property {"opaque" | "cutout" | "blend"} alphaMode
 * @property {"front" | "back" | "both"} side
 * @property {number} alphaCutoff
 * @property {number} roughness
 * @property {number} metal
 * @property {number} normalScale
 * @property {boolean} unlit
 * @property {boolean} vertexColors
 * @property {Partial<Record<typeof mapNames[number], TextureBinding>>} maps
 */
/**
 * @typedef {object} Mesh
 * @property {PosedGeometry} posedGeometry
 * @property {Material} material
 * @property {Matrix} transform From mesh space to world space.
 * @property {string[]} nodes The names of the mesh's ancestors, root first.
 * @property {boolean} [mirrored] Whether the joints mirror the mesh.
 * @property {number[]} [range] The first index and the index count.
 */
/**
 * The look can override `isCharacter`. `displacement` is the offset from the start position, and is snapped to pixels.
 * @typedef {{name: string, isCharacter: boolean, position: Vector, displacement?: Vector, meshes: Mesh[]}} SceneObject
 */
/**
 * `ground` is the height of an infinite plane.
 * @typedef {{objects: SceneObject[], lights: Light[], ground?: number}} Scene
 */
/** @typedef {ReturnType<typeof buildMeshParts>["parts"][number]} MeshPart */

const mapNames = /** @type {const} */ (["color", "emission", "normal", "height", "metal"]);
const tableWidth = 1024;

const defaultStyle = Object.fromEntries(Object.entries(manifest.partKeys).map(([name, key]) => [name, key.default]));

/** Returns the first index and the index count. @param {Mesh} mesh */
export const getIndexRange = ({ range, posedGeometry }) => range ?? [0, posedGeometry.indices.length];

/**
 * Returns the look's overrides for each "objects.NAME" and "materials.NAME".
 * @param {LookValues} values
 */
function collectStyles(values) {
  /** @type {Map<string, object>} */
  const styles = new Map();
  for (const [path, value] of values.explicitValues) {
    const [, owner, key] = /^((?:objects|materials)\.[^]*)\.(\w+)$/.exec(path) ?? [];
    if (owner) styles.set(owner, { ...styles.get(owner), [key]: value });
  }
  return styles;
}

/**
 * Returns the matrix that transforms normals, including for a mirroring or singular `transform`.
 * @param {Matrix} transform
 */
function computeNormalMatrix(transform) {
  const [x, y, z] = getAxes(transform);
  const cofactors = [cross(y, z), cross(z, x), cross(x, y)];
  const length = Math.max(...cofactors.map((axis) => Math.hypot(...axis)), 1e-300);
  const factor = (isMirroring(transform) ? -1 : 1) / length;
  return [...cofactors.flatMap((axis) => [...scaleVector(axis, factor), 0]), 0, 0, 0, 1];
}

const identityUvRows = [
  [1, 0, 0],
  [0, 1, 0],
];

/**
 * Returns a material's shader inputs. `variant` identifies its switch values.
 * @param {Material} material
 */
function makeMaterialInputs({ color, emission, alphaMode, alphaCutoff, normalScale, metal, vertexColors, maps }) {
  const hasLinearTint =
    vertexColors || (maps.color !== undefined && color.slice(0, 3).some((channel) => channel !== 1));
  /** @type {Record<string, Input>} */
  const inputs = { hasLinearTint, alphaMode: ["opaque", "cutout", "blend"].indexOf(alphaMode) };
  for (const name of mapNames) inputs[`has${name[0].toUpperCase()}${name.slice(1)}Map`] = maps[name] !== undefined;
  const variant = Object.values(inputs).join();
  for (const name of mapNames) inputs[`${name}Map`] = maps[name]?.texture;
  inputs.color = hasLinearTint ? color : [...color.slice(0, 3).map(toSrgb), color[3]];
  inputs.uvRows = mapNames.flatMap((name) =>
    (maps[name]?.rows ?? identityUvRows).flatMap((row) => [...row, maps[name]?.uvSet ?? 0]),
  );
  return { variant, uniforms: { ...inputs, emission, alphaCutoff, normalScale, metal } };
}

/**
 * Returns each mesh with its shader inputs, and the texels of `partMap`.
 * @param {Scene} scene
 * @param {LookValues} values
 * @param {Camera} camera
 */
export function buildMeshParts({ objects }, values, camera) {
  const objectNames = new Set(objects.map(({ name }) => name));
  const styles = collectStyles(values);
  const ramps = values.ramps.map(({ name }) => name);
  /** @type {Map<string | SceneObject, number>} */
  const groups = new Map();
  /** @type {Map<Material, ReturnType<typeof makeMaterialInputs>>} */
  const materialCache = new Map();
  const texels = [-1, 1, -1, 0, 0, 0, 0, 0]; // Entry 0, for the sky and the ground.
  const parts = objects.flatMap((object) => {
    const snapOffset = camera.computeSnapOffset(object.displacement ?? [0, 0, 0]);
    const viewFromWorld = multiply(camera.viewFromWorld, makeTranslation(snapOffset));
    // Rounds at 0.37 rather than 0.5, where grid-aligned objects would flicker between two pixels.
    const pixel = camera.project(add(object.position, snapOffset)).map((coordinate, i) => {
      const fromAnchor = coordinate / camera.scale + camera.remainder[i] + camera.origin[i] + margin;
      return modulo(Math.floor(fromAnchor + 0.37), 8);
    });
    return object.meshes.map((mesh) => {
      const { material } = mesh;
      const nodes = mesh.nodes.filter((name) => !objectNames.has(name));
      const owners = [...[object.name, ...nodes].map((name) => `objects.${name}`), `materials.${material.name}`];
      const style = Object.assign({}, defaultStyle, ...owners.map((owner) => styles.get(owner)));
      const category = style.kind !== "auto" ? style.kind : object.isCharacter ? "character" : "background";
      const isLightSource =
        Math.max(...material.emission) > 0.5 && !material.maps.emission && !values.get(`${category}.outline.only`);
      const acceptsLines = style.lines === "auto" ? !isLightSource : style.lines === "on";
      const group = getOrInsert(groups, style.group || object, () => groups.size + 1);
      const shade = parseColor(style.shade)?.reduce((packed, level) => (packed << 8) | level) ?? -1;
      const partIndex = texels.push(shade, style.dither, ramps.indexOf(style.ramp), group, ...pixel, 0, 0) / 8 - 1;
      const viewFromMesh = multiply(viewFromWorld, mesh.transform);
      const { variant, uniforms } = getOrInsert(materialCache, material, () => makeMaterialInputs(material));
      const inputs = {
        ...uniforms,
        viewFromMesh,
        normalFromMesh: computeNormalMatrix(viewFromMesh),
        roughness: material.roughness * style.roughness,
        minMetal: style.metal,
        tag: (partIndex << 3) | (acceptsLines ? 4 : 0) | (category === "character" ? 2 : 0) | Number(material.unlit),
      };
      const mirrored = isMirroring(mesh.transform) !== Boolean(mesh.mirrored);
      const corners = getCorners(mesh.posedGeometry.bounds, viewFromMesh);
      return { ...mesh, category, acceptsLines, mirrored, inputs, variant, corners };
    });
  });
  const height = Math.ceil(texels.length / 4 / tableWidth);
  const data = new Float32Array(4 * tableWidth * height);
  data.set(texels);
  return { parts, table: { width: tableWidth, height, data } };
}
