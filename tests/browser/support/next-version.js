import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT } from "./files.js";

/**
 * Writes a later release to a folder, and seals it as a build does. Its modules and their bindings
 * have another hash in their names, and Waste Not's deadline is 12.
 */
export function writeNextVersion(folder) {
  cpSync(DIST, folder, { recursive: true });
  const edit = (file, change) => writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "latin1")), "latin1");
  const module = readdirSync(folder).find((file) => file.endsWith("_bg.wasm"));
  // The level is compiled in, so its text must keep its length there.
  const relax = (json) => json.replace(/("title": "Waste Not",.*?"deadline":) 9/s, (_, before) => `${before}12`);
  for (const file of [module, "levels/waste-not.json"]) edit(file, relax);
  const [, hash] = module.match(/-(\w+)_bg/);
  const rehash = (text) => text.replaceAll(hash, `${hash}2`);
  for (const file of ["index.html", `beacon-table-${hash}.js`]) edit(file, rehash);
  for (const file of readdirSync(folder)) renameSync(join(folder, file), join(folder, rehash(file)));
  execFileSync(join(ROOT, "scripts/lib/seal-site"), [folder]);
  return folder;
}
