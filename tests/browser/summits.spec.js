// A summit's long timeline, on a phone.
import { PLANS, scriptOf } from "./support/files.js";
import { PHONE, expect, test } from "./support/player.js";

test.use(PHONE);

test("a swipe on the ruler shows the rest of a run and rewinds nothing, and Compare shows two runs whole", async ({ player, page }) => {
  await player.open("#/level/chandlers-fell");
  await player.play(scriptOf(PLANS["chandlers-fell"].par));
  const start = player.button("Rewind to tick 0");
  await expect(start).not.toBeInViewport();
  const { y } = await player.middle(player.playhead);
  await player.swipe({ x: 60, y }, { x: 300, y });
  await expect(start).toBeInViewport();
  await expect(player.result).toContainText("You win, at par");

  await player.press("Par 17");
  const charts = page.getByRole("dialog").locator(".still");
  await expect(charts).toHaveCount(2);
  expect(await charts.evaluateAll((all) => all.map((it) => it.scrollWidth - it.clientWidth))).toEqual([0, 0]);
});
