// What must work alike in Chromium, Firefox and WebKit.
import { expect, inEveryEngine } from "./support/engines/index.js";
import { ON_TIME, PLANS, level, scriptOf, text } from "./support/files.js";

const cardsOnTheTable = (player) => player.region("Table").find("button").names;

async function stackAndStart(player, cards, recipe) {
  for (const card of cards) await player.drag(card, player.group("Workstation"));
  await player.press(`Start ${recipe}`);
}

inEveryEngine((test) => {
  test("First Light is won by dragging", async ({ player }) => {
    await player.open();
    await stackAndStart(player, ["Gardener", "Seed", "Water"], "Grow");
    await player.press("Tick");
    await expect.poll(player.find("progressbar", "Grow").text).toContain("1 of 2");
    await player.press("Tick");
    await stackAndStart(player, ["Flower", "Jar"], "Lantern");
    await player.press("Tick");
    await expect.poll(player.result.text).toContain("You win");
  });

  test("Undo, Redo, Reset and Hint can be clicked as soon as a wide page opens", async ({ player }) => {
    await player.open();
    await player.play(["Grow", "."]);
    for (const [control, tick] of [["Undo", 0], ["Redo", 1], ["Reset", 0]]) {
      await player.reload();
      await player.press(control);
      await player.isAtTick(tick);
    }
    await player.reload();
    await player.press("Hint");
    await expect.poll(player.region("Coach").text).toContain("win");
  });

  test("each card's name is given once", async ({ player }) => {
    await player.open();
    await expect.poll(cardsOnTheTable(player)).toEqual(level("first-light").table.map((card) => `${card}, on the table`));
  });

  test("a level with two workstations is won at par, in a narrow window", async ({ player }) => {
    await player.resize(500, 800);
    await player.open("#/level/side-by-side");
    await expect.poll(player.group("Workstation").names).toHaveLength(2);
    await player.play(scriptOf(PLANS["side-by-side"].par));
    await expect.poll(player.result.text).toContain("You win, at par");
  });

  test("a share link opens, and is won", async ({ player }) => {
    await player.open(text("tests/fixtures/first-light.link").trim());
    await player.play(ON_TIME);
    await expect.poll(player.result.text).toContain("You win");
  });

  test("a run outlasts a reload with its history, and opens in another tab", async ({ player, otherTab }) => {
    await player.open();
    await player.play(["Grow"]);
    await player.keys("t", "t");
    await player.isAtTick(2);
    await player.reload();
    await player.isAtTick(2);
    await otherTab.open();
    await otherTab.isAtTick(2);
    await player.keys("Control+z");
    await player.isAtTick(1);
  });

  test("a file opens in the editor, and what is typed there is kept", async ({ player }) => {
    await player.open("#/edit");
    await player.upload("Open a file", text("static/levels/side-by-side.json"));
    await expect.poll(player.field("Title").value).toBe("Side by Side");
    await player.type("Title", "Moth Garden");
    await player.reload();
    await expect.poll(player.field("Title").value).toBe("Moth Garden");
  });

  test("every page opens, and Back returns", async ({ player }) => {
    const pages = [
      ["#/levels", player.link("Side by Side")],
      ["#/level/last-light", player.find("title", "Last Light")],
      ["#/edit", player.field("Title")],
      ["#/daily", player.button("Par ")],
      ["#/nowhere", player.find("title", "Page not found")],
      ["#/daily/2026-11-18", player.button("Par ")],
      ["#/play/1cut", player.find("title", "This link cannot be opened")],
    ];
    for (const [address, sign] of pages) {
      await player.open(address);
      await expect.poll(sign.names, address).toHaveLength(1);
    }
    await player.back();
    await expect.poll(player.address).toBe("#/daily/2026-11-18");
    await player.isAtTick(0);
  });
});
