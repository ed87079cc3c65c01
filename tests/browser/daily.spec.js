import { beacon, daysOf } from "./support/files.js";
import { expect, test } from "./support/player.js";

const dailyFile = (date) => beacon(["daily", date]);
const isDailyOf = (player, date) => expect(player.title).toHaveText(JSON.parse(dailyFile(date)).title);

test("browser and command line agree on every daily of 2027", async ({ player, page }) => {
  await player.open();
  for (const date of daysOf(2027)) {
    // A remix keeps the level that the page made, where the test can read it.
    const made = await page.evaluate(async (date) => {
      const until = async (find) => {
        while (!find()) await new Promise((resolve) => setTimeout(resolve));
        return find();
      };
      localStorage.clear();
      location.hash = `#/daily/${date}`;
      await until(() => localStorage["beacon-table/place"]?.includes(date));
      (await until(() => [...document.querySelectorAll("button")].find((button) => button.textContent === "Remix"))).click();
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
    await expect(player.status).toHaveText("Copied to the clipboard.");
    const [words, address] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    expect(words).toBe("Beacon Table, Tuesday 5 January 2027: won at par, with a hint. Streak: 2 days.");
    expect(address).toBe(page.url());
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
