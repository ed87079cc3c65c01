// Cards keep their elements as they move, and assistive tools still find them where they lie.
import { inEveryEngine } from "./support/engines/index.js";
import { PLANS, scriptOf } from "./support/files.js";
import { expect, test } from "./support/player.js";

inEveryEngine((test) => {
  test("a card keeps its element wherever it goes, and a workstation owns those in it", async ({ player }) => {
    const owned = () => player.group("Workstation 1").evaluate((group) => group.getAttribute("aria-owns")?.split(" ") ?? []);
    const isSame = (name) => player.button(name).evaluate((card) => card === window.gardener);
    await player.open("#/level/side-by-side");
    await player.button("Gardener").evaluate((card) => void (window.gardener = card));
    await player.drag("Gardener", player.group("Workstation 1"));
    expect(await isSame("Gardener, in workstation 1")).toBe(true);

    await player.play(["Grow"]);
    expect(await isSame("Gardener, reserved by Grow")).toBe(true);
    const ids = [];
    for (const card of ["Gardener", "Seed", "Water"]) ids.push(await player.button(`${card}, reserved by Grow`).evaluate(({ id }) => id));
    expect(await owned()).toEqual(ids);

    await player.keys("t", "t");
    expect(await isSame("Gardener, on the table")).toBe(true);
    expect([await owned(), await player.button("Seed").names()]).toEqual([[], []]);
  });
});

test("in the accessibility tree, each card is under its workstation or the table", async ({ player, page }) => {
  await player.open("#/level/side-by-side");
  await player.play(["Grow"]);
  await player.press("Shards");
  const session = await page.context().newCDPSession(page);
  const cardsIn = async (holder) => {
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    const below = (node) => nodes.filter(({ parentId }) => parentId === node.nodeId).flatMap((child) => [child, ...below(child)]);
    const top = nodes.find(({ role, name }) => ["group", "region"].includes(role?.value) && name?.value === holder);
    return below(top).filter(({ ignored, role, name }) => !ignored && role.value === "button" && name.value.includes(",")).map(({ name }) => name.value);
  };
  expect(await cardsIn("Workstation 1")).toEqual(["Gardener", "Seed", "Water"].map((card) => `${card}, reserved by Grow`));
  expect(await cardsIn("Workstation 2")).toEqual(["Shards, in workstation 2"]);
  expect(await cardsIn("Table")).toEqual(["Tinker, on the table"]);
  await player.play([".", "."]);
  expect(await cardsIn("Workstation 1")).toEqual([]);
  expect(await cardsIn("Table")).toEqual(["Gardener", "Tinker", "Flower"].map((card) => `${card}, on the table`));
});

/** In the page: counts every element that is put in it from now on. */
function countNewElements() {
  window.added = 0;
  new MutationObserver((changes) => {
    const elements = changes.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node instanceof Element);
    window.added += new Set(elements.flatMap((element) => [element, ...element.querySelectorAll("*")])).size;
  }).observe(document.body, { childList: true, subtree: true });
}

/** How many elements a tap puts in the page on average. Unlike a mouse, a finger hovers over nothing. */
async function newElementsPerTap(player, names) {
  await player.open("#/level/last-light");
  for (const name of ["Par 11", "Seed"]) await expect(player.button(name)).toBeVisible();
  await player.page.evaluate(countNewElements);
  for (const name of names) await player.button(name).tap().then(() => player.settle());
  const added = await player.page.evaluate(() => window.added);
  expect(added).toBeGreaterThan(0);
  return added / names.length;
}

test.describe("on the way to Last Light's par", () => {
  test.use({ hasTouch: true });
  const { par } = PLANS["last-light"];

  test("a move by hand puts at most 15 new elements in the page on average", async ({ player }) => {
    const moves = scriptOf(par).flatMap((step) => (step === "." ? ["Tick"] : [`Lay out ${step}`, `Start ${step}`]));
    expect(await newElementsPerTap(player, moves)).toBeLessThanOrEqual(15);
    await expect(player.result).toContainText("at par");
  });

  // One + does the work of three moves by hand: it brings a bar and its products.
  test("a press on + puts at most 25 new elements in the page on average", async ({ player }) => {
    expect(await newElementsPerTap(player, par.starts.map(([, recipe]) => `Plan ${recipe}`))).toBeLessThanOrEqual(25);
    await expect(player.button("Job: ")).toHaveCount(par.starts.length);
  });
});
