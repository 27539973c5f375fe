// @ts-check
import * as Phaser from "phaser";

/** Plays every animation of the pages in playback.json once. Returns each frame's image and its duration in ms. */
export default async function () {
  /** @type {{pages: string[], width: number, height: number, x: number, y: number}} */
  const { pages, width, height, x, y } = await (await fetch("playback.json")).json();
  /** @type {Phaser.Scene} */
  const scene = await new Promise((resolve) => {
    class TestScene extends Phaser.Scene {
      preload() {
        for (const page of pages) this.load.aseprite(page, `${page}.png`, `${page}.json`);
      }
      create() {
        resolve(this);
      }
    }
    new Phaser.Game({ type: Phaser.WEBGL, width, height, transparent: true, pixelArt: true, scene: TestScene });
  });
  const { game } = scene;
  game.loop.stop();

  /** @type {Record<string, {dataUrl: string, duration: number}[]>} */
  const played = {};
  for (const page of pages)
    for (const { key } of scene.anims.createFromAseprite(page)) {
      const sprite = scene.add.sprite(x, y, page).play(key);
      played[key] = [];
      while (sprite.anims.isPlaying) {
        game.step(0, 0);
        const captured = { dataUrl: game.canvas.toDataURL(), duration: 0 };
        for (const { frame } = sprite; sprite.anims.isPlaying && sprite.frame === frame; ++captured.duration)
          sprite.anims.update(0, 1);
        played[key].push(captured);
      }
      sprite.destroy();
    }
  return played;
}
