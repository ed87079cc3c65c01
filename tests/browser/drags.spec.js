// Drags that meet a scroll, an edge, a turn of the phone or a change in the game.
import { level, linkTo } from "./support/files.js";
import { PHONE, SIDEWAYS, expect, test } from "./support/player.js";

test.describe("on a timeline that is scrolled", () => {
  test.use({ viewport: { width: 360, height: 664 } });
  const scroller = (player) => player.timeline.locator("> :has(.field)");
  const scrolled = (player) => scroller(player).evaluate((it) => it.scrollLeft);

  test.beforeEach(async ({ player }) => {
    await player.open(linkTo({ ...level("side-by-side"), deadline: 30 }));
    await expect(player.button("Par 4")).toBeVisible();
    await player.settle();
    await scroller(player).evaluate((it) => it.scrollTo(240, 0));
    await player.drag("Plan Grow", await player.placeOf(15.25, 0));
    await expect(player.button("Job: Grow")).toHaveAccessibleName(/ticks 15 to 17/);
  });

  test("a bar lands where it is drawn, and the chart stays", async ({ player, page }) => {
    await player.carry("Job: Grow", await player.placeOf(19, 1));
    await expect(player.button("Job: Grow")).toHaveAccessibleName(/workstation 2, ticks 18 to 20/);
    const drawn = await player.button("Job: Grow").boundingBox();
    await page.mouse.up();
    await player.isLookingAt(20);
    await player.settle();
    expect([await player.button("Job: Grow").boundingBox(), await scrolled(player)]).toEqual([drawn, 240]);
  });

  test("a bar stays under the pointer when the chart scrolls", async ({ player, page }) => {
    const pointer = await player.placeOf(18, 0);
    await player.carry("Job: Grow", pointer);
    await scroller(player).evaluate((it) => it.scrollBy(72, 0));
    await expect(player.button("Job: Grow")).toHaveAccessibleName(/ticks 20 to 22/);
    await page.mouse.up();
    await player.isLookingAt(22);
    expect(Math.abs((await player.middle(player.button("Job: Grow"))).x - pointer.x)).toBeLessThan(2);
  });

  test("the chart follows a drag to its edge", async ({ player }) => {
    await player.carry("Job: Grow", { ...(await player.placeOf(0, 0)), x: 12 });
    await expect.poll(() => scrolled(player)).toBe(0);
    await expect(player.button("Job: Grow")).toHaveAccessibleName(/ticks 0 to 2/);
  });
});

test("Ctrl+Z cancels a drag, so that letting go removes no job", async ({ player, page }) => {
  await player.open("#/level/side-by-side");
  await player.plan("Grow", "Mend", "Lantern");
  await player.carry("Job: Mend", player.region("Table"));
  await page.keyboard.press("Control+z");
  await page.mouse.up();
  await player.settle();
  expect(await player.schedule()).toEqual(["Grow, workstation 1, ticks 0 to 2", "Mend, workstation 2, ticks 0 to 3"]);
});

test("one card follows a drag from a pile", async ({ player, page }) => {
  const places = () => page.locator("[data-card] > .face").filter({ hasText: "Jar" }).evaluateAll((faces) => faces.map((face) => face.getBoundingClientRect().y));
  await player.open("#/level/last-light");
  await expect(player.button("Jar, on the table, 3 cards")).toBeVisible();
  const before = await places();
  await player.carry("Jar", player.group("Workstation 2"));
  await player.settle();
  expect((await places()).map((y, card) => y !== before[card])).toEqual([true, false, false]);
  await expect(player.button("Jar").getByText("×3")).toBeHidden();
  await page.mouse.up();
  for (const pile of ["Jar, in workstation 2", "Jar, on the table, 2 cards"]) await expect(player.button(pile)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "no-preference" });

  test("turning it cancels a drag", async ({ player, page }) => {
    await player.open("#/level/side-by-side");
    await player.plan("Grow", "Mend");
    const [schedule, touch] = [await player.schedule(), await player.fingers()];
    await touch("Start", await player.centre(player.button("Job: Grow")));
    await touch("Move", await player.placeOf(3, 0));
    await expect(player.button("Job: Grow")).toHaveAccessibleName(/ticks 2 to 4/);
    await page.setViewportSize(SIDEWAYS.viewport);
    await player.settle();
    await touch("End");
    await player.settle();
    expect(await player.schedule()).toEqual(schedule);
  });

  test("a card that is let go at the right edge never widens the page", async ({ player, page }) => {
    await player.open("#/level/last-light");
    const from = await player.centre(player.button("Seed"));
    await page.evaluate(function measure() {
      window.widest = Math.max(window.widest ?? 0, innerWidth, document.documentElement.scrollWidth);
      requestAnimationFrame(measure);
    });
    await player.swipe(from, { x: 389, y: from.y });
    await player.button("Seed").evaluate((card) => Promise.all(card.getAnimations({ subtree: true }).map(({ finished }) => finished)));
    expect(await page.evaluate(() => window.widest)).toBe(390);
    await expect(player.button("Tick")).toBeInViewport({ ratio: 1 });
  });
});
