import { crc32, deflateRawSync } from "node:zlib";
import { ON_TIME, beacon, level, linkTo, text } from "./support/files.js";
import { expect, test } from "./support/player.js";

const RELEASED = text("tests/fixtures/first-light.link").trim();
const packed = (json) => `#/play/1${deflateRawSync(json).toString("base64url")}${crc32(json).toString(16).padStart(8, "0")}`;

test("a link opens into play with hints, and leaves progress and drafts alone", async ({ player }) => {
  await player.open(RELEASED);
  await player.followHints();
  await expect(player.result).toContainText("You win");
  expect(Object.keys(await player.stored()).filter((key) => !/\/place$|\/run\/shared\//.test(key))).toEqual([]);
});

test("a link survives what a chat adds to it", async ({ player }) => {
  await player.open(`${RELEASED.slice(0, 70)}%20%0A${RELEASED.slice(70)}).`);
  await player.play(ON_TIME);
  await expect(player.result).toContainText("You win");
});

test("a bad link names the cause and offers the way back", async ({ player, page }) => {
  const links = [
    [RELEASED.slice(0, -20), "cut short"],
    [RELEASED.replace("/play/1", "/play/2"), "newer version"],
    [`${RELEASED.slice(0, -8)}00000000`, "damaged"],
    [packed(" ".repeat(50_000_000)), "256 KiB"],
    [packed(JSON.stringify({ ...level("first-light"), goal: ["Bacon"] })), "Beacon"],
  ];
  for (const [link, cause] of links) {
    await player.open(link);
    await expect(page.getByRole("main")).toContainText(cause);
  }
  await player.follow("Play First Light");
  await player.isAtTick(0);
});

test("markup in a shared level shows as text", async ({ player, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await player.open(linkTo(JSON.parse(JSON.stringify({ ...level("first-light"), title: markup, brief: markup }).replaceAll(/Seed|Grow/g, markup))));
  await player.play([markup]);
  await expect(player.title).toHaveText(markup);
  await expect(player.button(`${markup}, reserved by ${markup}`)).toBeVisible();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("browser and command line match names alike", async ({ player }) => {
  const recipes = [{ name: "Walk", consumes: ["STRASSE", "E\u0301TE\u0301", "ΟΔΟΣ"], creates: ["Beacon"], ticks: 1 }];
  const link = packed(JSON.stringify({ format: 1, title: "Names", table: [" Straße ", "été", "οδοσ"], recipes, goal: ["beacon"], deadline: 1 }));
  expect(JSON.parse(beacon(["solve", "--json", link])).par).toBe(1);
  await player.open(link);
  await player.play(["Walk", "."]);
  await expect(player.result).toContainText("You win");
});

const CLIPBOARDS = {
  "is missing, as on plain HTTP": () => delete Navigator.prototype.clipboard,
  "is refused": () => (navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"))),
};
for (const [trouble, cause] of Object.entries(CLIPBOARDS)) {
  test(`where the clipboard ${trouble}, the text appears selected`, async ({ player, page }) => {
    await page.addInitScript(cause);
    await player.open();
    await player.press("Remix");
    await player.press("Share link");
    await expect(page.getByLabel("Text to share")).toBeFocused();
    const selected = await page.evaluate(() => getSelection().toString());
    expect(JSON.parse(beacon(["check", "--json", selected])).valid).toBe(true);
  });
}
