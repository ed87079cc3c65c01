// The coach reads the plan, and watching par never replaces the player's own game.
import { PLANS, scriptOf } from "./support/files.js";
import { expect, test } from "./support/player.js";

/** Drags a bar or a + by its left end, to a tick in a lane. */
async function dragTo(player, button, tick, lane) {
  const [{ x, y, height }, to] = [await button.boundingBox(), await player.placeOf(Number(tick), lane - 1)];
  await player.page.mouse.move(x + 5, y + height / 2);
  await player.page.mouse.down();
  await player.page.mouse.move(to.x + 5, to.y, { steps: 4 });
  await player.page.mouse.up();
}

/** Does what each hint says with the ordinary controls, until the run ends. */
async function obeyHints(player) {
  const selected = player.timeline.getByRole("button", { name: /^Job: /, pressed: true });
  const orders = [
    [/Next, wait a tick/, () => player.press("Tick")],
    [/Next, start (\w+)/, (recipe) => player.play([recipe])],
    [/Next, press \+ beside (\w+)/, (recipe) => player.plan(recipe)],
    [/Next, drag the \+ beside (\w+) to tick (\d+) at workstation (\d)/, (recipe, ...place) => dragTo(player, player.button(`Plan ${recipe}`), ...place)],
    [/Next, drag \w+ to tick (\d+) at workstation (\d)/, (...place) => dragTo(player, selected, ...place)],
    [/Next, remove/, () => player.press("Remove")],
    [/Next, play the plan/, () => player.press("Play the plan").then(() => player.result.waitFor())],
  ];
  for (let hints = 0; !(await player.result.isVisible()); hints++) {
    expect(hints, "the hints come to an end").toBeLessThan(20);
    for (let presses = 0; presses < 2; presses++) await player.press("Hint");
    await expect(player.coach).toContainText("Next, ");
    const words = await player.coach.textContent();
    const [order, obey] = orders.find(([order]) => order.test(words));
    await obey(...words.match(order).slice(1));
    await player.settle();
  }
}

test("after the coach's rewind, obeying each hint with the ordinary controls wins", async ({ player }) => {
  await player.open("#/level/last-spark");
  await player.play(["Strip", "Strike", "."]);
  await player.press("Hint");
  await player.press("Rewind to just before it");
  await obeyHints(player);
  await expect(player.result).toContainText("You win, at par");
});

test("a hint on a flawed plan says what it costs, selects the job at fault, and moves that job", async ({ player }) => {
  await player.open("#/level/one-gardener");
  await player.plan("Grow", "Scrape", "Dip", "Lantern");
  await player.press("Hint");
  await expect(player.coach).toContainText("At best this plan wins on tick 6, but you can still reach par, on tick 5.");
  await player.press("Hint");
  await expect(player.coach).toContainText("Grow delays a job that the best win needs: Scrape.");
  await expect(player.timeline.getByRole("button", { name: /^Job: (Grow|Scrape)/, pressed: true })).toHaveCount(1);
  await player.press("Hint");
  await player.press("Play this move");
  await expect(player.button("Job: ")).toHaveCount(4);
  await expect(player.button("Job: Scrape")).toHaveAccessibleName(/ticks 0 to 2, planned$/);
  await expect(player.timeline).toContainText("The plan wins");
  await obeyHints(player);
  await expect(player.result).toContainText("You win, at par");
});

async function watchPar(player) {
  for (const name of ["Show a par schedule", "Watch it on the table"]) await player.press(name);
  await expect(player.page.getByText("Watching par", { exact: true })).toBeVisible();
}

test("while par is watched after a late win, Compare still shows the player's own run", async ({ player, page }) => {
  const ownRun = () => page.getByRole("dialog").locator("h3:text('Your run') + *").ariaSnapshot();
  await player.open("#/level/waste-not");
  await player.play(scriptOf(PLANS["waste-not"].obvious));
  for (const name of ["More", "Compare with par"]) await player.press(name);
  const before = await ownRun();
  expect(before).toContain("ticks 7 to 8, done");
  await watchPar(player);
  await player.press("Par 7");
  expect(await ownRun()).toBe(before);
  await player.press("Close");
  await player.press("Stop watching");
  await expect(player.result).toContainText("on tick 8. Par is 7");
  await expect(player.result).not.toContainText("watched");
});

test("stopping a show gives the player's table back, and a win on it is recorded", async ({ player, page }) => {
  await player.open("#/level/side-by-side");
  await player.play(["Grow", "Mend", ".", "."]);
  await player.press("Par 4");
  await watchPar(player);
  await player.press("Stop watching");
  await player.isNowAt(2);
  await player.play([".", "Lantern", "."]);
  await player.follow("Levels");
  await expect(page.getByRole("link", { name: "Side by Side, won at par on tick 4" })).toBeVisible();
});
