import * as THREE from "three";
import { countPixels, countDifferences, expect, getPixelAt, readCanvas, ThreeRenderer } from "./checks.mjs";
import { makeLook } from "./lookChecks.mjs";

const renderer = new THREE.WebGLRenderer();
renderer.setSize(64, 48);
const gl = /** @type {WebGL2RenderingContext} */ (renderer.getContext());
const box = new THREE.BoxGeometry();

/**
 * Makes a scene that is viewed from the front, at 16 pixels per unit.
 * @param {object} json
 * @param {THREE.Object3D[]} objects
 */
async function makeFixture(json, ...objects) {
  const look = await makeLook({ camera: { pitch: 0, pixelsPerUnit: 16 }, backdrop: { sky: "#000" }, ...json });
  const scene = new THREE.Scene().add(...objects);
  const celsmith = new ThreeRenderer(renderer, look);
  /** @param {THREE.PerspectiveCamera | THREE.OrthographicCamera} [camera] */
  const render = (camera) => (celsmith.render(scene, camera), readCanvas(gl));
  /** @param {THREE.Camera} camera */
  const renderWithThree = (camera) => (renderer.render(scene, camera), readCanvas(gl));
  return { look, celsmith, render, renderWithThree };
}

export default {
  async matchesThreeCamerasAndRestoresState() {
    const canvas = new OffscreenCanvas(2, 2);
    canvas.getContext("2d")?.putImageData(
      new ImageData(
        new Uint8ClampedArray(16).map((_, i) => (i % 4 > 2 || i % 5 === 0 ? 255 : 0)),
        2,
      ),
      0,
      0,
    );
    const map = Object.assign(new THREE.CanvasTexture(canvas), {
      magFilter: THREE.NearestFilter,
      colorSpace: THREE.SRGBColorSpace,
    });
    const instancedMesh = new THREE.InstancedMesh(box, new THREE.MeshBasicMaterial(), 2);
    for (const i of [0, 1]) {
      instancedMesh.setMatrixAt(i, new THREE.Matrix4().makeTranslation(3 * i - 1.5, 0.3, -1));
      instancedMesh.setColorAt(i, new THREE.Color(i, 1, 0));
    }
    const faces = [0xff00ff, 0, 0x00ffff, 0].map((color) => new THREE.MeshBasicMaterial({ color }));
    const { render, renderWithThree } = await makeFixture(
      {},
      new THREE.Mesh(box, [...faces, new THREE.MeshBasicMaterial({ map })]),
      instancedMesh,
    );
    for (const camera of [new THREE.PerspectiveCamera(40, 4 / 3), new THREE.OrthographicCamera(-2, 2, 1.5, -1.5)]) {
      camera.position.set(1, 2, 4);
      camera.lookAt(0, 0, 0);
      const expected = renderWithThree(camera);
      expect(64 * 48 - countPixels(expected, [0, 0, 0]) > 500, true, "something shows");
      expect(Math.max(countDifferences(render(camera), expected), 8), 8, `pixels that differ under a ${camera.type}`);
      expect(countDifferences(renderWithThree(camera), expected), 0, "three's next frame");
    }
  },

  async appliesCategoriesAndOverrides() {
    const objects = ["left", "right"].map((name, i) => {
      const mesh = Object.assign(new THREE.Mesh(box, new THREE.MeshStandardMaterial({ name })), { name });
      return mesh.translateX(2 * i - 1);
    });
    const light = { azimuth: 180, ambient: "#00f" };
    const { look, celsmith, render } = await makeFixture(
      { light, character: { light: { ambient: "#0f0" } } },
      ...objects,
    );
    const sampleColors = () => [16, 48].map((x) => getPixelAt(render(), x, 24).slice(0, 3));
    look.set("objects.left.kind", "character");
    expect(
      sampleColors(),
      [
        [0, 255, 0],
        [0, 0, 255],
      ],
      "categories",
    );
    look.set("materials.right.shade", "#f00");
    expect(sampleColors()[1], [255, 0, 0], "a material's shade");
    look.set("outline.ink", "#fff");
    look.set("character.outline.geometry.enabled", true);
    expect(countPixels(render(), [255, 255, 255]), 128, "geometry lines around the character alone");
    const fromBuffers = celsmith.lookRenderer.fromBuffers.bind(celsmith.lookRenderer);
    celsmith.lookRenderer.fromBuffers = (frame) => fromBuffers({ ...frame, strokeMap: undefined });
    expect(countPixels(render(), [255, 255, 255]), 60, "depth lines as the fallback");
  },

  async drawsBlendedAndEmissiveMaterials() {
    const glass = new THREE.MeshBasicMaterial({ color: 0xff0000, transparent: true, opacity: 0.4 });
    const emissiveMaterial = new THREE.MeshStandardMaterial({ color: 0, emissive: 0x00ff00 });
    const { celsmith, render } = await makeFixture(
      {},
      new THREE.Mesh(box, glass).translateZ(2),
      new THREE.Mesh(box, emissiveMaterial).translateX(0.5),
    );
    const sampleColors = () => [28, 36, 44, 60].map((x) => getPixelAt(render(), x, 24).join());
    expect(sampleColors(), ["170,0,0,255", "170,203,0,255", "0,255,0,255", "0,0,0,255"], "mixed in linear light");
    celsmith.transparent = true;
    gl.clearBufferfv(gl.COLOR, 0, [0, 0, 1, 1]);
    expect(sampleColors().slice(2), ["0,255,0,255", "0,0,255,255"], "over what the game has drawn");
  },

  async snapsCameraAndMovingObjects() {
    const ball = new THREE.Mesh(new THREE.SphereGeometry(0.5), new THREE.MeshStandardMaterial());
    const { celsmith, render } = await makeFixture(
      { pixel: { scale: 4 }, camera: { pixelsPerUnit: 8 }, cel: { enabled: true } },
      ball,
    );
    const initial = render();
    celsmith.aim.target = [5 / 32, 0, 0];
    expect(countDifferences(render(), initial, [5, 0]), 0, "a pan of a pixel and a quarter");
    expect(celsmith.camera?.project([0, 0, 0]), [27, 24], "the projected origin");
    celsmith.aim.target = undefined;
    ball.position.x = -1.3 / 8;
    expect(countDifferences(render(), initial, [4, 0]), 0, "a move of 1.3 pixels");
  },
};
