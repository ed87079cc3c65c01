// When there is much to show, nothing is cut off or covered.
import { level, linkTo } from "./support/files.js";
import { PHONE, expect, test } from "./support/player.js";
import { layoutFaults, overlap } from "./support/screen.js";

/** Each part is whole in the window, and lies over none of the others or of the puzzle. */
async function coverNothing(player, ...parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
  const all = [...parts, player.page.getByRole("banner"), player.timeline, player.region("Table"), player.region("Recipes"), player.button("Tick")];
  for (const part of parts) {
    for (const other of all.filter((it) => it !== part)) expect(overlap(await part.boundingBox(), await other.boundingBox()), `${part} over ${other}`).toBe(false);
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a stuck reason is read whole", async ({ player, page }) => {
    await player.open("#/level/let-them-go");
    await player.plan("Grow");
    await coverNothing(player, page.getByText("Grow is stuck: nothing in the plan makes Water for it.", { exact: true }));
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  });

  test("a warning is read whole, beside the status line", async ({ player, page }) => {
    await player.open("#/level/while-it-glows");
    await player.play(["Melt", ".", "."]);
    await player.press("Lay out Blow");
    await coverNothing(player, page.getByText("The Hot Glass will cool on this tick.", { exact: true }));
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  });

  test("a hint covers nothing on a short screen", async ({ player, page }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await player.open("#/level/last-light");
    for (let presses = 0; presses < 3; presses++) {
      await player.press("Hint");
      await expect(player.coach).not.toContainText("Thinking");
      await coverNothing(player, player.coach);
    }
  });

  test("in a lost position, the hint and the job's tools cover nothing", async ({ player }) => {
    await player.open("#/level/last-spark");
    await player.play(["Strip", "Strike", "."]);
    await player.press("Hint");
    await expect(player.button("Rewind to just before it")).toBeVisible();
    await coverNothing(player, player.coach, player.group("Selected job"));
  });

  test("six cards fit in one of three workstations", async ({ player, page }) => {
    const cards = [...new Set(level("the-far-fire").table)].slice(0, 6);
    await player.open("#/level/the-far-fire");
    for (const card of cards) await player.press(`${card}, on the table`);
    const board = await player.group("Workstation 1").boundingBox();
    for (const card of cards) {
      const { x, y, width, height } = await player.button(`${card}, in workstation 1`).boundingBox();
      expect(Math.min(x - board.x, y - board.y, board.x + board.width - x - width, board.y + board.height - y - height), card).toBeGreaterThanOrEqual(0);
    }
    expect((await page.evaluate(layoutFaults)).filter((fault) => fault.includes("in workstation"))).toEqual([]);
  });
});

test("a book of 48 recipes scrolls, and the table stays right under the timeline", async ({ player }) => {
  const file = level("side-by-side");
  const parts = ["Gardener", "Tinker", "Seed", "Water", "Shards", "Flower"];
  const stack = (bits) => ["Beacon", ...parts.filter((_, bit) => (bits >> bit) & 1)];
  const more = Array.from({ length: 45 }, (_, index) => ({ name: `Extra ${index + 1}`, consumes: stack(index), creates: ["Jar"], ticks: 1 }));
  await player.open(linkTo({ ...file, recipes: [...file.recipes, ...more] }));
  await expect(player.button("Plan Extra 45")).not.toBeInViewport();
  await player.plan("Extra 45");
  for (const part of [player.timeline, player.group("Workstation 1"), player.region("Table"), player.button("Tick")]) await expect(part).toBeInViewport({ ratio: 1 });
  expect(await player.overflow()).toEqual({ across: 0, down: 0 });
});
