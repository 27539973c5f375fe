/** @import { Pixels } from "../celsmith/base/images.mjs" */
/** @import { View } from "./page.mjs" */
import { loadPixels, locate, Mud, Skin, Sprite } from "../celsmith/index.mjs";
import { interpolatePoints, makeButton, makeCheckbox, makeSelect, clearCanvas, makeElement, onDrag } from "./page.mjs";

/** @typedef {{name: string, image: string, visible?: boolean}} SkinEntry */

/**
 * Returns the opaque colours, most frequent first.
 * @param {Pixels} pixels
 */
function collectColors({ data }) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (let byteOffset = 0; byteOffset < data.length; byteOffset += 4) {
    const levels = [...data.subarray(byteOffset, byteOffset + 3)];
    const color = "#" + levels.map((level) => level.toString(16).padStart(2, "0")).join("");
    if (data[byteOffset + 3] === 255) counts.set(color, (counts.get(color) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([color]) => color);
}

/** @param {Pixels} pixels @param {(color: string) => void} onSelect */
function makeSwatches(pixels, onSelect) {
  const colorInput = makeElement("input", { type: "color", value: "#f2a65e", title: "Another colour" });
  /** @type {(selected: HTMLElement, color: string) => void} */
  const selectSwatch = (selected, color) => {
    for (const swatch of swatches) swatch.ariaPressed = String(swatch === selected);
    onSelect(color);
  };
  /** @type {(color: string) => HTMLElement} */
  const makeSwatch = (color) => {
    /** @type {HTMLElement} */
    const swatch = makeButton("", () => selectSwatch(swatch, color), color);
    swatch.style.background = color;
    return swatch;
  };
  const swatches = [colorInput, ...collectColors(pixels).slice(0, 18).map(makeSwatch)];
  colorInput.oninput = colorInput.onclick = () => selectSwatch(colorInput, colorInput.value);
  selectSwatch(colorInput, colorInput.value);
  return swatches;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {{name: string, sheet: string, skins: SkinEntry[], layers: SkinEntry[], mud: object}} entry
 * @param {string} indexUrl
 * @returns {Promise<View>}
 */
export async function openSpriteView(gl, entry, indexUrl) {
  /** @param {SkinEntry[]} list */
  const loadAll = (list) => Promise.all(list.map(({ image }) => loadPixels(locate(image, indexUrl))));
  const [sprite, skins, layers] = await Promise.all([
    Sprite.load(locate(entry.sheet, indexUrl)),
    loadAll(entry.skins),
    loadAll(entry.layers),
  ]);
  const mud = new Mud(sprite, entry.mud);
  const [swatches, layerBoxes] = [makeElement("div", { className: "swatches" }), makeElement("div")];
  const skinCanvas = makeElement("canvas", { role: "img", ariaLabel: "The skin. Drag to paint it." });
  let color = "";
  let skinIndex = 0;
  let skin = new Skin(skins[0]);

  const layerVisibility = entry.layers.map(({ visible }) => visible === true);
  const applyLayers = () =>
    layers.forEach((layer, i) => {
      skin.setLayer(String(i)); // Removed first, to preserve the layer order.
      if (layerVisibility[i]) skin.setLayer(String(i), layer);
    });
  const checkboxes = entry.layers.map(({ name }, i) =>
    makeCheckbox(name, layerVisibility[i], (checked) => {
      layerVisibility[i] = checked;
      applyLayers();
    }),
  );
  layerBoxes.append(...checkboxes.filter((_, i) => layers[i].data.some(Boolean)));

  /**
   * A `saved` skin already includes its layers.
   * @param {Pixels} pixels
   */
  const applySkin = (pixels, saved = false) => {
    sprite.skin = skin = new Skin(pixels);
    Object.assign(skinCanvas, { width: skin.width, height: skin.height });
    const zoom = 240 / Math.max(skin.width, skin.height);
    skinCanvas.style.width = `${skin.width * (Math.floor(zoom) || zoom)}px`;
    swatches.replaceChildren(...makeSwatches(pixels, (next) => (color = next)));
    layerBoxes.hidden = saved;
    if (!saved) applyLayers();
  };
  applySkin(skins[0]);
  onDrag(skinCanvas, (point, from) => interpolatePoints(point, from).forEach(([x, y]) => skin.paint(x, y, color)));

  const storageKey = `celsmith.skin.${entry.name}`;
  const loadSkin = async () => applySkin(await loadPixels(localStorage.getItem(storageKey) ?? ""), true);
  const loadButton = makeButton("Load", loadSkin, "Load the saved skin");
  const saveSkin = async () => {
    localStorage.setItem(storageKey, await skin.save());
    loadButton.disabled = false;
  };
  loadButton.disabled = localStorage.getItem(storageKey) === null;
  const saveButton = makeButton("Save", saveSkin, "Keep this skin in the browser");
  const resetButton = makeButton("Reset", () => applySkin(skins[skinIndex]), "Restore the exported skin");

  /**
   * The running splash or wash, which takes one second.
   * @type {{method: "splash" | "wash", progress: number} | undefined}
   */
  let mudAnimation;
  const mudButton = makeButton("Mud", () => (mudAnimation = { method: "splash", progress: 0 }), "Run through mud");
  const washButton = makeButton("Wash", () => (mudAnimation = { method: "wash", progress: 0 }), "Wash the mud off");
  const animations = [...sprite.sheet.animations.keys()];
  const skinNames = entry.skins.map(({ name }) => name);
  let placement = {};
  return {
    hint: "Paint on the sprite or on its skin",
    panel: [
      ...makeSelect("Animation", animations, (i) => sprite.play(animations[i])),
      ...makeSelect("Skin", skinNames, (i) => applySkin(skins[(skinIndex = i)])),
      skinCanvas,
      swatches,
      layerBoxes,
      makeElement("div", { className: "buttons" }, mudButton, washButton),
      makeElement("div", { className: "buttons" }, saveButton, loadButton, resetButton),
    ],
    draw(seconds) {
      sprite.advance(seconds);
      if (sprite.ended) sprite.play(sprite.animation);
      if (mudAnimation) {
        const progress = Math.min(mudAnimation.progress + seconds, 1);
        // Applies the effect in 12 discrete steps.
        if (Math.floor(progress * 12) > Math.floor(mudAnimation.progress * 12)) mud[mudAnimation.method](progress);
        mudAnimation = progress === 1 ? undefined : { ...mudAnimation, progress };
      }
      const viewSize = clearCanvas(gl, [0.22, 0.24, 0.29]);
      const { cell, pivot, offset } = sprite.frame;
      const scale = Math.max(Math.floor(Math.min(viewSize[0] / cell[0], viewSize[1] / cell[1]) * 0.85), 1);
      const [x, y] = viewSize.map((side, i) => side / 2 + (pivot[i] + offset[i] - cell[i] / 2) * scale);
      sprite.draw(gl, (placement = { x, y, scale }));
      const skinImage = new ImageData(new Uint8ClampedArray(skin.pixels.data), skin.width);
      skinCanvas.getContext("2d")?.putImageData(skinImage, 0, 0);
    },
    onPointer: (point, from) =>
      interpolatePoints(point, from).forEach(([x, y]) => sprite.paintAt(x, y, color, placement)),
  };
}
