// Writing a level, from the first edit to its link.
import { TOO_HARD } from "./support/files.js";
import { holdSearches } from "./support/searches.js";
import { DESKTOP, PHONE, expect, test } from "./support/player.js";

async function add(player, list, ...cards) {
  await player.press("Add cards", list);
  for (const card of cards) {
    await player.page.getByLabel("Find or name a card").fill(card);
    await player.page.keyboard.press("Enter");
  }
  await player.press("Done");
}

for (const [size, device] of Object.entries({ DESKTOP, PHONE })) {
  test.describe(size, () => {
    test.use({ ...device, permissions: ["clipboard-read", "clipboard-write"] });

    test("the first level works, and a twist makes it a puzzle", async ({ player }) => {
      await player.open("#/edit");
      const verdict = player.region("Verdict");
      await expect(verdict).toContainText(/Par 3.*already makes par/);
      await player.press("Suggest a twist");
      await expect(player.button("Use twist")).toHaveCount(3);
      await player.press("Use twist 1");
      await expect(verdict).toContainText(/misses par: it wins.*leaves 2 ticks/);
      await player.press("Undo");
      await expect(verdict).toContainText("already makes par");
    });

    test("the picker stays still, and adds what was meant", async ({ player, page }) => {
      await player.open("#/edit");
      const goal = player.group("Goal");
      await player.press("Add cards", goal);
      const place = await player.button("Add Rake").boundingBox();
      await player.button("Add Rake").click({ clickCount: 3 });
      for (const card of ["Net", "Hive", "Press", "Kiln", "Flint"]) await player.press(`Add ${card}`);
      expect(await player.button("Add Rake").boundingBox()).toEqual(place);
      await page.keyboard.type("mulch\nMoth");
      await player.press("Done");
      await expect(goal.getByRole("button", { name: /^Remove (Mulch|Moth)$/ })).toHaveCount(2);
      await expect(goal.getByRole("button", { name: /^Remove.*Rake/ })).toContainText("×3");
    });

    test("the count of faults leads to each", async ({ player, page }) => {
      await player.open("#/edit");
      const [title, ticks] = [page.getByLabel("Title"), page.getByLabel("Ticks").last()];
      await title.fill("");
      await ticks.fill("soon");
      for (const field of [title, ticks, title]) {
        await player.press("2 faults to mend");
        await expect(field).toBeFocused();
        await expect(field).toBeInViewport();
      }
      await ticks.fill("３");
      await player.upload("Open a file", "");
      await expect(player.button("1 fault to mend")).toBeVisible();
      await expect(player.alert).toBeInViewport();
    });

    test("a level is built, shared, and won from its link in a fresh profile", async ({ player, page, stranger }) => {
      await player.open("#/edit");
      await player.press("Start from nothing");
      await expect(player.button("Remove")).toHaveCount(0);
      await page.getByLabel("Title").fill("Moth Garden");
      const table = player.group("Cards on the table");
      await player.press("Add cards", table);
      for (const card of ["Gardener", "Seed", "Water"]) await player.press(`Add ${card}`);
      await player.press("Done");
      await player.press("Take from the book");
      await player.press("Take Grow");
      await player.press("Close");
      await player.press("Write a new recipe");
      const recipe = player.group("Recipe 2");
      await recipe.getByLabel("Name", { exact: true }).fill("Call");
      await recipe.getByLabel("Ticks").fill("2");
      await add(player, recipe.getByRole("group", { name: "Releases" }), "flower");
      await add(player, recipe.getByRole("group", { name: "Creates" }), "Moth");
      await add(player, player.group("Goal"), "Moth");
      await player.press("Details of Moth", player.group("Goal"));
      await page.getByLabel("Lifetime").fill("2");
      await player.press("Done");
      await expect(player.region("Verdict")).toContainText("Par 4");
      expect((await player.overflow()).across).toBe(0);
      await player.press("Share link");
      await expect(player.status).toHaveText("Copied to the clipboard.");

      await stranger.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
      await expect(stranger.title).toHaveText("Moth Garden");
      await stranger.play(["Grow", ".", ".", "Call", ".", "."]);
      await expect(stranger.result).toContainText("You win, at par");
    });
  });
}

