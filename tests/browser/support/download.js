import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { DIST, isPart } from "./files.js";

/** The most that the first download may be in any language, in Brotli. */
export const MOST_BYTES = 530_000;

/** In the page: notes when a card is first on the table. */
function watchForCards() {
  const isCard = (button) => (button.ariaLabel ?? button.textContent).includes(", on the table");
  new MutationObserver(() => {
    if ([...document.querySelectorAll("button")].some(isCard)) window.dealtAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

/** In the page: the addresses that were first asked for once the cards were there. */
function askedForLater() {
  const entries = performance.getEntriesByType("resource");
  return entries.map(({ name }) => name).filter((name) => entries.every((it) => it.name !== name || it.startTime > window.dealtAt));
}

/**
 * Opens the game in a new profile, and gives each file that First Light took: `{ file, bytes }`.
 * Pictures count whenever they come. A part counts unless the cards were on the table before it was asked for.
 */
export async function firstDownload(player) {
  const addresses = [];
  player.page.on("request", (request) => addresses.push(request.url()));
  await player.page.addInitScript(watchForCards);
  await player.open();
  await player.page.waitForLoadState("networkidle");
  const [[folder], later] = [addresses, await player.page.evaluate(askedForLater)];
  const needed = addresses.filter((address) => !(isPart(address) && later.includes(address)));
  // A headless browser does not ask for the icon or the manifest.
  const files = new Set([...needed.map((address) => address.slice(folder.length) || "index.html"), "icon.svg", "manifest.webmanifest"]);
  return [...files].map((file) => ({ file, bytes: readFileSync(join(DIST, file)) }));
}

export const packedSize = (files, pack) => files.reduce((sum, { bytes }) => sum + pack(bytes).length, 0);

/** Each language's `{ tag, bytes }`. */
export const catalogues = () => readdirSync(join(DIST, "languages")).map((file) => ({ tag: file.split(".")[0], bytes: readFileSync(join(DIST, "languages", file)) }));

/** The size of a first download with each language's catalogue in place of its own: `[tag, bytes]`. */
export function sizeByLanguage(files, pack) {
  const common = packedSize(files.filter(({ file }) => !file.startsWith("languages/")), pack);
  return catalogues().map((catalogue) => [catalogue.tag, common + packedSize([catalogue], pack)]);
}
