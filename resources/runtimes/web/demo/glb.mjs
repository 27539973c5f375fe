// Reads the subset of binary glTF that Celsmith writes.
/** @import { Material } from "../celsmith/scene/meshParts.mjs" */
/** @import { Geometry } from "../celsmith/scene/PosedGeometry.mjs" */
import { fetchBytes, withFileContext, parseJson } from "../celsmith/base/files.mjs";
import { decodeBitmap } from "../celsmith/base/images.mjs";

/** @typedef {Awaited<ReturnType<typeof loadGlb>>} Glb */
/** @typedef {{node: number, path: string, interpolation: string, times: Float32Array, values: Float32Array}} Track */

/** @type {Record<number, Uint16ArrayConstructor | Uint32ArrayConstructor | Float32ArrayConstructor>} */
const arrayTypes = { 5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array };
/** @type {Record<string, Material["alphaMode"]>} */
const alphaModes = { OPAQUE: "opaque", MASK: "cutout", BLEND: "blend" };

/** @param {any} material @param {any} json @param {ImageBitmap[]} images @returns {Material} */
function readMaterial(material, json, images) {
  const { pbrMetallicRoughness: pbr, extensions = {} } = material;
  /** @param {{index: number, texCoord: number} | undefined} textureInfo */
  const readTextureBinding = (textureInfo) => {
    if (!textureInfo) return undefined;
    const texture = json.textures[textureInfo.index];
    const [data, { magFilter, wrapS, wrapT }] = [images[texture.source], json.samplers[texture.sampler]];
    const sampling = { smooth: magFilter === WebGL2RenderingContext.LINEAR, wrap: [wrapS, wrapT] };
    const uvSet = Number(textureInfo.texCoord === 1);
    return { texture: { width: data.width, height: data.height, data, sampling }, uvSet };
  };
  const emissiveStrength = extensions.KHR_materials_emissive_strength?.emissiveStrength ?? 1;
  return {
    name: material.name,
    color: pbr.baseColorFactor,
    emission: material.emissiveFactor.map((/** @type {number} */ channel) => channel * emissiveStrength),
    alphaMode: alphaModes[material.alphaMode],
    alphaCutoff: material.alphaCutoff ?? 0.5,
    side: material.doubleSided ? "both" : "front",
    roughness: pbr.roughnessFactor,
    metal: pbr.metallicFactor,
    normalScale: material.normalTexture?.scale ?? 1,
    unlit: "KHR_materials_unlit" in extensions,
    vertexColors: false,
    maps: {
      color: readTextureBinding(pbr.baseColorTexture),
      emission: readTextureBinding(material.emissiveTexture),
      normal: readTextureBinding(material.normalTexture),
      height: readTextureBinding(material.extras?.heightTexture),
      metal: readTextureBinding(pbr.metallicRoughnessTexture),
    },
  };
}

/** @param {any} mesh @param {any[]} accessors @param {Material[]} materials */
function readMesh({ primitives, weights = [] }, accessors, materials) {
  const [{ attributes, indices, material, targets = [] }] = primitives;
  /** @type {(source: any) => {positions: Float32Array, normals: Float32Array}} */
  const readVertices = (source) => ({ positions: accessors[source.POSITION], normals: accessors[source.NORMAL] });
  /** @type {(name: string, set: number) => any} */
  const getAttribute = (name, set) => accessors[attributes[`${name}_${set}`]];
  /** @type {Geometry} */
  const geometry = {
    ...readVertices(attributes),
    uvs: [getAttribute("TEXCOORD", 0), getAttribute("TEXCOORD", 1)],
    colors: getAttribute("COLOR", 0),
    indices: accessors[indices],
    jointWeights: [0, 1]
      .map((set) => ({ joints: getAttribute("JOINTS", set), weights: getAttribute("WEIGHTS", set) }))
      .filter(({ joints }) => joints),
    morphs: targets.map(readVertices),
  };
  return { geometry, weights, material: { ...materials[material], vertexColors: geometry.colors !== undefined } };
}

/** @param {Uint8Array} bytes */
async function readGlb(bytes) {
  if (new TextDecoder().decode(bytes.subarray(0, 4)) !== "glTF") throw new Error("not a binary glTF file.");
  const jsonEnd = 20 + new DataView(bytes.buffer).getUint32(12, true);
  const json = parseJson(bytes.subarray(20, jsonEnd));
  /** @param {{bufferView: number}} owner */
  const getBufferView = ({ bufferView }) => {
    const { byteOffset, byteLength } = json.bufferViews[bufferView];
    return bytes.slice(jsonEnd + 8 + byteOffset, jsonEnd + 8 + byteOffset + byteLength);
  };
  /** @type {(name: string) => any[]} */
  const getArray = (name) => json[name] ?? [];
  /** @type {(accessor: any) => any} */
  const readAccessor = (accessor) => new arrayTypes[accessor.componentType](getBufferView(accessor).buffer);
  const accessors = getArray("accessors").map(readAccessor);
  const images = await Promise.all(getArray("images").map((image) => decodeBitmap(getBufferView(image))));
  const materials = getArray("materials").map((material) => readMaterial(material, json, images));

  /** @type {(channel: any, sampler: any) => Track} */
  const readTrack = ({ target }, { input, output, interpolation }) => ({
    ...target,
    interpolation,
    times: accessors[input],
    values: accessors[output],
  });
  /** @type {(animation: {channels: any[], samplers: any[]}) => Track[]} */
  const readClip = ({ channels, samplers }) => channels.map((channel) => readTrack(channel, samplers[channel.sampler]));
  /** @type {(skin: any) => {joints: number[], inverseBinds: Float32Array}} */
  const readSkin = ({ joints, inverseBindMatrices }) => ({ joints, inverseBinds: accessors[inverseBindMatrices] });
  return {
    meshes: getArray("meshes").map((mesh) => readMesh(mesh, accessors, materials)),
    nodes: getArray("nodes"),
    /** @type {number} */
    root: json.scenes[0].nodes[0],
    skins: getArray("skins").map(readSkin),
    clips: new Map(getArray("animations").map((animation) => [animation.name, readClip(animation)])),
  };
}

/** @param {URL} url */
export const loadGlb = (url) => withFileContext(url, async () => readGlb(await fetchBytes(url)));
