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
    await player.open("#/level/first-light");
    for (const [id, { par }] of Object.entries(PLANS).reverse()) {
      const number = (recipe) => level(id).recipes.findIndex(({ name }) => name === recipe) + 1;
      const keys = scriptOf(par).map((step) => (step === "." ? "t" : `${number(step)}s`)).join("");
      const faults = await page.evaluate(`(${openLevel})("#/level/${id}").then(() => (${playChecking})("${keys}", ${layoutFaults}))`);
      await expect.soft(player.result, id).toContainText("You win, at par");
      expect.soft(faults, id).toEqual([]);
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
  document.activeElement.blur();
  location.hash = address;
  // The focus moves to the title once the page is listening.
  while ([null, last].includes(table()) || !document.activeElement.matches("h1")) await new Promise((later) => setTimeout(later));
}

/** In the page: presses keys, and checks at the opening and before each tick. */
async function playChecking(keys, check) {
  const faults = check();
  for (const key of keys) {
    if (key === "t") faults.push(...(await new Promise((later) => setTimeout(later)).then(check)));
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }
  return [...new Set(faults)];
}
