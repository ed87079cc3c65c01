// The service worker: offline play and updates, on the kinds of host that people have.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inEveryEngine } from "./support/engines/index.js";
import { DIST, PLANS, ROOT, isPart, level, scriptOf } from "./support/files.js";
import { writeNextVersion } from "./support/next-version.js";
import { expect, test } from "./support/player.js";
import { NOT_FOUND, redirectTo } from "./support/serve.js";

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
  const picturesIn = (folder) => readdirSync(join(DIST, folder)).filter((file) => file.endsWith(".svg")).map((file) => `${folder}/${file}`);
  const pictures = [...picturesIn("cards"), ...picturesIn("endings"), "coast.svg"];
  await page.evaluate((files) => Promise.all(files.map((src) => Object.assign(new Image(), { src }).decode())), pictures);
  await player.follow("Daily");
  await player.remix();
  await expect(player.region("Verdict")).toContainText(/Par \d/);
});

test("a new version is offered, reaches every tab, and loses no run", async ({ player, otherTab, page, host }, { outputDir }) => {
  await visit(player, "#/level/waste-not");
  await player.play(scriptOf(PLANS["waste-not"].par));
  await otherTab.open("#/level/first-light");
  await otherTab.play(["Grow", "."]);
  host.site = writeNextVersion(outputDir);
  await comeBack(page);
  await expect(player.alert).toContainText("A new version is ready");

  // Until it is accepted, even a reload gives the whole old version.
  await page.reload();
  await hasDeadline(player, 9);
  await player.open("#/edit");
  await expect(player.region("Verdict")).toBeVisible();
  await player.open("#/level/waste-not");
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

const isPage = (path) => ["", "index.html"].includes(path);
const withPage = (change) => (path, reply) => (isPage(path) ? { ...reply, body: change(String(reply.body)) } : reply);
const withOld = (isOld) => (path, reply) => (isOld(path) ? { ...reply, body: readFileSync(join(DIST, path || "index.html")) } : reply);

const HALF_DEPLOYED = {
  "the old page": withOld(isPage),
  "half a page": withPage((html) => html.slice(0, html.indexOf("</main>"))),
  "an old level": withOld((path) => path.startsWith("levels/")),
  "no module": (path, reply) => (path.endsWith("_bg.wasm") ? NOT_FOUND : reply),
  "no parts": (path, reply) => (isPart(path) ? NOT_FOUND : reply),
};

for (const [flaw, alter] of Object.entries(HALF_DEPLOYED)) {
  test(`a new version with ${flaw} is never taken, and the whole one is`, async ({ player, page, host }, { outputDir }) => {
    await visit(player, "#/level/waste-not");
    const faithful = host.alter;
    Object.assign(host, { site: writeNextVersion(outputDir), alter });
    const fate = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });
    expect(fate).toBe("redundant");
    await page.reload();
    await hasDeadline(player, 9);
    host.alter = faithful;
    await expect(async () => {
      await comeBack(page);
      await expect(player.button("Update now")).toBeVisible({ timeout: 2000 });
    }).toPass({ timeout: 60_000 });
    await player.press("Update now");
    await hasDeadline(player, 12);
  });
}

/** Each kind of host, with the address that its players are given. */
const HOSTS = {
  "adds to the page": ["", withPage((html) => html.replace("</body>", `<!-- served at ${performance.now()} --></body>`))],
  "has no folder index": ["index.html", (path, reply) => (path === "" ? NOT_FOUND : reply)],
  "redirects the folder to index.html": ["", (path, reply) => (path === "" ? redirectTo("index.html") : reply)],
  "redirects index.html to the folder": ["", (path, reply) => (path === "index.html" ? redirectTo("./") : reply)],
};

const isControlled = (player) => expect.poll(() => player.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
const countCached = async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length;

/** Opens the folder, where an installed game starts, and then a level and a page that the browser has not shown. */
async function playsOffline(player, host) {
  host.close();
  await player.open("?offline");
  await player.open("index.html?offline#/level/side-by-side");
  await player.play(["Mend", "."]);
  await player.isAtTick(1);
  await player.open("index.html?offline#/daily");
  await player.isAtTick(0);
}

test("files that a host does not serve can be added and sealed, and the game still plays offline", async ({ player, host }, { outputDir }) => {
  const added = ["_headers", "_redirects", "CNAME", ".nojekyll", ".DS_Store", "cards/.DS_Store", "vercel.json"];
  cpSync(DIST, outputDir, { recursive: true });
  for (const file of added) writeFileSync(join(outputDir, file), "for the host");
  execFileSync(join(ROOT, "scripts/lib/seal-site"), [outputDir]);
  Object.assign(host, { site: outputDir, alter: (path, reply) => (added.includes(path) ? NOT_FOUND : reply) });
  await visit(player);
  await playsOffline(player, host);
});

inEveryEngine((test) => {
  for (const [habit, [address, alter]] of Object.entries(HOSTS)) {
    test(`one visit to a host that ${habit} is enough to play offline`, async ({ player, host }) => {
      host.alter = alter;
      await player.open(address);
      await isControlled(player);
      await playsOffline(player, host);
    });

    test(`with the caches cleared, one more visit to a host that ${habit} is enough`, async ({ player, host }) => {
      host.alter = alter;
      await player.open(address);
      await isControlled(player);
      const whole = await player.evaluate(countCached);
      await player.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
      await player.open("?installed");
      await expect.poll(() => player.evaluate(countCached)).toBe(whole);
      await playsOffline(player, host);
    });
  }
});
