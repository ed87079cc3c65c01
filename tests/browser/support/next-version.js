import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "./files.js";

/** An empty custom section called "next", which makes a module another without changing what it does. */
const WASM_SECTION = Buffer.from("\x00\x05\x04next");

/**
 * Writes a later release to a folder, and seals it as a build does. It has another module under
 * another name, as any change to the code would give, and Waste Not's deadline is 12.
 */
export function writeNextVersion(folder) {
  cpSync(DIST, folder, { recursive: true });
  const edit = (file, from, to) => writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replaceAll(from, to));
  const module = readdirSync(folder).find((file) => file.endsWith(".wasm"));
  appendFileSync(join(folder, module), WASM_SECTION);
  renameSync(join(folder, module), join(folder, `next-${module}`));
  edit("index.html", module, `next-${module}`);
  edit("levels/waste-not.json", /"deadline": \d+/g, '"deadline": 12');
  execFileSync(join(ROOT, "scripts/lib/seal-site"), [folder]);
  return folder;
}