test("a remix is checked as it is typed, saved with its faults, and undone", async ({ player, page }) => {
  const deadline = page.getByLabel("Deadline");
  await player.open();
  await player.remix();
  await expect(player.region("Verdict")).toContainText("Par 3");
  await deadline.fill("2");
  await expect(player.region("Verdict")).toContainText("Cannot be won");
  await player.press("Undo");
  await expect(deadline).toHaveValue("3");
  await deadline.fill("100");
  await page.reload();
  await expect(deadline).toHaveValue("100");
  await expect(deadline).toHaveAccessibleDescription(/99/);
  await expect(player.button("Play-test")).toBeDisabled();
});

test("a play-test and the way back take a key each, and keep the undo history", async ({ player, page }) => {
  await player.open();
  await player.tabTo("Menu");
  await player.tabTo("Remix");
  await player.tabTo("Remix anyway");
  await player.tabTo("Remove Jar");
  await player.tabTo("Undo");
  await player.tabTo("Play-test");
  await player.play(["Grow"]);
  await player.tabTo("Back to the editor");
  await page.keyboard.type("my?");
  await expect(player.button("Remove Jar").first()).toBeVisible();
  await expect(player.status).toBeEmpty();
  await player.press("Redo");
  await expect(page.getByText("is not on the table")).toBeVisible();
});

test("typing never changes the page, after Back to the play-test of a faulty draft", async ({ player, page }) => {
  const deadline = page.getByLabel("Deadline", { exact: true });
  await player.open("#/edit");
  await player.follow("Play-test");
  await player.follow("Back to the editor");
  await deadline.clear();
  await page.goBack();
  await expect(page).not.toHaveURL(/test$/);
  await deadline.pressSequentially("12");
  await expect(deadline).toHaveValue("12");
  await player.follow("Play-test");
  await expect(page.getByText("Tick 0 of 12")).toBeVisible();
});

test("the book is searched by name or by card, from the keyboard", async ({ player, page }) => {
  await player.open("#/edit");
  await player.press("Take from the book");
  const book = page.getByRole("dialog");
  await page.keyboard.type("shards");
  await expect(player.button("Take", book)).toHaveText([/Mend/, /Fuse/, /Seal/, /Patch/]);
  await player.tabTo("Take Fuse");
  await expect(player.status).toHaveText("Added the recipe Fuse.");
  await page.keyboard.type("dragon");
  await expect(book).toContainText("No recipe has such a name or card.");
});

test("a recipe offers the cards that it lacks, and a deadline that is too soon offers a later one", async ({ player }) => {
  await player.open("#/edit");
  await player.press("Take from the book");
  await player.press("Take Fill");
  const book = player.page.getByRole("dialog");
  await player.press("Put Shell and Oil on the table", book);
  await player.press("Put Lamp in the goal", book);
  await player.press("Close");
  await player.press("Add cards", player.group("Cards on the table"));
  await player.press("Add Reed");
  await player.press("Done");
  await player.page.getByLabel("Deadline", { exact: true }).fill("2");
  await player.press("Set the deadline to 6");
  await expect(player.region("Verdict")).toContainText("Par 4");
});

test("the author can work on while the solver runs out of budget", async ({ player, page }) => {
  await player.open("#/edit");
  const searches = await holdSearches(player);
  await player.upload("Open a file", JSON.stringify(TOO_HARD));
  await page.getByLabel("Title").fill("Still typing");
  await expect(player.region("Verdict")).toContainText("Solving…");
  await searches.release();
  await expect(player.region("Verdict")).toContainText("Par unknown", { timeout: 200_000 });
});
