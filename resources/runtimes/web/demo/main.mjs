/** @import { View } from "./page.mjs" */
import { getOrInsert } from "../celsmith/base/cache.mjs";
import { loadJson } from "../celsmith/index.mjs";
import { makeButton, getElement, makeSelect, onDrag, showError } from "./page.mjs";
import { openRoomView } from "./roomView.mjs";
import { openSceneView } from "./sceneView.mjs";
import { openSpriteView } from "./spriteView.mjs";

const indexUrl = "art/index.json";
/** With "?time=SECONDS", the page is frozen at that time, and its canvas can be saved. */
const frozenTime = new URLSearchParams(location.search).get("time");
const canvas = /** @type {HTMLCanvasElement} */ (getElement("canvas"));
const attributes = { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: frozenTime !== null };
const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2", attributes));
if (!gl) throw new Error("This page needs WebGL 2, which is unavailable or disabled in this browser.");
addEventListener("unhandledrejection", ({ reason }) => showError(reason));
canvas.addEventListener("webglcontextlost", () =>
  showError("The WebGL context was lost. Rendering resumes when the browser restores it."),
);
canvas.addEventListener("webglcontextrestored", () => showError());

const index = await loadJson(indexUrl);
const tabs = [
  { name: "Scene", label: "Look", open: openSceneView, entries: index.scene.objects.length > 0 ? index.looks : [] },
  { name: "Sprite", label: "Sprite", open: openSpriteView, entries: index.sprites },
  { name: "Room", label: "Room", open: openRoomView, entries: index.rooms },
].filter(({ entries }) => entries.length > 0);
if (tabs.length === 0) throw new Error("This export has a look, but no scene, sprite or room to show it on.");

/** @type {Map<object, Promise<View>>} */
const openViews = new Map();
/** @type {View | undefined} */
let view;
let requestCount = 0;

/** @param {typeof tabs[number]} tab */
async function showTab(tab, entryIndex = 0) {
  const request = ++requestCount;
  const entry = tab.entries[entryIndex];
  const isNew = !openViews.has(entry);
  const next = await getOrInsert(openViews, entry, () => tab.open(gl, entry, indexUrl, index));
  if (request !== requestCount) return;
  view = next;
  const names = tab.entries.map((/** @type {{name: string}} */ { name }) => name);
  getElement("controls").replaceChildren(
    ...makeSelect(tab.label, names, (selectedIndex) => showTab(tab, selectedIndex), entryIndex),
    ...(view.controls ?? []),
  );
  getElement("panel").replaceChildren(...(view.panel ?? []));
  getElement("hint").textContent = view.hint;
  tabButtons.forEach((tabButton, i) => (tabButton.ariaPressed = String(tabs[i] === tab)));
  history.replaceState(null, "", `#${tab.name.toLowerCase()}`);
  showError();
  draw(isNew ? Number(frozenTime) || 0 : 0);
}

/** @param {number} seconds */
function draw(seconds) {
  const [width, height] = [innerWidth, innerHeight].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  try {
    view?.draw(seconds);
  } catch (error) {
    view = undefined;
    showError(error);
  }
}

const tabButtons = tabs.map((tab) => makeButton(tab.name, () => showTab(tab)));
if (tabs.length > 1) getElement("tabs").append(...tabButtons);
onDrag(canvas, (point, from) => view?.onPointer?.(point, from));
canvas.addEventListener("wheel", (event) => view?.onWheel?.(event.deltaY), { passive: true });
addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || event.altKey || view?.onKey?.(event.key));

let previousTime = performance.now();
requestAnimationFrame(function tick(time) {
  requestAnimationFrame(tick);
  draw(frozenTime === null ? Math.min(Math.max(time - previousTime, 0) / 1000, 0.1) : 0);
  previousTime = time;
});
await showTab(tabs.find(({ name }) => location.hash === `#${name.toLowerCase()}`) ?? tabs[0]);
