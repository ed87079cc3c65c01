// The whole puzzle is in view at once, in every campaign level and daily.
import { PLANS, daysOf, level, scriptOf } from "./support/files.js";
import { DESKTOP, PHONE, SIDEWAYS, expect, test } from "./support/player.js";
import { layoutFaults } from "./support/screen.js";

const SCREENS = [DESKTOP, PHONE, SIDEWAYS].map(({ viewport }) => viewport);
const sizeOf = ({ width, height }) => `${width} by ${height}`;

for (const viewport of SCREENS) {
  test(`every campaign level fits ${sizeOf(viewport)}, at each tick on the way to par`, async ({ player, page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    for (const [id, { par }] of Object.entries(PLANS)) {
      const { title, recipes } = level(id);
      await player.open(`#/level/${id}`);
      await expect(player.title).toHaveText(title);
      const faults = new Set(await page.evaluate(layoutFaults));
      for (const step of scriptOf(par)) {
        if (step === ".") for (const fault of await page.evaluate(layoutFaults)) faults.add(fault);
        await page.keyboard.type(step === "." ? "t" : `${recipes.findIndex(({ name }) => name === step) + 1}s`);
      }
      await expect(player.result, id).toContainText("You win, at par");
      expect.soft([...faults], id).toEqual([]);
    }
  });

  test(`every daily of a year fits ${sizeOf(viewport)}`, async ({ player, page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await page.clock.setFixedTime("2028-01-01T12:00");
    await player.open();
    for (const day of daysOf("2027")) {
      const faults = await page.evaluate(`(${openLevel})("#/daily/${day}").then(${layoutFaults})`);
      expect.soft(faults, day).toEqual([]);
    }
  });
}

/** In the page: goes to an address, and waits for its table. */
async function openLevel(address) {
  const table = () => document.querySelector("[aria-label=Table]");
  const last = table();
  location.hash = address;
  while ([null, last].includes(table())) await new Promise((later) => setTimeout(later));
}
