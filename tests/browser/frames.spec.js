// The table follows a move by one frame. These hold that frame back, to act inside the gap.
import { DESKTOP, PHONE, expect, test } from "./support/player.js";

const holdFrames = (page) =>
  page.evaluate(() => {
    const [request, held] = [window.requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => held.push(callback);
    window.releaseFrames = () => {
      window.requestAnimationFrame = request;
      held.forEach((callback) => request(callback));
    };
  });
const releaseFrames = (page) => page.evaluate(() => window.releaseFrames());

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.settle();
});

test("the status line answers a move first, and the table follows", async ({ player, page }) => {
  await holdFrames(page);
  await player.button("Tick").click();
  await expect(player.status).toContainText("Tick 1.");
  await player.isAtTick(0);
  await releaseFrames(page);
  await player.isAtTick(1);
});

test("a hint waits for no frame", async ({ player, page }) => {
  await holdFrames(page);
  await player.button("Hint").click();
  await expect(player.coach).toContainText("Par is still in reach");
});

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a hint makes room for itself only in the table's frame, at ${size} size`, async ({ player, page }) => {
    await page.setViewportSize(device.viewport);
    await player.open("#/level/last-light");
    await expect(player.title).toContainText("Last Light");
    const room = async () => [(await player.region("Recipes").boundingBox()).height, await player.overflow()];
    for (const words of ["Par is still in reach", "Next, start"]) {
      await player.settle();
      const before = await room();
      await holdFrames(page);
      await page.keyboard.press("h");
      await expect(player.coach.getByText(words)).toBeInViewport({ ratio: 1 });
      expect(await room()).toEqual(before);
      await releaseFrames(page);
      await expect.poll(room).not.toEqual(before);
    }
  });
}

test("a dropped card stays where it was dropped until it can slide on", async ({ player, page }) => {
  await player.carry("Seed", player.group("Workstation"));
  await holdFrames(page);
  await page.mouse.up();
  await expect(player.status).toContainText("Seed");
  await expect(player.button("Seed, on the table")).not.toHaveCSS("translate", "none");
  await releaseFrames(page);
  await expect(player.button("Seed, in the workstation")).toHaveCSS("translate", "none");
  await expect(page.locator("[data-over], [data-lifted]")).toHaveCount(0);
});

test("a card whose drop is refused goes back", async ({ player }) => {
  await player.play(["Grow"]);
  await player.drag("Jar", player.group("Workstation"));
  await expect(player.button("Jar, on the table")).toHaveCSS("translate", "none");
});

for (const [device, press] of [["key", (page) => page.keyboard.press("Shift")], ["pointer", (page) => page.mouse.down()]]) {
  test(`the next press of a ${device} finds the table up to date`, async ({ player, page }) => {
    await holdFrames(page);
    await page.keyboard.press("t");
    await player.isAtTick(0);
    await press(page);
    await player.isAtTick(1);
  });
}

test("a move is saved though the page goes before its frame", async ({ player, page }) => {
  await holdFrames(page);
  await page.keyboard.press("t");
  await page.reload();
  await player.isAtTick(1);
});

test("a hidden tab, which gets no frames, still saves", async ({ player, page }) => {
  await holdFrames(page);
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await page.keyboard.press("t");
  await expect.poll(player.stored).toHaveProperty(["beacon-table/run/level/first-light"]);
});

test("a move that is still to be saved does not outlive an erasure", async ({ player, page }) => {
  await player.press("Settings");
  await player.press("Erase");
  await holdFrames(page);
  // With no pointer, as a step of a watched schedule comes.
  for (const name of ["Tick", "Yes, erase everything"]) await player.button(name).dispatchEvent("click");
  await releaseFrames(page);
  await player.settle();
  await player.isAtTick(0);
  expect(await player.stored()).toEqual({});
});
