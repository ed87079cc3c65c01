import { LATE, PLANS, TOO_HARD, level, linkTo, scriptOf } from "./support/files.js";
import { holdSearches } from "./support/searches.js";
import { expect, test } from "./support/player.js";

test("a hint gives a little more at each press, and hints alone win at par", async ({ player }) => {
  await player.open();
  await player.press("Hint");
  await expect(player.coach).toContainText("Par is still in reach");
  await player.press("Hint");
  await expect(player.coach).toContainText("Next, start Grow with Gardener, Seed and Water.");
  await expect(player.status).toContainText("Next, start Grow");
  await expect(player.button("Seed")).toContainText("Next");
  await expect(player.button("Play this move")).toHaveCount(0);
  await player.followHints();
  await expect(player.result).toContainText("You win, at par");
});

test("the turning point leads back to a position that can be won", async ({ player }) => {
  await player.open();
  await player.play(LATE);
  await player.press("Show the turning point");
  await expect(player.result).toContainText("Tick 1 passed with nothing started.");
  await player.press("Rewind to just before it");
  await player.isAtTick(0);
  await player.followHints();
  await expect(player.result).toContainText("You win");
});

test("a late win has a turning point too, and only par reveals the insight", async ({ player }) => {
  const { insight, hint } = level("waste-not");
  await player.open("#/level/waste-not");
  await player.play(scriptOf(PLANS["waste-not"].obvious));
  await expect(player.result).toContainText("Par is 7");
  await expect(player.result).not.toContainText(insight);
  await player.press("More");
  await player.press("Show the turning point");
  await expect(player.result).toContainText("Dew was started on tick 0. That gave up par.");
  await expect(player.button("Job: Dew").first()).toHaveAttribute("aria-pressed", "true");
  await player.press("Rewind to just before it");
  await expect(player.button("Job: Dew").first()).toHaveAttribute("aria-pressed", "true");
  await player.press("Hint");
  await expect(player.coach).toContainText("At best this plan wins on tick 8, but you can still reach par, on tick 7.");
  await player.press("Clear the plan");
  await player.press("Hint");
  await expect(player.coach).toContainText(hint);
  await player.press("Undo");
  await player.followHints();
  await expect(player.result).toContainText(insight);
});

test("in a lost position the hint says so and offers the way back", async ({ player }) => {
  await player.open();
  await player.press("Tick");
  await expect(player.coach).toHaveCount(0);
  await player.press("Hint");
  await expect(player.coach).toContainText("A win is out of reach from here.");
  await player.press("Rewind to just before it");
  await player.isAtTick(0);
});

test("the option warns as soon as a win is out of reach", async ({ player, page }) => {
  await player.open();
  await player.fromMenu("Settings");
  await page.getByLabel("Warn me").check();
  await player.press("Close");
  await expect(player.coach).toHaveCount(0);
  await player.press("Tick");
  await expect(player.coach).toContainText("A win is out of reach from here.");
});

test("a par schedule can be compared and watched, and seeing it first counts as a hint", async ({ player, page }) => {
  await player.open("#/level/two-ways-round");
  await player.press("Par 3");
  await player.press("Show a par schedule");
  await expect(page.getByRole("dialog").getByRole("img")).toHaveCount(3);
  await player.press("Watch it on the table");
  await player.press("Back to your table");
  await player.play(scriptOf(PLANS["two-ways-round"].par));
  await player.follow("Levels");
  await expect(page.getByRole("link", { name: "Two Ways Round, won at par on tick 3, with a hint" })).toBeVisible();
});

test("a level that is too hard leaves the page live, and ends as unknown", async ({ player }) => {
  await player.open();
  const searches = await holdSearches(player);
  await player.open(linkTo(TOO_HARD));
  await player.press("Hint");
  await expect(player.coach).toContainText("Thinking…");
  await player.press("Tick");
  await player.isAtTick(1);
  await expect(player.coach).toHaveCount(0);
  await expect(player.button("Finding par")).toBeVisible();
  await searches.release();
  await expect(player.button("Par unknown")).toBeVisible({ timeout: 200_000 });
  await player.play(["Recipe 1", "."]);
  await expect(player.button("Card 30, on the table")).toBeVisible();
  expect((await player.overflow()).across).toBe(0);
});

test("a level is said to be unwinnable once that is proved", async ({ player }) => {
  await player.open(linkTo({ ...level("first-light"), deadline: 2 }));
  await expect(player.button("Cannot be won")).toBeVisible();
});
