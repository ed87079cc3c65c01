// Sizes between a phone's and a desktop's, large text, and other ways in which a browser changes a page.
import { inEveryEngine } from "./support/engines/index.js";
import { PLANS, daysOf, level, linkTo, scriptOf } from "./support/files.js";
import { PHONE, expect, test } from "./support/player.js";
import { layoutFaults, overlap } from "./support/screen.js";

test("a caution leaves the status line and the hint in view at any width", async ({ player, page }) => {
  await player.open("#/level/last-light");
  await player.play(scriptOf(PLANS["last-light"].par).slice(0, 5));
  await player.press("Hint");
  for (const width of [320, 390, 768, 900, 1024, 1240]) {
    await page.setViewportSize({ width, height: 768 });
    const faults = await page.evaluate(layoutFaults);
    expect.soft(faults.filter((fault) => fault.endsWith('" is cut')), `at ${width} px`).toEqual([]);
    const [caution, hint] = [page.getByText("The Fireflies will fly off on this tick.", { exact: true }), await player.coach.boundingBox()];
    await expect.soft(caution).toBeInViewport({ ratio: 1 });
    await expect.soft(player.coach).toBeInViewport({ ratio: 1 });
    expect.soft([overlap(await caution.boundingBox(), hint), overlap(await player.status.boundingBox(), hint)], `covered at ${width} px`).toEqual([false, false]);
  }
});

test("a hint stays above the dock, and off the focus, when the table is taller than the window", async ({ player, page }) => {
  await page.setViewportSize({ width: 900, height: 600 });
  await player.open("#/level/last-light");
  await player.press("Hint");
  const [hint, tick] = [await player.coach.boundingBox(), await player.button("Tick").boundingBox()];
  expect(hint.y + hint.height).toBeLessThan(tick.y);
  for (const recipe of await player.button("Lay out").all()) {
    await recipe.focus();
    const [{ y, height }, note] = [await recipe.boundingBox(), await player.coach.boundingBox()];
    expect(y + height / 2, "the middle of the recipe that has the focus").toBeLessThan(note.y);
  }
});

inEveryEngine((test) => {
  test("a window too short for the level scrolls until the whole book is clear of the hint and the dock", async ({ player }) => {
    await player.open("#/level/last-light");
    await player.press("Hint");
    const edges = (part) => part.evaluate((element) => element.getBoundingClientRect().toJSON());
    const isClearAtEnd = async () => {
      await player.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
      const [book, hint, tick] = [await edges(player.region("Recipes")), await edges(player.region("Coach")), await edges(player.button("Tick"))];
      return [book.bottom <= hint.top || hint.bottom <= book.top, Math.max(book.bottom, hint.bottom) <= tick.top];
    };
    for (const [width, height] of [[900, 570], [700, 300], [500, 400]]) {
      await player.resize(width, height);
      await expect.poll(isClearAtEnd, `at ${width} by ${height}`).toEqual([true, true]);
    }
  });
});

test("the largest levels fit a tablet, a small laptop and a large monitor", async ({ player, page }) => {
  for (const id of ["last-light", "the-far-fire", "the-harbour-mouth"]) {
    await player.open(`#/level/${id}`);
    await expect(player.title).toHaveText(level(id).title);
    for (const [width, height] of [[768, 1024], [900, 700], [1024, 768], [1920, 1080]]) {
      await page.setViewportSize({ width, height });
      expect.soft(await page.evaluate(layoutFaults), `${id} at ${width} px`).toEqual([]);
    }
  }
});

/** In the page: how many lines an element's text takes. */
function lines(element) {
  const range = document.createRange();
  range.selectNodeContents(element);
  return new Set([...range.getClientRects()].map(({ top }) => top)).size;
}

test("a brief is never squeezed into a column beside the title", async ({ player, page }) => {
  const longest = { ...level("first-light"), title: "A long title ".repeat(6).trim(), brief: "A very long brief. ".repeat(21).trim() };
  const pages = [
    ...daysOf("2026").slice(-14, -7).map((day) => [`#/daily/${day}`, `${day.slice(-2)} December`, 3]),
    ...Object.keys(PLANS).map((id) => [`#/level/${id}`, level(id).brief, 3]),
    [linkTo(longest), longest.brief, 4],
  ];
  await page.setViewportSize({ width: 900, height: 720 });
  for (const [address, brief, most] of pages) {
    await player.open(address);
    expect.soft(await page.getByRole("banner").getByText(brief).evaluate(lines), brief).toBeLessThanOrEqual(most);
  }
});

test("Play-test stays on one line when zoomed in", async ({ player, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await player.open("#/edit");
  expect(await page.getByText("Play-test", { exact: true }).evaluate(lines)).toBe(1);
});

test("Safari is told, by its own name for it, not to enlarge text on a phone held sideways", async ({ player, page }) => {
  await player.open();
  const sheets = await page.locator("head style").allTextContents();
  expect(sheets.join("")).toMatch(/-webkit-text-size-adjust: ?100%/);
});

test("a forced dark mode leaves the colours as they are", async ({ player, page }) => {
  // Chrome forces dark only where dark is preferred. Told to force it on light, it heeds no page.
  await page.emulateMedia({ colorScheme: "dark" });
  await player.open();
  await page.waitForLoadState("networkidle");
  const before = await page.screenshot();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await page.screenshot()).equals(before)).toBe(true);
  await page.locator("meta[name=color-scheme]").evaluate((meta) => meta.remove());
  expect((await page.screenshot()).equals(before), "a page that names no scheme is recoloured").toBe(false);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const standard of [24, 32]) {
    test(`with ${standard} px text, Tick stays in view and nothing scrolls sideways`, async ({ player, page }) => {
      await player.enlargeText(standard);
      await player.open("#/level/last-light");
      await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
      await player.press("Lay out Crush");
      await expect(player.button("Tick")).toBeInViewport({ ratio: 1 });
      expect(await player.button("Tick").evaluate((tick) => tick.scrollWidth - tick.clientWidth), "Tick's label is clipped").toBe(0);
      expect(await player.button("Tick").getByText("Tick").evaluate(lines)).toBe(1);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    });
  }
});
