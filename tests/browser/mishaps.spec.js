// Second tabs, translated pages and other things that go wrong, in all three engines.
import { expect, inEveryEngine } from "./support/engines/index.js";
import { ON_TIME, level, linkTo, text } from "./support/files.js";

/** In the page: replaces every text node as a browser's translator does, now and as more appear. */
function translate() {
  const pass = () => {
    const walker = document.createTreeWalker(document.querySelector("#game"), NodeFilter.SHOW_TEXT);
    const fresh = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim() && !walker.currentNode.parentElement.closest("font, svg, option")) fresh.push(walker.currentNode);
    for (const node of fresh) node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  };
  new MutationObserver(pass).observe(document.body, { childList: true, subtree: true });
  pass();
}

/** In the page. */
function dropFile(content) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([content], "dropped.json"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

const isInView = (element) => element.getBoundingClientRect().top >= 0 && element.getBoundingClientRect().bottom <= innerHeight;

inEveryEngine((test) => {
  test("a tab follows another's run, and does not bring back what that one erased", async ({ player, otherTab }) => {
    for (const tab of [player, otherTab]) await tab.open("#/level/last-light");
    await otherTab.keys("t", "t", "t", "t");
    await player.isAtTick(4);
    await player.press("Seed");
    await expect.poll(otherTab.button("Seed, in workstation 1").names).toHaveLength(1);
    await otherTab.isAtTick(4);

    for (const name of ["Menu", "Settings", "Erase", "Yes, erase everything"]) await otherTab.press(name);
    await player.isAtTick(0);
    await player.keys("t");
    await otherTab.reload();
    await otherTab.isAtTick(1);
  });

  test("a translated page keeps up, and its buttons do what they say", async ({ player }) => {
    await player.open();
    await player.evaluate(translate);
    await player.play(ON_TIME.slice(0, 3));
    await player.isAtTick(2);
    await expect.poll(player.status.text).toContain("Grow made a Flower");
    await expect.poll(player.region("Table").find("button").names).toEqual(["Gardener", "Jar", "Flower"].map((card) => `${card}, on the table`));
    await player.play(ON_TIME.slice(3));
    await expect.poll(player.result.text).toContain("You win");

    for (const name of ["Menu", "Settings", "Erase"]) await player.press(name);
    expect(await player.find("dialog").find("button", /rase|xport|Keep/).names()).toEqual(["Keep it all", "Yes, erase everything"]);
    await player.press("Keep it all");
    await player.isAtTick(3);
    await player.follow("Levels");
    await expect.poll(player.link("First Light, won").names).toHaveLength(1);
  });

  test("Back closes a panel, and a shortcut works from the ruler and the playhead", async ({ player }) => {
    await player.open("#/level/last-light");
    await player.fromMenu("Settings");
    await player.back();
    await expect.poll(player.find("dialog").names).toEqual([]);
    expect(await player.address()).toBe("#/level/last-light");

    await player.keys("t", "t", "t");
    await player.press("Rewind to tick 1");
    await player.isAtTick(1);
    await player.keys("t");
    await player.isAtTick(2);
    await player.keys("l", "t");
    await player.isAtTick(3);
  });

  test("a dropped save is offered for import, in view from far down the page", async ({ player }) => {
    await player.resize(600, 500);
    await player.open("#/levels");
    await player.evaluate(() => scrollTo(0, 900));
    await player.evaluate(dropFile, text("tests/fixtures/released/export.json"));
    await expect.poll(player.alert.text).toContain("is a saved game");
    expect(await player.alert.evaluate(isInView)).toBe(true);
    await player.press("Import");
    await expect.poll(player.alert.text).toMatch(/was merged.*Taken: /s);
  });

  test("right-to-left names keep their order in a sentence and in a recipe", async ({ player }) => {
    const [first, second] = ["זרע", "ماء"];
    const recipes = [{ name: "גידול", consumes: [first, second], creates: ["Beacon"], ticks: 1 }];
    await player.open(linkTo({ ...level("first-light"), table: [first, second], recipes }));
    await player.press("Lay out");
    const readsInOrder = (holder, ...names) => {
      const left = (name) => [...holder.querySelectorAll("bdi")].find((part) => part.textContent === name).getBoundingClientRect().left;
      return left(names[0]) < left(names[1]);
    };
    for (const holder of [player.status, player.button("Lay out")]) expect(await holder.evaluate(readsInOrder, first, second)).toBe(true);
  });
});
