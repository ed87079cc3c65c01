// A plain tap is a move as the finger lifts. Any other touch is left to the browser.
import { PHONE, expect, test } from "./support/player.js";

test.use(PHONE);

/** Gives a function that lists who made each click so far. */
async function watchClicks(page) {
  await page.evaluate(() => {
    window.clicks = [];
    addEventListener("click", (event) => window.clicks.push(event.isTrusted ? "browser" : "game"), true);
  });
  return () => page.evaluate(() => window.clicks);
}

test("each tap on a card, a recipe or the dock is one move, which does not wait for the browser", async ({ player, page }) => {
  await player.open();
  const clicks = await watchClicks(page);
  for (const name of ["Seed", "Lay out Grow", "Start", "Tick", "Tick", "Undo"]) {
    await player.button(name).tap();
    await player.settle();
  }
  await player.isAtTick(1);
  expect(await clicks()).toEqual(Array(6).fill("game"));
});

test("a slow tap is one move too", async ({ player, page }) => {
  await player.open();
  const [clicks, at, session] = [await watchClicks(page), await player.centre(player.button("Tick")), await page.context().newCDPSession(page)];
  const now = Date.now() / 1000;
  await Promise.all([
    session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at], timestamp: now - 0.35 }),
    session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: now }),
  ]);
  await player.isAtTick(1);
  expect(await clicks()).toEqual(["browser"]);
});

test("a swipe from a recipe scrolls, and lays nothing out", async ({ player, page }) => {
  await player.open("#/level/last-light");
  const [clicks, from] = [await watchClicks(page), await player.centre(player.button("Lay out Shake"))];
  await player.swipe(from, { x: from.x, y: from.y - 120 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await clicks()).toEqual([]);
});

test("a card that is dragged away and back is not tapped", async ({ player }) => {
  await player.open();
  const [at, touch] = [await player.centre(player.button("Seed")), await player.fingers()];
  await Promise.all([touch("Start", at), touch("Move", { ...at, x: at.x + 30 })]);
  await Promise.all([touch("Move", at), touch("End")]);
  await player.settle();
  await expect(player.button("Seed, on the table")).toBeVisible();
});

test("two fingers make no move", async ({ player, page }) => {
  await player.open();
  const [clicks, at, touch] = [await watchClicks(page), await player.centre(player.button("Tick")), await player.fingers()];
  await Promise.all([touch("Start", at), touch("Start", at, { x: 20, y: 200 }), touch("End")]);
  await player.settle();
  expect(await clicks()).toEqual([]);
});

test("the browser judges a touch on a page that is still scrolling", async ({ player, page }) => {
  await player.open();
  const clicks = await watchClicks(page);
  await page.evaluate(() => addEventListener("pointerdown", () => document.dispatchEvent(new Event("scroll"))));
  await player.button("Tick").tap();
  await player.isAtTick(1);
  expect(await clicks()).toEqual(["browser"]);
});

test("a tap takes the focus from the keyboard", async ({ player, page }) => {
  await player.open();
  await page.keyboard.press("Tab");
  await player.button("Tick").tap();
  await player.isAtTick(1);
  await expect(player.button("Tick")).toBeFocused();
});
