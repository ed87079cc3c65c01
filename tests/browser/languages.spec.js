// Choosing a language, and what stays the same in all of them.
import { inEveryEngine } from "./support/engines/index.js";
import { ON_TIME, level, linkTo } from "./support/files.js";
import { ENGLISH, TRANSLATED, switchTo, wordsIn } from "./support/languages.js";
import { holdSearches } from "./support/searches.js";
import { expect, test } from "./support/player.js";
import { NOT_FOUND } from "./support/serve.js";

const [de, fr, ja] = ["de", "fr", "ja"].map(wordsIn);
const picker = (page) => page.getByRole("dialog").getByRole("combobox");
const speaks = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

async function choose(player, tag) {
  await picker(player.page).selectOption({ label: wordsIn(tag)("language-name") });
  await speaks(player.page, tag);
}

test.describe("in an Austrian browser", () => {
  test.use({ locale: "de-AT" });

  test("the game is in German until Settings says otherwise, and fetches only what is chosen", async ({ player, page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(...(request.url().match(/(?<=languages\/)[a-z]+/) ?? [])));
    await player.open();
    await expect(player.title).toHaveText(de("level-first-light"));
    await expect(page).toHaveTitle(`${de("level-first-light")} · Beacon Table`);
    expect(fetched).toEqual(["de"]);

    await player.press(de("shell-menu"));
    await player.press(de("shell-settings"));
    await expect(page.getByRole("dialog")).toContainText(de("shell-about-languages"));
    await choose(player, "fr");
    await page.reload();
    await expect(player.title).toHaveText(fr("level-first-light"));
    await speaks(page, "fr");
    expect(fetched).toEqual(["de", "fr", "fr"]);
  });

  test("the picker finds a card by its shown name, and the file keeps the English one", async ({ player, page }) => {
    await player.open("#/edit");
    await player.press(de("editor-add-cards"), player.group(de("editor-table")));
    await page.keyboard.type(`${de("card-shell").toLowerCase()}\nMond\n`);
    await player.press(de("editor-done"));
    await expect(player.group(de("editor-table"))).toContainText(de("card-shell"));

    const name = player.group(de("editor-recipe", { number: 1 })).getByLabel(de("editor-name"));
    await expect(name).toHaveValue(de("recipe-grow"));
    await name.clear();
    await name.pressSequentially("Mending");
    const file = JSON.parse((await player.download(de("editor-save-file"))).text);
    expect([file.title, file.table.slice(-2), file.recipes.map((it) => it.name)]).toEqual(["My level", ["Shell", "Mond"], ["Mending", "Lantern", "Twist", "Dip"]]);
  });
});

