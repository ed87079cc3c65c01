import { ON_TIME, PLANS, scriptOf, text } from "./support/files.js";
import { expect, test } from "./support/player.js";

const SAVE = text("tests/fixtures/save-format-1.json");
const TABLE = "beacon.3/table/level/first-light";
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

test("a move or an edit is saved, however soon after its page appears", async ({ player, page }) => {
  const atOnce = (name) =>
    new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        const button = [...document.querySelectorAll("button")].find((it) => (it.ariaLabel ?? it.textContent).startsWith(name));
        if (!button) return;
        watcher.disconnect();
        button.click();
        resolve();
      });
      watcher.observe(document.body, { childList: true, subtree: true });
    });
  await player.open("#/levels");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 8 });
  for (const [address, name, saved] of [["#/level/side-by-side", "Plan Grow", "/table/"], ["#/edit", "Remove Seed", "/draft/"]]) {
    await page.evaluate(`location.hash = "${address}"; (${atOnce})("${name}")`);
    await expect.poll(async () => Object.keys(await player.stored()).join()).toContain(saved);
  }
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
  expect(records["result/level/first-light"].wins).toEqual([[3, 0]]);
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

for (const [fault, record] of [["damaged", '{"now": {"lev'], ["newer version", '{"tape": "x"}']]) {
  test(`a record that is ${fault} is set aside untouched, and the rest loads`, async ({ player, page }) => {
    await player.open();
    await player.play(ON_TIME);
    await page.evaluate(([key, record]) => localStorage.setItem(key, record), [TABLE, record]);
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
  const question = await player.page.getByRole("dialog").getByText(/your settings\? Any other copy of the game/).boundingBox();
  expect(question.y + question.height).toBeLessThanOrEqual((await player.button("Keep it all").boundingBox()).y);
  await player.press("Keep it all");
  expect(await player.stored()).toEqual(before);
  await player.press("Erase");
  await player.press("Yes, erase everything");
  await player.isAtTick(0);
  // All that is left is what tells other tabs of the erasure.
  expect(Object.keys(await player.stored()).sort()).toEqual(["beacon.3/erasure"]);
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

test("at 2,000 events a fresh run is offered, which keeps the table", async ({ player, page }) => {
  await player.open();
  await player.press("Tick");
  await page.evaluate((key) => {
    const history = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...history, moves: history.moves + "R".repeat(1998) });
  }, "beacon.3/history/level/first-light");
  await page.reload();
  await player.isAtTick(1);
  await expect(player.button("Begin a fresh run")).toHaveCount(0);
  await player.press("Tick");
  await player.press("Begin a fresh run");
  await page.reload();
  await player.isAtTick(2);
  await expect(player.button("Begin a fresh run")).toHaveCount(0);
});

test("a reload changes nothing, after 210 edits that are all undone", async ({ player, page }) => {
  const keys = (key, times) =>
    page.evaluate(async ([key, times]) => {
      for (let press = 0; press < times; press++) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, [key, times]);
  await player.open("#/level/side-by-side");
  await page.evaluate(async () => {
    for (let edit = 0; edit < 208; edit++) {
      const buttons = [...document.querySelectorAll("button")];
      const name = edit % 2 ? "Clear the plan" : "Plan Grow";
      buttons.find((button) => (button.ariaLabel ?? button.textContent) === name).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await player.plan("Mend", "Grow");
  const planned = await player.schedule();
  await keys("z", 209);
  await expect(player.button("Undo")).toBeEnabled();
  await keys("z", 1);
  await expect(player.button("Undo")).toBeDisabled();
  await page.reload();
  await expect(player.button("Redo")).toBeEnabled();
  await keys("y", 210);
  expect(await player.schedule()).toEqual(planned);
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

test("what the second release stored opens whole, with the run that it set aside", async ({ player, page }) => {
  await page.clock.setFixedTime("2026-12-29T12:00");
  const records = JSON.parse(text("tests/fixtures/released/storage-2.json"));
  await page.addInitScript((records) => localStorage.length || Object.assign(localStorage, records), records);
  await player.open();
  await expect(player.title).toHaveText("The Ferry");
  await player.press("Redo");
  await expect(player.button("Job: ")).toHaveCount(5);
  await player.open("#/level/side-by-side");
  await player.isAtTick(4);
  await player.press("Attempts");
  await player.press("Open Set aside 1");
  await player.isAtTick(1);
  await player.open("#/daily/2026-12-28");
  await expect(player.result).toContainText("Streak: 2 days");
  await player.open("#/levels");
  await expect(light(player, /, won/)).toHaveCount(3);
  await expect(player.alert).toHaveCount(0);
  expect(Object.keys(await player.stored()).filter((key) => !key.startsWith("beacon.3/"))).toEqual([]);
});

for (const [answer, lines] of [[false, 1], [true, 0]]) {
  test(`a daily's win asks the browser to keep the save, and ${answer ? "it agrees" : "a refusal is a quiet line"}`, async ({ player, page }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && answer;
    }, answer);
    await player.open("#/daily/2026-12-28");
    await player.press("Tick");
    await player.press("Reset");
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await player.followHints();
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
    await player.press("Calendar");
    await expect(page.getByText("may clear your progress")).toHaveCount(lines);
    await expect(page.getByText("install")).toHaveCount(0);
    await expect(player.alert).toHaveCount(0);
  });
}
