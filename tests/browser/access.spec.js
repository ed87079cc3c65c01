// The game for players who listen, use only keys, zoom in or turn off motion.
import axe from "axe-core";
import { LATE, ON_TIME, PLANS, TOO_HARD, linkTo, scriptOf, text } from "./support/files.js";
import { AT_PAR, A_TICK_LATE, NIGHT } from "./support/night.js";
import { PHONE, expect, test } from "./support/player.js";

const pressing = (...names) => async (player) => {
  for (const name of names) await player.button(name).first().click();
};
const playing = (script, ...names) => async (player) => {
  await player.play(script);
  await pressing(...names)(player);
};
const importing = (file) => async (player) => {
  await player.fromMenu("Settings");
  await player.upload("Import", file);
  await expect(player.status).toContainText("merged");
  await player.press("Close");
};
async function watchingPar(player) {
  await pressing("Par 3", "Show a par schedule", "Watch it on the table")(player);
  await expect(player.button("Back to your table")).toBeVisible();
}
const allWon = Object.entries(PLANS).map(([id, { par }]) => [`result/level/${id}`, { format: 1, best: par.wins, hinted: false, helped: false, timely: false }]);

const STATES = {
  "the start": ["", pressing()],
  "mid-recipe": ["", playing(["Grow", "."])],
  won: ["", playing(ON_TIME)],
  missed: ["", playing(LATE, "Show the turning point")],
  "a hint": ["#/level/while-it-glows", playing(["."], "Hint", "Hint", "Hint")],
  "how ticks work": ["", playing(["Grow", "."], "Menu", "How ticks work")],
  "a comparison": ["#/level/last-light", playing(scriptOf(PLANS["last-light"].par).slice(0, 9), "Par", "Show a par schedule")],
  "a plan": ["#/level/last-light", pressing("Plan Crush", "Plan Lure", "Tick", "Plan Catch", "Plan Shake", "Plan Catch")],
  "a selected job": ["#/level/home-by-dawn", pressing("Plan Twist", "Plan Unload", "Plan Fill", "Job: Fill")],
  "bands, looking ahead": ["#/level/the-harbour-bar", pressing("Plan Paddle", "Plan Fill", "Plan Launch")],
  "a choice of copies": ["#/level/two-torches", pressing("Plan Seal", "Plan Seal", "Job: Seal, workstation 2", "Later", "Later", "Use the Torch")],
  "a hint on a flawed plan": ["#/level/one-gardener", pressing("Plan Grow", "Plan Scrape", "Plan Dip", "Plan Lantern", "Hint", "Hint", "Hint")],
  watching: ["#/level/two-ways-round", watchingPar],
  "the lesson": ["#/level/first-plan", pressing("Plan Roll")],
  "a late win": ["#/level/waste-not", playing(scriptOf(PLANS["waste-not"].obvious))],
  "three workstations": ["#/level/the-far-fire", playing(scriptOf(PLANS["the-far-fire"].par).slice(0, 6))],
  "a level at the limits": [() => linkTo(TOO_HARD), playing(["Recipe 1", "."])],
  attempts: ["#/level/waste-not", playing(scriptOf(PLANS["waste-not"].obvious), "Attempts", "Keep")],
  settings: ["", pressing("Menu", "Settings", "Erase")],
  "the menu": ["", (player) => player.page.setViewportSize(PHONE.viewport).then(() => player.press("Menu"))],
  shortcuts: ["", pressing("Menu", "Settings", "List the shortcuts")],
  "the coast": ["#/levels", importing(text("tests/fixtures/save-format-1.json"))],
  "the ending": ["#/levels", importing(JSON.stringify({ format: 1, records: Object.fromEntries(allWon) }))],
  "the calendar": ["#/daily/2026-03-14", pressing("Calendar")],
  "a nightly's tries": [`#/nightly/${NIGHT}`, playing(A_TICK_LATE, "Give up")],
  "a nightly in the calendar": [`#/nightly/${NIGHT}`, playing(AT_PAR, "Calendar")],
  "the warning before a remix": ["", pressing("Menu", "Remix")],
  "a share": ["", playing(ON_TIME, "Share result")],
  "a challenge": ["#/level/first-light?beat=1i46ONtQx1DHSMY6N1YkGIiDXVMckNjYWAA6f8b3e88", pressing("Match tick", "Show their run")],
  "a blank editor": ["#/edit", pressing("Write a new recipe", "Add cards")],
  "a card's details": ["#/level/two-torches", pressing("Menu", "Remix", "Remix anyway", "Details of Torch")],
  "a twist's question": ["#/level/side-by-side", pressing("Menu", "Remix", "Remix anyway", "Suggest a twist", "Use twist 1")],
  "a deleted draft": ["", pressing("Menu", "Remix", "Remix anyway", "Your shelf", "Duplicate", "Delete", "Yes, delete it")],
  "the book": ["#/level/last-light", pressing("Menu", "Remix", "Remix anyway", "Take from the book")],
  "the shelf": ["", pressing("Menu", "Remix", "Remix anyway", "Your shelf", "Delete")],
  "a notice": ["#/edit", (player) => player.upload("Open a file", "").then(() => player.alert.waitFor())],
  "a problem": ["#/play/1", pressing()],
};
// A window of 1280 by 720 at 200% zoom is 640 by 360 to the page.
const SCREENS = [[1280, 720], [900, 700], [640, 360], [390, 664], [320, 640]];

