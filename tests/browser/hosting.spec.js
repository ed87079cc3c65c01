import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { MOST_BYTES, firstDownload, packedSize } from "./support/download.js";
import { DIST, ON_TIME } from "./support/files.js";
import { expect, test } from "./support/player.js";

test("all that is fetched before First Light can be played fits the budget", async ({ player }) => {
  const files = await firstDownload(player);
  expect(files.filter(({ file }) => file.endsWith(".wasm"))).toHaveLength(1);
  expect(packedSize(files, brotliCompressSync)).toBeLessThanOrEqual(MOST_BYTES);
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
