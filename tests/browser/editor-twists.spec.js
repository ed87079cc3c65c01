// Twists, the words that they may make false, and the recipe that they must respect.
import { holdSearches } from "./support/searches.js";
import { DESKTOP, PHONE, expect, test } from "./support/player.js";

test("the search for a twist can be stopped, and says when it finds none", async ({ player }) => {
  const recipes = [{ name: "Hatch", consumes: ["Egg"], creates: ["Hen"], ticks: 99 }];
  await player.open("#/edit");
  await player.upload("Open a file", JSON.stringify({ format: 1, title: "Slow", table: ["Egg"], recipes, goal: ["Hen"], deadline: 99 }));
  await expect(player.region("Verdict")).toContainText("Par 99");
  const searches = await holdSearches(player);
  await player.press("Suggest a twist");
  await expect.poll(searches.slices).toBe(1);
  await player.press("Stop");
  await expect(player.region("Verdict")).toContainText("Stopped");
  await searches.release();
  await player.settle();
  expect(await searches.slices(), "a stopped search takes no more turns").toBe(1);
  await player.press("Suggest a twist");
  await expect(player.region("Verdict")).toContainText("Found no twist");
});

for (const [size, device] of Object.entries({ DESKTOP, PHONE })) {
  test.describe(size, () => {
    test.use(device);

    test("a twist asks about the words", async ({ player, page }) => {
      const insight = page.getByLabel("Insight");
      await player.open("#/edit");
      await page.getByLabel("Brief").fill("Two lights.");
      await insight.fill("Twist first.");
      await player.press("Suggest a twist");
      await expect(player.region("Verdict")).toContainText("Found 3 twists");
      await expect(player.button("Use twist 3")).toBeInViewport({ ratio: 1 });
      await player.press("Use twist 1");
      await expect(player.alert).toContainText("Are the brief and insight still true?");
      await expect(player.alert).toBeInViewport({ ratio: 1 });
      await page.keyboard.press("Tab");
      await expect(player.button("Still true")).toBeFocused();
      await player.press("Clear the words");
      await expect(insight).toHaveValue("");
      await player.press("Undo");
      await player.press("Still true");
      await expect(player.alert).toHaveCount(0);
      await expect(insight).toHaveValue("Twist first.");
    });
  });
}

for (const [how, device, moveOn] of [
  ["types elsewhere", DESKTOP, (title) => title.pressSequentially("x")],
  ["scrolls away", PHONE, (title) => title.scrollIntoViewIfNeeded()],
]) {
  test.describe(`an author who ${how}`, () => {
    test.use(device);

    test("is not pulled back when the search ends", async ({ player, page }) => {
      const title = page.getByLabel("Title");
      await player.open("#/edit");
      await expect(player.region("Verdict")).toContainText("Par 3");
      const searches = await holdSearches(player);
      await player.press("Suggest a twist");
      await expect.poll(searches.slices).toBe(1);
      await moveOn(title);
      const before = await title.boundingBox();
      await searches.release();
      await expect(player.region("Verdict")).toContainText("Found 3 twists");
      await player.settle();
      expect(await title.boundingBox()).toEqual(before);
    });
  });
}

test("a twist makes par need the pinned recipe", async ({ player, page }) => {
  const [verdict, pin] = [player.region("Verdict"), page.getByLabel("Pin a recipe")];
  await player.open("#/edit");
  await player.press("Take from the book");
  await player.press("Take Roll");
  await player.press("Close");
  await pin.selectOption("Roll");
  await page.reload();
  await expect(verdict).toContainText("Roll is pinned, but par does not need it.");
  await player.press("Suggest a twist");
  await player.press("Use twist 1");
  await expect(verdict).toContainText("misses par");
  await expect(pin.locator(":checked")).toHaveText("Roll");
  await expect(verdict).not.toContainText("is pinned, but");
});
