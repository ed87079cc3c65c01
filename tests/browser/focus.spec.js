// The keyboard's place on the timeline, with a slow processor.
import { expect, test } from "./support/player.js";

test.beforeEach(async ({ player, page }) => {
  await player.open("#/level/first-plan");
  await player.plan("Roll", "Grow", "Lantern");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
});

test("the focus follows a job through a move and its Undo, and Delete leaves it where a key does no harm", async ({ player, page }) => {
  await player.button("Job: Lantern").focus();
  await page.keyboard.press("ArrowDown");
  await expect(player.button("Job: Lantern, workstation 2")).toBeFocused();
  await page.keyboard.press("Control+z");
  await expect(player.button("Job: Lantern, workstation 1")).toBeFocused();
  for (const key of ["Delete", "Delete", "Enter"]) await page.keyboard.press(key);
  await expect(player.playhead).toBeFocused();
  await expect(player.playhead).toHaveAttribute("aria-valuemin", "0");
  await expect(player.button("Job: ")).toHaveCount(2);
});

test("a win takes the focus, one Tab from Try for par", async ({ player, page }) => {
  await player.button("Job: Roll").focus();
  await page.keyboard.press("g");
  await expect(player.result).toBeFocused();
  await expect(player.result.getByRole("button").or(player.result.getByRole("link"))).toHaveText(["Try for par", "Next level", "More"]);
  await page.keyboard.press("Tab");
  await expect(player.button("Try for par")).toBeFocused();
});

test("L reaches the selected job, whose focus ring differs from its selection", async ({ player, page }) => {
  const marks = (job) => player.button(`Job: ${job}`).locator(".bar").evaluate((bar) => ["outlineStyle", "boxShadow"].map((mark) => getComputedStyle(bar)[mark] !== "none"));
  await player.press("Job: Lantern");
  await player.button("Tick").focus();
  expect(await marks("Lantern")).toEqual([false, true]);
  await page.keyboard.press("l");
  await expect(player.button("Job: Lantern")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect.poll(() => marks("Lantern")).toEqual([true, false]);
});