test("a change of language keeps the focus, and even a play-test's moves and the editor's undo", async ({ player, page }) => {
  await player.open("#/edit");
  await page.getByLabel("Title").fill("Moonrise");
  await player.follow("Play-test");
  await player.play(["Grow", "."]);
  await player.fromMenu("Settings");
  await picker(page).focus();
  await choose(player, "ja");
  await expect(page.getByRole("dialog", { name: ja("shell-settings") }).getByRole("combobox")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(player.button(ja("shell-menu"))).toBeFocused();
  await expect(player.title).toHaveText("Moonrise");
  await expect(page.getByText(ja("plan-clock", { tick: 1, deadline: 5 }), { exact: true })).toBeVisible();
  await page.keyboard.press("z");
  await expect(page.getByText(ja("plan-clock", { tick: 0, deadline: 5 }), { exact: true })).toBeVisible();

  await page.getByRole("link", { name: ja("editor-back") }).click();
  await page.getByRole("button", { name: ja("editor-undo") }).click();
  await expect(page.getByLabel(ja("editor-title"))).toHaveValue(ja("editor-starter-title"));
});

test("a change of language keeps the twists that were found, until the puzzle changes", async ({ player, page }) => {
  const use = (number) => player.button(de("judgement-use-twist", { number }));
  await player.open("#/edit");
  await player.press("Suggest a twist");
  await expect(player.region("Verdict")).toContainText("Found 3 twists");
  await switchTo(page, "de");
  await use(3).click();
  await expect(player.button(de("judgement-suggest"))).toBeVisible();
  await expect(use(1)).toHaveCount(0);
});

test("a search for twists goes on through a change of language", async ({ player, page }) => {
  await player.open("#/edit");
  await expect(player.region("Verdict")).toContainText("Par 3");
  const searches = await holdSearches(player);
  await player.press("Suggest a twist");
  await expect.poll(searches.slices).toBe(1);
  await switchTo(page, "de");
  await expect(player.button(de("judgement-stop"))).toBeVisible();
  await searches.release();
  await expect(player.button(de("judgement-use-twist", { number: 3 }))).toBeVisible();
});

test("cards can be dragged after a change of language, which another tab follows", async ({ player, otherTab, page }) => {
  await otherTab.open("#/levels");
  await player.open("#/level/first-light");
  await player.fromMenu("Settings");
  await choose(player, "de");
  await page.keyboard.press("Escape");
  await player.drag(de("card-seed"), player.group(de("play-workstation")));
  await expect(player.group(de("play-workstation"))).toHaveAttribute("aria-owns");
  await otherTab.page.bringToFront();
  await expect(otherTab.title).toHaveText(de("campaign-coast"));
});

test("a language that cannot be fetched changes nothing, and can be chosen again", async ({ player, page, host }) => {
  await player.open();
  host.alter = (path, reply) => (path.startsWith("languages/") ? NOT_FOUND : reply);
  await player.fromMenu("Settings");
  await picker(page).selectOption("fr");
  await expect(page.getByRole("dialog")).toContainText("Français could not be loaded.");
  await expect(picker(page)).toHaveValue(ENGLISH);
  expect(await player.stored()).not.toHaveProperty(["beacon.3/language"]);
  host.alter = (_, reply) => reply;
  await choose(player, "fr");
  await expect(page.getByRole("dialog")).not.toContainText("Français n");
});

test("a language that cannot be fetched at opening gives way to English, until it is chosen again", async ({ player, page, host }) => {
  await player.open();
  await switchTo(page, "fr");
  host.alter = (path, reply) => (path.startsWith("languages/fr") ? NOT_FOUND : reply);
  await page.reload();
  await expect(player.alert).toContainText("Français could not be loaded.");
  await speaks(page, ENGLISH);
  host.alter = (_, reply) => reply;
  await player.fromMenu("Settings");
  await choose(player, "fr");
  await expect(player.alert).toHaveCount(0);
});

test("an erasure takes the choice with it, and says so in the browser's language", async ({ player, page }) => {
  await player.open();
  await player.fromMenu("Settings");
  await choose(player, "de");
  await player.press(de("saving-erase"));
  await player.press(de("saving-confirm-erase"));
  for (const part of [page.getByRole("dialog"), player.status]) await expect(part).toContainText("Everything was erased.");
});

test("Escape cancels what is being composed, and leaves the picker open", async ({ player, page }) => {
  await player.open("#/edit");
  await player.press("Add cards", player.group("Goal"));
  await page.getByLabel("Find or name a card").focus();
  await (await page.context().newCDPSession(page)).send("Input.imeSetComposition", { text: "ひ", selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.press("Escape");
  await player.settle();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("without any catalogue the game says that it could not be loaded", async ({ page, host }) => {
  host.alter = (path, reply) => (path.startsWith("languages/") ? NOT_FOUND : reply);
  await page.goto("./");
  await expect(page.getByText("The game could not be loaded.")).toBeVisible();
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow", locale: "ja" });

  test("the language works offline, and so does a change of it", async ({ player, page, host }) => {
    await player.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.close();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await expect(player.title).toHaveText(ja("level-first-light"));
    await switchTo(page, "fr");
    await expect(player.title).toHaveText(fr("level-first-light"));
  });
});

test("files, links and exports are the same in every language", async ({ player, page }) => {
  await player.open();
  await player.play(ON_TIME);
  await player.fromMenu("Remix");
  const madeIn = async (tag) => {
    const words = wordsIn(tag);
    await switchTo(page, tag);
    const file = (await player.download(words("editor-save-file"))).text;
    await player.press(words("editor-share"));
    const link = await page.getByLabel(words("shell-text-to-share")).inputValue();
    await player.press(words("shell-menu"));
    await player.press(words("shell-settings"));
    const save = (await player.download(words("saving-export"))).text;
    await page.keyboard.press("Escape");
    return { file, link, save };
  };
  const english = await madeIn(ENGLISH);
  expect(JSON.parse(english.file)).toMatchObject(level("first-light"));
  for (const tag of TRANSLATED) expect(await madeIn(tag), tag).toEqual(english);
});

test("a link opens in its reader's language, but for its author's own words", async ({ player, page }) => {
  const own = JSON.parse(JSON.stringify({ ...level("first-light"), brief: "For Ada." }).replaceAll("Water", "Rain"));
  await player.open(linkTo(own));
  await switchTo(page, "fr");
  await expect(player.title).toHaveText(fr("level-first-light"));
  await expect(page.getByRole("banner")).toContainText("For Ada.");
  for (const card of ["Rain", fr("card-seed")]) await expect(player.button(`${card}, `)).toBeVisible();
});

test("French writes the first of a month as an ordinal, and no other day", async ({ player, page }) => {
  await page.clock.setFixedTime("2027-01-21T12:00:00Z");
  await player.open("#/daily/2027-01-01");
  await switchTo(page, "fr");
  await expect(page.getByRole("banner")).toContainText(/^ven\. 1er janv\. 2027.*Le vendredi 1er janvier 2027/);
  await page.goto("#/daily/2027-01-11");
  await expect(page.getByRole("banner")).toContainText(/^lun\. 11 janv\. 2027.*Le lundi 11 janvier 2027/);
});

inEveryEngine((test) => {
  test("the browser writes the lists and dates, as they were released", async ({ player }) => {
    await player.open("#/daily/2026-12-25");
    await expect.poll(() => player.evaluate(() => document.querySelector("header").textContent)).toMatch(/^Fri 25 Dec 2026.*Friday 25 December 2026\. /);
    await player.open("#/level/first-light");
    await expect.poll(() => player.evaluate(() => document.body.textContent)).toContain("Drag or tap the Gardener, Seed and Water into");
  });
});
