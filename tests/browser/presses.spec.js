// Quick presses, and keys on other layouts.
import { PHONE, expect, test } from "./support/player.js";

/** Clicks where each control is now, as one run of clicks, with a frame between them. */
async function clickQuickly(player, ...controls) {
  const points = [];
  for (const control of controls) points.push(await player.centre(control));
  for (const [index, { x, y }] of points.entries()) {
    await player.page.mouse.move(x, y);
    await player.page.mouse.down({ clickCount: index + 1 });
    await player.page.mouse.up({ clickCount: index + 1 });
    await player.settle();
  }
}
const twice = (player, control) => clickQuickly(player, control, control);

test.describe("a quick second press counts", () => {
  test.beforeEach(({ player }) => player.open("#/level/last-light"));

  test("on a pile", async ({ player }) => {
    await twice(player, player.button("Jar, on the table, 3 cards"));
    await expect(player.button("Jar, on the table")).toHaveAccessibleName("Jar, on the table");
  });

  test("on Tick, on + and on Hint", async ({ player }) => {
    await twice(player, player.button("Tick"));
    await player.isAtTick(2);
    await player.press("Reset");
    await twice(player, player.button("Plan Crush"));
    await expect(player.button("Job: Crush")).toHaveCount(2);
    await player.press("Clear the plan");
    await clickQuickly(player, ...Array(3).fill(player.button("Hint")));
    await expect(player.button("Play this move")).toBeVisible();
  });

  test("on a neighbour that was already there", async ({ player }) => {
    await clickQuickly(player, player.button("Plan Crush"), player.button("Plan Lure"));
    await expect(player.button("Job: ")).toHaveCount(2);
  });
});

test("in the editor each press takes one copy, but not the card or recipe that comes next", async ({ player, page }) => {
  await player.open("#/level/last-light");
  await player.remix();
  const cards = player.button("Remove", player.group("Cards on the table"));
  const recipes = page.getByRole("group", { name: /^Recipe \d/ });
  await expect(recipes).toHaveCount(8);
  const piles = await cards.count();
  await clickQuickly(player, ...Array(3).fill(cards.filter({ hasText: "Jar" })));
  await expect(cards).toHaveCount(piles - 1);
  await twice(player, cards.first());
  await expect(cards).toHaveCount(piles - 2);
  await twice(player, recipes.first().getByRole("button").first());
  await expect(recipes).toHaveCount(7);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double press on Close does not reach what the panel covered", async ({ player, page }) => {
    await player.open("#/level/last-light");
    const menu = await player.button("Menu").boundingBox();
    await player.press("Menu");
    const close = await player.centre(player.button("Close"));
    await page.mouse.click(close.x, close.y);
    await player.settle();
    await page.mouse.move(menu.x + menu.width / 2, menu.y + menu.height / 2);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await player.settle();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });
});

const press = (page, init) => page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })), init);

const QUESTION_MARKS = {
  Russian: { key: "?", code: "Digit7", shiftKey: true },
  Bulgarian: { key: "?", code: "Digit2", shiftKey: true },
  AZERTY: { key: "?", code: "KeyM", shiftKey: true },
  Arabic: { key: "؟", code: "Slash", shiftKey: true },
  Brazilian: { key: "?", code: "KeyW", ctrlKey: true, altKey: true, modifierAltGraph: true },
};
for (const [layout, key] of Object.entries(QUESTION_MARKS)) {
  test(`? lists the keys and plans nothing: ${layout}`, async ({ player, page }) => {
    await player.open("#/level/last-light");
    await press(page, key);
    await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
    await expect(player.button("Job: ")).toHaveCount(0);
  });
}

test("the number row goes by place, whatever it types", async ({ player, page }) => {
  await player.open("#/level/last-light");
  for (const key of ["2", "@", "Dead"]) await press(page, { key, code: "Digit2", shiftKey: true });
  await expect(player.button("Job: Crush")).toHaveCount(3);
  await player.press("Back to now");
  await press(page, { key: "é", code: "Digit2" });
  await expect(player.button("Press, in workstation")).toBeVisible();
});
