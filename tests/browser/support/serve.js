// A plain static host on loopback, for the tests and the benchmark.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { Readable } from "node:stream";
import { DIST } from "./files.js";

// Not the host's root, since the site must work from any folder.
const FOLDER = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export const NOT_FOUND = { status: 404 };
export const redirectTo = (location) => ({ status: 301, headers: { location } });

async function fileAt(site, path) {
  const file = path || "index.html";
  // As many static hosts do, it lets browsers keep files for a while.
  const headers = { "content-type": TYPES[extname(file)] ?? "application/octet-stream", "cache-control": "max-age=600" };
  return readFile(join(site, file)).then((body) => ({ status: 200, headers, body }), () => NOT_FOUND);
}

/**
 * Serves `host.site`, which a test may change to deploy another version. To play another kind of
 * host, set `host.alter`: it is given a path in the folder and the plain reply, and gives the reply,
 * whose body may be a stream.
 */
export async function serve(site = DIST) {
  const host = { site, alter: (_path, reply) => reply };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const path = pathname.slice(FOLDER.length);
    const { status, headers, body } = pathname.startsWith(FOLDER) ? await host.alter(path, await fileAt(host.site, path)) : NOT_FOUND;
    response.writeHead(status, headers);
    if (body instanceof Readable) body.pipe(response);
    else response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
export async function hostFixture({}, use) {
  const host = await serve();
  await use(host);
  host.close();
}
