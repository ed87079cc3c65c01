import { beacon, someDaysOf } from "./support/files.js";
import { PHONE, expect, test } from "./support/player.js";
import { layoutFaults } from "./support/screen.js";

const dailyFile = (date) => beacon(["daily", date]);
const isDailyOf = (player, date) => expect(player.title).toHaveText(JSON.parse(dailyFile(date)).title);

test("browser and command line agree on dailies throughout 2027", async ({ player, page }) => {
  test.slow();
  await player.open("#/levels");
  for (const date of someDaysOf(2027)) {
    // A remix keeps the level that the page made, where the test can read it.
    const made = await page.evaluate(async (date) => {
      const until = async (find) => {
        while (!find()) await new Promise((resolve) => setTimeout(resolve));
        return find();
      };
      localStorage.clear();
      location.hash = `#/daily/${date}`;
      await until(() => document.querySelector("[aria-label=Table]"));
      document.querySelector("[aria-label=Menu]").click();
      for (const label of ["Remix", "Remix anyway"]) {
        (await until(() => [...document.querySelectorAll("button")].find((button) => button.textContent === label))).click();
      }
      await until(() => document.title.startsWith("Editor"));
      return JSON.parse(Object.entries(localStorage).find(([key]) => key.includes("/draft/"))[1]).level;
    }, date);
    expect(made, date).toEqual(JSON.parse(dailyFile(date)));
  }
});

const MOMENTS = [
  ["Pacific/Kiritimati", "2027-03-01T10:30:00Z", "2027-03-02"],
  ["Pacific/Pago_Pago", "2027-03-01T10:30:00Z", "2027-02-28"],
  // The clocks have gone forward, so this day has begun an hour sooner than it would have.
  ["Europe/London", "2027-03-28T23:30:00Z", "2027-03-29"],
  // Here they go forward at midnight, which so never comes.
  ["America/Santiago", "2027-09-05T04:00:00Z", "2027-09-05"],
];
for (const [timezoneId, moment, date] of MOMENTS) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("gets the daily of its own calendar date", async ({ player, page }) => {
      await page.clock.setFixedTime(moment);
      await player.open("#/daily");
      await isDailyOf(player, date);
    });
  });
}

