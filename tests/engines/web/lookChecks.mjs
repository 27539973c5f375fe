import {
  artUrl,
  createContext,
  countPixels,
  countDifferences,
  expect,
  expectError,
  loadPixels,
  Look,
  LookRenderer,
  getPixelAt,
  putFile,
  readCanvas,
  waitUntil,
} from "./checks.mjs";

const header = { format: "celsmith.look", version: 1 };
const gl = createContext(64, 48);

/** @param {object} json */
export async function makeLook(json) {
  await putFile("/test.look.json", JSON.stringify({ ...header, ...json }));
  return Look.load("/test.look.json");
}

/** @param {string} color */
const makeSingleColorLookJson = (color) => JSON.stringify({ ...header, palette: { mode: "nearest", colors: [color] } });

/** @param {Look} look */
async function makeImageRenderer(look, context = gl) {
  const color = await loadPixels(artUrl + "Dining-room.background.png");
  const renderer = new LookRenderer(context, look);
  return {
    color,
    renderer,
    render: () => renderer.fromImage({ color, width: color.width, height: color.height }).read(),
  };
}

export default {
  async loadsHandEditedFileAndRejectsInvalidValues() {
    await putFile(
      "/test.look.json",
      `\uFEFF{"format": "celsmith.look", "version": 1, // "a comment"
      "future": {"x": 1}, "pixel.scale": 4, /* */ "character": {"cel": {"enabled": true}, "pixel": {"scale": 2}},
      "objects": {"a//b.metal": {"metal": 0.5}}}`,
    );
    const look = await Look.load("/test.look.json");
    const keys = [
      "pixel.scale",
      "camera.pitch",
      "character.cel.enabled",
      "background.cel.enabled",
      "objects.a//b.metal.metal",
    ];
    expect(
      keys.map((key) => look.get(key)),
      [4, 30, true, false, 0.5],
      "values",
    );
    expect([...look.file.states.keys()], ["impact", "low-health", "transition"], "states");
    await expectError(
      () => makeLook({ pixel: { scale: 0.5 } }),
      /test.look.json: pixel.scale is 0.5, expected an integer/,
    );
    await expectError(() => makeLook({ palette: { colors: [] } }), /palette.colors is \[\]/);
    await expectError(() => makeLook({ cel: true }), /cel must be an object/);
    await expectError(
      () => makeLook({ states: { a: { set: { "ao.color": "red" } } } }),
      /states.a.set.ao.color is "red"/,
    );
    await expectError(() => makeLook({ version: 2 }), /"version" is 2/);
    await expectError(() => look.set("constructor", 1), /Unknown look key "constructor"/);
  },

  async reloadKeepsLastValidLookOnError() {
    await putFile("/live.look.json", makeSingleColorLookJson("#102030"));
    const look = await Look.load("/live.look.json");
    const { render } = await makeImageRenderer(look);
    look.set("pixel.scale", 5);
    expect([getPixelAt(render(), 0, 0), await look.reload()], [[16, 32, 48, 255], false], "at first");
    /** @type {string[]} */
    const errors = [];
    const stop = look.watch({ seconds: 0.02, onError: ({ message }) => errors.push(message) });
    await putFile("/live.look.json", "");
    await waitUntil(() => errors.length > 0, "the error");
    await new Promise((resolve) => setTimeout(resolve, 200));
    expect([errors.length, errors[0].startsWith("live.look.json: ")], [1, true], "errors");
    expect(getPixelAt(render(), 0, 0), [16, 32, 48, 255], "with a bad file");
    await putFile("/live.look.json", makeSingleColorLookJson("#405060"));
    await waitUntil(() => look.get("palette.colors")[0] === "#405060", "the change");
    stop();
    expect([getPixelAt(render(), 0, 0), look.get("pixel.scale")], [[64, 80, 96, 255], 5], "after the change");
  },

  async playsStates() {
    const look = await Look.load(artUrl + "pixel.look.json");
    look.trigger("transition");
    const strengths = [0.3, 0.4, 0.4].map(
      (seconds) => (look.advance(seconds), look.get("pixelate.strength").toFixed(3)),
    );
    expect(strengths, ["0.500", "1.000", "0.500"], "attack, hold and release");
    look.advance(0.4);
    look.trigger("impact");
    expect([look.get("pixelate.mode"), look.get("palette.mode")], ["off", "gray"], "the next state");
    look.advance(0.15);
    look.drive("low-health", 0.25);
    look.advance(100);
    expect([look.get("palette.mode"), look.get("pixelate.strength")], ["material", 0.25], "a driven state");
    await expectError(() => look.trigger("nothing"), /no state "nothing". Available states: impact/);
  },

  async switchOffAndCalmDisableEffects() {
    const look = await makeLook({ background: { outline: { color: { enabled: true } } }, pixelate: { mode: "grid" } });
    const { color, render } = await makeImageRenderer(look);
    look.switchOff("pixelate.mode");
    look.trigger("transition");
    look.advance(0.7);
    expect([look.get("pixelate.mode"), countDifferences(render(), color) > 500], ["off", true], "with lines alone");
    look.switchOff("pixelate.mode", false);
    look.trigger("impact");
    look.calm = true;
    expect(countDifferences(render(), color), 0, "calm");
    await expectError(() => look.switchOff("pixel.scale"), /not an effect's switch/);
  },

  async movementAppliesDepthSpeed() {
    const look = await makeLook({ camera: { yaw: 90 } });
    expect(
      look.movement(1, 1).map((length) => Math.round(length * 1000)),
      [-2000, 0, -1000],
      "at 30 degrees",
    );
    look.set("camera.pitch", 0);
    expect(look.depthSpeed, 4, "from the side");
  },

  async glideToInterpolatesAlongShortestArc() {
    const look = await makeLook({ camera: { yaw: 10, glide: 2, views: { top: { yaw: 330, pitch: 90 } } } });
    look.glideTo("top");
    const angles = [1, 5].map((seconds) => (look.advance(seconds), [look.get("camera.yaw"), look.get("camera.pitch")]));
    expect(angles.flat(), [-10, 60, -30, 90], "at the midpoint and at the end");
  },

  async numericChangesAndStatesCompileNoProgram() {
    const look = await Look.load(artUrl + "pixel.look.json");
    const context = createContext(1, 1);
    const { render } = await makeImageRenderer(look, context);
    const first = render();
    context.createProgram = () => {
      throw new Error("unexpected shader compilation");
    };
    const overrides = {
      "outline.width": 3,
      "pixel.scale": 1,
      "character.shadow.strength": 0.5,
      "palette.colors": ["#000"],
    };
    for (const [key, value] of Object.entries(overrides)) look.set(key, value);
    look.trigger("impact");
    look.drive("low-health", 1);
    expect(countDifferences(render(), first) > 1000, true, "the change shows");
  },

  async showUpscalesAndAppliesRemainder() {
    const { color, renderer, render } = await makeImageRenderer(await makeLook({ pixel: { scale: 4 } }));
    render();
    renderer.show();
    const unshifted = readCanvas(gl);
    expect(
      [getPixelAt(unshifted, 20, 40), getPixelAt(unshifted, 23, 43)],
      [getPixelAt(color, 5, 10), getPixelAt(color, 5, 10)],
      "a pixel",
    );
    renderer.show({ remainder: [0.25, 0.5] });
    expect(
      [countDifferences(readCanvas(gl), unshifted) > 0, countDifferences(readCanvas(gl), unshifted, [1, 2])],
      [true, 0],
      "the shift",
    );
  },

  async fromImageReadsWebGlTextures() {
    const [color, depth] = /** @type {const} */ ([
      [gl.RGBA8, gl.COLOR_ATTACHMENT0],
      [gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT],
    ]).map(([format, attachment], i) => {
      if (i === 0) gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      const texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, format, 16, 16);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0);
      return texture;
    });
    gl.clearBufferfv(gl.COLOR, 0, [1, 1, 1, 1]);
    gl.clearBufferfv(gl.DEPTH, 0, [0.9]);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(2, 2, 6, 4);
    gl.clearBufferfv(gl.DEPTH, 0, [0.8]);
    const renderer = new LookRenderer(
      gl,
      await makeLook({ outline: { ink: "#f00", depth: { enabled: true, threshold: 3 } } }),
    );
    const image = { color, depth, width: 16, height: 16, depthRange: [1, 21], bottomUp: true };
    expect(countPixels(renderer.fromImage(image).read(), [255, 0, 0]), 0, "a step of 2 units");
    const outlined = renderer.fromImage({ ...image, depthRange: [1, 100], perspective: true }).read();
    expect(
      [countPixels(outlined, [255, 0, 0]), getPixelAt(outlined, 2, 13)],
      [16, [255, 0, 0, 255]],
      "a step of 4.4 units",
    );
  },

  async recoversFromContextLoss() {
    const context = createContext(1, 1);
    const { render } = await makeImageRenderer(await Look.load(artUrl + "pixel.look.json"), context);
    const before = render();
    const extension = context.getExtension("WEBGL_lose_context");
    const lost = new Promise((resolve) =>
      context.canvas.addEventListener("webglcontextlost", () => setTimeout(resolve)),
    );
    extension?.loseContext();
    expect(getPixelAt(render(), 0, 0), [0, 0, 0, 0], "while it is lost");
    await lost;
    extension?.restoreContext();
    await waitUntil(() => !context.isContextLost(), "the context");
    expect(countDifferences(render(), before), 0, "afterwards");
  },
};
