// Converts three.js geometries and materials. Its constants are numeric literals, because the runtime does not import
// three.js.
/** @import * as THREE from "three" */
/** @import { TextureData } from "../gpu/GpuContext.mjs" */
/** @import { Material, TextureBinding } from "../scene/meshParts.mjs" */
/** @import { Geometry } from "../scene/PosedGeometry.mjs" */
import { getOrInsert } from "../base/cache.mjs";

/** @typedef {THREE.BufferAttribute | THREE.InterleavedBufferAttribute} Attribute */

const sides = /** @type {const} */ (["front", "back", "both"]);
/** From three's constants to REPEAT, CLAMP_TO_EDGE and MIRRORED_REPEAT. @type {Record<number, number>} */
const wrapModes = { 1000: 0x2901, 1001: 0x812f, 1002: 0x8370 };
const nearestFilter = 1003;

/** @type {WeakMap<THREE.BufferGeometry, Map<string, {versionKey: unknown[], geometry: Geometry}>>} */
const geometryCache = new WeakMap();
/** @type {WeakMap<THREE.Texture, TextureData>} */
const textureCache = new WeakMap();
/** @type {Set<string>} */
const reportedFeatures = new Set();

/** @param {string} feature */
export function warnUnsupported(feature) {
  if (!reportedFeatures.has(feature)) console.warn(`Celsmith does not support ${feature}.`);
  reportedFeatures.add(feature);
}

/** @param {Attribute | undefined} attribute @param {Float32Array} [base] Subtracted from the values. */
function readFloats(attribute, base, width = attribute?.itemSize ?? 0) {
  if (!attribute) return undefined;
  return new Float32Array(attribute.count * width).map((_, i) => {
    const value = i % width < attribute.itemSize ? attribute.getComponent(Math.floor(i / width), i % width) : 0;
    return value - (base?.[i] ?? 0);
  });
}

/** @param {Attribute | null} attribute */
const getVersion = (attribute) => attribute && ("data" in attribute ? attribute.data.version : attribute.version);

/**
 * Converts `source`. Returns the same object until an attribute changes.
 * @param {THREE.BufferGeometry} source
 * @param {{flatShading?: boolean, vertexColors: boolean}} material
 */
export function convertGeometry(source, { flatShading = false, vertexColors }) {
  const { attributes, index, morphAttributes, morphTargetsRelative } = source;
  const allAttributes = [index, ...Object.values(attributes), ...Object.values(morphAttributes).flat()];
  const versionKey = allAttributes.flatMap((attribute) => [attribute, getVersion(attribute)]);
  const variants = getOrInsert(geometryCache, source, () => new Map());
  const key = `${flatShading} ${vertexColors}`;
  const cached = variants.get(key);
  if (cached?.versionKey.length === versionKey.length && versionKey.every((entry, i) => entry === cached.versionKey[i]))
    return cached.geometry;

  const positions = readFloats(attributes.position, undefined, 3) ?? new Float32Array();
  const normals = flatShading ? undefined : readFloats(attributes.normal);
  const joints = readFloats(attributes.skinIndex, undefined, 4);
  const weights = readFloats(attributes.skinWeight, undefined, 4);
  /** @type {Geometry} */
  const geometry = {
    positions,
    normals,
    uvs: [readFloats(attributes.uv), readFloats(attributes.uv1)],
    colors: vertexColors ? readFloats(attributes.color) : undefined,
    indices: index ? Uint32Array.from(index.array) : undefined,
    jointWeights: joints && weights ? [{ joints, weights }] : [],
    morphs: morphAttributes.position?.map((target, i) => ({
      positions: readFloats(target, morphTargetsRelative ? undefined : positions),
      normals: normals && readFloats(morphAttributes.normal?.[i], morphTargetsRelative ? undefined : normals),
    })),
  };
  variants.set(key, { versionKey, geometry });
  return geometry;
}

/**
 * Makes a separate texture, because the shaders read sRGB bytes and three's GPU copy would decode them.
 * @param {THREE.Texture} texture
 */
function convertTexture(texture) {
  const cached = textureCache.get(texture);
  if (cached?.version === texture.version) return cached;
  const image = /** @type {any} */ (texture.image);
  const width = image?.videoWidth ?? image?.naturalWidth ?? image?.width;
  const height = image?.videoHeight ?? image?.naturalHeight ?? image?.height;
  if (!width || image.complete === false) return undefined;
  const isRgba8 = image.data?.BYTES_PER_ELEMENT === 1 && image.data.length === 4 * width * height;
  if (!isRgba8 && (image.data || Object.getPrototypeOf(image) === Object.prototype))
    return void warnUnsupported("textures that are compressed, rendered or not RGBA8");
  const { magFilter, wrapS, wrapT, version } = texture;
  const sampling = { smooth: magFilter !== nearestFilter, wrap: [wrapModes[wrapS], wrapModes[wrapT]] };
  const textureData = Object.assign(cached ?? {}, { width, height, sampling, data: image.data ?? image, version });
  textureCache.set(texture, textureData);
  return textureData;
}

/** @param {THREE.Texture | null | undefined} texture @returns {TextureBinding | undefined} */
function makeTextureBinding(texture) {
  const textureData = texture && convertTexture(texture);
  if (!textureData) return undefined;
  if (texture.matrixAutoUpdate) texture.updateMatrix();
  const m = texture.matrix.elements;
  const flipsY = texture.flipY && !(texture.image instanceof ImageBitmap);
  const rows = [[m[0], m[3], m[6]], flipsY ? [-m[1], -m[4], 1 - m[7]] : [m[1], m[4], m[7]]];
  return { texture: textureData, rows, uvSet: Math.min(texture.channel, 1) };
}

/** @param {THREE.Material} material @param {number[]} tint @returns {Material} */
export function convertMaterial(material, tint = [1, 1, 1]) {
  const source = /** @type {THREE.Material & Partial<THREE.MeshStandardMaterial>} */ (material);
  const { name, color, opacity, transparent, alphaTest, emissive, emissiveIntensity = 1 } = source;
  return {
    name,
    color: [...(color?.toArray() ?? [1, 1, 1]).map((channel, i) => channel * tint[i]), opacity],
    emission: (emissive?.toArray() ?? [0, 0, 0]).map((channel) => channel * emissiveIntensity),
    alphaMode: transparent ? "blend" : alphaTest > 0 ? "cutout" : "opaque",
    alphaCutoff: alphaTest,
    side: sides[source.side],
    roughness: source.roughness ?? 1,
    metal: source.metalness ?? 0,
    normalScale: source.normalScale?.x ?? 1,
    unlit: "isMeshBasicMaterial" in source,
    vertexColors: source.vertexColors,
    maps: {
      color: makeTextureBinding(source.map),
      emission: makeTextureBinding(source.emissiveMap),
      normal: makeTextureBinding(source.normalMap),
      metal: makeTextureBinding(source.metalnessMap ?? source.roughnessMap),
    },
  };
}