test.describe("in UTC", () => {
  test.use({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });

  test("a daily won after midnight counts for the day it was begun, and the new one is on offer", async ({ player, page }) => {
    await page.clock.install({ time: "2027-01-04T23:55:00Z" });
    await player.open("#/daily");
    await page.keyboard.press("1");
    await player.press("Tick");
    await player.press("Reset");
    await page.clock.fastForward("06:00");
    await expect(page).toHaveURL(/#\/daily\/2027-01-04$/);
    await player.followHints();
    await expect(player.result).toContainText("Streak: 1 day.");
    await player.follow("Today's daily");
    await isDailyOf(player, "2027-01-05");
    await player.followHints();
    await player.press("Share result");
    await expect(player.status).toContainText("Copied to the clipboard.");
    const [words, address] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    expect(words).toMatch(/^Beacon Table, Tuesday 5 January 2027: tick \d+, par, with \d+ hints\. Streak: 2 days\.$/);
    expect(address).toContain("#/daily/2027-01-05?beat=1");
  });

  test("a tab that sleeps through the night wakes to today's daily", async ({ player, page }) => {
    await page.clock.install({ time: "2027-01-04T21:00:00Z" });
    await player.open("#/daily");
    await player.press("Tick");
    await page.clock.fastForward("11:00:00");
    await isDailyOf(player, "2027-01-05");
    await expect(page.getByRole("link", { name: "Finish 4 Jan" })).toBeVisible();
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("the next day opens today's daily, with the unfinished one on offer", async ({ player, page }) => {
      await page.clock.setFixedTime("2027-01-08T12:00:00Z");
      await player.open("#/daily");
      await player.press("Tick");
      await page.clock.setFixedTime("2027-01-09T12:00:00Z");
      await player.open();
      await isDailyOf(player, "2027-01-09");
      expect(await page.evaluate(layoutFaults)).toEqual([]);
      await page.getByRole("link", { name: "Finish 8 Jan" }).click();
      await isDailyOf(player, "2027-01-08");
      await player.isAtTick(1);
    });
  });

  test("the record counts results that were saved without their par", async ({ player, page }) => {
    const result = ([date, late]) => {
      const best = JSON.parse(dailyFile(date)).deadline - 2 + late;
      return [`beacon-table/result/daily/${date}`, JSON.stringify({ format: 1, best, hinted: false, helped: false, timely: true })];
    };
    const days = Object.entries({ "2027-01-01": 0, "2027-01-02": 2, "2027-01-03": 0, "2027-01-05": 0 });
    await page.addInitScript((records) => Object.assign(localStorage, records), Object.fromEntries(days.map(result)));
    await page.clock.setFixedTime("2027-01-06T12:00:00Z");
    await player.open("#/daily");
    await player.press("Calendar");
    await expect(page.getByRole("term")).toHaveText(["Days played", "At par", "Streak", "Longest streak"]);
    await expect(page.getByRole("definition")).toHaveText(["4", "75%", "1", "3"]);
    await expect(page.getByRole("row")).toHaveText(["At par3", "1 tick over0", "2 ticks over1", "Not won0"]);
  });

  test("tomorrow's daily, won from a friend's link, counts for the streak", async ({ player, page }) => {
    await page.clock.setFixedTime("2027-01-04T22:00:00Z");
    for (const date of ["2027-01-04", "2027-01-05"]) {
      await player.open(`#/daily/${date}`);
      await isDailyOf(player, date);
      await player.followHints();
    }
    await page.clock.setFixedTime("2027-01-06T12:00:00Z");
    await player.open("#/daily");
    await isDailyOf(player, "2027-01-06");
    await player.followHints();
    await expect(player.result).toContainText("Streak: 3 days.");
  });

  test("the record and the calendar count a miss, and neither a hint nor an emptied table", async ({ player, page }) => {
    await page.clock.setFixedTime("2027-01-06T12:00:00Z");
    const visit = async (date, ...presses) => {
      await player.open(`#/daily/${date}`);
      await isDailyOf(player, date);
      for (const name of presses) await player.press(name);
    };
    await visit("2027-01-02", "Hint");
    await visit("2027-01-03", "Tick", "Reset");
    await visit("2027-01-04", ...Array(JSON.parse(dailyFile("2027-01-04")).deadline).fill("Tick"));
    await visit("2027-01-06", "Calendar");
    await expect(page.getByRole("link", { name: /^Finish/ })).toHaveCount(0);
    await expect(page.getByRole("link", { name: /2027, / })).toHaveAccessibleName("Monday 4 January 2027, missed");
    await expect(page.getByRole("definition").first()).toHaveText("1");
    await expect(page.getByRole("row").last()).toHaveText("Not won1");
  });

  test("the calendar opens past days, which do not join the streak", async ({ player, page }) => {
    await page.clock.setFixedTime("2027-02-01T12:00:00Z");
    await player.open("#/daily");
    await player.press("Calendar");
    await expect(page.getByRole("link", { name: /February/ })).toHaveCount(1);
    await player.press("Earlier");
    await player.follow("Sunday 31 January 2027");
    await isDailyOf(player, "2027-01-31");
    await player.followHints();
    await expect(player.result).not.toContainText("Streak");
    await player.press("Calendar");
    await expect(page.getByRole("link", { name: "Sunday 31 January 2027, won" })).toBeVisible();
  });
});

test("a date with no daily names the cause", async ({ player, page }) => {
  for (const [date, cause] of [["2024-12-31", "2025-01-01"], ["2027-02-30", "no day 30"], ["soon", "YYYY-MM-DD"]]) {
    await player.open(`#/daily/${date}`);
    await expect(page.getByRole("main")).toContainText(cause);
  }
});

test("Another one deals a practice level that survives a reload", async ({ player, page }) => {
  await player.open("#/daily/2027-01-04");
  await player.press("Calendar");
  await page.getByLabel("Difficulty").selectOption("hard");
  await player.press("Another one");
  await expect(page).toHaveURL(/#\/play\/1/);
  const { par } = JSON.parse(beacon(["solve", "--json", page.url()]));
  expect(par).toBeGreaterThanOrEqual(8);
  await player.press("Tick");
  await page.reload();
  await player.isAtTick(1);
  await expect(player.button(`Par ${par}`)).toBeVisible();
});

test("practice is in the daily's menu, and is the player's own place", async ({ player, page }) => {
  await player.open("#/daily");
  await player.fromMenu("Practice");
  await expect(page).toHaveURL(/#\/play\/1/);
  const practice = page.url();
  await player.open();
  await expect(page).toHaveURL(practice);
});
