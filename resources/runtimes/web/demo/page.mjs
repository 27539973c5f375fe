// The page's controls. Names from the export are inserted only as text, never as markup.

/**
 * The content of one tab. Points are in canvas pixels.
 * @typedef {object} View
 * @property {(seconds: number) => void} draw Advances by `seconds`, then draws.
 * @property {string} hint
 * @property {HTMLElement[]} [controls] Shown in the bottom bar.
 * @property {HTMLElement[]} [panel]
 * @property {(point: number[], from?: number[]) => void} [onPointer] While dragging, `from` is the previous point.
 * @property {(deltaY: number) => void} [onWheel]
 * @property {(key: string) => void} [onKey]
 */

/** @param {string} id */
export const getElement = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {unknown} [error] Omit it to clear the message. */
export function showError(error = "") {
  getElement("notice").textContent = error instanceof Error ? error.message : String(error);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function makeElement(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @param {string} text @param {() => unknown} action @param {string} [title] */
export const makeButton = (text, action, title = text) =>
  makeElement("button", { title, onclick: async () => action() }, text);

/** @param {string} text @param {boolean} checked @param {(checked: boolean) => void} action */
export function makeCheckbox(text, checked, action, title = "") {
  const input = makeElement("input", { type: "checkbox", checked });
  input.onchange = () => action(input.checked);
  return makeElement("label", { title }, input, text);
}

/**
 * Returns an array with one labelled select, or an empty array if `names` has fewer than two entries.
 * @param {string} text
 * @param {string[]} names
 * @param {(index: number) => unknown} action
 */
export function makeSelect(text, names, action, selectedIndex = 0) {
  const select = makeElement("select", {}, ...names.map((name) => makeElement("option", {}, name)));
  select.selectedIndex = selectedIndex;
  select.onchange = async () => action(select.selectedIndex);
  return names.length > 1 ? [makeElement("label", {}, text, select)] : [];
}

/** @param {HTMLCanvasElement} canvas @param {NonNullable<View["onPointer"]>} onPointer */
export function onDrag(canvas, onPointer) {
  /** @type {number[] | undefined} */
  let previous;
  /** @param {PointerEvent} event */
  const handlePointer = (event) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const point = [((event.clientX - left) * canvas.width) / width, ((event.clientY - top) * canvas.height) / height];
    onPointer(point, previous);
    previous = point;
  };
  canvas.onpointerdown = (event) => {
    previous = undefined;
    if (event.button === 0) handlePointer(event);
  };
  canvas.onpointermove = (event) => (event.buttons & 1 ? previous && handlePointer(event) : (previous = undefined));
}

/**
 * Returns points at most one pixel apart, so that a fast stroke has no gaps.
 * @param {number[]} to
 * @param {number[]} from
 */
export function interpolatePoints(to, from = to) {
  const stepCount = Math.max(Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1])), 1);
  return Array.from({ length: stepCount }, (_, i) =>
    from.map((start, axis) => start + ((to[axis] - start) * (i + 1)) / stepCount),
  );
}

/**
 * Clears the canvas, and returns the size of the area that the panel and the bar do not cover.
 * @param {WebGL2RenderingContext} gl
 */
export function clearCanvas(gl, color = [0.082, 0.086, 0.102]) {
  gl.clearColor(color[0], color[1], color[2], 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  const panelWidth = getElement("panel").offsetWidth * devicePixelRatio;
  const barHeight = 40 * devicePixelRatio;
  return [gl.drawingBufferWidth - panelWidth, gl.drawingBufferHeight - barHeight];
}
