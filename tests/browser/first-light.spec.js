import { LATE, ON_TIME } from "./support/files.js";
import { PHONE, expect, test } from "./support/player.js";

const names = (region) => region.getByRole("button").evaluateAll((cards) => cards.map((card) => card.firstChild.textContent));
const OPENING = ["Gardener", "Seed", "Water", "Jar"].map((card) => `${card}, on the table`);

test.use({ reducedMotion: "no-preference" });
test.beforeEach(({ player }) => player.open());

async function stackAndStart(player, cards, recipe) {
  for (const card of cards) await player.drag(card, player.group("Workstation"));
  await player.press(`Start ${recipe}`.trim());
}

test("by dragging, the on-time schedule wins, and after Reset the late one misses", async ({ player, page }) => {
  const grow = page.getByRole("progressbar", { name: "Grow" });
  await stackAndStart(player, ["Gardener", "Seed", "Water"], "Grow");
  await player.press("Tick");
  await expect(grow).toContainText("1 of 2");
  await player.press("Tick");
  const [gardener, flower] = [player.button("Gardener, on the table"), player.button("Flower, on the table")];
  await expect(gardener).toContainText("Released");
  await expect(flower).toContainText("New");
  expect(Math.abs((await player.centre(gardener)).x - (await player.centre(flower)).x)).toBeGreaterThan((await flower.boundingBox()).width);
  await stackAndStart(player, ["Flower", "Jar"], "Lantern");
  await player.press("Tick");
  await expect(player.result).toContainText("You win");
  await player.isAtTick(3);

  await player.press("Reset");
  await player.isAtTick(0);
  expect(await names(player.region("Table"))).toEqual(OPENING);
  await expect(player.group("Workstation").getByRole("button")).toHaveText(["Start"]);
  await expect(player.group("Workstation")).not.toHaveAttribute("aria-owns");

  await player.press("Tick");
  await stackAndStart(player, ["Water", "Gardener", "Seed"], "Grow");
  await player.press("Tick");
  await player.isAtTick(2);
  await expect(grow).toContainText("1 of 2");
  await player.press("Tick");
  await expect(player.result).toContainText("Missed deadline");
  await expect(player.result).toContainText("The Flower is there, but the Beacon is not.");
  await expect(flower).toBeInViewport({ ratio: 1 });
});

test("an incomplete stack is rejected and nothing moves", async ({ player }) => {
  await stackAndStart(player, ["Gardener", "Seed"], "");
  await expect(player.status).toHaveText("Grow also needs Water.");
  await player.drag("Seed, in the workstation", player.region("Table"));
  await expect(player.button("Seed, on the table")).toBeVisible();
  await expect(player.button("Gardener, in the workstation")).toBeVisible();
});

test("a reserved card will not be dragged, and says why", async ({ player }) => {
  await player.play(["Grow"]);
  await player.drag("Seed", player.region("Table"));
  await expect(player.status).toHaveText("Seed is reserved by Grow until tick 2, so it cannot move.");
  await expect(player.button("Seed, reserved by Grow")).toBeVisible();
});

test("an unstarted stack is plain beside Tick, which still works", async ({ player }) => {
  await player.press("Lay out Grow");
  await expect(player.button("Tick")).toHaveAccessibleDescription("Grow is not started.");
  await player.press("Tick");
  await player.isAtTick(1);
});

test("a repeated start or tick is ignored", async ({ player, page }) => {
  await player.play(["Grow", "."]);
  await player.fromMenu("How ticks work");
  await page.getByText("Technical details").click();
  const log = page.getByRole("list", { name: "Event log" }).getByRole("listitem");
  await player.press("Send again", log.first());
  await player.press("Send again", log.filter({ hasText: "start" }));
  await expect(log).toHaveText([/^start.*duplicate/, /^tick.*duplicate/, /^tick.*applied/, /^start.*applied/, /^place.*applied/]);
  await expect(player.status).toContainText("Ignored as a duplicate");
  await player.isAtTick(1);
});

test("both schedules replay on the table, and a watched win is not recorded", async ({ player, page }) => {
  for (const [schedule, ending] of [["late", "Missed deadline"], ["on-time", "You only watched"]]) {
    await player.fromMenu("How ticks work");
    await player.press(`Watch the ${schedule} schedule`);
    await expect(player.result).toContainText(ending);
  }
  await player.follow("Levels");
  await expect(page.getByRole("link", { name: "First Light, not won yet" })).toBeVisible();
});

test("a past tick rewinds, and Undo brings back a Reset", async ({ player }) => {
  await player.play(LATE);
  await player.press("Rewind to tick 2");
  await player.isAtTick(2);
  await player.press("Reset");
  await player.press("Undo");
  await player.isAtTick(2);
  await expect(player.button("Seed, reserved by Grow")).toBeVisible();
  await player.press("Redo");
  await player.isAtTick(0);
});

test("it can be won with Tab and Enter alone", async ({ player }) => {
  for (const name of ["Gardener", "Seed", "Water", "Start", "Tick", "Tick", "Flower", "Jar", "Start", "Tick"]) await player.tabTo(name);
  await expect(player.result).toContainText("You win");
});

test("one button begins with each reserved word, and there is one status", async ({ player }) => {
  await player.play(ON_TIME.slice(0, 3));
  await player.fromMenu("How ticks work");
  for (const word of ["Start", "Tick", "Reset", "Undo", "Redo", "Hint", "Gardener", "Flower", "Jar"]) await expect(player.button(word)).toHaveCount(1);
  await expect(player.status).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("it can be won by swipes and taps", async ({ player }) => {
    for (const card of ["Gardener", "Seed", "Water"]) {
      await player.swipe(await player.centre(player.button(card)), await player.middle(player.group("Workstation")));
      await expect(player.button(`${card}, in the workstation`)).toBeVisible();
    }
    for (const name of ["Start", "Tick", "Tick", "Flower", "Jar", "Start", "Tick"]) await player.button(name).tap();
    await expect(player.result.getByText("You win")).toBeInViewport();
  });
});
