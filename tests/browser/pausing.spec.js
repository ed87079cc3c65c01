// Any press pauses a plan that is playing.
import { expect, test } from "./support/player.js";

/** In the page: intervals run only when `step` is called. */
function stepByHand() {
  const [intervals, clear] = [new Map(), window.clearInterval];
  window.setInterval = (task) => {
    const id = setTimeout(() => {});
    intervals.set(id, task);
    return id;
  };
  window.clearInterval = (id) => intervals.delete(id) || clear(id);
  window.step = () => [...intervals.values()].forEach((task) => task());
}

const PRESSES = {
  "grabbing a bar": async (player) => player.carry("Job: Lantern", await player.placeOf(3.5, 1)),
  "opening Help": (player) => player.fromMenu("How ticks work"),
  "a key": (player) => player.page.keyboard.press("?"),
  Pause: (player) => player.press("Pause"),
};
for (const [press, interrupt] of Object.entries(PRESSES)) {
  test(`${press} pauses the plan`, async ({ player, page }) => {
    const step = () => page.evaluate(() => window.step()).then(() => player.settle());
    await page.addInitScript(stepByHand);
    await player.open("#/level/side-by-side");
    await player.plan("Grow", "Mend", "Lantern");
    await player.press("Play the plan");
    await step();
    await player.isNowAt(1);
    await interrupt(player);
    await expect(player.button("Play the plan")).toBeVisible();
    await step();
    await expect(player.playhead).toHaveAttribute("aria-valuemin", "1");
  });
}
