import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./files.js";

/** The most that the first download may be, in Brotli. */
export const MOST_BYTES = 600_000;

/** Opens the game in a new profile, and gives each file that First Light took: `{ file, bytes }`. */
export async function firstDownload(player) {
  const addresses = [];
  player.page.on("request", (request) => addresses.push(request.url()));
  await player.open();
  await player.page.waitForLoadState("networkidle");
  const [folder] = addresses;
  // A headless browser does not ask for the icon or the manifest.
  const files = new Set([...addresses.map((address) => address.slice(folder.length) || "index.html"), "icon.svg", "manifest.webmanifest"]);
  return [...files].map((file) => ({ file, bytes: readFileSync(join(DIST, file)) }));
}

export const packedSize = (files, pack) => files.reduce((sum, { bytes }) => sum + pack(bytes).length, 0);
