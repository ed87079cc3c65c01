// No draft is lost.
import { text } from "./support/files.js";
import { expect, test } from "./support/player.js";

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

test("a pin follows another tab, whose next edit keeps it", async ({ player, page, otherTab }) => {
  const pin = (tab) => tab.page.getByLabel("Pin a recipe");
  await player.open("#/edit");
  await pin(player).selectOption("Dip");
  await otherTab.open("#/edit");
  await pin(otherTab).selectOption("Grow");
  await expect(pin(player).locator(":checked")).toHaveText("Grow");
  await page.getByLabel("Title").fill("One");
  await otherTab.page.reload();
  await expect(otherTab.page.getByLabel("Title")).toHaveValue("One");
  await expect(pin(otherTab).locator(":checked")).toHaveText("Grow");
  await otherTab.press("Your shelf");
  await expect(otherTab.page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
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

test("starting from nothing, or from a file, leaves the open draft as it was", async ({ player, page }) => {
  const title = page.getByLabel("Title");
  await player.open("#/edit");
  await title.fill("Mine");
  await player.press("Start from nothing");
  await expect(title).toHaveValue("My level");
  await page.reload();
  await expect(player.group("Goal")).toBeVisible();
  await expect(player.button("Remove")).toHaveCount(0);
  await player.upload("Open a file", text("static/levels/waste-not.json"));
  await expect(title).toHaveValue("Waste Not");
  await player.press("Your shelf");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/Waste Not/, /My level.*faults/, /Mine.*Par 3/]);
});

test("a deleted draft waits for 30 days, through edits, a play-test and a reload", async ({ player, page }) => {
  const [title, deleted] = [page.getByLabel("Title"), page.getByRole("list", { name: "Deleted" }).getByRole("listitem")];
  const shelfOn = async (day) => {
    await page.clock.setFixedTime(Date.UTC(2027, 0, day, 12));
    await page.reload();
    await player.press("Your shelf");
  };
  await player.open("#/edit");
  for (const name of ["One", "Two"]) {
    await title.fill(name);
    await shelfOn(1);
    await player.press("Delete");
    await player.press("Yes, delete it");
    await player.press("Close");
  }
  await player.follow("Play-test");
  await player.follow("Back to the editor");
  await shelfOn(30);
  await expect(player.alert).toContainText("was deleted");
  await expect(deleted).toHaveText([/Gone for good in 1 day/, /Gone for good in 1 day/]);
  await player.press("Bring it back", deleted.filter({ hasText: /^One/ }));
  await expect(player.status).toHaveText('"One" is back on the shelf.');
  await shelfOn(32);
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/One.*Par 3/]);
});
