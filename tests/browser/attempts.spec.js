// What a level keeps beside its table.
import { PLANS, scriptOf } from "./support/files.js";
import { DESKTOP, PHONE, expect, test } from "./support/player.js";

const { par, obvious } = PLANS["waste-not"];
const listed = (player) => player.button("Open ", player.page.getByRole("dialog", { name: "Attempts" }));

async function areListed(player, names) {
  await expect(listed(player)).toHaveCount(names.length);
  for (const [index, name] of names.entries()) await expect(listed(player).nth(index)).toHaveAccessibleName(name);
}

for (const [size, device] of Object.entries({ DESKTOP, PHONE })) {
  test.describe(size, () => {
    test.use(device);
    const showAttempts = (player) => (device.isMobile ? player.fromMenu("Attempts") : player.press("Attempts"));

    test("a plan is kept, opened as one gesture, deleted and brought back", async ({ player, page }) => {
      await player.open("#/level/waste-not");
      await player.plan("Dew", "Grow", "Lantern", "Crush", "Fill");
      const first = await player.schedule();
      await showAttempts(player);
      await player.press("Keep");
      await player.press("Close");
      await player.press("Reset");
      await player.play(["Crush", "."]);
      const second = await player.schedule();

      await page.reload();
      await showAttempts(player);
      await areListed(player, ["Open Kept 1: would win on tick 8, 1 over par"]);
      await player.press("Open Kept 1");
      expect(await player.schedule()).toEqual(first);
      await player.press("Undo");
      expect(await player.schedule()).toEqual(second);

      await showAttempts(player);
      await player.press("Delete Kept 1");
      await areListed(player, []);
      await player.press("Bring back Kept 1");
      await expect(listed(player)).toHaveCount(1);
    });
  });
}

test("each deleted attempt can be brought back, and the others keep their names", async ({ player }) => {
  await player.open("#/level/waste-not");
  for (const recipe of ["Dew", "Grow", "Lantern"]) {
    await player.plan(recipe);
    await player.press("Attempts");
    await player.press("Keep");
    await player.press("Close");
  }
  await player.press("Attempts");
  for (const name of ["Delete Kept 1", "Delete Kept 2", "Bring back Kept 1"]) await player.press(name);
  await areListed(player, ["Open Kept 3: unfinished (on the table)", "Open Kept 1: unfinished"]);
  await player.press("Open Kept 1");
  expect(await player.schedule()).toEqual(["Dew, ticks 0 to 2"]);
});

test("opening the panel ends a show, so that Keep keeps what is in view", async ({ player }) => {
  await player.open("#/level/waste-not");
  await player.play(["Dew", "."]);
  for (const name of ["Par 7", "Show a par schedule", "Watch it on the table"]) await player.press(name);
  await expect(player.button("Back to your table")).toBeVisible();
  await player.press("Attempts");
  await player.isAtTick(1);
});

test("the best win outlasts a worse one and a Reset, and cannot be deleted", async ({ player, page }) => {
  await player.open("#/level/waste-not");
  for (const plan of [par, obvious]) {
    await player.play(scriptOf(plan));
    await player.press("Reset");
  }
  await page.reload();
  await player.press("Attempts");
  await areListed(player, ["Open Best win: won on tick 7, at par"]);
  await expect(player.button("Delete")).toHaveCount(0);
  await player.press("Open Best win");
  await expect(player.result).toContainText("You win, at par");
});

test("an import leaves the table, however long the file's run, and names the level", async ({ player, stranger }) => {
  for (const tab of [player, stranger]) await tab.open("#/level/waste-not");
  await stranger.play(scriptOf(obvious).slice(0, -1));
  await stranger.fromMenu("Settings");
  const file = await stranger.download("Export");

  await player.play(["Crush", "."]);
  await player.fromMenu("Settings");
  await player.upload("Import", file.text);
  await expect(player.status).toContainText("Attempts has more, in: Waste Not");
  await player.press("Close");
  await player.isAtTick(1);
  await player.press("Attempts");
  await player.press("Open Set aside 1");
  await player.isAtTick(7);
});

test("a tab that missed another's move keeps its table, and the other is an attempt", async ({ player, otherTab }) => {
  await otherTab.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const tab of [otherTab, player]) await tab.open("#/level/waste-not");
  await player.play(["Crush", "."]);
  await otherTab.play(["Dew", ".", "."]);
  await otherTab.isAtTick(2);
  await player.isAtTick(1);
  await otherTab.press("Attempts");
  await areListed(otherTab, ["Open Set aside 1: unfinished, on tick 1"]);
});
