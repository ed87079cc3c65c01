// Times one press, from the input that makes a move to the frame that shows the pieces moved.
import { setTimeout as pause } from "node:timers/promises";

/** A brisk player's time before and after a press, and with the button down. */
const [AIM_MS, HOLD_MS, REST_MS] = [300, 60, 400];

/**
 * In the page. When the pieces next differ, this puts a speck of text into the same frame, and the
 * Element Timing API tells when that frame was shown. Selecting or sliding a piece is no difference.
 */
function arm({ areas, input }) {
  const describe = (piece) => [piece.cgKey, piece.ariaLabel, piece.ariaValueNow, piece.value, piece.textContent];
  const pieces = (area) => [...area.querySelectorAll("button, progress, [role=progressbar], piece")].map(describe);
  const position = () => JSON.stringify(areas.map(pieces));
  const before = position();
  const speck = Object.assign(document.createElement("span"), { textContent: ".", elementTiming: "move", style: "position: fixed; top: 0" });

  new MutationObserver((_, observer) => {
    if (position() === before) return;
    observer.disconnect();
    document.body.append(speck);
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });

  const pressed = new Promise((resolve) => addEventListener(input, (event) => resolve(event.timeStamp), { capture: true, once: true }));
  const shown = new Promise((resolve, reject) => {
    setTimeout(reject, 10_000, new Error("A press moved nothing."));
    new PerformanceObserver((entries, observer) => {
      const entry = entries.getEntries().find(({ element }) => element === speck);
      if (!entry) return;
      observer.disconnect();
      speck.remove();
      resolve(entry.renderTime);
    }).observe({ type: "element" });
  });
  window.lap = Promise.all([pressed, shown]).then(([from, to]) => to - from);
}

/** Clicks a point. `areas` locates what holds the pieces, and `input` is the event that moves them. */
export async function timePress(page, { x, y }, areas, input) {
  await page.mouse.move(x, y);
  await page.evaluate(arm, { areas: await areas.elementHandles(), input });
  await pause(AIM_MS);
  await page.mouse.click(x, y, { delay: HOLD_MS });
  await pause(REST_MS);
  return page.evaluate(() => window.lap);
}
