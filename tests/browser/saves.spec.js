import { ON_TIME, PLANS, scriptOf, text } from "./support/files.js";
import { expect, test } from "./support/player.js";

const SAVE = text("tests/fixtures/save-format-1.json");
const RUN = "beacon-table.2/run/level/first-light";
const light = (player, name) => player.page.getByRole("link", { name });

test("a player who leaves mid-run comes back to it, with its undo history", async ({ player, otherTab }) => {
  await player.open("#/level/side-by-side");
  await player.play(["Grow", "Mend", ".", "."]);
  await player.press("Undo");
  await player.page.close();
  await otherTab.open();
  await expect(otherTab.title).toHaveText("Side by Side");
  await otherTab.press("Redo");
  await otherTab.isAtTick(2);
  for (let gestures = 0; gestures < 6; gestures++) await otherTab.press("Undo");
  await expect(otherTab.button("Gardener, on the table")).toBeVisible();
  await expect(otherTab.button("Undo")).toBeDisabled();
});

test("with storage denied the game plays from memory, and says so once", async ({ player, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await player.open();
  await expect(player.alert).toContainText("your progress will not be kept");
  await player.press("Dismiss");
  await player.play(ON_TIME);
  await player.follow("Levels");
  await expect(light(player, "First Light, won at par")).toBeVisible();
  await expect(player.alert).toHaveCount(0);
});

test("with storage full the player is told, and the export has what was not saved", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.play(ON_TIME);
  await expect(player.alert).toContainText("could not be saved");
  const { records } = JSON.parse((await player.download("Export", player.alert)).text);
  expect(records["result/level/first-light"].best).toBe(3);
  await player.fromMenu("Settings");
  await expect(page.getByRole("dialog")).toContainText("is not keeping your progress");
});

test("two tabs keep each other's wins, and the best", async ({ player, otherTab }) => {
  const { par, obvious } = PLANS["waste-not"];
  for (const tab of [player, otherTab]) await tab.open("#/level/waste-not");
  await player.play(scriptOf(par));
  await player.follow("Levels");
  await expect(otherTab.result).toContainText("You win, at par");
  await otherTab.press("Reset");
  await otherTab.play(scriptOf(obvious));
  await otherTab.open("#/level/first-light");
  await otherTab.play(ON_TIME);
  await expect(light(player, "First Light, won at par")).toBeVisible();
  await expect(light(player, "Waste Not, won at par on tick 7")).toBeVisible();
});

for (const [fault, record] of [["damaged", '{"format": 1, "eve'], ["newer version", '{"format": 9, "tape": "x"}']]) {
  test(`a record that is ${fault} is set aside untouched, and the rest loads`, async ({ player, page }) => {
    await player.open();
    await player.play(ON_TIME);
    await page.evaluate(([key, record]) => localStorage.setItem(key, record), [RUN, record]);
    await page.reload();
    await expect(player.alert).toContainText(fault);
    await player.press("Tick");
    expect(Object.values(await player.stored())).toContain(record);
    await player.follow("Levels");
    await expect(light(player, "First Light, won at par")).toBeVisible();
  });
}

test("an import merges, an export travels, and erasing asks first", async ({ player, stranger }) => {
  await player.open("#/level/two-ways-round");
  await player.play(scriptOf(PLANS["two-ways-round"].par));
  await player.fromMenu("Settings");
  await player.upload("Import", SAVE);
  await expect(player.status).toContainText("was merged");
  const exported = await player.download("Export");

  await stranger.open("#/levels");
  await stranger.fromMenu("Settings");
  await stranger.upload("Import", exported.text);
  await expect(light(stranger, /, won/)).toHaveCount(3);
  await stranger.fromMenu("Editor");
  await expect(stranger.page.getByLabel("Title")).toHaveValue("Half Made");

  const before = await player.stored();
  await player.press("Erase");
  await player.press("Keep it all");
  expect(await player.stored()).toEqual(before);
  await player.press("Erase");
  await player.press("Yes, erase everything");
  await player.isAtTick(0);
  // All that is left is what tells other tabs of the erasure.
  expect(Object.keys(await player.stored()).sort()).toEqual(["beacon-table.2/erasure", "beacon-table.2/gone"]);
});

test("a bad import names the cause and changes nothing", async ({ player }) => {
  await player.open();
  await player.fromMenu("Settings");
  const before = await player.stored();
  for (const [file, cause] of [["", "empty"], [SAVE.slice(0, 900), "broken at line"], ['{"format": 7}', "newer version"]]) {
    await player.upload("Import", file);
    await expect(player.status).toContainText(cause);
  }
  expect(await player.stored()).toEqual(before);
});

test("at 2,000 events a fresh run is offered", async ({ player, page }) => {
  await player.open();
  await player.press("Tick");
  await page.evaluate((key) => {
    const run = JSON.parse(localStorage[key]);
    while (run.events.length < 1999) run.events.push([`${String(run.events.length).padStart(21, "A")}A`, "r"]);
    localStorage[key] = JSON.stringify(run);
  }, RUN);
  await page.reload();
  await player.isAtTick(1);
  await expect(player.button("Begin a fresh run")).toHaveCount(0);
  await player.press("Tick");
  await player.press("Begin a fresh run");
  await page.reload();
  await player.isAtTick(0);
  await expect(player.button("Undo")).toBeDisabled();
});

test("what the first release stored opens whole", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-12-25T20:00");
  const records = JSON.parse(text("tests/fixtures/released/storage.json"));
  await page.addInitScript((records) => localStorage.length || Object.assign(localStorage, records), records);
  await player.open();
  await expect(player.title).toHaveText("Side by Side");
  await expect(player.button("Undo")).toBeEnabled();
  for (const [address, result] of [["level/first-light", "You win, at par"], ["level/waste-not", "on tick 8"], ["daily/2026-12-24", "on tick 6"]]) {
    await player.open(`#/${address}`);
    await expect(player.result).toContainText(result);
  }
  await player.open("#/edit");
  await expect(page.getByLabel("Title")).toHaveValue('Été "à" 灯');
  await player.open("#/levels");
  await expect(light(player, /, won/)).toHaveCount(2);
  await expect(player.alert.filter({ hasText: "set aside" })).toHaveCount(0);
});

for (const [answer, warnings] of [[false, 1], [true, 0]]) {
  test(`once there is progress the browser is asked to keep it, and ${answer ? "agrees" : "a refusal is told once"}`, async ({ player, page }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && answer;
    }, answer);
    const visitCoast = async (asked) => {
      await expect(player.title).toHaveText("The Coast");
      await expect.poll(() => page.evaluate(() => window.asked)).toBe(asked);
      await player.settle();
    };
    await player.open("#/levels");
    await visitCoast(0);
    await player.open("#/level/first-light");
    await player.play(ON_TIME);
    await player.follow("Levels");
    await visitCoast(1);
    await expect(player.button("Export", player.alert.filter({ hasText: "install the game" }))).toHaveCount(warnings);
    await page.reload();
    await visitCoast(1);
    await expect(player.alert).toHaveCount(0);
  });
}
