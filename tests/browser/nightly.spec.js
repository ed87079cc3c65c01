// The nightly: its secret par, its three tries, its share, and its home beside the daily.
import { beacon } from "./support/files.js";
import { AT_PAR, A_TICK_LATE, NIGHT, PAR } from "./support/night.js";
import { PHONE, expect, test } from "./support/player.js";
import { layoutFaults } from "./support/screen.js";

test.use({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => page.clock.setFixedTime(`${NIGHT}T20:00:00Z`));

const nightlyOf = (date) => JSON.parse(beacon(["nightly", date]));
const hasLeft = (player, tries) => expect(player.button(`Par ? It is secret, with ${tries}`)).toBeVisible();
const tab = (player, name) => player.page.getByRole("banner").getByRole("link", { name, exact: true });
const offered = (player) => player.result.getByRole("button").or(player.result.getByRole("link"));

async function giveUp(player) {
  await player.press("Par ?");
  await player.press("Give up and show par");
}

async function share(player, within) {
  await player.press("Share result", within);
  await expect(player.status).toContainText("Copied to the clipboard.");
  return player.page.evaluate(() => navigator.clipboard.readText());
}

test("browser and command line agree on a night of each weekday, across the range", async ({ player, page }) => {
  for (const date of ["2025-01-01", "2031-05-15", "2040-02-03", "2055-08-14", "2068-11-04", "2081-06-09", "2099-12-29"]) {
    await player.open(`#/nightly/${date}`);
    await expect(player.title).toHaveText(nightlyOf(date).title);
    await giveUp(player);
    const { par } = JSON.parse(beacon(["solve", "--json", "-"], beacon(["nightly", date])));
    await expect(page.getByRole("dialog")).toContainText(`Par is ${par}.`);
    await player.press("Close");
    await player.remix();
    await expect(page).toHaveTitle(/^Editor/);
    const drafts = Object.entries(await player.stored()).filter(([key]) => key.includes("/draft/"));
    expect(drafts.map(([, draft]) => JSON.parse(draft).level), date).toContainEqual(nightlyOf(date));
  }
});

test("a late win spends a try for good, and par is then told in one line with no tick", async ({ player, page, host }) => {
  await player.open("#/nightly");
  await hasLeft(player, "three tries");
  await player.play(A_TICK_LATE.slice(0, -1));
  await expect(player.timeline).toContainText("playing spends try 1 of 3");
  for (const name of ["Tick", "Play the plan"]) await expect(player.button(name)).toHaveAccessibleDescription(/It wins, and spends try 1 of 3/);
  await player.press("Tick");
  await expect(player.result.getByRole("heading")).toHaveText("It can be done sooner");
  await expect(offered(player)).toHaveText(["Try again", "Give up", "More"]);
  for (const name of ["Undo", "Redo", "Undo"]) await player.press(name);
  await page.reload();
  await hasLeft(player, "two tries");

  await player.press("Reset");
  await player.play(AT_PAR);
  await expect(player.result.getByRole("heading")).toHaveText("That is par");
  await expect(player.result).toContainText("Streak: 1 day.");
  await expect(offered(player)).toHaveText(["Share result", "Play today's daily", "More"]);
  expect(await share(player)).toBe(`Beacon Table, night 734: 🕯️🌟 par on the second try. ${host.url}#/nightly/${NIGHT}`);
  await player.press("Close");

  await expect(tab(player, "The nightly, done")).toHaveAttribute("aria-current", "page");
  await tab(player, "The daily").click();
  await expect(page).toHaveURL(/#\/daily$/);
  await player.followHints();
  await expect(tab(player, "The daily, done")).toBeVisible();
  await expect(offered(player)).toHaveText(["Share result", "More"]);
  await expect(player.result).toContainText(/Streak: 1 day\..*Tomorrow night: Embers/);
  await expect(player.result.getByRole("listitem", { name: nightlyOf("2027-01-05").goal[0], exact: true })).toBeVisible();
  await player.press("Calendar");
  await expect(page.getByRole("link", { name: "Monday 4 January 2027, won; nightly won: par on the second try" })).toBeVisible();
  await expect(page.getByRole("table", { name: "Nights by tries" }).getByRole("row")).toHaveText(["First try0", "Second try1", "Third try0", "No par0"]);
});

test("tries that are spent in two tabs add up, and the third leaves an ordinary level", async ({ player, otherTab }) => {
  for (const each of [player, otherTab]) await each.open(`#/nightly/${NIGHT}`);
  await player.play(A_TICK_LATE);
  await otherTab.page.bringToFront();
  await hasLeft(otherTab, "two tries");
  for (const verdict of ["one try left", `Par is ${PAR}`]) {
    await otherTab.press("Try again");
    await otherTab.press("Play the plan");
    await expect(otherTab.result).toContainText(verdict);
  }
  await player.page.bringToFront();
  await expect(player.button(`Par ${PAR}`)).toBeVisible();
  await player.press("Try for par");
  await player.followHints();
  await expect(player.result).toContainText("You win, at par");
  expect(await share(player)).toContain("🕯️🕯️🕯️ three wins, and none at par.");
});

test("no hint, warning, miss, remix or friend's challenge gives par away", async ({ player, page, stranger }) => {
  await player.open("#/nightly");
  await player.play(AT_PAR);
  await player.press("Share result");
  await page.getByLabel("Challenge them").check();
  await expect(page.getByLabel("Text to share")).toHaveValue(/\?beat=/);
  const link = (await page.getByLabel("Text to share").inputValue()).replace(/.*#/, "#");

  await stranger.open(link);
  await stranger.fromMenu("Settings");
  await stranger.page.getByLabel(/^Warn/).check();
  await stranger.press("Close");
  await stranger.button("Hint").dispatchEvent("click");
  await expect(stranger.status).toContainText("Hints open once you make par");
  await stranger.press("Sealed challenge");
  await expect(stranger.page.getByRole("dialog")).not.toContainText(/\d/);
  await stranger.press("Close");
  for (let tick = 0; tick < nightlyOf(NIGHT).deadline; tick++) {
    await expect(stranger.coach).toHaveCount(0);
    await stranger.press("Tick");
  }
  await expect(offered(stranger)).toHaveText(["Try again"]);
  await expect(stranger.result).toContainText("That spent no try.");
  await hasLeft(stranger, "three tries");
  await stranger.press("Menu");
  await expect(stranger.button("Remix")).toHaveCount(0);
  await stranger.press("Give up");
  await stranger.press("Give up and show par");
  await expect(stranger.button("Compare with par")).toBeFocused();
  await stranger.press("Close");
  await expect(stranger.button("Match tick")).toContainText(String(PAR));
  await expect(stranger.button("Show the turning point")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the daily's header offers the nightly, which says its terms and is the player's place", async ({ player, page }) => {
    await player.open("#/daily");
    await player.press("Got it");
    await tab(player, "The nightly").tap();
    await expect(page.getByText("Par is secret, and you have three tries.")).toBeVisible();
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await player.press("Tick");
    await page.clock.setFixedTime("2027-01-05T12:00:00Z");
    await player.open();
    await expect(player.title).toHaveText(nightlyOf("2027-01-05").title);
    await expect(tab(player, "The daily")).toBeVisible();
    await player.follow("Finish 4");
    await expect(page).toHaveURL(/#\/nightly\/2027-01-04$/);
    await player.isAtTick(1);
    await giveUp(player);
    await player.press("Close");
    await player.open("#/daily/2027-01-04");
    await expect(tab(player, "The nightly, given up")).toBeVisible();
  });
});

test("practice deals a nightly of a chosen weekday, with tries of its own and no part in the record", async ({ player, page }) => {
  await player.open("#/daily");
  await player.press("Calendar");
  await page.getByLabel("Difficulty").selectOption("Wednesday night: the Keeper");
  await player.press("Another one");
  await expect(page).toHaveURL(/#\/nightly\/practice\/3\/\d+$/);
  await expect(player.timeline.getByRole("list", { name: /Keeper/ })).toBeVisible();
  const practice = page.url();
  await giveUp(player);
  expect(await share(player)).toBe(`Beacon Table, a practice night: gave up without a try. ${practice}`);
  await player.open();
  await expect(page).toHaveURL(practice);
  await expect(page.getByRole("button", { name: /^Par \d/ })).toBeVisible();
  await player.press("New deal");
  await hasLeft(player, "three tries");
  await player.follow("Daily");
  await player.press("Calendar");
  await expect(page.getByRole("definition").first()).toHaveText("0");
});

test("a date with no nightly names the cause", async ({ player, page }) => {
  for (const [date, cause] of [["2024-12-31", "2025-01-01"], ["2027-02-30", "no day 30"], ["soon", "YYYY-MM-DD"]]) {
    await player.open(`#/nightly/${date}`);
    await expect(page.getByRole("main")).toContainText(cause);
  }
});
