// A plain static host on loopback, for the tests and the benchmark.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { DIST } from "./files.js";

// Not the host's root, since the site must work from any folder.
const FOLDER = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Serves `host.site`, which a test may change to deploy another version. */
export async function serve(site = DIST) {
  const host = { site };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const body = path.startsWith(FOLDER) && (await readFile(join(host.site, path.slice(FOLDER.length))).catch(() => false));
    // As many static hosts do, it lets browsers keep files for a while.
    const headers = { "content-type": TYPES[extname(path)] ?? "application/octet-stream", "cache-control": "max-age=600" };
    response.writeHead(body ? 200 : 404, body ? headers : {}).end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
