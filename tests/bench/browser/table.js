// Playing the largest campaign level with the processor slowed four times.
import { setTimeout as pause } from "node:timers/promises";
import { PLANS, scriptOf } from "../../browser/support/files.js";
import { PHONE } from "../../browser/support/player.js";
import { percentile, report } from "./report.js";

const LEVEL = "last-light";
const SLOWED = 4;
const FRAME_MS = 1000 / 60;
/** A brisk player's time between moves, and with the button down. */
const PACE_MS = 350;
const PRESS_MS = 60;
/** The browser reports no interaction that is quicker than this. */
const FLOOR_MS = 16;

const PAR = scriptOf(PLANS[LEVEL].par).flatMap((step) => (step === "." ? ["Tick"] : [`Lay out ${step}`, `Start ${step}`]));
const ROUND = ["Seed", "Undo", "Hint", "Hint", ...PAR, "Undo", "Redo", "Reset"];

/** In the page: notes each interaction's time to the next paint, from the Event Timing API. */
function watchAnswers(durationThreshold) {
  const durations = (window.durations = {});
  const note = ({ interactionId: id, duration }) => id && (durations[id] = Math.max(durations[id] ?? 0, duration));
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "event", durationThreshold });
}

/** In the page: adds a dot to each frame that changes a workstation, and asks the Element Timing API when it showed. */
function watchTable() {
  const [clicks, waits] = [[], (window.tableWaits = [])];
  addEventListener("pointerup", (event) => clicks.push(event.timeStamp), true);
  const note = ({ identifier: click, renderTime }) => (waits[click] = renderTime - clicks[click]);
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "element" });
  let dot;
  const watcher = new MutationObserver((changes) => {
    if (changes.every((change) => change.attributeName === "data-sliding")) return;
    dot?.remove();
    dot = Object.assign(document.createElement("i"), { textContent: ".", elementTiming: clicks.length - 1, style: "position:fixed;top:0" });
    document.body.append(dot);
  });
  watcher.observe(document.querySelector(".workstations"), { subtree: true, childList: true, attributes: true, characterData: true });
}

async function click({ player, page }, name) {
  const { x, y } = await player.centre(player.button(name).first());
  await page.mouse.move(x, y);
  await pause(PACE_MS / 2);
  await page.mouse.click(x, y, { delay: PRESS_MS });
}

/** Plays some rounds. A move is answered in one frame, and drawn in the next. */
async function timeMoves(conditions, bench, { rate = SLOWED, press = click } = {}) {
  const { page, slowDown } = bench;
  await page.evaluate(watchAnswers, FLOOR_MS);
  await page.evaluate(watchTable);
  await slowDown(rate);
  const moves = [...ROUND, ...ROUND, ...ROUND];
  for (const name of moves) {
    await press(bench, name);
    await pause(PACE_MS);
  }
  const [reported, drawn] = await page.evaluate(() => [Object.values(window.durations), Object.values(window.tableWaits)]);
  const answered = moves.map((_, index) => reported[index] ?? FLOOR_MS);
  for (const [what, times, budget] of [["next paint", answered, rate === SLOWED ? 50 : Infinity], ["the table drawn", drawn, Infinity]]) {
    report(`Input to ${what}${conditions}, median of ${times.length}`, percentile(times, 0.5), " ms");
    report(`Input to ${what}${conditions}, 95th percentile`, percentile(times, 0.95), " ms", budget);
  }
}

export async function input(bench) {
  await bench.player.open(`#/level/${LEVEL}`);
  await timeMoves("", bench);
}

export async function fullSpeed(bench) {
  await bench.player.open(`#/level/${LEVEL}`);
  await timeMoves(" at full speed", bench, { rate: 1 });
}

export const taps = ({ afresh }) =>
  afresh(async (bench) => {
    await bench.player.open(`#/level/${LEVEL}`);
    const touch = await bench.player.fingers();
    const tap = async ({ player }, name) => {
      const at = await player.centre(player.button(name).first());
      await pause(PACE_MS / 2);
      await touch("Start", at);
      await pause(PRESS_MS);
      await touch("End");
    };
    await timeMoves(" by touch on a phone", bench, { press: tap });
  }, PHONE);

export async function longRun(bench) {
  const { player, page } = bench;
  await player.open(`#/level/${LEVEL}`);
  await player.play(scriptOf(PLANS[LEVEL].par));
  await player.press("Reset");
  await page.evaluate((key) => {
    const run = JSON.parse(localStorage[key]);
    const events = Array.from({ length: Math.ceil(2000 / run.events.length) }, () => run.events).flat();
    localStorage[key] = JSON.stringify({ ...run, events: events.map((event) => ({ ...event, id: crypto.randomUUID() })) });
  }, `beacon-table/run/level/${LEVEL}`);
  await page.reload();
  await player.button("Begin a fresh run").waitFor();
  await timeMoves(" with 2,000 events saved", bench);
}

export async function drag({ player, page, slowDown }) {
  const renders = await player.countRenders();
  await player.open(`#/level/${LEVEL}`);
  const centre = await player.centre(player.region("Table"));
  await slowDown(SLOWED);
  await player.carry("Seed", centre);
  const before = await renders();
  await page.evaluate(() => {
    window.stamps = [];
    requestAnimationFrame(function note(stamp) {
      window.stamps.push(stamp);
      requestAnimationFrame(note);
    });
  });
  // Round and round, over the table and both workstations. The browser takes one move a frame.
  for (let move = 0; move < 600; move++) {
    await page.mouse.move(centre.x + 220 * Math.sin(move / 15), centre.y - 130 + 130 * Math.cos(move / 15));
  }
  const stamps = await page.evaluate(() => window.stamps);
  const due = Math.round((stamps.at(-1) - stamps[0]) / FRAME_MS) + 1;
  report(`Frames dropped in a drag, of ${due}`, (100 * Math.max(0, due - stamps.length)) / due, "%", 5);
  report("Renders in a drag", (await renders()) - before, "", 0);
}

export async function idle({ player, session, slowDown }) {
  await player.open(`#/level/${LEVEL}`);
  await player.play(scriptOf(PLANS[LEVEL].par).slice(0, 4));
  await player.press("Hint");
  await slowDown(SLOWED);
  await session.send("Performance.enable");
  // Time for the last sound to end, and the speaker to be put to rest.
  await pause(3000);
  const metrics = async () => Object.fromEntries((await session.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const before = await metrics();
  await pause(10_000);
  const after = await metrics();
  const grown = (name) => after[name] - before[name];
  report("Script in 10 s of idling", grown("ScriptDuration") * 1000, " ms", 0);
  report("Styles and layouts in 10 s of idling", grown("RecalcStyleCount") + grown("LayoutCount"), "", 0);
}
