import { expect, test } from "./support/player.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.pitches = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window.pitches.push(this.frequency.value);
      start.call(this, when);
    };
  }),
);

async function cueOf(player, name) {
  await player.press(name);
  await player.page.waitForFunction(() => window.pitches.length);
  return player.page.evaluate(() => window.pitches.splice(0).join());
}

test("place, start, tick, completion, win and miss each have their own cue", async ({ player }) => {
  await player.open();
  const cues = new Set();
  for (const name of ["Lay out Grow", "Start", "Tick", "Tick", "Lay out Lantern", "Start", "Tick"]) cues.add(await cueOf(player, name));
  await player.press("Undo");
  await player.press("Undo");
  cues.add(await cueOf(player, "Tick"));
  expect(cues.size).toBe(6);
});

test("a bar's landing, the playhead's click and a forecast of par each have their own cue", async ({ player }) => {
  await player.open("#/level/side-by-side");
  await expect(player.button("Par 4")).toBeVisible();
  const [landing, click] = [await cueOf(player, "Plan Grow"), await cueOf(player, "Back to now")];
  expect(await cueOf(player, "Plan Mend"), "a landing on the same tick").toBe(landing);
  const chord = await cueOf(player, "Plan Lantern");
  await expect(player.timeline).toContainText("at par");
  expect(new Set([landing, click, chord]).size).toBe(3);
  expect(chord.split(",").length).toBeGreaterThan(landing.split(",").length);
});

test("it is silent until the player acts, and the mute is remembered", async ({ player, page }) => {
  await player.open();
  const placing = await cueOf(player, "Seed");
  await page.keyboard.press("m");
  await page.reload();
  await player.press("Tick");
  await page.keyboard.press("m");
  // Cues sound in order, so a tick's would have come before this one.
  expect(await cueOf(player, "Water")).toBe(placing);
  await page.reload();
  expect(await cueOf(player, "Jar")).toBe(placing);
});