for (const [state, [address, reach]] of Object.entries(STATES)) {
  test(`axe-core finds nothing, and nothing scrolls sideways: ${state}`, async ({ player, page }) => {
    await player.open(typeof address === "string" ? address : address());
    await reach(player);
    await page.evaluate(axe.source);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await player.settle();
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }));
      expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)), `at ${width} px`).toEqual([]);
      expect.soft((await player.overflow()).across, `at ${width} px`).toBe(0);
      await expect(player.status).toHaveCount(1);
    }
  });
}

test("a level with two workstations is won from the accessibility tree and the keyboard", async ({ player, page }) => {
  const readOut = async (words) => {
    await page.keyboard.press("p");
    await expect(player.status).toContainText(words);
  };
  await player.open("#/level/side-by-side");
  await readOut("Tick 0 of 5, playing. Goal: Beacon not made. At workstation 1: idle. At workstation 2: idle.");
  await expect(player.button("Lay out Mend")).toHaveAccessibleDescription(/^Mend takes 3 ticks. Gives back Tinker. Uses up Shards. Makes Jar./);
  for (const name of ["Gardener", "Seed", "Water", "Start Grow", "Tinker", "Shards", "Start Mend", "Tick", "Tick"]) await player.tabTo(name);
  await readOut("At workstation 2: Mend, 2 of 3, Jar on tick 3. On the table: Gardener and Flower.");
  await player.tabTo("Tick");
  await readOut("Can start: Lantern.");
  for (const name of ["Lay out Lantern", "Start Lantern", "Tick"]) await player.tabTo(name);
  await expect(player.status).toContainText("The goal is met.");
});

test("a reply that repeats the last one changes the live region again", async ({ player }) => {
  await player.open();
  await player.status.evaluate((status) => {
    window.spoken = [];
    new MutationObserver(() => window.spoken.push(status.textContent)).observe(status, { childList: true, characterData: true, subtree: true });
  });
  await player.press("Start");
  await player.press("Start");
  const spoken = await player.page.evaluate(() => window.spoken.filter((words) => words.includes("Add cards")));
  expect(new Set(spoken).size).toBe(2);
});

test("without colour, every state still shows as text or shape", async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.open("#/level/side-by-side");
  await expect(player.group("Workstation 1")).toContainText("Cards go here");
  await expect(player.button("Plan Grow")).toHaveCSS("border-style", "solid");
  await expect(player.button("Plan Lantern")).toHaveCSS("border-style", "dashed");
  await player.play(["Grow", ".", "."]);
  await expect(player.region("Spent")).toContainText("Seed used up");

  await player.open("#/level/first-light");
  await expect(player.button("Lay out Grow").locator(".ready-mark")).toBeVisible();
  await player.play(["Grow", "."]);
  await expect(player.button("Lay out Grow").locator(".ready-mark")).toBeHidden();
  await expect(player.button("Seed")).toContainText("Reserved");
  await expect(player.button("Seed").locator(".face")).toHaveCSS("border-style", "solid");
  await player.press("Tick");
  await expect(player.region("Spent")).toContainText("Seed consumed");
  await expect(page.getByRole("list", { name: "Goal" })).toContainText("not made");
});

for (const [reducedMotion, moves] of [["no-preference", true], ["reduce", false]]) {
  test(`with motion set to ${reducedMotion}, cards ${moves ? "slide, out of the pointer's way" : "do not slide"}`, async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion });
    await player.open();
    const animations = await player.button("Seed").evaluate(async (card) => {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      card.click();
      await new Promise(requestAnimationFrame);
      return card.getAnimations({ subtree: true }).map(({ effect }) => getComputedStyle(effect.target).pointerEvents);
    });
    await expect(player.button("Seed, in the workstation")).toBeVisible();
    expect(animations).toEqual(moves ? ["none"] : []);
  });
}
