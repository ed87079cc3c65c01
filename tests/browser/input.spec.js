// Pointers and keys that do something unusual.
import { PHONE, expect, test } from "./support/player.js";
import { overlap } from "./support/screen.js";

async function isBack(player, card) {
  await player.settle();
  const place = await player.button(`${card}, on the table`).boundingBox();
  await expect(player.button("Undo")).toBeDisabled();
  await player.press(card);
  await expect(player.button(`${card}, in the workstation`)).toBeVisible();
  await player.press("Undo");
  expect(await player.button(`${card}, on the table`).boundingBox()).toEqual(place);
}

test.describe("a drag", () => {
  test.beforeEach(({ player }) => player.open());

  test("that ends outside the window goes back", async ({ player }) => {
    await player.drag("Seed", { x: -40, y: 300 });
    await isBack(player, "Seed");
  });

  test("that meets Escape goes back", async ({ player, page }) => {
    await player.carry("Seed", player.group("Workstation"));
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await isBack(player, "Seed");
  });

  test("whose card vanishes moves nothing", async ({ player, page }) => {
    await player.play(["Grow", ".", "."]);
    await player.carry("Flower", player.group("Workstation"));
    await page.keyboard.press("z");
    await expect(player.button("Flower")).toHaveCount(0);
    await page.mouse.up();
    await expect(player.status).toHaveText("Took back the tick.");
    await player.press("Redo");
    await player.drag("Flower, on the table", player.group("Workstation"));
    await expect(player.button("Flower, in the workstation")).toBeVisible();
  });

  test("by pen moves its card once", async ({ player, page }) => {
    const session = await page.context().newCDPSession(page);
    const pen = (type, at, buttons) => session.send("Input.dispatchMouseEvent", { type, ...at, buttons, button: "left", clickCount: 1, pointerType: "pen" });
    const [from, to] = [await player.centre(player.button("Jar")), await player.middle(player.group("Workstation"))];
    await pen("mousePressed", from, 1);
    await pen("mouseMoved", to, 1);
    await pen("mouseReleased", to, 0);
    await expect(player.button("Jar, in the workstation")).toBeVisible();
    await player.press("Undo");
    await isBack(player, "Jar");
  });
});

test("no component renders during a drag, until the card is dropped", async ({ player, page }) => {
  const renders = await player.countRenders();
  await player.open();
  const to = await player.middle(player.group("Workstation"));
  await player.carry("Seed", player.button("Water"));
  const before = await renders();
  await page.mouse.move(to.x, to.y, { steps: 20 });
  expect(await renders()).toBe(before);
  await page.mouse.up();
  expect(await renders()).toBeGreaterThan(before);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a second finger sends the card back", async ({ player }) => {
    await player.open();
    const [from, to, touch] = [await player.centre(player.button("Seed")), await player.middle(player.group("Workstation")), await player.fingers()];
    await touch("Start", from);
    await touch("Move", to);
    await expect.poll(async () => Math.abs((await player.middle(player.button("Seed"))).x - to.x)).toBeLessThan(2);
    await touch("Start", to, { x: 20, y: 200 });
    await touch("End");
    await isBack(player, "Seed");
  });

  test("dragging a card down never scrolls, and swiping beside the cards does", async ({ player, page }) => {
    await page.setViewportSize({ width: 390, height: 260 });
    await player.open("#/level/last-light");
    const scrolled = () => page.evaluate(() => scrollY);
    await player.button("Gardener").scrollIntoViewIfNeeded();
    await page.evaluate(() => scrollTo(0, 60));
    // Hovering to find its centre would scroll the page again.
    const { x, y } = await player.button("Gardener").boundingBox();
    const card = { x: x + 10, y: y + 10 };
    expect(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).textContent, card)).toContain("Gardener, on the table");
    await player.swipe(card, { x: card.x, y: card.y + 50 });
    expect(await scrolled()).toBe(60);
    await player.swipe({ x: 3, y: 220 }, { x: 3, y: 100 });
    await expect.poll(scrolled).toBeGreaterThan(60);
  });

  test("a hint never covers the recipe that has the focus", async ({ player, page }) => {
    await player.open("#/level/last-light");
    await player.press("Hint");
    await player.button("Lay out Shake").focus();
    for (const name of ["Crush", "Sprout", "Rushlight", "Fill", "Lure", "Catch", "Lantern"]) {
      for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
      await expect(player.button(`Lay out ${name}`)).toBeFocused();
      const [recipe, hint] = [await player.button(`Lay out ${name}`).boundingBox(), await player.coach.boundingBox()];
      expect(overlap(recipe, hint), name).toBe(false);
      await expect(player.button(`Lay out ${name}`)).toBeInViewport({ ratio: 0.9 });
    }
  });

  test("a finger that drifts a little still taps, once", async ({ player }) => {
    await player.open();
    const [touch, { x, y }] = [await player.fingers(), await player.centre(player.button("Seed"))];
    await touch("Start", { x, y });
    await touch("Move", { x: x + 7, y: y + 7 });
    await touch("End");
    await expect(player.button("Seed, in the workstation")).toBeVisible();
    await player.press("Undo");
    await isBack(player, "Seed");
  });

  test("a long press looks a card up and leaves it where it is", async ({ player }) => {
    await player.open();
    const touch = await player.fingers();
    const { x, y } = await player.button("Jar").boundingBox();
    await touch("Start", { x: x + 20, y: y + 20 });
    await expect(player.page.getByText("Jar: Used by Lantern.")).toBeInViewport();
    await touch("End");
    await isBack(player, "Jar");
  });
});

