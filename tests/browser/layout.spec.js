// Widths between a phone's and a desktop's, where parts of the page compete for room.
import { PLANS, daysOf, level, linkTo, scriptOf } from "./support/files.js";
import { expect, test } from "./support/player.js";

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("a caution leaves the status line and the hint in view at any width", async ({ player, page }) => {
  await player.open("#/level/last-light");
  await player.play(scriptOf(PLANS["last-light"].par).slice(0, 5));
  await player.press("Hint");
  for (const width of [320, 390, 768, 900, 1024, 1240]) {
    await page.setViewportSize({ width, height: 768 });
    await page.evaluate(() => scrollTo(0, 0));
    const caution = await page.getByText("Fireflies will fly off on this tick.", { exact: true }).boundingBox();
    const [status, hide] = [await player.status.boundingBox(), await player.button("Hide").boundingBox()];
    expect.soft(status.width, `the status line's width at ${width} px`).toBeGreaterThan(180);
    expect.soft([overlap(caution, status), overlap(caution, hide)], `covered at ${width} px`).toEqual([false, false]);
  }
});

test("a hint stays clear of a long caution and a long reply on the narrowest phone", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await player.open("#/level/last-light");
  await player.play(scriptOf(PLANS["last-light"].par).slice(0, 5));
  for (const name of ["Hint", "Lay out Rushlight", "Choose", "Lay out Catch"]) await player.press(name);
  await page.evaluate(() => scrollTo(0, 0));
  const caution = page.getByText("Rushlight and Catch are not started. Fireflies will fly off on this tick.", { exact: true });
  await expect.poll(async () => overlap(await caution.boundingBox(), await player.coach.boundingBox())).toBe(false);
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

for (const viewport of [{ width: 900, height: 700 }, { width: 1024, height: 768 }]) {
  test(`the opening of a small level needs no scrolling at ${viewport.width} by ${viewport.height}`, async ({ player, page }) => {
    await page.setViewportSize(viewport);
    for (const [id, title] of [["first-light", "First Light"], ["one-press", "One Press"]]) {
      await player.open(`#/level/${id}`);
      await expect(player.title).toContainText(title);
      expect.soft(await player.overflow(), id).toEqual({ across: 0, down: 0 });
    }
  });
}

test("a reply that is cut short shows nothing of its next line", async ({ player, page }) => {
  await player.open("#/level/last-light");
  await player.play(scriptOf(PLANS["last-light"].par));
  for (const [width, height] of [[320, 640], [640, 360], [900, 700]]) {
    await page.setViewportSize({ width, height });
    const [line, words] = [await player.status.boundingBox(), await player.status.locator("> span").boundingBox()];
    expect.soft(line.height - words.height, `room for more at ${width} px`).toBeLessThan(1);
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
  for (const [address, brief, most] of pages) {
    await player.open(address);
    for (const width of [900, 1024, 1240]) {
      await page.setViewportSize({ width, height: 720 });
      expect.soft(await page.getByRole("banner").getByText(brief).evaluate(lines), `${brief} at ${width} px`).toBeLessThanOrEqual(most);
    }
  }
});

test("Play-test stays on one line when zoomed in", async ({ player, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await player.open("#/edit");
  expect(await page.getByText("Play-test", { exact: true }).evaluate(lines)).toBe(1);
});
