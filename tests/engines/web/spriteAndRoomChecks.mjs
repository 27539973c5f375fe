import {
  artUrl,
  createContext,
  countPixels,
  countDifferences,
  expect,
  expectError,
  loadJson,
  loadPixels,
  Mud,
  getPixelAt,
  putFile,
  Room,
  readCanvas,
  Skin,
  Sprite,
} from "./checks.mjs";

const gl = createContext(320, 200);
const green = [1, 255, 2];

async function loadSampleSprite() {
  return Sprite.load(artUrl + "sprites/Wren.lookup.json", await Skin.load(artUrl + "sprites/Wren.skin.Winter.png"));
}

/** @param {Sprite | Room} drawable @param {object} placement */
function render(drawable, placement = { x: 40, y: 60 }) {
  gl.clear(gl.COLOR_BUFFER_BIT);
  drawable.draw(gl, placement);
  return readCanvas(gl);
}

export default {
  async paintAtChangesTexelInAllFrames() {
    const sprite = await loadSampleSprite();
    const placement = { x: 100, y: 150, scale: 3, mirrored: true };
    const before = render(sprite, placement);
    expect(sprite.paintAt(0, 0, green, placement), false, "outside the sprite");
    expect(sprite.paintAt(103, 110, green, { ...placement, layer: "marks" }), true, "inside the sprite");
    expect(getPixelAt(render(sprite, placement), 103, 110), [...green, 255], "the painted pixel");
    const first = sprite.frame;
    sprite.advance(first.duration / 1000);
    expect([sprite.frame !== first, countPixels(render(sprite), green) > 0], [true, true], "the next frame");
    sprite.time = 0;
    sprite.skin?.setLayer("marks");
    expect(countDifferences(render(sprite, placement), before), 0, "without the layer");
    await expectError(() => sprite.play("fly"), /no animation "fly". Available animations: run_right/);
  },

  async trimmedFrameKeepsPositionAndOneShotEnds() {
    const sprite = await loadSampleSprite();
    sprite.play("idle_front");
    const untrimmed = render(sprite);
    const json = await loadJson(artUrl + "sprites/Wren.lookup.json");
    const frame = json.frames[24];
    const trimmed = { x: 1, y: 1, w: frame.frame.w - 1, h: frame.frame.h - 1 };
    Object.assign(frame, { frame: { ...trimmed, x: frame.frame.x + 1 }, spriteSourceSize: trimmed });
    json.meta.frameTags[4].repeat = "1";
    await putFile(artUrl + "sprites/trimmed.json", JSON.stringify(json));
    const trimmedSprite = await Sprite.load(artUrl + "sprites/trimmed.json", sprite.skin);
    trimmedSprite.play("idle_front");
    expect(countDifferences(render(trimmedSprite), untrimmed), 0, "the trimmed frame");
    trimmedSprite.advance(60);
    expect([trimmedSprite.ended, trimmedSprite.frame.area[0]], [true, json.frames[27].frame.x], "the end");
  },

  async mudIsAddedAndRemovedByHeight() {
    const sprite = await loadSampleSprite();
    const clean = render(sprite);
    const mud = new Mud(sprite, { color: "#01ff02", amount: 1, height: 8 });
    mud.splash(1, () => 0);
    const muddy = render(sprite);
    expect(countDifferences({ ...muddy, height: 38 }, clean), 0, "the head");
    const mudCount = countPixels(muddy, green);
    mud.wash(0.05);
    const remainingCount = countPixels(render(sprite), green);
    expect(
      remainingCount > 0 && remainingCount < mudCount,
      true,
      `after a partial wash, ${remainingCount} of ${mudCount} mud pixels`,
    );
    mud.wash();
    expect(countDifferences(render(sprite), clean), 0, "washed");
  },

  async savedSkinRoundTripsExactly() {
    const skin = await Skin.load(artUrl + "sprites/Wren.skin.Knight.png");
    skin.paint(0, 0, [201, 13, 77, 3]);
    skin.paint(1, 0, "#123456", "paint");
    skin.paint(-1, 999, "#123456");
    const expected = { ...skin.pixels };
    skin.setMud(1, 0, "#000");
    const { pixels } = await Skin.load(await skin.save());
    expect(countDifferences(pixels, expected), 0, "the loaded skin");
    expect(
      [getPixelAt(pixels, 0, 0), getPixelAt(pixels, 1, 0)],
      [
        [201, 13, 77, 3],
        [18, 52, 86, 255],
      ],
      "its texels",
    );
    await expectError(() => Skin.load(artUrl + "Dining-room.background.png"), /at most 256x256/);
    await expectError(async () => Skin.load((await skin.save()).slice(0, 202)), /truncated/);
  },

  async decodesAllPngFormats() {
    for (const name of await loadJson("/png-names.json"))
      expect(countDifferences(await loadPixels(`/${name}.png`), await loadPixels(`/${name}.rgba.png`)), 0, name);
  },

  async depthMaskUses16Bits() {
    const parts = [{ image: "mask16.png", pivot: [0, 0] }];
    const actors = [{ position: [0, 0], depth: 40001, scale: 1, parts }];
    const json = {
      format: "celsmith.room",
      version: 1,
      background: "red.png",
      depthMask: "mask16.png",
      scaleMap: "mask16.png",
      actors,
    };
    await putFile("/gray16.room.json", JSON.stringify(json));
    const room = await Room.load("/gray16.room.json");
    const image = render(room, {});
    expect(
      [getPixelAt(image, 0, 0), getPixelAt(image, 1, 0)],
      [
        [255, 0, 0, 255],
        [156, 156, 156, 255],
      ],
      "40000 and 40001",
    );
    expect(room.scaleAt([1, 0]), 40.001, "the scale");
  },

  async loadsAllSheetPages() {
    const json = await loadJson(artUrl + "sprites/Wren.lookup.json");
    const images = [json.meta.image, "Wren.skin.Winter.png"];
    const pages = images.map((image, index) => ({ image, json: `page${index}.json` }));
    const frames = { 0: { frame: { x: 0, y: 0, w: 8, h: 8 } } };
    for (const { image, json: name } of pages)
      await putFile(
        artUrl + "sprites/" + name,
        JSON.stringify({ frames, animations: { [name]: ["0"] }, meta: { image, pages } }),
      );
    const sprite = await Sprite.load(artUrl + "sprites/page0.json");
    for (const { image, json: name } of pages) {
      sprite.play(name);
      expect(countDifferences(sprite.quad.image, await loadPixels(artUrl + "sprites/" + image)), 0, name);
    }
  },

  async actorStaysInWalkableArea() {
    const room = await Room.load(artUrl + "Dining-room.room.json");
    const waiter = room.actors[1];
    const initial = render(room, {});
    room.advance(0.5);
    expect(countDifferences(render(room, {}), initial) > 0, true, "the guest animates");
    expect(
      [waiter.position, [5, 5], [-1, 170]].map((position) => room.isWalkable(position)),
      [true, false, false],
      "walkable",
    );
    const [start, standing] = [waiter.position, render(room, {})];
    room.walk(waiter, [-1, 0], 0.01);
    expect((start[0] - waiter.position[0]).toFixed(6), (0.64 * room.scaleAt(start)).toFixed(6), "the step");
    waiter.position = start;
    expect(countDifferences(render(room, {}), standing) > 100, true, "the walk animation");
    room.walk(waiter, [0, -1], 60);
    expect([room.isWalkable(waiter.position), room.walk(waiter, [0, -1], 1)], [true, false], "at a wall");
    const sprite = await loadSampleSprite();
    sprite.paintAt(0, -14, green);
    room.addSprite(sprite, start).scale = 1;
    expect(getPixelAt(render(room, {}), start[0], start[1] - 14), [...green, 255], "a sprite in it");
  },
};
