// The size of a first visit, and how long it takes on slow 4G from a host that has only gzip.
import { extname } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { MOST_BYTES, catalogues, firstDownload, packedSize, sizeByLanguage } from "../../browser/support/download.js";
import { serve } from "../../browser/support/serve.js";
import { guard, percentile, report } from "./report.js";

const PAINTED_MS = 1000;
/** Each is an aim, and a long goal. */
const [DOWNLOAD_KB, PLAYABLE_MS] = [[550, 400], [4000, 2500]];
const VISITS = 5;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

export async function size({ player }) {
  const files = await firstDownload(player);
  for (const kind of new Set(files.map(({ file }) => extname(file)))) {
    report(`First download, ${kind} in Brotli`, packedSize(files.filter(({ file }) => file.endsWith(kind)), brotliCompressSync) / 1000, " kB");
  }
  report("First download in gzip", packedSize(files, gzipSync) / 1000, " kB");
  const sizes = sizeByLanguage(files, brotliCompressSync);
  for (const [tag, bytes] of sizes) report(`First download in Brotli, ${tag}`, bytes / 1000, " kB", ...DOWNLOAD_KB);
  guard("The largest, against the tests' guard", Math.max(...sizes.map(([, bytes]) => bytes)) / 1000, " kB", MOST_BYTES / 1000);
}

/** In the page: notes the end of the first frame that has the whole loading page, and of the first with a card on the table. */
function watchFrames() {
  const isPainted = (curtain) => curtain?.lang && curtain.querySelector("img").naturalWidth && getComputedStyle(curtain).opacity === "1";
  requestAnimationFrame(function look() {
    if (!window.painted && isPainted(document.getElementById("curtain"))) setTimeout(() => (window.painted ??= performance.now()));
    if (document.querySelector("button[data-card]")) setTimeout(() => (window.playable = performance.now()));
    else requestAnimationFrame(look);
  });
}

async function timeVisit({ page, session }, url, tag) {
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_4G);
  await page.addInitScript((tag) => Object.defineProperty(navigator, "languages", { value: [tag] }), tag);
  await page.addInitScript(watchFrames);
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.playable);
  // The table must answer a press, which only a move on it saves.
  await page.locator(`html[lang=${tag}] button[data-card]`).first().click();
  await page.waitForFunction(() => localStorage.getItem("beacon.3/table/level/first-light"));
  return page.evaluate(() => ({ painted: window.painted, playable: window.playable }));
}

/** In English, and in the language with the largest catalogue. */
export async function load({ afresh }) {
  const [host, zipped] = [await serve(), new Map()];
  host.alter = (path, reply) => {
    if (!reply.body) return reply;
    if (!zipped.has(path)) zipped.set(path, gzipSync(reply.body));
    return { ...reply, headers: { ...reply.headers, "content-encoding": "gzip" }, body: zipped.get(path) };
  };
  const [largest] = catalogues().sort((one, other) => packedSize([other], gzipSync) - packedSize([one], gzipSync));
  try {
    for (const tag of new Set(["en-GB", largest.tag])) {
      const visits = [];
      while (visits.length < VISITS) visits.push(await afresh((bench) => timeVisit(bench, host.url, tag)));
      const median = (moment) => percentile(visits.map((visit) => visit[moment]), 0.5);
      report(`Loading page painted on slow 4G, ${tag}, median of ${VISITS}`, median("painted"), " ms", PAINTED_MS);
      report(`First Light playable on slow 4G, ${tag}, median of ${VISITS}`, median("playable"), " ms", ...PLAYABLE_MS);
    }
  } finally {
    host.close();
  }
}
