import { TOO_HARD, level, text } from "./support/files.js";
import { DESKTOP, PHONE, expect, test } from "./support/player.js";

async function add(player, list, ...cards) {
  await player.press("Add cards", list);
  for (const card of cards) {
    await list.getByRole("textbox").fill(card);
    await list.getByRole("textbox").press("Enter");
  }
  await player.press("Done", list);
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
      await page.keyboard.type("mul\nMoth");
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
      await page.getByLabel("Title").fill("Moth Garden");
      const table = player.group("Cards on the table");
      await player.press("Add cards", table);
      for (const card of ["Gardener", "Seed", "Water"]) await player.press(`Add ${card}`, table);
      await player.press("Done", table);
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
      await player.group("Details of Moth").getByLabel("Lifetime").fill("2");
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

test("the search for a twist can be stopped, and says when it finds none", async ({ player, page }) => {
  const recipes = [{ name: "Hatch", consumes: ["Egg"], creates: ["Hen"], ticks: 99 }];
  await player.open("#/edit");
  await player.upload("Open a file", JSON.stringify({ format: 1, title: "Slow", table: ["Egg"], recipes, goal: ["Hen"], deadline: 99 }));
  await expect(player.region("Verdict")).toContainText("Par 99");
  // Each slice now ends after one step, and the next is a while coming.
  await page.evaluate(() => {
    let now = 0;
    const later = window.setTimeout;
    performance.now = () => (now += 10);
    window.setTimeout = (task, wait) => later(task, wait || 100);
  });
  await player.press("Suggest a twist");
  await player.press("Stop");
  await expect(player.region("Verdict")).toContainText("Stopped");
  await page.reload();
  await player.press("Suggest a twist");
  await expect(player.region("Verdict")).toContainText("Found no twist");
});

test("a card can turn, and its lifetime never goes without a word", async ({ player, page }) => {
  await player.open("#/edit");
  await player.group("Details of Wax").getByLabel("Lifetime").fill("4");
  await player.group("Details of Wax").getByLabel("Becomes").selectOption("Honey");
  const file = JSON.parse((await player.download("Save as a file")).text);
  expect([file.format, file.cards]).toEqual([2, [{ name: "Wax", lasts: 4, becomes: "Honey" }]]);
  await player.press("Remove Wax", player.group("Cards on the table"));
  await player.press("Remove Wax");
  await expect(player.status).toContainText("The lifetime and looks of Wax went too.");
  await player.upload("Open a file", JSON.stringify({ ...level("first-light"), cards: [{ name: "Jar", art: "dragon" }] }));
  await expect(page.getByText('no picture called "dragon"').first()).toBeVisible();
});

test("a draft follows another tab", async ({ player, page, otherTab }) => {
  await player.open("#/edit");
  await page.getByLabel("Title").fill("One");
  await otherTab.open("#/edit");
  await otherTab.page.getByLabel("Title").fill("Two");
  await expect(page.getByLabel("Title")).toHaveValue("Two");
  await player.press("Remove Gardener", player.group("Cards on the table"));
  await otherTab.press("Your shelf");
  await expect(otherTab.page.getByRole("dialog").getByRole("listitem")).toHaveText([/Two.*1 fault/]);
});

test("an unknown draft's address says so, and a new draft's does not", async ({ player, page }) => {
  await player.open("#/edit/0123456789ab");
  await expect(player.alert).toContainText("no draft at this address");
  await player.press("New level");
  await page.reload();
  await expect(player.region("Verdict")).toContainText("Par 3");
  await expect(player.alert).toHaveCount(0);
});

test("the shelf renames, duplicates, and deletes in a way that can be undone", async ({ player, page }) => {
  await player.open("#/edit");
  await page.getByLabel("Title").fill("One");
  await player.press("New level");
  await expect(page.getByLabel("Title")).toHaveValue("My level");
  await page.getByLabel("Title").fill("Two");
  await player.press("Your shelf");
  const shelf = page.getByRole("dialog").getByRole("link");
  await expect(shelf).toHaveText(["Two", "One"]);
  await player.button("Delete").last().click();
  await player.press("Yes, delete it");
  await expect(shelf).toHaveText(["Two"]);
  await player.press("Bring it back");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/Two.*Par 3 · .*\d{4}/, /One/]);
  await player.button("Rename").last().click();
  await page.keyboard.type("Three\n");
  await player.button("Duplicate").last().click();
  await expect(shelf).toHaveText(["Two (copy)", "Three", "Two"]);
  await player.button("Delete").last().click();
  await player.press("Yes, delete it");
  await expect(page.getByLabel("Title")).toHaveValue("My level");
  await player.press("Bring it back");
  await expect(page.getByLabel("Title")).toHaveValue("Two");
});

test("a file opens as people save it, and is saved as it was", async ({ player }) => {
  const file = text("static/levels/last-light.json");
  await player.open("#/edit");
  await player.upload("Open a file", Buffer.from(`\ufeff${file.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(player.region("Verdict")).toContainText("Par 11");
  const saved = await player.download("Save as a file");
  expect([saved.name, JSON.parse(saved.text)]).toEqual(["last-light.json", JSON.parse(file)]);
});

test("a file dropped on any page opens in the editor", async ({ player, page }) => {
  await player.open("#/levels");
  const dataTransfer = await page.evaluateHandle((file) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([file], "level.json"));
    return transfer;
  }, text("static/levels/waste-not.json"));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByLabel("Title")).toHaveValue("Waste Not");
});

test("a file that cannot be opened names the cause, and the draft stays", async ({ player, page }) => {
  await player.open("#/edit");
  await page.getByLabel("Title").fill("Mine");
  const files = [["", "empty"], ['{"format": 1, "tit', "line 1"], ['{"format": 3}', "newer version"], [" ".repeat(300_000), "256 KiB"]];
  for (const [file, cause] of files) {
    await player.upload("Open a file", file);
    await expect(player.alert).toContainText(cause);
  }
  await expect(page.getByLabel("Title")).toHaveValue("Mine");
});

test("a title names no folder and no other kind of file", async ({ player }) => {
  await player.open("#/edit");
  await player.upload("Open a file", JSON.stringify({ ...level("first-light"), title: "../Été\\灯.exe" }));
  await expect(player.region("Verdict")).toContainText("Par 3");
  expect((await player.download("Save as a file")).name).toBe("été-灯-exe.json");
});

test("the author can work on while the solver runs out of budget", async ({ player, page }) => {
  await player.open("#/edit");
  await player.upload("Open a file", JSON.stringify(TOO_HARD));
  await expect(player.region("Verdict")).toContainText("Solving…");
  await page.getByLabel("Title").fill("Still typing");
  await expect(player.region("Verdict")).toContainText("Par unknown", { timeout: 200_000 });
});
