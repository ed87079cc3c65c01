// What a player would call wrong with a level's layout.

export const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * In the page: whatever is off screen, scrolled away, covered, too small to press or cut short, once the cards are laid.
 * It is given the names of the page's parts, unless they are the English ones.
 */
export async function layoutFaults(names) {
  const parts = names ?? { timeline: "Timeline", recipes: "Recipes", table: "Table", goal: "Goal" };
  const [timeline, book, table, goal] = ["timeline", "recipes", "table", "goal"].map((part) => `[aria-label="${parts[part]}"]`);
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const places = () => [...document.querySelectorAll("[data-card]")].map((card) => JSON.stringify(card.getBoundingClientRect())).join();
  for (let before = ""; !before || before !== places(); await frame()) before = places();
  for (const motion of document.getAnimations()) if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();

  // A long timeline scrolls to its playhead a moment after a move is drawn.
  const isPlayheadAway = () => document.querySelector("[role=slider]")?.getBoundingClientRect().right > innerWidth + 1;
  for (let frames = 0; frames < 30 && isPlayheadAway(); frames++) await frame();

  const faults = [];
  const root = document.documentElement;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }));
  const name = (element) => element.ariaLabel ?? element.textContent;
  const inside = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const window = new DOMRect(0, 0, innerWidth, innerHeight);
  const spills = (part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
  const clips = (part) => getComputedStyle(part).overflowY !== "visible";
  const lines = (words) => {
    const range = document.createRange();
    range.selectNodeContents(words);
    return [...range.getClientRects()];
  };

  if (root.scrollWidth > root.clientWidth || root.scrollHeight > root.clientHeight) faults.push(`the page is ${root.scrollWidth} by ${root.scrollHeight}`);
  for (const part of shown(`${timeline} > *`)) if (part.scrollWidth > part.clientWidth + 1) faults.push("the timeline scrolls");
  if (shown(book).some(spills)) faults.push("the book scrolls");
  if (shown(`.frame:has(${table})`).filter(clips).some(spills)) faults.push("the felt scrolls");
  if (shown(goal).length !== 1) faults.push("the goal is not shown once");
  if (shown("main .primary").length > 1) faults.push(`${shown("main .primary").map(name).join(" and ")} are all gold`);

  const statusArea = document.querySelector("[role=status]").parentElement;
  for (const words of shown("[role=status]:not(.overshadowed) > :first-child, .guidance:has(~ [role=status]), .trouble, .caution").filter((it) => it.textContent)) {
    const isWhole = lines(words).every((line) => inside(line, window) && inside(line, statusArea.getBoundingClientRect()));
    if (!isWhole) faults.push(`"${words.textContent}" is cut`);
  }
  if (shown(".opening").some(spills)) faults.push("the brief is cut");

  for (const control of shown(`main button, [role=slider], ${goal} li`).filter((it) => getComputedStyle(it).pointerEvents !== "none")) {
    const box = control.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!inside(box, window)) faults.push(`${name(control)} is off screen${control.matches(".chart button") ? ", on the timeline" : ""}`);
    else if (!control.contains(top)) faults.push(`${name(control)} is covered by ${top?.ariaLabel ?? top?.outerHTML.slice(0, 80)}`);
    // Ticks may be a little narrower than a target, so that 15 or 16 of them fit a phone.
    const isOnTightTicks = control.matches(".chart button") && [15, 16].includes(Number(getComputedStyle(control).getPropertyValue("--deadline")));
    if (box.width < (isOnTightTicks ? 21.4 : 23.9) || box.height < 23.9) faults.push(`${name(control)} is ${box.width} by ${box.height}`);
  }
  for (const words of shown(`[data-card]:not([aria-hidden]) bdi, ${book} bdi, ${book} img`)) {
    const holder = words.closest("button, li");
    if (!inside(words.getBoundingClientRect(), holder.getBoundingClientRect())) faults.push(`${name(holder)} spills`);
    if (new Set(lines(words).map(({ top }) => top)).size > words.textContent.split(" ").length) faults.push(`${words.textContent} breaks mid-word`);
  }
  return faults;
}
