// How long the solver and the generators keep a player waiting.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { PLANS, ROOT, daysOf, isSummit, level, linkTo, scriptOf, text } from "../../browser/support/files.js";
import { percentile, report } from "./report.js";

/** In the page: presses Hint, and times it until the answer is laid out. */
async function timeHint(button) {
  const began = performance.now();
  button.click();
  const answered = () => /^[^.]*(win|reach)/.test(document.querySelector("[aria-label=Coach] p")?.innerText ?? "");
  if (!answered()) {
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => answered() && resolve(watcher.disconnect()));
      watcher.observe(document.body, { childList: true, characterData: true, subtree: true });
    });
  }
  return performance.now() - began;
}

/** In the page: goes to an address, and times it until the frame that shows the solver's verdict. */
async function timeVisit(address) {
  const frame = () => new Promise(requestAnimationFrame);
  location.hash = "#/nowhere";
  while (document.querySelector("[aria-label=Timeline]")) await frame();
  await frame();
  const began = performance.now();
  let [last, stall] = [began, 0];
  location.hash = address;
  while (!/^(Par|Cannot)/.test(document.querySelector("[aria-label=Timeline] button")?.innerText ?? "")) {
    await frame();
    [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
  }
  return { wait: performance.now() - began, stall };
}

async function openLevel(player, id) {
  await player.open(`#/level/${id}`);
  await player.title.getByText(level(id).title).waitFor();
  await player.button("Par ").waitFor();
  await player.page.waitForLoadState("networkidle");
}

async function timeEveryHint({ player }) {
  const times = [];
  for (const [id, plans] of Object.entries(PLANS).filter(([id]) => !isSummit(id))) {
    await openLevel(player, id);
    for (const step of scriptOf(plans.obvious ?? plans.par)) {
      times.push(await player.button("Hint").evaluate(timeHint));
      await player.play([step]);
    }
  }
  return times;
}

/** Goes astray on each summit in two ways: by playing the obvious plan, and by planning half the insight. */
async function timeSummitHints({ player }) {
  const times = [];
  const ask = async () => times.push(await player.button("Hint").evaluate(timeHint));
  for (const [id, plans] of Object.entries(PLANS).filter(([id]) => isSummit(id))) {
    await openLevel(player, id);
    for (const [, recipe] of plans["first alone"].starts) {
      await player.plan(recipe);
      await ask();
    }
    await player.press("Reset");
    for (const step of scriptOf(plans.obvious)) {
      await ask();
      await player.play([step]);
    }
  }
  return times;
}

/** The best of three leaves out the machine's other work, but not the cost of a first press. */
async function bestOfThree(afresh, measure) {
  const passes = [await afresh(measure), await afresh(measure), await afresh(measure)];
  return passes[0].map((_, index) => Math.min(...passes.map((pass) => pass[index])));
}

export async function summits({ afresh }) {
  const times = await bestOfThree(afresh, timeSummitHints);
  report(`A hint on a summit, median of ${times.length} positions and plans`, percentile(times, 0.5), " ms");
  report("A hint on a summit, slowest", Math.max(...times), " ms", 200);
}

export async function hints({ afresh }) {
  const times = await bestOfThree(afresh, timeEveryHint);
  report(`A hint, median of ${times.length} positions`, percentile(times, 0.5), " ms");
  report("A hint, slowest", Math.max(...times), " ms", 16.7);
}

export async function solver({ player, page }) {
  await player.open();
  const hard = readdirSync(join(ROOT, "tests/fixtures/hard")).map((file) => `hard/${file}`);
  for (const file of [...hard, "too-hard.json"]) {
    const { wait, stall } = await page.evaluate(timeVisit, linkTo(JSON.parse(text(`tests/fixtures/${file}`))));
    report(`${file}, from link to verdict`, wait, " ms");
    report(`${file}, longest frame`, stall, " ms");
  }
}

export async function dailies({ player, page, slowDown }) {
  await player.open();
  for (const rate of [1, 4]) {
    await slowDown(rate);
    const visits = [];
    for (const date of daysOf(2027)) visits.push(await page.evaluate(timeVisit, `#/daily/${date}`));
    const [what, waits] = [`A daily of 2027${rate > 1 ? `, slowed ${rate} times` : ""}`, visits.map(({ wait }) => wait)];
    report(`${what}, median`, percentile(waits, 0.5), " ms");
    report(`${what}, slowest`, Math.max(...waits), " ms", rate > 1 ? Infinity : 500);
    report(`${what}, longest frame`, Math.max(...visits.map(({ stall }) => stall)), " ms");
  }
}

export async function nightlies({ player, page, slowDown }) {
  await player.open();
  await slowDown(4);
  const visits = [];
  for (const date of daysOf(2027)) visits.push(await page.evaluate(timeVisit, `#/nightly/${date}`));
  const [what, waits] = ["A nightly of 2027, slowed 4 times", visits.map(({ wait }) => wait)];
  report(`${what}, median`, percentile(waits, 0.5), " ms", 500);
  report(`${what}, slowest`, Math.max(...waits), " ms", 3000);
  report(`${what}, longest frame`, Math.max(...visits.map(({ stall }) => stall)), " ms");
}
