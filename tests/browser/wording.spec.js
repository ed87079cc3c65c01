// A tour of every page and panel, which changes language at each stop. A made-up language of long,
// accented words shows any English that is left in the code, and any label that clips.
import { LATE, ON_TIME, PLANS, keysToPar, level, linkTo } from "./support/files.js";
import { ENGLISH, MADE_UP, clippedLabels, latinWords, serveMadeUpLanguage, switchTo } from "./support/languages.js";
import { AT_PAR, A_TICK_LATE, NIGHT } from "./support/night.js";
import { PHONE, expect, test as base } from "./support/player.js";

/** What is typed, or is a file's own. */
const AUTHORS = ["file.json", "titel", "title", "nowhere", "setings"];

const test = base.extend({
  look: async ({ page, player }, use) => {
    const faults = [];
    await serveMadeUpLanguage(page);
    await page.clock.setFixedTime(`${NIGHT}T20:00:00Z`);
    await use(async (stop) => {
      await switchTo(page, MADE_UP);
      await player.settle();
      const found = [...(await page.evaluate(latinWords, AUTHORS)), ...(await page.evaluate(clippedLabels))];
      faults.push(...found.map((fault) => `${stop}: ${fault}`));
      await switchTo(page, ENGLISH);
    });
    expect(faults).toEqual([]);
  },
});
test.use({ ...PHONE, timezoneId: "UTC" });

async function lookInMenu(player, look, ...panels) {
  for (const panel of panels) {
    await player.fromMenu(panel);
    await player.page.evaluate(() => document.querySelectorAll("details").forEach((it) => (it.open = true)));
    await look(panel);
    await player.page.keyboard.press("Escape");
  }
}

test("First Light and the panels of a level", async ({ player, page, look }) => {
  await player.open();
  expect(await page.evaluate(latinWords, AUTHORS), "English is found where it is").toContain("Undo");
  await look("the opening");
  await player.press("Seed, ");
  await player.press("Start");
  await look("a refusal");
  await player.play(LATE);
  await player.press("Show the turning point");
  await look("a miss");
  await lookInMenu(player, look, "How ticks work", "Remix", "Settings");
  await player.press("Reset");
  await player.play(ON_TIME);
  await player.press("More");
  await look("a win");
  for (const panel of ["Share result", "Par 3", "Menu"]) {
    await player.press(panel);
    await look(panel);
    await page.keyboard.press("Escape");
  }
  await lookInMenu(player, look, "Attempts");
  await player.open("#/level/first-plan");
  await player.plan("Grow");
  await look("the lesson");
});

test("a summit, a wish, the coast and an ending", async ({ player, page, look }) => {
  await player.open("#/level/gannet-stack");
  await look("a summit");
  await player.plan(...level("gannet-stack").recipes.slice(-3).map(({ name }) => name));
  await player.button("Job: ").first().click();
  await look("a selected job");
  await page.keyboard.press("Escape");
  for (const stage of [1, 2, 3]) {
    await player.press("Hint");
    await expect(player.coach).not.toContainText("Thinking");
    await look(`hint ${stage}`);
  }

  const wonAtPar = ([id, { par }]) => [`result/level/${id}`, { wins: [[par.wins, 0]] }];
  await player.open("#/levels");
  await player.fromMenu("Settings");
  await player.upload("Import", JSON.stringify({ format: 3, records: { ...Object.fromEntries(Object.entries(PLANS).map(wonAtPar)), setings: {} } }));
  await expect(player.status).toContainText("merged");
  await player.press("Close");
  await look("the coast");
  await player.open("#/ending/2");
  await look("an ending");
  await player.open("#/level/waste-not/wish");
  await look("the wishes");
  await player.press("Wish: Water");
  await look("a wish");
  await player.press("Clear the plan");
  await player.plan("Grow", "Lantern", "Crush", "Fill");
  await player.press("Play the plan");
  await expect(player.result).toContainText("Your wish came true");
  await look("a star");
});

test("the nightly, the daily, practice and links", async ({ player, page, look }) => {
  await player.open("#/nightly");
  await expect(player.button("Par ?")).toBeVisible();
  await look("a night");
  await player.play(A_TICK_LATE);
  await look("a late win");
  await player.press("Try again");
  await player.press("Clear the plan");
  await player.play(AT_PAR);
  await look("par");
  await lookInMenu(player, look, "Three tries", "Calendar");
  await player.press("Share result");
  await look("its share");
  await player.open("#/daily");
  await expect(player.button("Par ")).toBeVisible();
  await look("a daily");
  await player.fromMenu("Practice");
  await expect(page).toHaveURL(/practice/);
  await look("practice");

  await player.open("#/level/waste-not");
  await page.keyboard.type(keysToPar("waste-not"));
  await player.press("Share result");
  await player.open((await page.getByLabel("Text to share").inputValue()).match(/#.*/)[0]);
  await page.reload();
  await player.press("Match tick");
  await look("a challenge");
  for (const address of ["#/nowhere", "#/daily/2027-02-30", "#/play/1abc", "#/level/first-light?beat=1abc", linkTo(level("the-ferry"))]) {
    await player.open(address);
    await look(address.slice(0, 20));
  }
});

test("the editor", async ({ player, page, look }) => {
  await player.open("#/edit");
  await player.press("Suggest a twist");
  await expect(player.button("Use twist 1")).toBeVisible();
  await look("a new level");
  await player.press("Write a new recipe");
  await look("faults");
  for (const panel of ["Add cards", "Details of Wax", "Take from the book"]) {
    await player.button(panel).first().click();
    await look(panel);
    await page.keyboard.press("Escape");
  }
  await player.upload("Open a file", '{"format": 1, "titel": ""}');
  await expect(player.alert).toContainText("cannot be opened");
  await look("a refused file");
  await player.press("Your shelf");
  await player.press("Duplicate");
  await player.button("Delete").first().click();
  await player.press("Yes, delete it");
  await look("the shelf");
  await player.open("#/level/the-ferry");
  await player.remix();
  await expect(player.region("Verdict")).toContainText("Par 7");
  await look("a remix");
  await player.follow("Play-test");
  await look("a play-test");
  await page.keyboard.press("?");
  await look("the shortcuts");
});
