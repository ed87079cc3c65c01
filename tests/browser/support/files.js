// The project's files and its command, as the tests and the benchmark need them.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
/** Set SITE to test a site that was built elsewhere. */
export const DIST = resolve(ROOT, process.env.SITE ?? "dist");

/** Whether a path or an address is that of a module which is fetched after the first. */
export const isPart = (path) => /(^|\/)part-[^/]*\.wasm$/.test(path);

export const text = (path) => readFileSync(join(ROOT, path), "utf8");
export const level = (id) => JSON.parse(text(`static/levels/${id}.json`));
export const PLANS = JSON.parse(text("tests/fixtures/plans.json"));
/** Only a summit has a plan for each of two insights. */
export const isSummit = (id) => "first alone" in PLANS[id];
export const TOO_HARD = JSON.parse(text("tests/fixtures/too-hard.json"));

export const beacon = (words, input) => execFileSync(join(ROOT, "target/debug/beacon"), words, { input, encoding: "utf8" });
export const linkTo = (file) => beacon(["link", "-"], JSON.stringify(file)).trim();
export const daysOf = (year) =>
  Array.from({ length: 366 }, (_, day) => new Date(Date.UTC(year, 0, day + 1)).toISOString().slice(0, 10)).filter((date) => date.startsWith(year));
/** Every eighth day, which goes round the week. Set WHOLE_YEAR=1 for them all. */
export const someDaysOf = (year) => daysOf(year).filter((_, day) => process.env.WHOLE_YEAR || day % 8 === 0);

/** A plan as a script: the recipes to start, with a dot for each tick. */
export const scriptOf = ({ wins, starts }) =>
  Array.from({ length: wins }, (_, tick) => [...starts.filter(([at]) => at === tick).map(([, recipe]) => recipe), "."]).flat();
/** The keys that play a campaign level to its par. */
export function keysToPar(id) {
  const number = (recipe) => level(id).recipes.findIndex(({ name }) => name === recipe) + 1;
  return scriptOf(PLANS[id].par).map((step) => (step === "." ? "t" : `${number(step)}s`)).join("");
}
export const ON_TIME = ["Grow", ".", ".", "Lantern", "."];
export const LATE = [".", "Grow", ".", "."];
