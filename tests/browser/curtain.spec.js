// When there is no game to show, the page says why.
import { test as unguarded } from "@playwright/test";
import { Player, expect, test } from "./support/player.js";
import { serve } from "./support/serve.js";

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page }) => {
    await page.goto("./");
    expect(await page.locator("main").innerText()).toMatch(/^Beacon Table\s+Stack the cards.*\s+This game needs JavaScript[^…]*$/);
  });
});

test("without WebAssembly the page says so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByText("needs WebAssembly")).toBeVisible();
});

test("the page says that it is loading, and then that it could not", async ({ page }) => {
  const requested = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect(page.getByText("Loading the table")).toBeVisible();
  await (await requested).abort();
  await expect(page.getByText("could not be loaded")).toBeVisible();
});

test("a level opens and plays while every fetch hangs", async ({ player, page }) => {
  await player.open();
  await page.route("**", () => {});
  await player.open("#/level/waste-not");
  await expect(player.title).toHaveText("Waste Not");
  await player.press("Tick");
  await player.isAtTick(1);
});

test("an unknown address offers the way back", async ({ player, page }) => {
  for (const address of ["#/nowhere", "#/level/no-such-level", "#/%E0%A4%A"]) {
    await player.open(address);
    await expect(player.title).toHaveText("Page not found");
    await expect(page.getByRole("main")).toContainText(address);
  }
  await player.follow("Back to the levels");
  await expect(player.title).toHaveText("The Coast");
});

unguarded("after a panic the page says so, and a reload brings the run back", async ({ page }) => {
  const [host, player] = [await serve(), new Player(page)];
  await page.goto(host.url);
  await player.press("Tick");
  // No input is known to panic, so the browser is broken instead: Yew panics when it cannot make an element.
  await page.evaluate(() => {
    Document.prototype.createElement = Document.prototype.createElementNS = Node.prototype.cloneNode = Node.prototype.insertBefore = () => {
      throw new Error("out of order");
    };
  });
  await player.press("Menu");
  await expect(page.getByText("the game has stopped")).toBeVisible();
  await player.follow("Reload");
  await player.isAtTick(1);
  host.close();
});
