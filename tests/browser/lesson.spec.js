// How a player first meets the plan: in its lesson, or by three pointers on any other level.
import { ON_TIME, level, linkTo } from "./support/files.js";
import { PHONE, expect, test } from "./support/player.js";

const says = (player, words) => expect(player.page.getByText(words)).toBeInViewport({ ratio: 1 });
const PLUS = "Press + beside a recipe to plan it.";
const link = () => linkTo(level("side-by-side"));

async function hasNoPointers(player) {
  await expect(player.page.locator("[data-card]").first()).toBeVisible();
  await expect(player.page.getByText(PLUS).or(player.button("Got it"))).toHaveCount(0);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the lesson follows First Light, and doing what it says wins at par", async ({ player }) => {
    await player.open();
    await player.play(ON_TIME);
    await player.follow("Next level");
    await says(player, PLUS);
    await expect(player.button("Got it")).toHaveCount(0);
    await player.plan("Roll");
    await says(player, "The table follows your plan: this is tick 1.");
    await player.plan("Grow", "Lantern");
    await says(player, "Drag the first bar to the other lane.");
    await player.swipe(await player.centre(player.button("Job: Roll")), await player.placeOf(0.5, 1));
    await says(player, "That is par. Press Play");
    await player.button("Play the plan").tap();
    await expect(player.result).toContainText("You win, at par");
  });
});

for (const [first, address] of [["daily", () => "#/daily"], ["link", link]]) {
  test(`a first ${first} has pointers, which are dismissed once and for all`, async ({ player, page }) => {
    await player.open(address());
    await says(player, PLUS);
    await player.press("Got it");
    await hasNoPointers(player);
    await page.reload();
    await hasNoPointers(player);
    await player.open("#/level/last-light");
    await expect(player.title).toHaveText("Last Light");
    await hasNoPointers(player);
  });
}

test("the pointers are +, the bars and Play, and do not return once a plan is played", async ({ player, page }) => {
  await player.open(link());
  await says(player, PLUS);
  await player.plan("Grow");
  await says(player, "drag a bar to move one.");
  await player.drag("Job: Grow", await player.placeOf(1, 1));
  await says(player, "until the plan wins, then press Play.");
  await player.press("Play the plan");
  await player.isNowAt(2);
  await page.reload();
  await hasNoPointers(player);
});

test("a player with a win sees no pointers", async ({ player }) => {
  await player.open();
  await player.play(ON_TIME);
  await player.follow("Daily");
  await expect(player.playhead).toBeVisible();
  await hasNoPointers(player);
});
