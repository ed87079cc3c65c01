// What a player would call wrong with a level's layout.

/** In the page: whatever is off screen, covered, too small to press or cut short. */
export function layoutFaults() {
  const faults = [];
  const root = document.documentElement;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ opacityProperty: true }));
  const name = (element) => element.ariaLabel ?? element.textContent;
  const inside = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const window = new DOMRect(0, 0, innerWidth, innerHeight);

  if (root.scrollWidth > root.clientWidth || root.scrollHeight > root.clientHeight) faults.push(`the page is ${root.scrollWidth} by ${root.scrollHeight}`);
  for (const part of shown("[aria-label=Timeline] > *")) if (part.scrollWidth > part.clientWidth + 1) faults.push("the timeline scrolls");
  if (shown("[aria-label=Goal]").length !== 1) faults.push("the goal is not shown once");

  for (const control of shown("main button, [aria-label=Goal] li").filter((it) => getComputedStyle(it).pointerEvents !== "none")) {
    const box = control.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!inside(box, window)) faults.push(`${name(control)} is off screen`);
    else if (!control.contains(top)) faults.push(`${name(control)} is covered by ${top?.outerHTML.slice(0, 80)}`);
    if (Math.min(box.width, box.height) < 23.9) faults.push(`${name(control)} is ${box.width} by ${box.height}`);
  }
  for (const words of shown("[data-cards] bdi, [aria-label=Recipes] bdi, [aria-label=Recipes] img")) {
    const holder = words.closest("button, li");
    if (!inside(words.getBoundingClientRect(), holder.getBoundingClientRect())) faults.push(`${name(holder)} spills`);
    const range = document.createRange();
    range.selectNodeContents(words);
    if (range.getClientRects().length > words.textContent.split(" ").length) faults.push(`${words.textContent} breaks mid-word`);
  }
  return faults;
}
