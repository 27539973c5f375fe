// @ts-check
import { AnimatedSprite, Assets, Ticker, autoDetectRenderer } from "pixi.js";

/** Plays every animation of the pages in playback.json once. Returns each frame as drawn. */
export default async function () {
  /** @type {{pages: string[], width: number, height: number, x: number, y: number}} */
  const { pages, width, height, x, y } = await (await fetch("playback.json")).json();
  const renderer = await autoDetectRenderer({ preference: "webgl", width, height, backgroundAlpha: 0 });
  const ticker = new Ticker();

  /** @type {Record<string, {dataUrl: string}[]>} */
  const played = {};
  for (const page of pages) {
    /** @type {import("pixi.js").Spritesheet} */
    const sheet = await Assets.load({ src: `${page}.json`, data: { cachePrefix: page } });
    for (const [name, textures] of Object.entries(sheet.animations)) {
      const sprite = new AnimatedSprite({ textures, x, y, loop: false, autoUpdate: false, updateAnchor: true });
      played[name] = [];
      for (sprite.play(); sprite.playing; sprite.update(ticker)) {
        renderer.render(sprite);
        played[name].push({ dataUrl: renderer.canvas.toDataURL() });
      }
    }
  }
  return played;
}
