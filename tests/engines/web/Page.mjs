import { readCanvas, waitUntil } from "./checks.mjs";

/** An export's index.html, in an iframe. */
export class Page {
  #frame;

  /** @param {string} url @param {number[]} size */
  static async open(url, [width, height]) {
    const frame = Object.assign(document.createElement("iframe"), { src: url, width, height });
    document.body.replaceChildren(frame);
    await new Promise((resolve) => (frame.onload = resolve));
    const page = new Page(frame);
    await waitUntil(() => page.getText("#hint") !== "Loading…", url);
    return page;
  }

  /** @param {HTMLIFrameElement} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /** @param {string} selector @returns {HTMLElement[]} */
  queryAll(selector) {
    return /** @type {HTMLElement[]} */ ([...(this.#frame.contentDocument?.querySelectorAll(selector) ?? [])]);
  }

  /** @param {string} selector */
  getText(selector) {
    return this.queryAll(selector)
      .map((element) => element.textContent)
      .join("|");
  }

  /** @param {string} text The text of a button or a label. */
  click(text) {
    const match = this.queryAll("button, label").find((element) => element.textContent === text);
    if (!match) throw new Error(`the page has no "${text}"`);
    match.click();
  }

  /** @param {string} name */
  async showTab(name) {
    this.click(name);
    await waitUntil(() => this.getText("nav [aria-pressed=true]") === name, name);
  }

  /** @param {number[][]} points */
  drag(...points) {
    points.forEach(([clientX, clientY], i) =>
      this.queryAll("#canvas")[0].dispatchEvent(
        new PointerEvent(i > 0 ? "pointermove" : "pointerdown", { clientX, clientY, buttons: 1 }),
      ),
    );
  }

  /**
   * The page's animation frame callback was requested first, so it has drawn when this one runs.
   * @returns {Promise<ReturnType<typeof readCanvas>>}
   */
  captureFrame() {
    const gl = /** @type {WebGL2RenderingContext} */ (
      /** @type {HTMLCanvasElement} */ (this.queryAll("#canvas")[0]).getContext("webgl2")
    );
    return new Promise((resolve) => this.#frame.contentWindow?.requestAnimationFrame(() => resolve(readCanvas(gl))));
  }

  close() {
    this.#frame.remove();
  }
}
