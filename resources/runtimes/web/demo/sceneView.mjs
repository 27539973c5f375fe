/** @import { View } from "./page.mjs" */
import { getOrInsert } from "../celsmith/base/cache.mjs";
import { parseNormalizedColor } from "../celsmith/base/colors.mjs";
import { clamp, modulo } from "../celsmith/base/math.mjs";
import { loadJson, locate, Look, SceneRenderer } from "../celsmith/index.mjs";
import { loadGlb } from "./glb.mjs";
import { makeButton, makeCheckbox, makeElement, showError } from "./page.mjs";
import { AnimatedObject } from "./AnimatedObject.mjs";

/** The looks of an export share its models. @type {Map<string, ReturnType<typeof loadGlb>>} */
const models = new Map();

/**
 * Makes a button for each timed state, and a slider for each driven state.
 * @param {Look} look
 */
function makeStateControls(look) {
  let timedCount = 0;
  return [...look.file.states].map(([name, { driven }]) => {
    if (!driven) {
      const shortcut = ++timedCount < 10 ? ` (${timedCount})` : "";
      return makeButton(name, () => look.trigger(name), `Play this state${shortcut}`);
    }
    const slider = makeElement("input", { type: "range", min: "0", max: "1", step: "0.01" });
    slider.valueAsNumber = look.getWeight(name);
    slider.oninput = () => look.drive(name, slider.valueAsNumber);
    return makeElement("label", { title: "The weight of this state" }, name, slider);
  });
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {{file: string, anchor: number[]}} entry
 * @param {string} indexUrl
 * @param {{scene: {objects: any[], lights: any[], size: number[], floor?: number, ground: number | null}}} index
 * @returns {Promise<View>}
 */
export async function openSceneView(gl, { file, anchor }, indexUrl, { scene }) {
  const look = await Look.load(locate(file, indexUrl));
  /** @param {string} path */
  const loadModel = (path) => getOrInsert(models, path, () => loadGlb(locate(path, indexUrl)));
  const pendingObjects = scene.objects.map(async (object) => new AnimatedObject(await loadModel(object.model), object));
  const objects = await Promise.all(pendingObjects);
  const lights = scene.lights.map((light) => ({ ...light, color: parseNormalizedColor(light.color) }));
  const aim = { anchor, zoom: 1 };
  const renderer = new SceneRenderer(gl, look, aim);
  renderer.floor = scene.floor;

  const states = makeElement("div", {}, ...makeStateControls(look));
  states.style.display = "contents";
  const onChange = async () => {
    showError();
    states.replaceChildren(...makeStateControls(look));
    const { looks } = await loadJson(indexUrl);
    aim.anchor = looks.find((/** @type {any} */ entry) => entry.file === file)?.anchor ?? aim.anchor;
  };
  look.watch({ onChange, onError: showError });

  const fitView = () => {
    for (const key of ["camera.yaw", "camera.pitch"]) look.set(key, undefined);
    aim.zoom = Math.min(gl.drawingBufferWidth / scene.size[0], gl.drawingBufferHeight / scene.size[1]);
  };
  let time = 0;
  return {
    hint: "Drag to orbit, scroll to zoom",
    controls: [
      states,
      makeCheckbox("Calm", false, (calm) => (look.calm = calm), "Disable effects and states that can cause discomfort"),
      makeButton("Fit", fitView, "Show what the studio framed (F)"),
    ],
    draw(seconds) {
      time += seconds;
      const posedObjects = objects.map((object) => object.evaluate(time));
      renderer.draw({ objects: posedObjects, lights, ground: scene.ground ?? undefined });
      look.advance(seconds);
    },
    onPointer([x, y], from) {
      if (!from) return;
      const degrees = 0.3 / devicePixelRatio;
      look.set("camera.yaw", modulo(look.get("camera.yaw") - (x - from[0]) * degrees, 360));
      look.set("camera.pitch", clamp(look.get("camera.pitch") + (y - from[1]) * degrees, -90, 90));
    },
    onWheel: (deltaY) => (aim.zoom = clamp(aim.zoom * 1.1 ** -Math.sign(deltaY), 0.05, 20)),
    onKey: (key) =>
      key.toLowerCase() === "f" ? fitView() : states.querySelectorAll("button")[Number(key) - 1]?.click(),
  };
}
