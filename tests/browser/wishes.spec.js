// From a win at par, through a wrong wish and the right one, to a star.
import { PLANS, scriptOf } from "./support/files.js";
import { DESKTOP, PHONE, SIDEWAYS, expect, test } from "./support/player.js";

const [RIGHT, WRONG] = ["Wish: Water to begin with", "Wish: Mulch to begin with"];

async function makePar(player) {
  await player.open("#/level/waste-not");
  await player.play(scriptOf(PLANS["waste-not"].par));
  return player.schedule();
}

for (const [size, device] of Object.entries({ DESKTOP, PHONE })) {
  test.describe(size, () => {
    test.use(device);

    test("only the right wish, with a new plan, earns a star", async ({ player, page }) => {
      const parPlan = await makePar(player);
      await player.press("Make a wish");
      await expect(page.getByText("Par 7 cannot be beaten, unless one thing were different.")).toBeVisible();
      await expect(player.button("Wish:")).toHaveCount(3);
      await player.press(WRONG);
      await expect(player.button("Beat 7")).toBeVisible();
      expect(await player.schedule()).toEqual(parPlan);
      expect(await player.overflow()).toEqual({ across: 0, down: 0 });

      await player.press("Beat 7");
      await player.press(RIGHT);
      await player.press("Play the plan");
      await expect(player.result).toContainText("Par stands");
      await player.press("Try again");
      await player.press("Clear the plan");
      await player.plan("Grow", "Lantern", "Crush", "Fill");
      await player.press("Play the plan");
      await expect(player.result).toContainText("Your wish came true");
      await expect(player.result).toContainText("with Water at hand Grow is the quicker way");

      await page.reload();
      await player.open("#/level/waste-not/wish");
      await expect(player.button(RIGHT)).toContainText("Came true");
      await player.press("Close");
      await expect(player.result).toContainText("tick 7");
    });
  });
}

test.describe("on a phone held sideways", () => {
  test.use(SIDEWAYS);

  test("all three wishes show whole", async ({ player }) => {
    await makePar(player);
    await player.press("Make a wish");
    await expect(player.button("Wish:")).toHaveCount(3);
    for (const wish of await player.button("Wish:").all()) await expect(wish).toBeInViewport({ ratio: 1 });
  });
});

test("nothing but a hint tells the wishes apart", async ({ player, page }) => {
  await makePar(player);
  await player.press("Make a wish");
  await player.press(WRONG);
  await player.press("Tick");
  await expect(player.coach).toHaveCount(0);
  await expect(player.button("Par ")).toHaveCount(0);
  await player.press("Hint");
  await expect(player.coach).toContainText("No plan beats par with this wish.");
  await player.press("Hint");
  await expect(player.coach).toContainText("To beat par, wish for Water to begin with.");
  await player.press("See the wishes");
  await player.press(RIGHT);
  await player.isAtTick(0);
  for (let presses = 0; !(await player.result.isVisible()); presses++) {
    expect(presses).toBeLessThan(12);
    for (const name of ["Hint", "Hint", "Hint", "Play this move"]) await player.press(name);
    await expect(player.button("Pause")).toHaveCount(0);
  }
  await expect(page.getByRole("heading", { name: "Your wish came true" })).toBeVisible();
});

test("a link to a wish that is not earned opens the level", async ({ player, page }) => {
  await player.open("#/level/waste-not/wish/2");
  await expect(page).toHaveURL(/#\/level\/waste-not$/);
  await expect(player.button("Par 7")).toBeVisible();
});

test("a star on the coast opens the wishes with the focus, and Back and Forward retrace the way", async ({ player, page }) => {
  await makePar(player);
  await player.follow("Levels");
  await player.follow("Make a wish in Waste Not");
  await expect(page.getByRole("dialog", { name: "Make a wish" })).toBeFocused();
  await player.tabTo(WRONG);
  await expect(player.button("Beat 7")).toBeVisible();
  await page.goBack();
  await expect(player.button("Par 7")).toBeVisible();
  await page.goForward();
  await expect(player.button("Beat 7")).toBeVisible();
  await page.goBack();
  await page.goBack();
  await expect(player.title).toHaveText("The Coast");
});
