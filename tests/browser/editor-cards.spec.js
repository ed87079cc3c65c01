// The picker, and a card's details.
import { level } from "./support/files.js";
import { expect, test } from "./support/player.js";

test("Enter and Done add what was typed, and own cards are offered first", async ({ player, page }) => {
  const goal = player.group("Goal");
  await player.open("#/edit");
  await player.press("Add cards", goal);
  await page.keyboard.type("Wood\nInk\nOat");
  await expect(page.getByRole("dialog")).toContainText("Enter adds Oat, a new card of your own.");
  await player.press("Done");
  await expect(player.button("Remove", goal)).toHaveText(["Beacon", "Candle", "Wood", "Ink", "Oat"].map((card) => `Remove ${card}`));
  await player.press("Add cards", goal);
  for (const [place, card] of ["Ink", "Oat", "Wood", "Gardener"].entries()) {
    await expect(page.getByRole("dialog").locator(".offers button").nth(place)).toHaveAccessibleName(`Add ${card}`);
  }
});

test("the picker names its recipe, keeps it, and closes when it goes", async ({ player, page }) => {
  const [picker, creates] = [page.getByRole("dialog", { name: "Twist: Creates" }), (recipe) => player.group(recipe).getByRole("group", { name: "Creates" })];
  await player.open("#/edit");
  await player.press("Add cards", creates("Recipe 3"));
  await player.press("Remove recipe", player.group("Recipe 1"));
  await player.press("Add Net", picker);
  await expect(player.button("Remove", creates("Recipe 2"))).toHaveText(["Remove Twine", "Remove Net"]);
  await player.press("Undo");
  await player.press("Undo");
  await player.press("Add Rake", picker);
  await expect(player.button("Remove", creates("Recipe 3"))).toHaveText(["Remove Twine", "Remove Rake"]);
  await player.press("Remove recipe", player.group("Recipe 3"));
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a card's first detail is typed without losing the focus", async ({ player, page }) => {
  await player.open("#/edit");
  await player.tabTo("Details of Wax");
  await page.getByLabel("Lifetime").pressSequentially("12", { delay: 200 });
  await expect(page.getByLabel("Lifetime")).toHaveValue("12");
  await expect(page.getByLabel("Lifetime")).toBeFocused();
});

test("a card is renamed everywhere, from the keyboard, as one edit", async ({ player, page }) => {
  await player.open("#/edit");
  await player.tabTo("Details of Wax");
  await page.getByRole("dialog").getByLabel("Name").fill("Water Lily");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Details of Water Lily" }).getByLabel("Name")).toBeFocused();
  await expect(player.button("Remove Water Lily")).toHaveCount(2);
  await expect(player.region("Verdict")).toContainText("Par 3");
  await player.press("Undo");
  await expect(player.button("Remove Wax")).toHaveCount(2);
  await expect(page.getByRole("dialog").getByLabel("Name")).toHaveValue("Wax");
});

test("a card can turn, and its lifetime never goes without a word", async ({ player, page }) => {
  await player.open("#/edit");
  await player.press("Details of Wax", player.group("Cards on the table"));
  await expect(page.getByLabel("Becomes")).toHaveCount(0);
  await page.getByLabel("Lifetime").fill("4");
  await page.getByLabel("Becomes").selectOption("Honey");
  await player.press("Done");
  await expect(player.button("Details of Honey", player.group("Cards that others become"))).toBeVisible();
  const file = JSON.parse((await player.download("Save as a file")).text);
  expect([file.format, file.cards]).toEqual([2, [{ name: "Wax", lasts: 4, becomes: "Honey" }]]);
  await player.press("Remove Wax", player.group("Cards on the table"));
  await player.press("Remove Wax");
  await expect(player.status).toContainText("The lifetime and looks of Wax went too.");
  await player.upload("Open a file", JSON.stringify({ ...level("first-light"), cards: [{ name: "Jar", art: "dragon" }] }));
  await expect(page.getByText('no picture called "dragon"').first()).toBeVisible();
});

test("a card's fault shows on the table, and leads to its field", async ({ player, page }) => {
  await player.open("#/edit");
  await player.upload("Open a file", JSON.stringify({ ...level("first-light"), format: 2, cards: [{ name: "Jar", lasts: 0 }, { name: "Seed", becomes: "Bud" }] }));
  await expect(player.region("The level")).toContainText("Details of Seed: Becomes needs a Lifetime");
  await player.press("Go to Jar: Lifetime");
  await expect(page.getByLabel("Lifetime")).toBeFocused();
  await expect(page.getByLabel("Lifetime")).toHaveAccessibleDescription("Lifetime must be a whole number from 1 to 99.");
  await page.getByLabel("Lifetime").fill("9");
  await player.press("1 fault to mend");
  await expect(page.getByRole("dialog", { name: "Details of Seed" })).toContainText("Becomes needs a Lifetime");
});
