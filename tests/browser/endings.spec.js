// The scenes that end the acts, and the ways to and from them.
import axe from "axe-core";
import { ON_TIME, PLANS } from "./support/files.js";
import { DESKTOP, PHONE, SIDEWAYS, expect, test } from "./support/player.js";

const wonAtPar = (id) => [`result/level/${id}`, { format: 1, best: PLANS[id].par.wins, hinted: false, helped: false, timely: false }];

/** Opens the coast with a win at par in every level but these. */
async function havingWonAllBut(player, ...dark) {
  const records = Object.fromEntries(Object.keys(PLANS).filter((id) => !dark.includes(id)).map(wonAtPar));
  await player.open("#/levels");
  await player.fromMenu("Settings");
  await player.upload("Import", JSON.stringify({ format: 1, records }));
  await expect(player.status).toContainText("merged");
  await player.press("Close");
}

/** Waits for the scene's own stylesheet. */
const isStaged = (page) => expect(page.getByRole("main")).toHaveCSS("display", "grid");

/** In the page: stops the scene at a moment, and says whether each of its lamps is on, from west to east. */
function lampsAt(seconds) {
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = seconds * 1000;
  }
  const lamps = [...document.querySelectorAll(".world .lit")].sort((one, other) => one.offsetLeft - other.offsetLeft);
  return lamps.map((lamp) => (Number(getComputedStyle(lamp, "::before").opacity) > 0 ? "*" : ".")).join("");
}

test("an ending that is not earned goes to the coast", async ({ player, page }) => {
  await havingWonAllBut(player, "first-light");
  for (const number of [1, 3, 4]) {
    await player.open(`#/ending/${number}`);
    await expect(page).toHaveURL(/#\/levels$/);
    await expect(player.title).toHaveText("The Coast");
  }
});

test("a player who presses something after the win stays, and has the link", async ({ player, page }) => {
  await page.clock.install();
  await havingWonAllBut(player, "first-light");
  await player.open("#/level/first-light");
  await player.play(ON_TIME);
  await player.press("More");
  await page.clock.fastForward(20_000);
  await player.follow("See the coast alight");
  await expect(player.title).toHaveText("The whole coast is alight");
});

test("the coast leads from a level made at par to its wishes", async ({ player, page }) => {
  await havingWonAllBut(player, "a-drop-of-oil");
  await expect(page.getByRole("link", { name: "Make a wish in A Drop of Oil" })).toHaveCount(0);
  await player.follow("Make a wish in Two Torches");
  await expect(player.button("Wish:")).toHaveCount(3);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("the win that completes an act leads to its scene, which lights the coast in order and ends", async ({ player, page }) => {
    await havingWonAllBut(player, "first-light");
    await player.open("#/level/first-light");
    await player.play(ON_TIME);
    await expect(page).toHaveURL(/#\/ending\/1$/);
    await isStaged(page);
    expect(await page.evaluate(lampsAt, 0)).toMatch(/^\.{30,}$/);
    expect(await page.evaluate(lampsAt, 3.5)).toMatch(/^\*{10,}\.{10,}$/);
    expect(await page.evaluate(lampsAt, 9)).toMatch(/^\*{30,}$/);
    await expect(player.title).toBeFocused();
    await expect(player.status).toContainText("every light is burning");
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.play()));
    await player.follow("Back to the coast");
    await expect(player.title).toHaveText("The Coast");
  });

  test("a scene is seen again from the coast, and skipped by its button or by Escape", async ({ player, page }) => {
    await havingWonAllBut(player);
    for (const skip of [() => player.tabTo("Skip"), () => page.keyboard.press("Escape")]) {
      await player.follow("See the sun rise again");
      await isStaged(page);
      // So that only skipping can end it.
      await page.evaluate(lampsAt, 1);
      await skip();
      await expect(page.getByRole("link", { name: "Back to the coast" })).toBeVisible();
      await expect(player.title).toBeFocused();
      await page.keyboard.press("Escape");
      await expect(player.title).toHaveText("The Coast");
    }
  });
});

test("with reduced motion each is a still picture that fills the screen, and axe-core finds nothing", async ({ player, page }) => {
  await havingWonAllBut(player);
  await page.evaluate(axe.source);
  for (const [number, picture] of [[1, /lighthouse/], [2, /the sun rises/]]) {
    await player.open(`#/ending/${number}`);
    await isStaged(page);
    await expect(page.getByRole("img", { name: picture })).toBeVisible();
    await expect(player.button("Skip")).toHaveCount(0);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    for (const { viewport } of [DESKTOP, PHONE, SIDEWAYS]) {
      await page.setViewportSize(viewport);
      expect(await page.getByRole("main").boundingBox()).toEqual({ x: 0, y: 0, ...viewport });
    }
    expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
  }
});
