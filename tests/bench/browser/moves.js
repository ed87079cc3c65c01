// How soon a move shows, on the largest campaign level with the processor slowed four times.
import { setTimeout as pause } from "node:timers/promises";
import { PLANS, scriptOf } from "../../browser/support/files.js";
import { PHONE } from "../../browser/support/player.js";
import { percentile, report } from "./report.js";

export const LEVEL = "last-light";
export const SLOWED = 4;
const BUDGET_MS = 50;
/** A brisk player's time between moves, and with the button down. */
const PACE_MS = 350;
const PRESS_MS = 60;
/** The browser reports no interaction that is quicker than this. */
const FLOOR_MS = 16;

const PAR = scriptOf(PLANS[LEVEL].par).flatMap((step) => (step === "." ? ["Tick"] : [`Lay out ${step}`, `Start ${step}`]));
const ROUND = ["Seed", "Undo", "Hint", "Hint", ...PAR, "Undo", "Redo", "Reset"];
const ROUNDS = 3;

/** In the page: keeps the Event Timing API's time to the next paint for each event of each interaction. */
function watchAnswers(durationThreshold) {
  window.answers = [];
  const note = ({ interactionId: id, name, duration }) => id && window.answers.push({ id, name, duration });
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "event", durationThreshold });
}

/** The slowest event of each interaction. */
function slowest(answers, presses) {
  const reported = new Map();
  for (const { id, duration } of answers) reported.set(id, Math.max(reported.get(id) ?? 0, duration));
  return [...reported.values(), ...Array(presses - reported.size).fill(FLOOR_MS)];
}

/** In the page: adds a dot to each frame that changes a workstation, and asks the Element Timing API when it showed. */
function watchTable() {
  const [clicks, waits] = [[], (window.tableWaits = [])];
  for (const name of ["pointerup", "keydown"]) addEventListener(name, (event) => clicks.push(event.timeStamp), true);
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

async function click({ player, page }, button) {
  const { x, y } = await player.centre(button);
  await page.mouse.move(x, y);
  await pause(PACE_MS / 2);
  await page.mouse.click(x, y, { delay: PRESS_MS });
}

async function tap({ touch }, button) {
  // Not by hovering: a phone has no mouse.
  await button.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
  const { x, y, width, height } = await button.boundingBox();
  await pause(PACE_MS / 2);
  await touch("Start", { x: x + width / 2, y: y + height / 2 });
  await pause(PRESS_MS);
  await touch("End");
}

async function enter({ page }, button) {
  await button.focus();
  await pause(PACE_MS / 2);
  await page.keyboard.press("Enter", { delay: PRESS_MS });
}

/** Plays some rounds. A move is answered in one frame, and drawn in the next. */
async function timeMoves(conditions, bench, { rate = SLOWED, press = click } = {}) {
  const { player, page, slowDown } = bench;
  await page.evaluate(watchAnswers, FLOOR_MS);
  await page.evaluate(watchTable);
  await slowDown(rate);
  const moves = Array(ROUNDS).fill(ROUND).flat();
  for (const name of moves) {
    // A press that missed its button would be quick, and would spoil the win.
    if (name === "Reset") await player.result.getByText("You win, at par").waitFor();
    await press(bench, player.button(name).first());
    await pause(PACE_MS);
  }
  const [answers, drawn] = await page.evaluate(() => [window.answers, Object.values(window.tableWaits)]);
  const tell = (what, times, budget) => {
    report(`${what}${conditions}, median of ${times.length}`, percentile(times, 0.5), " ms");
    report(`${what}${conditions}, 95th percentile`, percentile(times, 0.95), " ms", budget);
  };
  // A key makes its move as it goes down. Its release does nothing, and waits for the table.
  const moving = answers.filter(({ name }) => name !== "keyup");
  tell("Input to next paint", slowest(moving, moves.length), rate === SLOWED ? BUDGET_MS : Infinity);
  if (press === enter) tell("The same, counting releases,", slowest(answers, moves.length));
  tell("Input to the table drawn", drawn);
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
    await timeMoves(" by touch on a phone", { ...bench, touch: await bench.player.fingers() }, { press: tap });
  }, PHONE);

export async function keys(bench) {
  await bench.player.open(`#/level/${LEVEL}`);
  await timeMoves(" by keyboard", bench, { press: enter });
}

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
