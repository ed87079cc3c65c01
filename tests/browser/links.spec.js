import { crc32, deflateRawSync } from "node:zlib";
import { ON_TIME, PLANS, beacon, level, linkTo, scriptOf, text } from "./support/files.js";
import { PHONE, expect, test } from "./support/player.js";
import { layoutFaults } from "./support/screen.js";

const RELEASED = text("tests/fixtures/first-light.link").trim();
const code = (json) => `1${deflateRawSync(json).toString("base64url")}${crc32(json).toString(16).padStart(8, "0")}`;
const packed = (json) => `#/play/${code(json)}`;
const FIRST_LIGHT_RUN = code("[[[1,1,2,3]],[],[[1,5,4]]]");
const [LATE_WIN, PAR_WIN] = [PLANS["waste-not"].obvious, PLANS["waste-not"].par].map(scriptOf);

async function shared(player) {
  await player.press("Share result");
  return (await player.page.getByLabel("Text to share").inputValue()).split("\n");
}

test("a link opens into play with hints, and leaves progress and drafts alone", async ({ player }) => {
  await player.open(RELEASED);
  await player.followHints();
  await expect(player.result).toContainText("You win");
  expect(Object.keys(await player.stored()).filter((key) => !/\/(travel|notes)$|\/shared\//.test(key))).toEqual([]);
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
    await player.remix();
    await player.press("Share link");
    await expect(page.getByLabel("Text to share")).toBeFocused();
    const selected = await page.evaluate(() => getSelection().toString());
    expect(JSON.parse(beacon(["check", "--json", selected])).valid).toBe(true);
  });
}

test("a friend's link does not replace the player's place", async ({ player, page }) => {
  for (const link of [RELEASED, "#/daily/2027-01-04", `#/level/first-light?beat=${FIRST_LIGHT_RUN}`]) {
    await player.open("#/level/waste-not");
    await expect(player.title).toHaveText(level("waste-not").title);
    await player.open(link);
    await expect(player.title).not.toHaveText(level("waste-not").title);
    await player.press("Tick");
    await player.open();
    await expect(page).toHaveURL(/#\/level\/waste-not$/);
  }
});

test("a challenge is beaten from another profile, and the share tells the journey", async ({ player, stranger }) => {
  await player.open("#/level/waste-not");
  await player.play(LATE_WIN);
  await player.press("More");
  const [words, link] = await shared(player);
  expect(words).toContain(": tick 8, 1 over par, with no hints.");

  await stranger.page.setViewportSize(PHONE.viewport);
  await stranger.page.goto(link);
  await expect(stranger.button("Beat tick")).toHaveText("Beat tick 8");
  expect(await stranger.page.evaluate(layoutFaults)).toEqual([]);
  await stranger.play(LATE_WIN);
  await expect(stranger.result).toContainText("You matched the challenge");
  await stranger.press("Reset");
  await stranger.play(PAR_WIN);
  await expect(stranger.result).toContainText("You beat the challenge");
  await stranger.press("Beat tick");
  await expect(stranger.page.getByRole("dialog").getByRole("img", { name: /Grow/ })).toBeVisible();
  await stranger.press("Close");
  expect((await shared(stranger))[0]).toContain(": 8 → 7, par, with no hints.");
});

test("the sender's run is behind a warning, and seeing it is a hint", async ({ player, page }) => {
  await player.open(`#/level/first-light?beat=${FIRST_LIGHT_RUN}`);
  await player.press("Match tick");
  const [panel, jobs] = [page.getByRole("dialog"), page.getByRole("dialog").getByRole("img", { name: /Grow|Lantern/ })];
  await expect(panel).toContainText("Spoiler");
  await expect(jobs).toHaveCount(0);
  await player.press("Show their run");
  await expect(jobs).toHaveCount(2);
  await player.press("Close");
  await player.play(ON_TIME);
  expect((await shared(player))[0]).toContain("with a hint");
});

test("a run that cannot be believed still opens its level, and says why", async ({ player }) => {
  const runs = [
    [FIRST_LIGHT_RUN.slice(0, -9), "cut short"],
    [code(" ".repeat(1_000_000)), "too large"],
    [code("[[[1,5,4]]]"), "does not win"],
  ];
  for (const [tick, [run, cause]] of runs.entries()) {
    await player.open(`${RELEASED}?beat=${run}`);
    await expect(player.alert).toContainText(cause);
    await expect(player.page.getByRole("button", { name: /^(Beat|Match) tick/ })).toHaveCount(0);
    await player.isAtTick(tick);
    await player.press("Tick");
  }
});

test("a play-tested draft is sent as a challenge, which the command still reads", async ({ player, stranger }) => {
  await player.open();
  await player.remix();
  await player.follow("Play-test");
  await player.play(ON_TIME);
  const [, link] = await shared(player);
  expect(JSON.parse(beacon(["solve", "--json", link])).par).toBe(3);
  await stranger.page.goto(link);
  await expect(stranger.button("Match tick")).toHaveText("Match tick 3");
});
