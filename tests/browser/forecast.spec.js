// The timeline explains a plan, and keeps it exactly.
import { level, linkTo } from "./support/files.js";
import { expect, test } from "./support/player.js";

test("each card that turns has a band, whose stretches follow the plan", async ({ player, page }) => {
  const stretches = (card) => page.getByRole("list", { name: `${card}, as it turns` }).getByRole("listitem");
  await player.open("#/level/the-harbour-bar");
  await expect(stretches("Far Sail")).toContainText(["Far Sail, ticks 0 to 3", "Boat, ticks 3 to 5", "Far Sail, ticks 5 to 8"]);
  await expect(stretches("Low Tide")).toContainText(["Low Tide, ticks 0 to 3", "High Tide, ticks 3 to 6"]);
  await player.plan("Paddle");
  await expect(stretches("Low Tide")).toContainText(["Low Tide, ticks 0 to 5, at work from 0 to 2", "High Tide, ticks 5 to 8"]);
});

test("a gap says what its job waits for: a card, a worker, a window or a hold", async ({ player, page }) => {
  const gap = (name) => expect(player.timeline.getByRole("img", { name })).toBeVisible();
  await player.open("#/level/side-by-side");
  await player.plan("Grow", "Mend", "Lantern");
  await player.drag("Job: Lantern", await player.placeOf(3.5, 0));
  await gap("Lantern waits until tick 3 for the Jar");
  await player.press("Job: Lantern");
  await page.keyboard.press("ArrowRight");
  await gap("Lantern is held until tick 4");

  await player.open("#/level/one-gardener");
  await player.plan("Grow", "Scrape");
  await player.drag("Job: Scrape", await player.placeOf(1, 1));
  await gap("Scrape waits until tick 2 for the Gardener");

  await player.open("#/level/the-harbour-bar");
  await player.plan("Paddle", "Fill", "Launch");
  await gap("Launch waits until tick 13 for the Boat and High Tide");
});

test("a job that would be stuck at the end of the lane takes an idle gap", async ({ player }) => {
  await player.open("#/level/the-harbour-bar");
  await player.plan("Paddle", "Fill", "Launch", "Crush");
  await expect(player.button("Job: Crush")).toHaveAccessibleName("Job: Crush, ticks 3 to 5, planned");
  await expect(player.button("Job: Launch")).toHaveAccessibleName("Job: Launch, ticks 13 to 14, planned");
  await player.plan("Crush");
  await expect(player.timeline).toContainText("Crush is stuck: another Crush uses up the Seed");
});

test("a medal shows the tick on which the plan makes it", async ({ player, page }) => {
  const medals = page.getByRole("list", { name: "Goal" }).getByRole("listitem");
  await player.open("#/level/first-plan");
  await player.plan("Roll");
  await expect(medals.locator(".due")).toHaveText(["1"]);
  await player.plan("Grow", "Lantern");
  await expect(medals.locator(".due")).toHaveText(["1", "4"]);
  await player.press("Back to now");
  await expect(medals).toContainText(["Candle, not made, planned for tick 1", "Beacon, not made, planned for tick 4"]);
});

test("a + says whether its job would start, and hover or focus shows where", async ({ player, page }) => {
  const ghost = player.timeline.getByRole("img", { name: "if it is planned" });
  await player.open("#/level/side-by-side");
  await expect(player.button("Plan Lantern")).toHaveAccessibleDescription(/It would not start/);
  await player.plan("Grow");
  await expect(ghost).toHaveCount(0);
  await player.button("Plan Mend").hover();
  await expect(ghost).toHaveAccessibleName("Mend, workstation 2, ticks 0 to 3, if it is planned");
  const promised = await ghost.boundingBox();
  await player.plan("Mend");
  expect(await player.button("Job: Mend").boundingBox()).toEqual(promised);
  await expect(player.button("Plan Lantern")).toHaveAccessibleDescription(/It would start on tick 3/);
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  await expect(ghost).toHaveAccessibleName(/^Lantern, .*ticks 3 to 4/);
});

test("a selected job shows which copy it takes, and keeps another that it is given", async ({ player, page }) => {
  const [oldest, freshest] = [player.button("Use the Torch with 1 tick left"), player.button("Use the Torch with 3 ticks left")];
  await player.open("#/level/two-torches");
  await player.plan("Seal", "Seal");
  await player.drag("Job: Seal, workstation 2", await player.placeOf(3, 0));
  await player.press("Job: Seal, workstation 1, ticks 2 to 4");
  await expect(oldest).toHaveAttribute("aria-pressed", "true");
  await freshest.click();
  await expect(player.button("Torch, on the table, 3 ticks left")).toHaveAccessibleDescription(/The selected job takes it/);
  await player.plan("Pour");
  await expect(player.button("Job: Pour")).toHaveAccessibleName(/ticks 3 to 6, planned$/);
  await player.settle();
  await page.reload();
  await player.press("Job: Seal, workstation 1, ticks 2 to 4");
  await expect(freshest).toHaveAttribute("aria-pressed", "true");
});

test("Try again keeps the plan", async ({ player }) => {
  await player.open("#/level/side-by-side");
  await player.play([".", ".", "Grow", "Mend", ".", ".", "."]);
  await expect(player.result).toContainText("Missed deadline");
  await player.press("Try again");
  await player.isNowAt(0);
  expect(await player.schedule()).toEqual(["Grow, workstation 1, ticks 2 to 4", "Mend, workstation 2, ticks 2 to 5"]);
});

const FRESHER = {
  format: 2,
  title: "Fresher",
  table: ["Bud", "Seed"],
  recipes: [
    { name: "Sow", consumes: ["Seed"], creates: ["Bud", "Jar"], ticks: 3 },
    { name: "Pick", consumes: ["Bud", "Jar"], creates: ["Oil"], ticks: 2 },
  ],
  goal: ["Flower", "Oil"],
  deadline: 6,
  cards: [{ name: "Bud", lasts: 5, becomes: "Flower" }],
};
const ONE_TORCH = { before: ["Seal", ".", "."], byHand: ["Torch, on the table, 3 ticks left", "Shards", "Start Seal"] };
const REWIND = ["More", "See the table", "Rewind to tick 0"];
const WINS = {
  "a rewind in Two Torches": { file: level("two-torches"), ...ONE_TORCH, after: ["Lantern", ".", "Pour", ".", "Lantern", ".", ".", "Light", "."], back: REWIND, wins: 7 },
  "Try for par in Two Torches": { file: level("two-torches"), ...ONE_TORCH, after: ["Lantern", ".", "Pour", ".", "Lantern", ".", ".", ".", "Light", "."], back: ["Try for par"], wins: 8 },
  "a rewind where the oldest would miss": { file: FRESHER, before: ["Sow", ".", ".", "."], byHand: ["Bud, on the table, 5 ticks left", "Jar", "Start Pick"], after: [".", "."], back: REWIND, wins: 5 },
};
for (const [way, { file, before, byHand, after, back, wins }] of Object.entries(WINS)) {
  test(`a win with a fresher copy comes back as the same schedule: ${way}`, async ({ player }) => {
    await player.open(linkTo(file));
    await player.play(before);
    for (const name of byHand) await player.press(name);
    await player.play(after);
    await expect(player.result).toContainText(`on tick ${wins}.`);
    const played = await player.schedule();
    for (const name of back) await player.press(name);
    await expect(player.timeline).toContainText(`The plan wins on tick ${wins}`);
    expect(await player.schedule()).toEqual(played);
  });
}
