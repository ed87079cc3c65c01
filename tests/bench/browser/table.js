// What the table costs in a drag and at rest.
import { setTimeout as pause } from "node:timers/promises";
import { PLANS, scriptOf } from "../../browser/support/files.js";
import { LEVEL, SLOWED } from "./moves.js";
import { report } from "./report.js";

const FRAME_MS = 1000 / 60;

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
