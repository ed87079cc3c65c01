import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { DIST, ON_TIME, PLANS, ROOT, level, scriptOf } from "./support/files.js";
import { expect, test } from "./support/player.js";

const BUDGET = 400_000;
const NEXT_VERSION = join(ROOT, "target/next-version/dist");

test("all that is fetched before First Light can be played fits the budget", async ({ player, page, host }) => {
  // A headless browser does not ask for the icon or the manifest.
  const files = new Set(["icon.svg", "manifest.webmanifest"]);
  page.on("request", (request) => files.add(request.url().slice(host.url.length) || "index.html"));
  await player.open();
  await page.waitForLoadState("networkidle");
  const sizes = [...files].map((file) => [brotliCompressSync(readFileSync(join(DIST, file))).length, file]);
  const total = sizes.reduce((sum, [size]) => sum + size, 0);
  console.log([...sizes, [total, "in all, in Brotli"]].map(([size, file]) => `${String(size).padStart(9)} ${file}`).join("\n"));
  expect([...files].some((file) => file.endsWith(".wasm"))).toBe(true);
  expect(total).toBeLessThanOrEqual(BUDGET);
});

test("the zip is the site", async ({ player, host }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  execFileSync("unzip", ["-q", join(ROOT, "beacon-table.zip"), "-d", outputDir]);
  const listing = (folder) => readdirSync(folder, { recursive: true }).sort();
  expect(listing(outputDir)).toEqual(listing(DIST));
  host.site = outputDir;
  await player.open("index.html");
  await player.play(ON_TIME);
  await expect(player.result).toContainText("You win");
});

test("the site does not name the builder's home folder", () => {
  const module = readFileSync(join(DIST, readdirSync(DIST).find((file) => file.endsWith(".wasm"))));
  const named = [".cargo", ".rustup", ".cache"].filter((folder) => module.includes(join(homedir(), folder)));
  expect(named).toEqual([]);
});

test("the policy that it ships stops a script that is not its own", async ({ stranger }) => {
  await stranger.open();
  const ran = await stranger.page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return window.ran ?? false;
  });
  expect(ran).toBe(false);
});

test("it has a title, an icon and a link preview", async ({ player, page, request }) => {
  await player.open();
  await expect(page).toHaveTitle("First Light · Beacon Table");
  for (const [selector, attribute] of [["link[rel=icon]", "href"], ["meta[property='og:image']", "content"]]) {
    const picture = await request.get(await page.locator(selector).getAttribute(attribute));
    expect(picture.headers()["content-type"]).toMatch(/^image\//);
  }
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  async function visit(player, fragment) {
    await player.open(fragment);
    await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  }
  const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  const hasDeadline = (player, deadline) => expect(player.region("Timeline")).toContainText(` of ${deadline}`);

  test("it can be installed as an app", async ({ player, page }) => {
    await visit(player);
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  });

  test("after one visit everything works with no network", async ({ player, page, host }) => {
    await visit(player);
    host.close();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    for (const id of Object.keys(PLANS)) {
      await player.open(`#/level/${id}`);
      await expect(player.title).toHaveText(level(id).title);
    }
    const pictures = [...readdirSync(join(DIST, "cards")).map((file) => `cards/${file}`), "coast.svg"];
    await page.evaluate((files) => Promise.all(files.map((src) => Object.assign(new Image(), { src }).decode())), pictures);
    await player.follow("Daily");
    await player.press("Remix");
    await expect(player.region("Verdict")).toContainText(/Par \d/);
  });

  test("a new version is offered, reaches every tab, and loses no run", async ({ player, otherTab, page, host }) => {
    await visit(player, "#/level/waste-not");
    await player.play(scriptOf(PLANS["waste-not"].par));
    await otherTab.open("#/level/first-light");
    await otherTab.play(["Grow", "."]);
    host.site = NEXT_VERSION;
    await comeBack(page);
    await expect(player.alert).toContainText("A new version is ready");

    // Until it is accepted, even a reload gives the whole old version.
    await page.reload();
    await hasDeadline(player, 9);
    await Promise.all([otherTab.page.waitForEvent("load"), player.press("Update now")]);
    await hasDeadline(player, 12);
    await otherTab.isAtTick(1);
    await expect(otherTab.button("Undo")).toBeEnabled();
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);

    // That version changed this level, so the old run is not replayed and the win is kept.
    await expect(player.alert).toContainText("This level has changed");
    await player.isAtTick(0);
    await player.follow("Levels");
    await expect(page.getByRole("link", { name: "Waste Not, won at par on tick 7" })).toBeVisible();
  });

  test("a half-deployed version is never taken, and the whole one is", async ({ player, page, host }, { outputDir }) => {
    await visit(player, "#/level/waste-not");
    cpSync(NEXT_VERSION, outputDir, { recursive: true });
    cpSync(join(DIST, "index.html"), join(outputDir, "index.html"));
    host.site = outputDir;
    const fate = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });
    expect(fate).toBe("redundant");
    await page.reload();
    await hasDeadline(player, 9);
    host.site = NEXT_VERSION;
    await comeBack(page);
    await player.press("Update now");
    await hasDeadline(player, 12);
  });
});
