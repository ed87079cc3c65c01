// The size of a first visit, and how long it takes on slow 4G from a host that has only gzip.
import { extname } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { MOST_BYTES, firstDownload, packedSize } from "../../browser/support/download.js";
import { serve } from "../../browser/support/serve.js";
import { percentile, report } from "./report.js";

const BUDGET_MS = 3500;
const VISITS = 5;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

export async function size({ player }) {
  const files = await firstDownload(player);
  for (const kind of new Set(files.map(({ file }) => extname(file)))) {
    report(`First download, ${kind} in Brotli`, packedSize(files.filter(({ file }) => file.endsWith(kind)), brotliCompressSync) / 1000, " kB");
  }
  report("First download in gzip", packedSize(files, gzipSync) / 1000, " kB");
  report("First download in Brotli", packedSize(files, brotliCompressSync) / 1000, " kB", MOST_BYTES / 1000);
}

/** In the page: notes the end of the first frame that has a card on the table. */
function watchForCards() {
  const isCard = (button) => (button.ariaLabel ?? button.textContent).includes(", on the table");
  requestAnimationFrame(function look() {
    if ([...document.querySelectorAll("button")].some(isCard)) setTimeout(() => (window.playable = performance.now()));
    else requestAnimationFrame(look);
  });
}

async function timeVisit({ player, page, session }, url) {
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_4G);
  await page.addInitScript(watchForCards);
  await page.goto(url, { waitUntil: "commit" });
  await player.play(["Grow"]);
  return (await page.waitForFunction(() => window.playable)).jsonValue();
}

export async function load({ afresh }) {
  const [host, zipped] = [await serve(), new Map()];
  host.alter = (path, reply) => {
    if (!reply.body) return reply;
    if (!zipped.has(path)) zipped.set(path, gzipSync(reply.body));
    return { ...reply, headers: { ...reply.headers, "content-encoding": "gzip" }, body: zipped.get(path) };
  };
  const times = [];
  try {
    while (times.length < VISITS) times.push(await afresh((bench) => timeVisit(bench, host.url)));
  } finally {
    host.close();
  }
  report(`First Light playable on slow 4G, median of ${VISITS}`, percentile(times, 0.5), " ms", BUDGET_MS);
}
