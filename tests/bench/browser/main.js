// Times the release site in Chromium. Name some measures to run only those.
import { chromium } from "@playwright/test";
import { LAUNCH } from "../../browser/support/launch.js";
import { DESKTOP, Player } from "../../browser/support/player.js";
import { serve } from "../../browser/support/serve.js";
import { dailies, hints, nightlies, solver, summits } from "./answers.js";
import { load, size } from "./load.js";
import { longRun, moves, plus } from "./moves.js";
import { fail, sumUp } from "./report.js";
import { bar, drag, idle, scrub } from "./table.js";

const MEASURES = { moves, plus, "long-run": longRun, size, load, drag, bar, scrub, idle, hints, summits, solver, dailies, nightlies };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = chosen.find((name) => !(name in MEASURES));
if (unknown) {
  console.error(`There is no measure ${unknown}. Choose from: ${Object.keys(MEASURES).join(" ")}`);
  process.exit(2);
}

const [host, browser] = [await serve(), await chromium.launch(LAUNCH)];
console.log(`Chromium ${browser.version()}`);

/** Runs a measure in a new profile, where nothing is cached or compiled yet. */
async function afresh(measure) {
  const profile = await browser.newContext({ baseURL: host.url, ...DESKTOP, serviceWorkers: "block" });
  const page = await profile.newPage();
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  page.on("pageerror", (error) => fail(`The page threw: ${error.message}`));
  const session = await profile.newCDPSession(page);
  const slowDown = (rate) => session.send("Emulation.setCPUThrottlingRate", { rate });
  return measure({ player: new Player(page), page, session, slowDown, afresh }).finally(() => profile.close());
}

for (const name of chosen) await afresh(MEASURES[name]).catch((error) => fail(`The measure ${name} broke: ${error.message}`));
await browser.close();
host.close();
sumUp();
