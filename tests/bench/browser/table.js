// What the page costs while a card, a job or the playhead is dragged, and at rest.
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "@playwright/test";
import { PLANS, scriptOf } from "../../browser/support/files.js";
import { LEVEL, SLOWED } from "./moves.js";
import { guard, percentile, report } from "./report.js";

const FRAME_MS = 1000 / 60;
const MOVES = 600;

/** Drags along a path, one move a frame, and reports how evenly the frames came. */
async function timeFrames(what, { page, session }, pointAt) {
  await page.evaluate(() => {
    cancelAnimationFrame(window.counting);
    window.stamps = [];
    window.counting = requestAnimationFrame(function note(stamp) {
      window.stamps.push(stamp);
      window.counting = requestAnimationFrame(note);
    });
  });
  // A hand does not wait for the page to answer, as Playwright's mouse would.
  const [began, moves] = [performance.now(), []];
  while (moves.length < MOVES) {
    moves.push(session.send("Input.dispatchMouseEvent", { type: "mouseMoved", button: "left", buttons: 1, ...pointAt(moves.length) }));
    await pause(Math.max(0, began + moves.length * FRAME_MS - performance.now()));
  }
  await Promise.all(moves);
  const stamps = await page.evaluate(() => window.stamps);
  const gaps = stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
  const due = Math.round((stamps.at(-1) - stamps[0]) / FRAME_MS);
  report(`${what}, median frame`, percentile(gaps, 0.5), " ms");
  report(`${what}, 95th percentile frame`, percentile(gaps, 0.95), " ms");
  report(`${what}, frames dropped of ${due}`, (100 * Math.max(0, due - gaps.length)) / due, "%", 5);
}

async function atBothSpeeds(what, bench, pointAt) {
  await timeFrames(what, bench, pointAt);
  await bench.slowDown(SLOWED);
  await timeFrames(`${what}, slowed ${SLOWED} times`, bench, pointAt);
}

export async function drag({ player, page, session, slowDown }) {
  await player.open(`#/level/${LEVEL}`);
  const centre = await player.centre(player.region("Table"));
  await player.carry("Seed", centre);
  // Round and round, over the table and both workstations.
  const circle = (move) => ({ x: centre.x + 220 * Math.sin(move / 15), y: centre.y - 130 + 130 * Math.cos(move / 15) });
  await atBothSpeeds("A card in flight", { page, session, slowDown }, circle);
}

async function planEveryJob(player) {
  await player.open(`#/level/${LEVEL}`);
  await player.plan(...PLANS[LEVEL].par.starts.map(([, recipe]) => recipe));
}

/** Drags the playhead to and fro over a whole plan, at the pace of a bar. */
export async function scrub({ player, page, session, slowDown }) {
  await planEveryJob(player);
  const playhead = page.getByRole("slider", { name: "Playhead" });
  const [end, last] = [await player.centre(playhead), await playhead.getAttribute("aria-valuenow")];
  const { x: start } = await player.button("Job: ").first().boundingBox();
  await page.mouse.move(end.x, end.y);
  await page.mouse.down();
  const sweep = (move) => ({ x: start + ((end.x - start) * (1 + Math.cos(move / 25))) / 2, y: end.y });
  await atBothSpeeds("The playhead in flight", { page, session, slowDown }, sweep);
  await page.mouse.move(start, end.y);
  await expect(playhead, `it has come from tick ${last}`).toHaveAttribute("aria-valuenow", "0");
}

/** Plans a par schedule, and drags its first job to and fro over all the others. */
export async function bar({ player, page, session, slowDown }) {
  await planEveryJob(player);
  const bars = player.button("Job: ");
  await expect(bars).toHaveCount(PLANS[LEVEL].par.starts.length);
  const centres = [];
  for (const each of await bars.all()) centres.push(await player.centre(each));
  const sweep = (axis, angle) => {
    const [least, most] = [Math.min, Math.max].map((end) => end(...centres.map((centre) => centre[axis])));
    return least + ((most - least) * (1 - Math.cos(angle))) / 2;
  };
  const plan = () => page.getByRole("main").ariaSnapshot();
  const planned = await plan();
  await page.mouse.move(centres[0].x, centres[0].y);
  await page.mouse.down();
  await atBothSpeeds("A bar in flight", { page, session, slowDown }, (move) => ({ x: sweep("x", move / 25), y: sweep("y", move / 40) }));
  await page.mouse.move(sweep("x", Math.PI / 2), sweep("y", 0));
  await expect.poll(plan, "the forecast follows the bar").not.toBe(planned);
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
  guard("Script in 10 s of idling", grown("ScriptDuration") * 1000, " ms", 0);
  guard("Styles and layouts in 10 s of idling", grown("RecalcStyleCount") + grown("LayoutCount"), "", 0);
}
