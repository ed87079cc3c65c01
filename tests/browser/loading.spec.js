// The loading page, and how the module is fetched behind it.
import { PassThrough } from "node:stream";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import axe from "axe-core";
import { inEveryEngine } from "./support/engines/index.js";
import { expect, test } from "./support/player.js";
import { NOT_FOUND } from "./support/serve.js";

const withModule = (change) => (path, reply) => (path.endsWith("_bg.wasm") ? change(reply) : reply);

/** Opens the page on a gzip host that holds the module back. Gives a function that sends a share of it, and gives the percentage that this unpacks to. */
async function openSlowly(page, host) {
  const body = new PassThrough();
  const asked = new Promise((resolve) => {
    host.alter = withModule((reply) => {
      resolve(reply.body);
      return { ...reply, headers: { ...reply.headers, "content-encoding": "gzip" }, body };
    });
  });
  await page.goto("./", { waitUntil: "domcontentloaded" });
  const module = await asked;
  const zipped = gzipSync(module);
  let sent = 0;
  function sendUpTo(share) {
    body.write(zipped.subarray(sent, (sent = Math.floor(zipped.length * share))));
    if (share === 1) body.end();
    return Math.floor((100 * gunzipSync(zipped.subarray(0, sent), { finishFlush: constants.Z_SYNC_FLUSH }).length) / module.length);
  }
  return sendUpTo;
}

test("before the module comes, the page shows the coast, the name, a line on the game and true progress", async ({ player, page, host }) => {
  const sendUpTo = await openSlowly(page, host);
  await expect(player.title).toHaveText("Beacon Table");
  await expect(page.getByText("Stack the cards")).toBeVisible();
  await page.locator("img[src='coast.svg']").evaluate((picture) => picture.decode());
  const bar = page.getByRole("progressbar", { name: "Loading the table" });
  const drawn = () => bar.evaluate((it) => Math.round((100 * parseFloat(getComputedStyle(it, "::before").width)) / it.getBoundingClientRect().width));
  await expect(bar).toHaveAttribute("aria-valuenow", "0");
  for (const share of [0.2, 0.7]) {
    const percent = sendUpTo(share);
    await expect(bar).toHaveAttribute("aria-valuenow", String(percent));
    await expect.poll(drawn).toBe(percent);
  }
  sendUpTo(1);
  await player.isAtTick(0);
  await expect(bar).toBeHidden();
});

test("the loading page fits a phone held either way, and axe-core finds nothing", async ({ page, host }) => {
  await openSlowly(page, host);
  await expect(page.locator("#curtain")).toHaveCSS("opacity", "1");
  for (const [width, height] of [[390, 664], [844, 390]]) {
    await page.setViewportSize({ width, height });
    expect(await page.locator("html").evaluate((it) => [it.scrollWidth, it.scrollHeight])).toEqual([width, height]);
  }
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }))).violations).toEqual([]);
});

test("the coast moves with the progress only where motion is welcome", async ({ page, host }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const sendUpTo = await openSlowly(page, host);
  const left = async () => (await page.locator("img[src='coast.svg']").boundingBox()).x;
  const still = await left();
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", String(sendUpTo(0.5)));
  expect(await left()).toBe(still);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(left).toBeGreaterThan(still);
});

test("a connection that drops halfway is told as a failure", async ({ page, host }) => {
  const sendUpTo = await openSlowly(page, host);
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", String(sendUpTo(0.5)));
  host.close();
  await expect(page.getByText("could not be loaded")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
});

const FALLBACK_PAGE = { status: 200, headers: { "content-type": "text/html" }, body: "<!doctype html>" };

for (const [flaw, reply] of Object.entries({ "is missing": NOT_FOUND, "is answered with a page": FALLBACK_PAGE })) {
  test(`a module that ${flaw} is told as a failure`, async ({ page, host }) => {
    host.alter = withModule(() => reply);
    await page.goto("./");
    await expect(page.getByText("could not be loaded")).toBeVisible();
  });
}

test("the module is taken from a host that does not know its type", async ({ player, host }) => {
  host.alter = withModule((reply) => ({ ...reply, headers: { "content-type": "application/octet-stream" } }));
  await player.open();
  await player.isAtTick(0);
});

inEveryEngine((test) => {
  test("the module is asked for before any script has come, and only once", async ({ player, host }) => {
    let downloads = 0;
    let release;
    const asked = new Promise((resolve) => (release = resolve));
    host.alter = async (path, reply) => {
      // The worker would fetch a copy of its own, and a cache could hide a second request.
      if (path === "service-worker.js") return NOT_FOUND;
      if (path.endsWith(".js")) await asked;
      if (path.endsWith("_bg.wasm")) release(downloads++);
      return { ...reply, headers: { ...reply.headers, "cache-control": "no-store" } };
    };
    await player.open();
    expect(downloads).toBe(1);
  });
});
