// The pages and panels whose code is fetched after the first download, on hosts that are slow, down or updated.
import { ON_TIME, isPart, text } from "./support/files.js";
import { writeNextVersion } from "./support/next-version.js";
import { expect, test } from "./support/player.js";
import { NOT_FOUND } from "./support/serve.js";

const NOT_LOADED = "This page could not be loaded";
const faithful = (_path, reply) => reply;
const withParts = (change) => (path, reply) => (isPart(path) ? change(reply) : reply);

/** Makes the host sit on every part, and gives the function that lets them go. */
function holdParts(host) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  host.alter = withParts((reply) => released.then(() => reply));
  return release;
}

test("First Light is won before any part has come, and a page on its way says so", async ({ player, page, host }) => {
  const release = holdParts(host);
  await page.goto("./");
  await player.play(ON_TIME);
  await expect(player.result).toContainText("You win");
  await player.follow("Levels");
  await expect(page.getByRole("main")).toContainText("This page is on its way");
  release();
  await expect(player.title).toHaveText("The Coast");
  await expect(player.title).toBeFocused();
});

test("a link straight to a part keeps the curtain until its page is there", async ({ player, page, host }) => {
  const release = holdParts(host);
  await Promise.all([page.waitForRequest((request) => isPart(request.url())), page.goto("./#/daily")]);
  await expect(page.getByText("Loading the table")).toBeVisible();
  await expect(player.title).toHaveText("Beacon Table");
  release();
  await player.isAtTick(0);
});

const FAILURES = {
  missing: () => NOT_FOUND,
  "cut short": (reply) => ({ ...reply, body: reply.body.subarray(0, -9) }),
};

for (const [flaw, fail] of Object.entries(FAILURES)) {
  test(`a part that is ${flaw} can be tried again, and the draft and the run are kept`, async ({ player, page, host }) => {
    host.alter = withParts(fail);
    await player.open();
    await player.play(["Grow", "."]);
    await player.remix();
    await expect(player.title).toHaveText(NOT_LOADED);
    await player.press("Try again");
    await expect(player.title).toHaveText(NOT_LOADED);
    await expect(player.title).toBeFocused();
    host.alter = faithful;
    await player.press("Try again");
    await expect(player.region("Verdict")).toContainText("Par 3");
    await page.evaluate(() => (location.hash = "#/level/first-light"));
    await player.isAtTick(1);
  });
}

test("a panel that cannot be fetched says so, and can be tried again", async ({ player, page, host }) => {
  host.alter = withParts(FAILURES.missing);
  await player.open();
  await player.play(ON_TIME);
  await player.press("Share result");
  const panel = page.getByRole("dialog");
  await expect(panel).toContainText("This could not be loaded");
  const release = holdParts(host);
  await player.press("Try again", panel);
  await expect(panel).toContainText("on its way");
  await expect(player.button("Close", panel)).toBeFocused();
  release();
  await expect(page.getByLabel("Text to share")).toHaveValue(/first-light\?beat=1/);
});

test("a hint on a plan that cannot be fetched says so, and can be asked for again", async ({ player, host }) => {
  host.alter = (path, reply) => (path.includes("panels") ? NOT_FOUND : reply);
  await player.open("#/level/side-by-side");
  await player.plan("Mend");
  await player.press("Hint");
  await expect(player.alert).toContainText("This could not be loaded");
  await expect(player.coach).toBeHidden();
  host.alter = faithful;
  await player.press("Hint");
  await expect(player.coach).toContainText(/plan/i);
});

test("a level with a plan waits for the code that shows one", async ({ player, host }) => {
  host.alter = withParts(FAILURES.missing);
  await player.open("#/level/side-by-side");
  await expect(player.title).toHaveText(NOT_LOADED);
  host.alter = faithful;
  await player.press("Try again");
  await player.plan("Mend");
  await expect(player.button("Job: ")).toHaveCount(1);
});

test("a challenge waits for the code that reads it", async ({ player, host }) => {
  host.alter = withParts(FAILURES.missing);
  await player.open("#/level/first-light?beat=1i46ONtQx1DHSMY6N1YkGIiDXVMckNjYWAA6f8b3e88");
  await expect(player.title).toHaveText(NOT_LOADED);
  host.alter = faithful;
  await player.press("Try again");
  await expect(player.button("Match tick")).toBeVisible();
});

test("an import that cannot be fetched says so, and can be tried again", async ({ player, host }) => {
  host.alter = (path, reply) => (path.includes("saves") ? NOT_FOUND : reply);
  await player.open();
  await player.fromMenu("Settings");
  await player.upload("Import", text("tests/fixtures/released/export.json"));
  await expect(player.alert).toContainText("This could not be loaded");
  host.alter = faithful;
  await player.upload("Import", text("tests/fixtures/released/export.json"));
  await expect(player.status).toContainText("was merged");
});

test("an earlier release's save is left alone until the code that reads it has come", async ({ player, page, host }) => {
  await player.open();
  const old = JSON.parse(text("tests/fixtures/released/storage.json"));
  await page.evaluate((old) => void (localStorage.clear(), Object.assign(localStorage, old)), old);
  host.alter = withParts(FAILURES.missing);
  await page.goto("./?later#/levels");
  await expect(page.getByText("The game could not be loaded")).toBeVisible();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(old);
  host.alter = faithful;
  await player.follow("Reload");
  await expect(page.getByRole("link", { name: /First Light, won/ })).toBeVisible();
});

test("a part that never comes is given up on", async ({ player, page, host }) => {
  holdParts(host);
  await page.addInitScript(() => {
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (delay) => timeout(delay / 100);
  });
  await page.goto("./#/edit");
  await expect(player.title).toHaveText(NOT_LOADED);
});

test("where nothing is being kept, the message offers Export", async ({ player, page, host }) => {
  host.alter = withParts(FAILURES.missing);
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => null }));
  await player.open("#/levels");
  await expect(page.getByRole("main")).toContainText("Export before you reload");
  expect((await player.download("Export", page.getByRole("main"))).name).toMatch(/\.json$/);
});

test("parts are taken from a host that does not know their type", async ({ player, host }) => {
  host.alter = withParts((reply) => ({ ...reply, headers: { "content-type": "application/octet-stream" } }));
  await player.open("#/levels");
  await expect(player.title).toHaveText("The Coast");
});

test("a tab that has its parts outlives the version on the host", async ({ player, host }, { outputDir }) => {
  await player.open();
  host.site = writeNextVersion(outputDir);
  await player.follow("Daily");
  await player.remix();
  await expect(player.region("Verdict")).toContainText(/Par \d/);
});

test("a tab that lacks a part takes none from a new version, and a reload brings all of that", async ({ player, host }, { outputDir }) => {
  host.alter = withParts(FAILURES.missing);
  await player.open();
  Object.assign(host, { site: writeNextVersion(outputDir), alter: faithful });
  await player.remix();
  await expect(player.title).toHaveText(NOT_LOADED);
  await player.press("Reload");
  await expect(player.region("Verdict")).toContainText("Par 3");
  await player.open("#/level/waste-not");
  await expect(player.timeline).toContainText(" of 12");
});
