import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { MOST_BYTES, firstDownload, sizeByLanguage } from "./support/download.js";
import { DIST, ON_TIME, ROOT } from "./support/files.js";
import { expect, test } from "./support/player.js";

test("all that is fetched before First Light can be played fits the budget, in every language", async ({ player }) => {
  const files = await firstDownload(player);
  expect(files.filter(({ file }) => file.endsWith(".wasm"))).toHaveLength(1);
  expect(files.filter(({ file }) => file.startsWith("languages/"))).toHaveLength(1);
  for (const [tag, bytes] of sizeByLanguage(files, brotliCompressSync)) expect(bytes, tag).toBeLessThanOrEqual(MOST_BYTES);
});

test("the zip is the site", async ({ player, host }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  execFileSync("unzip", ["-q", join(DIST, "../beacon-table.zip"), "-d", outputDir]);
  const listing = (folder) => readdirSync(folder, { recursive: true }).sort();
  expect(listing(outputDir)).toEqual(listing(DIST));
  host.site = outputDir;
  await player.open("index.html");
  await player.play(ON_TIME);
  await expect(player.result).toContainText("You win");
});

test("the site does not name the builder's home folder", () => {
  const modules = Buffer.concat(readdirSync(DIST).filter((file) => file.endsWith(".wasm")).map((file) => readFileSync(join(DIST, file))));
  const named = [".cargo", ".rustup", ".cache"].filter((folder) => modules.includes(join(homedir(), folder)));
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

test("every file of the build is sealed, but for the page, the worker and the preview", () => {
  const worker = readFileSync(join(DIST, "service-worker.js"), "utf8");
  const files = readdirSync(DIST, { recursive: true }).filter((file) => statSync(join(DIST, file)).isFile() && !file.endsWith(".DS_Store"));
  expect(files.filter((file) => !worker.includes(`["./${file}",`)).sort()).toEqual(["index.html", "preview.png", "service-worker.js"]);
});

test("with SITE_URL, a result, a challenge and a draft all link to it", async ({ player, page, host }, { outputDir }) => {
  const SITE_URL = "https://example.org/beacon";
  cpSync(DIST, outputDir, { recursive: true });
  execFileSync(join(ROOT, "scripts/lib/finish-site"), { env: { ...process.env, SITE_URL, TRUNK_PROFILE: "release", TRUNK_STAGING_DIR: outputDir } });
  host.site = outputDir;
  const shared = page.getByLabel("Text to share");
  await player.open("index.html?v=2");
  await player.play(ON_TIME);
  await player.press("Share result");
  await expect(shared).toHaveValue(/\nhttps:\/\/example\.org\/beacon\/#\/level\/first-light\?beat=1/);
  await page.getByLabel("Challenge them").uncheck();
  await expect(shared).toHaveValue(/\nhttps:\/\/example\.org\/beacon\/#\/level\/first-light$/);
  await player.press("Close");
  await player.fromMenu("Remix");
  await player.press("Share link");
  await expect(shared).toHaveValue(/^https:\/\/example\.org\/beacon\/#\/play\/1/);
});
