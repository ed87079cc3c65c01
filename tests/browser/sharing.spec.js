// What a share says, sends and draws.
import { readFile } from "node:fs/promises";
import { ON_TIME, PLANS, level, linkTo, scriptOf } from "./support/files.js";
import { DESKTOP, PHONE, SIDEWAYS, expect, test } from "./support/player.js";

const [LATE_WIN, PAR_WIN] = [PLANS["waste-not"].obvious, PLANS["waste-not"].par].map(scriptOf);
const panel = (page) => page.getByRole("dialog", { name: "Share result" });
const message = (page) => page.getByLabel("Text to share").inputValue();
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const send = (page) => page.getByRole("button", { name: "Send", exact: true }).click();
const closeSheet = (page, error) => page.evaluate((error) => window.closeSheet(error), error);

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** In the page: a share sheet that stays open until `closeSheet`, and refuses a second as browsers do. */
function addShareSheet() {
  window.offered = [];
  navigator.canShare = () => true;
  navigator.share = async (data) => {
    if (window.closeSheet) throw new DOMException("", "InvalidStateError");
    window.offered.push(data.files ? { ...data, files: data.files.map((file) => file.type) } : data);
    const error = await new Promise((resolve) => (window.closeSheet = resolve));
    delete window.closeSheet;
    if (error) throw new DOMException("", error);
  };
}

async function winAndShare(player, address) {
  await player.open(address);
  await player.play(ON_TIME);
  await player.press("Share result");
}

