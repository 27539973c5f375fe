/** @import { Actor } from "../../../resources/runtimes/web/celsmith/room/roomFile.mjs" */
/** @import { Material } from "../../../resources/runtimes/web/celsmith/scene/meshParts.mjs" */
import { makeTranslation } from "../../../resources/runtimes/web/celsmith/base/math.mjs";
import { GpuContext } from "../../../resources/runtimes/web/celsmith/gpu/GpuContext.mjs";
import { PaletteTables } from "../../../resources/runtimes/web/celsmith/look/PaletteTables.mjs";
import { makeLookInputs } from "../../../resources/runtimes/web/celsmith/look/shaderInputs.mjs";
import { getActorPose } from "../../../resources/runtimes/web/celsmith/room/walkAnimation.mjs";
import { buildMeshParts } from "../../../resources/runtimes/web/celsmith/scene/meshParts.mjs";
import { Camera, createContext, loadJson, Look, Mud, Room, Skin, Sprite } from "./checks.mjs";

const gpu = GpuContext.getShared(createContext(1, 1));

/** @type {Material} */
const material = {
  name: "Paint",
  color: [1, 1, 1, 1],
  emission: [0, 0, 0],
  alphaMode: "opaque",
  side: "front",
  alphaCutoff: 0.5,
  roughness: 1,
  metal: 0,
  normalScale: 1,
  unlit: false,
  vertexColors: false,
  maps: {},
};

/** @type {Map<string, Promise<Room>>} */
const roomCache = new Map();

/**
 * Returns the room `fileName`, and a copy of its first actor.
 * @param {string} fileName
 */
async function loadActor(fileName) {
  const loading = roomCache.get(fileName) ?? Room.load(fileName);
  roomCache.set(fileName, loading);
  const room = await loading;
  return { room, actor: { ...room.actors[0] } };
}

/** @param {Actor} actor */
function describePose(actor, seconds = 0) {
  const { parts, mirrored } = getActorPose(actor, seconds);
  return { frame: parts[0].pivot?.[0], mirrored };
}

/** @param {any} input */
async function loadMud(input) {
  const skin = await Skin.load(input.skin);
  return { skin, mud: new Mud(await Sprite.load(input.sheet, skin), input) };
}

/**
 * The function of each suite, which maps an input to the runtime's output.
 * @type {Record<string, (input: any) => Promise<unknown>>}
 */
const suites = {
  async shaderInputs({ look, switches, uniforms }) {
    const { values } = await Look.load(look);
    const inputs = makeLookInputs(values, (rule) => (rule === "lightest" ? palette.lightest : palette.darkest));
    /** @type {PaletteTables} */
    let palette;
    gpu.run(() => (palette = PaletteTables.getShared(gpu, values, inputs)));
    /** @type {Record<string, unknown>} */
    const output = {};
    for (const name of switches) output[name] = Math.max(...[inputs(name)].flat().map(Number));
    for (const name of uniforms) output[name] = inputs(name);
    return output;
  },

  async states({ look: fileName, seconds, keys }) {
    const look = await Look.load(fileName);
    look.trigger("state");
    look.advance(seconds);
    /** @type {Record<string, unknown>} */
    const output = { weight: look.getWeight("state") };
    for (const key of keys) output[key] = look.get(key);
    return output;
  },

  async camera({ look: fileName, outputSize, target, point, displacement }) {
    const look = await Look.load(fileName);
    const camera = new Camera(look.values, outputSize, { anchor: target });
    const { size, axes, anchor, sun, scale } = camera;
    const pixel = camera.project(point).map((coordinate) => coordinate / scale);
    const snapOffset = camera.computeSnapOffset(displacement);
    return { size, axes, anchor, pixel, snapOffset, sun, depthSpeed: look.depthSpeed };
  },

  async partTable({ look, anchor, objects }) {
    const { values } = await Look.load(look);
    const posedGeometry = { bounds: { min: [0, 0, 0], max: [1, 1, 1] } };
    const meshes = [{ posedGeometry, material, transform: makeTranslation([0, 0, 0]), nodes: [] }];
    const scene = { objects: objects.map((/** @type {object} */ object) => ({ ...object, meshes })), lights: [] };
    const { parts, table } = buildMeshParts(scene, values, new Camera(values, [64, 64], { anchor }));
    return parts.map(({ inputs: { tag } }) => {
      const texels = [...table.data.subarray(8 * (tag >> 3), 8 * (tag >> 3) + 6)];
      return {
        style: texels.slice(0, 4),
        origin: texels.slice(4),
        isCharacter: (tag & 2) > 0,
        hasLines: (tag & 4) > 0,
      };
    });
  },

  async floor({ room: fileName, points }) {
    const room = await Room.load(fileName);
    return points.map((/** @type {number[]} */ point) => ({
      depth: room.depthAt(point),
      scale: room.scaleAt(point),
      area: room.areaAt(point),
    }));
  },

  async actorDefaults({ room }) {
    const { actor } = await loadActor(room);
    return { name: actor.name, speed: actor.speed, poses: [describePose(actor), describePose(actor, 0.15)] };
  },

  async frameTiming({ room, times }) {
    const { actor } = await loadActor(room);
    return times.map((/** @type {number} */ seconds) => describePose(actor, seconds).frame);
  },

  async walk({ room: fileName, direction, seconds }) {
    const { room, actor } = await loadActor(fileName);
    room.walk(actor, direction, seconds);
    const walking = describePose(actor);
    room.walk(actor, [0, 0], seconds);
    return { position: actor.position, walking, standing: describePose(actor) };
  },

  async mud(input) {
    const { skin, mud } = await loadMud(input);
    mud.splash(input.splash);
    const splashed = [...skin.pixels.data];
    mud.wash(input.wash);
    return { splashed, washed: [...skin.pixels.data] };
  },

  async mudStatistics(input) {
    const { skin, mud } = await loadMud(input);
    // A seeded Lehmer generator.
    let state = 1;
    const generateNumber = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
    /** @type {Record<string, number>} */
    const fractions = {};
    for (let trial = 0; trial < input.trialCount; trial++) {
      mud.wash();
      for (let splash = 0; splash < input.splashCount; splash++) mud.splash(1, generateNumber);
      const { data } = skin.pixels;
      for (let offset = 0; offset < data.length; offset += 4) {
        const levels = [...data.subarray(offset, offset + 3)];
        const color = "#" + levels.map((level) => level.toString(16).padStart(2, "0")).join("");
        fractions[color] = (fractions[color] ?? 0) + 4 / data.length / input.trialCount;
      }
    }
    return fractions;
  },
};

/** Returns the runtime's output for each input in vectors.json, which tests/support/Conformance.h generates. */
export default async function runSuites() {
  /** @type {Record<string, unknown[]>} */
  const outputs = {};
  for (const [suite, inputs] of Object.entries(await loadJson("vectors.json"))) {
    outputs[suite] = [];
    for (const input of inputs) outputs[suite].push(await suites[suite](input));
  }
  return outputs;
}