test("hover and focus show what makes a card and what uses it", async ({ player, page }) => {
  await player.open("#/level/last-light");
  await player.button("Seed").hover();
  await expect(page.getByText("Seed: Made by Shake. Used by Crush and Sprout.")).toBeVisible();
  await page.keyboard.press("Tab");
  await player.button("Press").focus();
  await expect(page.getByText("Press: Used by Crush.")).toBeVisible();
});

test("focus follows a card, and goes to the table when the card leaves play", async ({ player, page }) => {
  await player.open();
  await player.tabTo("Seed");
  await expect(player.button("Seed, in the workstation")).toBeFocused();
  for (const key of "1st") await page.keyboard.press(key);
  await expect(player.button("Seed, reserved by Grow")).toBeFocused();
  await page.keyboard.press("t");
  await expect(player.region("Table")).toBeFocused();
});

test("shortcuts follow the letter, and leave Alt and the browser's keys alone", async ({ player, page }) => {
  await player.open();
  const key = (init) => page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })), init);
  for (const letter of "tt") await page.keyboard.press(letter);
  // On AZERTY, Z and W have each other's places.
  const leftAlone = [{ key: "w", code: "KeyZ", ctrlKey: true }, { key: "t", altKey: true }, { key: "r", ctrlKey: true }, { key: "t", metaKey: true }];
  for (const init of leftAlone) expect(await key(init)).toBe(true);
  await player.isAtTick(2);
  await key({ key: "z", code: "KeyW", ctrlKey: true });
  await player.isAtTick(1);
  await page.keyboard.press("Control+Shift+Z");
  await player.isAtTick(2);
});

test("on a layout without Latin letters, shortcuts follow the key's place", async ({ player, page }) => {
  await player.open();
  const key = (init) => page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })), init);
  for (const letter of ["е", "ف"]) await key({ key: letter, code: "KeyT" });
  await player.isAtTick(2);
  await key({ key: "я", code: "KeyZ" });
  await player.isAtTick(1);
  await key({ key: "ئ", code: "KeyZ", ctrlKey: true });
  await player.isAtTick(0);
});

test("a held Enter is one press", async ({ player, page }) => {
  await player.open();
  await player.button("Tick").focus();
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await player.press("Seed");
  await player.isAtTick(1);
});

test("a double click does not press the control that its first half brings", async ({ player }) => {
  await player.open();
  await player.play([".", ".", "."]);
  await player.button("Show the turning point").dblclick();
  await expect(player.button("Rewind to just before it")).toBeVisible();
  await player.isAtTick(3);
});

test("a shortcut's letter typed in a field is only a letter", async ({ player, page }) => {
  await player.open("#/edit");
  await page.getByLabel("Title").clear();
  await page.getByLabel("Title").pressSequentially("my maze?");
  await expect(page.getByLabel("Title")).toHaveValue("my maze?");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a key that is pressed as the first page appears is not lost", async ({ player, page }) => {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[role=status]")) return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "?", bubbles: true }));
    }).observe(document, { childList: true, subtree: true });
  });
  // A slow start is drawn before its effects have run.
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await player.open();
  await expect(page).toHaveURL(/first-light$/);
  await expect(page.getByRole("dialog")).toContainText("Read out the position");
});

test("? lists the shortcuts, and they stay off once turned off", async ({ player, page }) => {
  await player.open();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Read out the position");
  await page.getByRole("checkbox", { name: "Keyboard shortcuts" }).uncheck();
  await page.reload();
  await player.press("Tick");
  await page.keyboard.press("t");
  await player.press("Seed");
  await player.isAtTick(1);
});
