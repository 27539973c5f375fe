// Renders each export in "scenes.json" with its demo page, and with three.js as docs/web.md describes.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { encodePng, loadJson, locate, Look, readCanvas, ThreeRenderer } from "./checks.mjs";
import { Page } from "./Page.mjs";

/** @typedef {{name: string, size: number[], time: number}} SceneCase */

const renderer = new THREE.WebGLRenderer();

/** @param {SceneCase} job */
async function renderWithThree({ name, size, time }) {
  const url = `/${name}/art/index.json`;
  const {
    looks: [{ file, anchor }],
    scene: { objects, lights, ground },
  } = await loadJson(url);
  const scene = new THREE.Scene();
  for (const { name, model, transform, clip } of objects) {
    const { scene: object, animations } = await new GLTFLoader().loadAsync(locate(model, url).href);
    scene.add(Object.assign(object, { name, animations }));
    object.applyMatrix4(new THREE.Matrix4().fromArray(transform));
    const mixer = new THREE.AnimationMixer(object);
    if (clip) mixer.clipAction(clip).play();
    mixer.update(time);
  }
  for (const { position, color, range, brightness } of lights) {
    const light = new THREE.PointLight(color, brightness, range);
    light.position.fromArray(position);
    scene.add(light);
  }
  renderer.setSize(size[0], size[1]);
  const celsmith = new ThreeRenderer(renderer, await Look.load(locate(file, url)), { anchor });
  celsmith.ground = ground ?? undefined;
  celsmith.render(scene);
  return readCanvas(/** @type {WebGL2RenderingContext} */ (renderer.getContext()));
}

/** @param {SceneCase} job */
async function renderWithPage({ name, size, time }) {
  const page = await Page.open(`/${name}/index.html?time=${time}`, size);
  if (page.getText("#notice")) throw new Error(page.getText("#notice"));
  return page.captureFrame().finally(() => page.close());
}

export default async function () {
  /** @type {Record<string, Record<string, string>>} */
  const images = {};
  for (const sceneCase of await loadJson("/scenes.json"))
    images[sceneCase.name] = {
      page: await encodePng(await renderWithPage(sceneCase)),
      three: await encodePng(await renderWithThree(sceneCase)),
    };
  return images;
}