for (const hasSheet of [false, true]) {
  test(`the clipboard follows the challenge's tick box, ${hasSheet ? "once Copy is pressed" : "with no share sheet"}`, async ({ player, page }) => {
    if (hasSheet) await page.addInitScript(addShareSheet);
    await winAndShare(player);
    if (hasSheet) await player.press("Copy");
    await expect(panel(page)).toContainText("The link has the challenge.");
    expect(await clipboard(page)).toContain("?beat=");
    await page.getByLabel("Challenge them").uncheck();
    await expect(player.status).toContainText("The link has no challenge.");
    expect(await clipboard(page)).toBe(`Beacon Table, First Light: tick 3, par, with no hints.\n${page.url()}`);
    await page.getByLabel("Challenge them").check();
    await expect.poll(() => clipboard(page)).toContain("?beat=");
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test.beforeEach(({ page }) => page.addInitScript(addShareSheet));

  test("a second tap on Send is no failure, and what is said is what was sent", async ({ player, page }) => {
    await winAndShare(player);
    const words = await message(page);
    await send(page);
    await send(page);
    await page.getByLabel("Challenge them").uncheck();
    await expect(panel(page)).not.toContainText(/would not|Sent|Copied/);
    await closeSheet(page);
    await expect(panel(page).getByText("Sent, with the challenge.")).toBeInViewport();
    expect(await page.evaluate(() => window.offered)).toEqual([{ text: words }]);
  });

  test("a failure is told, and outlasts neither the next try nor the panel", async ({ player, page }) => {
    await winAndShare(player);
    await page.getByLabel("Challenge them").uncheck();
    for (const [error, told] of [["NotAllowedError", "would not send"], [undefined, "Sent, with no challenge."], ["AbortError", "Nothing was sent."], ["DataError", "would not send"]]) {
      await send(page);
      await expect(page.locator("body")).not.toContainText(/would not send|Sent,|Nothing was sent/);
      await closeSheet(page, error);
      await expect(panel(page)).toContainText(told);
      await expect(player.status).toContainText(told);
    }
    await player.press("Close");
    await expect(player.status).not.toContainText("would not send");
  });

  test("the picture goes alone, and can also be saved", async ({ player, page }) => {
    await winAndShare(player);
    await player.press("Send picture");
    await closeSheet(page);
    await expect(panel(page)).toContainText("Sent the picture.");
    expect(await page.evaluate(() => window.offered)).toEqual([{ files: ["image/png"] }]);

    const [download] = await Promise.all([page.waitForEvent("download"), player.press("Save picture")]);
    const png = await readFile(await download.path());
    expect([download.suggestedFilename(), png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["first-light.png", "PNG", 1200]);
  });
});

/** In the page: notes where each line of text is painted, and whether it is squeezed. */
function watchPainting() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.painted = [];
  CanvasRenderingContext2D.prototype.fillText = function (words, x, y, room = Infinity) {
    const { width } = this.measureText(words);
    const left = this.textAlign === "right" ? x - width : x;
    if (this.textAlign !== "center") window.painted.push({ words, y, left, right: left + width, isSqueezed: width > room });
    fillText.call(this, words, x, y, Math.min(room, 9999));
  };
}

const TITLES = {
  long: "The Night on which the Whole Village Walked Down to the Quay with Their Lanterns",
  unbroken: "W".repeat(80),
  "right-to-left": "הלילה שבו כל הכפר ירד אל המזח עם פנסים, נרות ומנורות שמן (חלק 2), עד אור הבוקר!",
};
for (const [kind, title] of Object.entries(TITLES)) {
  test(`a title wraps in the picture, and keeps its direction there and in the message: ${kind}`, async ({ player, page }) => {
    await page.addInitScript(watchPainting);
    await winAndShare(player, linkTo({ ...level("first-light"), title }));
    await expect(player.button("Save picture")).toBeVisible();
    const [heading, ...rest] = (await page.evaluate(() => window.painted)).sort((a, b) => a.y - b.y);
    const [lines, isMirrored] = [rest.slice(0, -2), kind === "right-to-left"];
    expect(heading.words).toBe("Beacon Table");
    expect(lines.length).toBeGreaterThan(1);
    expect(lines.map(({ words }) => words).join("").replace(/[ \u202b\u202c]/g, "")).toBe(title.replaceAll(" ", ""));
    expect(lines.filter(({ left, right, isSqueezed }) => isSqueezed || left < 47 || right > 689)).toEqual([]);
    expect(new Set(lines.map(({ left, right }) => Math.round(isMirrored ? right : left))).size).toBe(1);
    expect(lines.map(({ words }) => words.startsWith("\u202b"))).toEqual(lines.map(() => isMirrored));
    expect(await message(page)).toContain(`Beacon Table, ${isMirrored ? `\u2068${title}\u2069` : title}: tick 3`);
  });
}

const WASTE_NOT = { "in the campaign": () => "#/level/waste-not", "from a link": () => linkTo(level("waste-not")) };
for (const [kind, address] of Object.entries(WASTE_NOT)) {
  test(`after a slower replay, the message and the link both tell the best win: ${kind}`, async ({ player, page, stranger }) => {
    await player.open(address());
    await player.play(PAR_WIN);
    await player.press("Reset");
    await player.play(LATE_WIN);
    for (const visit of ["this visit", "the next"]) {
      await player.press("More");
      await player.press("Share result");
      const [words, link] = (await message(page)).split("\n");
      expect(words, visit).toContain(": tick 7, par, with no hints.");
      await expect(page.getByLabel("Challenge them with my tick 7 run")).toBeChecked();
      await expect(panel(page).getByRole("img")).toHaveAccessibleName(/tick 7, par$/);
      await stranger.page.goto(link);
      await expect(stranger.button("Match tick")).toHaveText("Match tick 7");
      await page.reload();
    }
  });
}

for (const [size, { viewport }] of Object.entries({ DESKTOP, PHONE, SIDEWAYS })) {
  test(`the result of a challenge offers the friend's timeline: ${size}`, async ({ player, page, stranger }) => {
    await stranger.open("#/level/waste-not");
    await stranger.play(LATE_WIN);
    await expect(stranger.result).not.toContainText("Compare runs");
    await stranger.press("More");
    await stranger.press("Share result");
    await page.setViewportSize(viewport);
    await page.goto((await message(stranger.page)).split("\n")[1]);
    await player.play(PAR_WIN);
    await expect(player.result).toContainText("You beat the challenge");
    for (const button of await player.result.getByRole("button").all()) await expect(button).toBeInViewport({ ratio: 0.99 });
    await player.press("Compare runs", player.result);
    const challenge = page.getByRole("dialog", { name: "Challenge" });
    await expect(challenge.getByRole("img", { name: /Grow/ })).toBeVisible();
    await expect(player.button("Show their run")).toHaveCount(0);
  });
}
