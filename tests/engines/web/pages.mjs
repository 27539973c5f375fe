import { countPixels, countDifferences, expect, loadJson, runAll, waitUntil } from "./checks.mjs";
import { Page } from "./Page.mjs";

const size = [480, 270];
const brushColor = [0xf2, 0xa6, 0x5e];

export default () =>
  runAll({
    async playsStatesAndOrbits() {
      const page = await Page.open("/sample/index.html?time=0", size);
      const initial = await page.captureFrame();
      page.click("impact");
      expect(countDifferences(await page.captureFrame(), initial) > 10_000, true, "impact shows");
      page.click("Calm");
      expect(countDifferences(await page.captureFrame(), initial), 0, "calm");
      page.drag([100, 100], [200, 100]);
      expect(countDifferences(await page.captureFrame(), initial) > 10_000, true, "the orbit shows");
      page.click("Fit");
      expect(countDifferences(await page.captureFrame(), initial), 0, "fitted");
    },

    async appliesVisibleLayers() {
      const page = await Page.open("/sample/index.html?time=0#sprite", size);
      const withLayers = await page.captureFrame();
      page.click("Hairpin");
      expect(countDifferences(await page.captureFrame(), withLayers) > 0, true, "the hairpin is removed");
      page.click("Hairpin");
      expect(
        [countDifferences(await page.captureFrame(), withLayers), page.queryAll("#panel input:checked").length],
        [0, 2],
        "the two that are visible",
      );
    },

    async editsSkinAndMovesActor() {
      const page = await Page.open("/sample/index.html#sprite", size);
      const countBrushPixels = async () => countPixels(await page.captureFrame(), brushColor);
      expect(await countBrushPixels(), 0, "at first");
      page.drag([108, 20], [108, 200]);
      await waitUntil(countBrushPixels, "the stroke");
      page.click("Save");
      await waitUntil(() => page.queryAll("button:disabled").length === 0, "the saved skin");
      page.click("Reset");
      expect(await countBrushPixels(), 0, "reset");
      page.click("Load");
      await waitUntil(countBrushPixels, "the loaded skin");
      page.click("Mud");
      await waitUntil(async () => countPixels(await page.captureFrame(), [0x5c, 0x3a, 0x26]), "mud");

      await page.showTab("Room");
      const first = await page.captureFrame();
      page.drag([130, 190]);
      await waitUntil(async () => countDifferences(await page.captureFrame(), first) > 1500, "the waiter to leave");
    },

    async insertsNamesAsText() {
      const name = await loadJson("/name.json");
      const page = await Page.open("/special-characters/index.html?time=0", size);
      expect([page.getText("#notice"), page.getText("#controls button").split("|")[0]], ["", name], "the state");
      await page.showTab("Sprite");
      expect(page.getText("#panel option").split("|").includes(name), true, "the skin");
      await page.showTab("Room");
      expect(
        [page.getText("#hint").includes(name), page.queryAll("img, b").length],
        [true, 0],
        "the actor, and markup",
      );
    },

    async handlesExportWithoutSceneOrSprites() {
      const roomPage = await Page.open("/room/index.html", size);
      expect(
        [roomPage.getText("#notice"), roomPage.getText("nav"), roomPage.getText("#hint")],
        ["", "", "Click to send Waiter there"],
        "a room",
      );
      const empty = await Page.open("/empty/index.html", size);
      expect(
        empty.getText("#notice"),
        "This export has a look, but no scene, sprite or room to show it on.",
        "nothing",
      );
      empty.close();
    },
  });
