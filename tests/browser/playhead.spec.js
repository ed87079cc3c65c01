// The table shows the moment under the playhead, and what you see is where you act.
import { inEveryEngine } from "./support/engines/index.js";
import { PHONE, expect, test } from "./support/player.js";

test.describe("with Grow and Mend planned", () => {
  test.beforeEach(async ({ player }) => {
    await player.open("#/level/side-by-side");
    await player.plan("Grow", "Mend");
    await player.isLookingAt(3);
  });

  test("the table is at the plan's end, and Back to now leaves the plan alone", async ({ player, page }) => {
    await player.isAtTick(3);
    await expect(page.getByText("Looking ahead", { exact: true })).toBeVisible();
    await expect(player.button("Jar, on the table")).toContainText("New");
    await expect(player.button("Seed")).toHaveCount(0);
    await expect(player.region("Spent")).toContainText("Seed used up");
    await player.press("Back to now");
    await player.isNowAt(0);
    await expect(player.button("Seed, on the table")).toBeVisible();
    await expect(player.button("Jar").or(player.button("Back to now"))).toHaveCount(0);
    await expect(player.button("Job: ")).toHaveCount(2);
  });

  test("looking at a win is not winning, and is no step of Undo", async ({ player }) => {
    await player.plan("Lantern");
    await player.isLookingAt(4);
    await expect(player.button("Beacon, on the table")).toBeVisible();
    await expect(player.result).toHaveCount(0);
    expect(Object.keys(await player.stored()).filter((key) => key.includes("/result/"))).toEqual([]);
    await player.press("Back to now");
    await player.press("Undo");
    await expect(player.button("Job: ")).toHaveCount(2);
  });

  test("the table follows a drag, which Escape takes back", async ({ player, page }) => {
    await player.carry(player.playhead, await player.placeOf(1));
    await expect(page.getByRole("progressbar", { name: "Grow" })).toContainText("1 of 2");
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await player.isLookingAt(3);
    await player.drag(player.playhead, await player.placeOf(2));
    await player.isLookingAt(2);
    await expect(player.button("Shards, reserved by Mend")).toBeVisible();
  });

  test("a press on the ruler moves it, and so does selecting a bar", async ({ player, page }) => {
    const { x, y } = await player.placeOf(1);
    await page.mouse.click(x, y);
    await player.isLookingAt(1);
    await player.plan("Lantern");
    await player.press("Job: Lantern");
    await player.isLookingAt(3);
    await expect(player.button("Jar")).toHaveAccessibleDescription(/The selected job takes it/);
  });

  test("Left, Right and N work anywhere, and Home and End once L has given it the focus", async ({ player, page }) => {
    for (const [key, tick] of [["ArrowLeft", 2], ["ArrowRight", 3], ["n", 0], ["ArrowLeft", 0], ["l", 0], ["End", 3], ["ArrowUp", 4], ["ArrowDown", 3], ["Home", 0]]) {
      await page.keyboard.press(key);
      await expect(player.playhead, key).toHaveAttribute("aria-valuenow", String(tick));
    }
    await expect(player.playhead).toBeFocused();
  });

  test("Tick acts at the playhead, and letting go before now rewinds", async ({ player, page }) => {
    const schedule = await player.schedule();
    await player.press("Tick");
    await player.isNowAt(4);
    await player.carry(player.playhead, await player.placeOf(1));
    await player.isAtTick(1);
    await page.mouse.up();
    await player.isNowAt(1);
    expect(await player.schedule()).toEqual(schedule);
    await player.press("Undo");
    await player.isNowAt(4);
  });

  test("a move by hand plays the plan up to the playhead, and one Undo takes both back", async ({ player }) => {
    await player.drag("Flower", player.group("Workstation 1"));
    await player.isNowAt(3);
    await expect(player.status).toContainText("Played the plan to tick 3");
    await expect(player.button("Flower, in workstation 1")).toBeVisible();
    await expect(player.button("Job: ")).toHaveCount(2);
    await player.press("Undo");
    await expect(player.status).toContainText("Took back the move, and the ticks that were played up to it.");
    await expect(player.playhead).toHaveAttribute("aria-valuemin", "0");
    await expect(player.timeline.getByRole("button", { name: /^Job: .*planned$/ })).toHaveCount(2);
  });

  test("starting a job that is due does not plan it twice", async ({ player }) => {
    await player.press("Back to now");
    await player.press("Start Grow");
    await expect(player.button("Job: Grow")).toHaveAccessibleName(/running$/);
    await expect(player.button("Job: Mend")).toHaveAccessibleName(/planned$/);
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("a finger drags it, and taps the ruler", async ({ player, page }) => {
      await player.swipe(await player.centre(player.playhead), await player.placeOf(1));
      await player.isLookingAt(1);
      await expect(player.button("Seed, reserved by Grow")).toBeVisible();
      const { x, y } = await player.placeOf(4);
      await page.touchscreen.tap(x, y);
      await player.isLookingAt(4);
    });
  });
});

inEveryEngine((test) => {
  test("the playhead drags, and the table follows", async ({ player }) => {
    await player.open("#/level/side-by-side");
    for (const name of ["Plan Grow", "Plan Mend"]) await player.press(name);
    await player.isAtTick(3);
    // The middle of Grow's bar is tick 1.
    await player.drag(player.find("slider", "Playhead"), player.button("Job: Grow"));
    await player.isAtTick(1);
    await expect.poll(player.button("Seed").names).toEqual(["Seed, reserved by Grow"]);
  });
});
