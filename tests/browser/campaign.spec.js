import { PLANS, isSummit, level, scriptOf } from "./support/files.js";
import { PHONE, expect, test } from "./support/player.js";

const CAMPAIGN = Object.keys(PLANS).filter((id) => !isSummit(id)).map((id) => ({ id, script: scriptOf(PLANS[id].par), ...level(id) }));
const ENDINGS = { "last-light": "The whole coast is alight", "home-by-dawn": "The sun is up" };

test("both acts are won at par, each to its own ending, with a reload in one level", async ({ player, page }) => {
  test.slow();
  expect(CAMPAIGN.filter(({ id }) => id !== "first-plan")).toHaveLength(54);
  await player.open();
  for (const { id, title, script, recipes } of CAMPAIGN) {
    await expect(player.title).toHaveText(title);
    await player.settle();
    for (const [index, step] of script.entries()) {
      await page.keyboard.type(step === "." ? "t" : `${recipes.findIndex(({ name }) => name === step) + 1}s`);
      if (id === "harbour-night" && index === 6) {
        await player.settle();
        await page.reload();
        await expect(player.title).toHaveText(title);
      }
    }
    await expect(player.result).toContainText("You win, at par");
    expect.soft(await player.overflow(), `${id}, won`).toEqual({ across: 0, down: 0 });
    if (id in ENDINGS) await expect(player.title).toHaveText(ENDINGS[id]);
    await player.follow({ "last-light": "Play on", "home-by-dawn": "Back to the coast" }[id] ?? "Next level");
  }
  await expect(page.getByText("The sun is up")).toBeInViewport();
  await expect(page.getByText("The whole coast is alight")).toBeVisible();
  await expect(page.getByRole("link", { name: /won at par on tick \d+$/ })).toHaveCount(CAMPAIGN.length);
  await expect(page.getByRole("banner")).toContainText("54 of 54 lights are lit");
});

test("a new player's coast opens at its top, with the first act in view", async ({ player, page }) => {
  await player.open("#/levels");
  await expect(page.getByRole("link", { name: "Last Light, not won yet" })).toBeInViewport();
  await expect(player.title).toBeInViewport({ ratio: 1 });
});

test("the target moves on to the next idle workstation, and can be chosen", async ({ player }) => {
  await player.open("#/level/side-by-side");
  await player.press("Choose", player.group("Workstation 2"));
  await player.play(["Grow"]);
  await expect(player.group("Workstation 2").getByRole("progressbar", { name: "Grow" })).toContainText("Flower on tick 2");
  await player.press("Shards");
  await expect(player.button("Shards, in workstation 1")).toBeVisible();
});

test("it is plain before a tick which cards will be lost", async ({ player }) => {
  await player.open("#/level/while-it-glows");
  await player.press("Tick");
  await expect(player.button("Ember, on the table, 1 tick left")).toBeVisible();
  await expect(player.button("Tick")).toHaveAccessibleDescription("The Ember will go out on this tick.");
});

test("identical cards pile, and leave one at a time", async ({ player }) => {
  await player.open("#/level/last-light");
  await player.press("Jar, on the table, 3 cards");
  await expect(player.button("Jar, on the table, 2 cards")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a laid-out recipe can be started without scrolling", async ({ player }) => {
    await player.open("#/level/last-light");
    await player.press("Lay out Lantern");
    await expect(player.button("Start Lantern")).toBeInViewport({ ratio: 1 });
    await player.press("Start Lantern");
    await expect(player.button("Flower, reserved by Lantern")).toBeAttached();
  });

  test("the coast opens where the player is, and marks a half-played level", async ({ player, page }) => {
    await player.open("#/level/the-ferry");
    await player.press("Tick");
    await player.press("Menu");
    await player.follow("Levels");
    const marked = page.getByRole("link", { name: /half played/ });
    await expect(marked).toHaveAccessibleName("The Ferry, not won yet, half played");
    await expect(marked).toBeInViewport({ ratio: 1 });
    expect((await player.overflow()).across).toBe(0);
  });
});
