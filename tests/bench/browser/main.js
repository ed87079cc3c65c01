// Times the release site in Chromium. Name some measures to run only those.
import { chromium } from "@playwright/test";
import { LAUNCH } from "../../browser/support/launch.js";
import { DESKTOP, Player } from "../../browser/support/player.js";
import { serve } from "../../browser/support/serve.js";
import { dailies, hints, solver } from "./answers.js";
import { fullSpeed, input, keys, longRun, taps } from "./moves.js";
import { drag, idle } from "./table.js";

const MEASURES = { input, "long-run": longRun, "full-speed": fullSpeed, taps, keys, drag, idle, hints, solver, dailies };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = chosen.find((name) => !(name in MEASURES));
if (unknown) {
  console.error(`There is no measure ${unknown}. Choose from: ${Object.keys(MEASURES).join(" ")}`);
  process.exit(2);
}

const [host, browser] = [await serve(), await chromium.launch(LAUNCH)];
console.log(`Chromium ${browser.version()}`);

/** Runs a measure in a new profile, where nothing is cached or compiled yet. */
async function afresh(measure, device = DESKTOP) {
  const profile = await browser.newContext({ baseURL: host.url, ...device, serviceWorkers: "block" });
  const page = await profile.newPage();
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  page.on("pageerror", console.error);
  const session = await profile.newCDPSession(page);
  const slowDown = (rate) => session.send("Emulation.setCPUThrottlingRate", { rate });
  const result = await measure({ player: new Player(page), page, session, slowDown, afresh });
  await profile.close();
  return result;
}

for (const name of chosen) await afresh(MEASURES[name]);
await browser.close();
host.close();
