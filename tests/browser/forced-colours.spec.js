// With forced colours, a browser drops the backgrounds and shadows that draw most shapes.
import { expect, test } from "./support/player.js";

test.beforeEach(({ page }) => page.emulateMedia({ forcedColors: "active" }));

const style = (part, property, pseudo) => part.evaluate((element, [property, pseudo]) => getComputedStyle(element, pseudo)[property], [property, pseudo]);
const edge = (part) => style(part, "border");
const allDiffer = async (...parts) => expect(new Set(await Promise.all(parts.map(edge))).size).toBe(parts.length);

test("the table keeps its pips, lanes, grid and bands", async ({ player, page }) => {
  await player.open("#/level/the-harbour-bar");
  await player.plan("Paddle");
  await page.waitForLoadState("networkidle");
  const parts = {
    pips: [player.button("Plan Crush").locator("i").first(), "opacity: 0"],
    grid: [player.timeline.locator(".field"), "--grid: transparent"],
    lanes: [player.timeline.locator(".field"), "--dusk: canvas"],
    hatching: [player.timeline.getByRole("listitem").locator("i").first(), "opacity: 0"],
  };
  // A part shows if the page looks different without it.
  for (const [name, [part, erasure]] of Object.entries(parts)) {
    const before = await page.screenshot();
    await part.evaluate((element, erasure) => element.style.setProperty(...erasure.split(": ")), erasure);
    expect((await page.screenshot()).equals(before), name).toBe(false);
  }
  expect((await page.screenshot()).equals(await page.screenshot()), "nothing else changes").toBe(true);
});

test("the record has its bars, and the calendar tells its days apart", async ({ player, page }) => {
  const won = JSON.stringify({ format: 1, best: 9, hinted: false, helped: false, timely: true });
  await page.addInitScript((won) => localStorage.setItem("beacon-table/result/daily/2027-01-02", won), won);
  await page.clock.setFixedTime("2027-01-06T12:00:00Z");
  await player.open("#/daily/2027-01-03");
  await player.press("Tick");
  await player.follow("Daily");
  await player.isAtTick(0);
  await player.press("Calendar");
  await allDiffer(...[1, 2, 3, 6].map((day) => page.getByRole("link", { name: ` ${day} January` })));
  await expect(page.getByRole("cell")).toHaveCount(4);
  for (const bar of await page.getByRole("cell").all()) expect(await style(bar, "backgroundColor", "::before")).toBe(await style(bar, "color"));
});

test("the coast marks the next level and one that is half played", async ({ player, page }) => {
  await player.open("#/level/waste-not");
  await player.press("Tick");
  await player.follow("Levels");
  const link = (name) => page.getByRole("link", { name });
  await allDiffer(link("First Light"), link("Four Gateposts"));
  expect(await style(link("Waste Not").locator(".bulb"), "backgroundImage")).toContain("gradient");
});

test("the editor's picker tells its cards apart, and a tile keeps its badges", async ({ player, page }) => {
  await player.open("#/edit");
  await player.press("Add cards", player.group("Goal"));
  await allDiffer(...["Rake", "Seed", "Beacon"].map((card) => player.button(`Add ${card}`)));
  const badge = player.button("Remove Beacon", player.group("Goal")).locator(".badge");
  expect(await style(badge, "backgroundColor")).not.toBe(await style(page.getByRole("dialog"), "backgroundColor"));
  await expect(badge).toHaveCSS("background-color", /^rgb\(/);
});
