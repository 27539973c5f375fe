// Draws each case of tests/support/GoldenImages.h, and each of "images.json".
import {
  createContext,
  encodePng,
  loadJson,
  loadPixels,
  locate,
  Look,
  LookRenderer,
  Room,
  readCanvas,
  Skin,
  Sprite,
} from "./checks.mjs";

const indexUrl = "/golden/golden-images.json";
/** @type {Record<string, Uint16ArrayConstructor | Uint8ArrayConstructor | Float32ArrayConstructor>} */
const arrayTypes = { rgba8: Uint8Array, rgba16f: Uint16Array, rgba32f: Float32Array };
const gl = createContext(1, 1);

/** @param {any} testCase */
async function drawLook(testCase) {
  const look = await Look.load(locate(testCase.look, indexUrl));
  for (const [name, weight] of Object.entries(testCase.states)) look.drive(name, weight);
  const frameUrl = locate(testCase.frame, indexUrl);
  const { buffers, fromScene } = await loadJson(frameUrl);
  for (const [
    name,
    {
      file,
      size: [width, height],
      format,
    },
  ] of Object.entries(buffers)) {
    const bytes = await (await fetch(locate(file, frameUrl))).arrayBuffer();
    fromScene[name] = { width, height, format, data: new arrayTypes[format](bytes) };
  }
  return new LookRenderer(gl, look).fromBuffers(fromScene).read();
}

/** @param {any} testCase */
async function drawImage(testCase) {
  const color = await loadPixels(testCase.color);
  const depth = testCase.depth && (await loadPixels(testCase.depth));
  const renderer = new LookRenderer(gl, await Look.load(testCase.look));
  return renderer.fromImage({ color, depth, width: color.width, height: color.height }).read();
}

/**
 * Draws each frame at its position in the sheet.
 * @param {any} testCase
 */
async function drawSkin(testCase) {
  const sprite = await Sprite.load(locate(testCase.sheet, indexUrl), await Skin.load(locate(testCase.skin, indexUrl)));
  Object.assign(gl.canvas, { width: sprite.frame.image.width, height: sprite.frame.image.height });
  gl.clear(gl.COLOR_BUFFER_BIT);
  for (const [name, { frames }] of sprite.sheet.animations) {
    sprite.play(name);
    for (const { area, pivot, duration } of frames) {
      sprite.draw(gl, { x: area[0] + pivot[0], y: area[1] + pivot[1] });
      sprite.advance(duration / 1000);
    }
  }
  return readCanvas(gl);
}

/** @param {any} testCase */
async function drawRoom(testCase) {
  const room = await Room.load(locate(testCase.room, indexUrl));
  Object.assign(gl.canvas, { width: room.width, height: room.height });
  room.draw(gl, { over: false });
  return readCanvas(gl);
}

export default async function () {
  const cases = { ...(await loadJson(indexUrl)), images: await loadJson("/images.json") };
  /** @type {Record<string, Record<string, string>>} */
  const images = {};
  for (const [type, draw] of Object.entries({ looks: drawLook, images: drawImage, skins: drawSkin, rooms: drawRoom }))
    for (const testCase of cases[type]) (images[type] ??= {})[testCase.name] = await encodePng(await draw(testCase));
  return images;
}
