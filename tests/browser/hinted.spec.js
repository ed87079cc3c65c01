// A win is marked as hinted when the player had help, and never without their being told.
import { ON_TIME, PLANS, level, linkTo, scriptOf } from "./support/files.js";
import { expect, test } from "./support/player.js";

const [LATE_WIN, PAR_WIN] = [PLANS["waste-not"].obvious, PLANS["waste-not"].par].map(scriptOf);

async function winIsTold(player, script, words) {
  await player.play(script);
  await player.press("Share result");
  expect(await player.page.getByLabel("Text to share").inputValue()).toContain(words);
  await player.press("Close");
}

test("Remix warns first, and turning back costs nothing", async ({ player, page }) => {
  await player.open();
  await player.fromMenu("Remix");
  await expect(page.getByRole("dialog", { name: "Remix" })).toContainText("marked as hinted");
  await player.press("Keep playing");
  await winIsTold(player, ON_TIME, "with no hints");
});

for (const [kind, address] of Object.entries({ campaign: () => "#/level/first-light", shared: () => linkTo(level("first-light")) })) {
  test(`a remix that goes ahead is a hint: ${kind}`, async ({ player, page }) => {
    await player.open(address());
    await player.remix();
    await expect(player.region("Verdict")).toContainText("Par 3");
    await page.goBack();
    await winIsTold(player, ON_TIME, "with a hint");
  });
}

test("Remix still warns after a late win, but not after one at par", async ({ player, page }) => {
  await player.open("#/level/waste-not");
  await player.play(LATE_WIN);
  await player.fromMenu("Remix");
  await player.press("Keep playing");
  await player.press("Reset");
  await player.play(PAR_WIN);
  await player.fromMenu("Remix");
  await expect(player.region("Verdict")).toContainText("Par 7");
  await page.goBack();
  await winIsTold(player, [], "8 → 7, par, with no hints");
});

test("the help says that watching its win is a hint", async ({ player, page }) => {
  await player.open();
  await player.fromMenu("How ticks work");
  await expect(page.getByRole("dialog").getByText("Watching it counts as a hint.")).toBeVisible();
  await player.press("Watch the on-time schedule");
  await player.press("Back to your table");
  await winIsTold(player, ON_TIME, "with a hint");
});

test("hints on a shared level are remembered across reloads, for that level alone", async ({ player, page }) => {
  await player.open(linkTo(level("first-light")));
  for (let visit = 0; visit < 2; visit++) {
    await player.press("Hint");
    await page.reload();
  }
  await winIsTold(player, ON_TIME, "with 2 hints");
  await page.reload();
  await winIsTold(player, [], "with 2 hints");
  await player.open(linkTo({ ...level("first-light"), title: "Another" }));
  await expect(player.title).toHaveText("Another");
  await winIsTold(player, ON_TIME, "with no hints");
});
