import { PLANS, level, scriptOf } from "./support/files.js";
import { PHONE, expect, test } from "./support/player.js";

const CAMPAIGN = Object.entries(PLANS).map(([id, plans]) => ({ id, script: scriptOf(plans.par), ...level(id) }));

test("all thirty levels are won at par without scrolling, with a reload in one", async ({ player, page }) => {
  expect(CAMPAIGN).toHaveLength(30);
  await player.open();
  for (const { id, title, script } of CAMPAIGN) {
    await expect(player.title).toHaveText(title);
    for (const [index, step] of script.entries()) {
      expect.soft(await player.overflow(), `${id}, step ${index}`).toEqual({ across: 0, down: 0 });
      await player.play([step]);
      if (id === "harbour-night" && index === 6) await page.reload();
    }
    await expect(player.result).toContainText("You win, at par");
    expect.soft(await player.overflow(), `${id}, won`).toEqual({ across: 0, down: 0 });
    await player.follow(id === "last-light" ? "See the coast alight" : "Next level");
  }
  await expect(page.getByText("The whole coast is alight")).toBeVisible();
  await expect(page.getByRole("link", { name: /won at par on tick \d+$/ })).toHaveCount(30);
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
  await expect(player.button("Tick")).toHaveAccessibleDescription("Ember will go out on this tick.");
});

test("identical cards pile, and leave one at a time", async ({ player }) => {
  await player.open("#/level/last-light");
  await player.press("Jar, on the table, 3 cards");
  await expect(player.button("Jar, on the table, 2 cards")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a laid-out recipe can be begun from beside Tick", async ({ player }) => {
    await player.open("#/level/last-light");
    await player.press("Lay out Lantern");
    await expect(player.button("Begin Lantern")).toBeInViewport({ ratio: 1 });
    await player.press("Begin Lantern");
    await expect(player.button("Flower, reserved by Lantern")).toBeAttached();
  });

  test("every level plays with Tick in reach and no sideways scrolling", async ({ player }) => {
    for (const { id, title, script } of CAMPAIGN) {
      await player.open(`#/level/${id}`);
      await expect(player.title).toHaveText(title);
      for (const step of script) {
        await player.play([step]);
        await expect(player.button("Tick")).toBeInViewport({ ratio: 1 });
        expect.soft((await player.overflow()).across, id).toBe(0);
      }
      await expect(player.result.getByText("You win")).toBeInViewport();
    }
  });
});
