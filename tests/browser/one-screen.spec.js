// The whole puzzle is in view at once, in every campaign level, summit, daily and nightly.
// Set WHOLE_YEAR=1 for every date of the year, and not only the fullest and, in Chromium, a sample.
import { inEveryEngine } from "./support/engines/index.js";
import { PLANS, beacon, daysOf, isSummit, keysToPar, level, someDaysOf } from "./support/files.js";
import { TRANSLATED, clippedLabels, partsIn, switchTo, wordsIn } from "./support/languages.js";
import { FULLEST_NIGHTS } from "./support/night.js";
import { DESKTOP, PHONE, SIDEWAYS, expect, test } from "./support/player.js";
import { layoutFaults } from "./support/screen.js";

const SCREENS = [DESKTOP, PHONE, SIDEWAYS].map(({ viewport }) => viewport);
const sizeOf = ({ width, height }) => `${width} by ${height}`;
const YEAR = daysOf("2027");
const addressesOf = (series, days) => [...new Set(days)].map((day) => `#/${series}/${day}`);
const NIGHTS = addressesOf("nightly", [...FULLEST_NIGHTS, ...(process.env.WHOLE_YEAR ? YEAR : [])]);
const faultsAt = (address, keys = "", check = layoutFaults) => `(${openLevel})("${address}").then(() => (${playChecking})("${keys}", ${check}))`;
/** A summit of more than 16 ticks may scroll its timeline, and nothing else. */
const isScrolling = (fault) => /^the timeline scrolls$|is off screen, on the timeline$/.test(fault);
const faultsOf = (id, found) => found.filter((fault) => !(isSummit(id) && level(id).deadline > 16 && isScrolling(fault))).map((fault) => `${id}: ${fault}`);

// With no win and no lesson, the page also holds the pointers. That is the tighter case.
for (const viewport of SCREENS) {
  test(`every campaign level fits ${sizeOf(viewport)}, at each tick on the way to par`, async ({ player, page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await player.open("#/level/first-light");
    const faults = [];
    for (const id of Object.keys(PLANS).reverse()) {
      faults.push(...faultsOf(id, await page.evaluate(faultsAt(`#/level/${id}`, keysToPar(id)))));
      await expect(player.result, id).toContainText("You win, at par");
      await page.evaluate(forgetWins);
    }
    expect(faults).toEqual([]);
  });

  test(`dailies throughout a year, and the fullest dailies and nightlies, fit ${sizeOf(viewport)}`, async ({ player, page }) => {
    test.slow();
    const days = [...addressesOf("daily", [...someDaysOf("2027"), ...fullestDays()]), ...NIGHTS];
    await page.setViewportSize(viewport);
    await page.clock.setFixedTime("2028-01-01T12:00");
    await player.open();
    const faults = [];
    for (const day of days) faults.push(...(await page.evaluate(faultsAt(day))).map((fault) => `${day}: ${fault}`));
    await expect(player.button("Got it")).toBeVisible();
    expect(faults).toEqual([]);
  });
}

test("without pointers, every campaign level opens with its whole brief on a phone", async ({ player, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await player.open("#/daily");
  await player.press("Got it");
  const faults = [];
  for (const id of Object.keys(PLANS)) {
    faults.push(...faultsOf(id, await page.evaluate(faultsAt(`#/level/${id}`))));
    // A caution takes its place, and then it is in the menu.
    await expect(page.getByRole("main").getByText(level(id).brief).or(page.getByText(/on this tick\.$/)).last()).toBeVisible();
  }
  expect(faults).toEqual([]);
});

// Words differ in length, so every level is opened, and the fullest are played through.
for (const tag of TRANSLATED) {
  test(`in ${tag}, every campaign level and the fullest nightlies fit a phone`, async ({ player, page }) => {
    test.slow();
    const check = `async () => [...(await (${layoutFaults})(${JSON.stringify(partsIn(tag))})), ...(${clippedLabels})()]`;
    const played = process.env.WHOLE_YEAR ? Object.keys(PLANS) : ["first-light", ...fullestOf(Object.keys(PLANS), level, 1)];
    await page.setViewportSize(PHONE.viewport);
    await page.clock.setFixedTime("2028-01-01T12:00");
    await player.open("#/levels");
    await switchTo(page, tag);
    const faults = [];
    const lookAt = async (addresses) => {
      for (const day of addresses) faults.push(...(await page.evaluate(faultsAt(day, "", check))).map((fault) => `${day}: ${fault}`));
    };
    // The pointers go with the first win, and the briefs take their place.
    await lookAt(NIGHTS);
    for (const id of new Set([...played, ...Object.keys(PLANS)])) {
      faults.push(...faultsOf(id, await page.evaluate(faultsAt(`#/level/${id}`, played.includes(id) ? keysToPar(id) : "", check))));
    }
    await lookAt([...NIGHTS, ...(process.env.WHOLE_YEAR ? addressesOf("daily", YEAR) : [])]);
    expect(faults).toEqual([]);
  });

  test(`in ${tag}, a phone's narrow Start has its recipe's name in two lines`, async ({ player, page }) => {
    const words = wordsIn(tag);
    await page.setViewportSize(PHONE.viewport);
    await player.open("#/level/two-torches");
    await player.press("Lay out Seal");
    await switchTo(page, tag);
    const start = player.group(words("play-workstation-numbered", { number: 1 })).getByRole("button").filter({ hasText: words("recipe-seal") });
    expect(await start.evaluate(countLines)).toBeLessThanOrEqual(2);
  });
}

test("the forecast fits over the timeline of a small phone held sideways", async ({ player, page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await player.open("#/level/two-torches");
  await page.keyboard.type(keysToPar("two-torches"));
  await player.press("Make a wish");
  await player.button("Wish:").first().click();
  await expect(player.button("Beat 7")).toBeVisible();
  expect(await player.timeline.getByText(/^The plan wins/).evaluate(countLines)).toBe(1);
});

/** In the page. */
function countLines(element) {
  const range = document.createRange();
  range.selectNodeContents(element);
  return Math.round(range.getBoundingClientRect().height / parseFloat(getComputedStyle(element).lineHeight));
}

/** The names of the few levels with the most cards, recipes, ticks and cards that turn. */
function fullestOf(names, levelOf, few) {
  const levels = names.map((name) => ({ name, ...levelOf(name) }));
  const measures = [(it) => new Set(it.table).size, (it) => it.recipes.length, (it) => it.deadline, (it) => it.cards?.length ?? 0];
  return [...new Set(measures.flatMap((measure) => levels.toSorted((a, b) => measure(b) - measure(a)).slice(0, few).map(({ name }) => name)))];
}

let knownFullestDays;
const fullestDays = () => (knownFullestDays ??= fullestOf(YEAR, (day) => JSON.parse(beacon(["daily", day])), 3));

inEveryEngine((test) => {
  // These engines' windows are no narrower than 500 px.
  for (const viewport of [DESKTOP.viewport, { ...PHONE.viewport, width: 500 }, SIDEWAYS.viewport]) {
    test(`every campaign level and the fullest dailies and nightlies open within ${sizeOf(viewport)}`, async ({ player }) => {
      test.slow();
      // This stops the host for seconds, so it comes before the page is loading from it.
      const days = [...addressesOf("daily", process.env.WHOLE_YEAR ? YEAR : fullestDays()), ...NIGHTS];
      await player.resize(viewport.width, viewport.height);
      await player.open("#/level/first-light");
      const faults = [];
      const measure = async (address) => {
        await test.step(`open ${address}`, () => player.evaluate(openLevel, address));
        return test.step(`measure ${address}`, () => player.evaluate(layoutFaults));
      };
      for (const day of days) faults.push(...(await measure(day)).map((fault) => `${day}: ${fault}`));
      for (const id of Object.keys(PLANS)) faults.push(...faultsOf(id, await measure(`#/level/${id}`)));
      expect(faults).toEqual([]);
    });
  }
}, ["firefox", "webkit"]);

/** In the page: goes to an address, and waits for its table. */
async function openLevel(address) {
  const table = () => document.querySelector("section.loose");
  const last = table();
  document.activeElement.blur();
  location.hash = address;
  const until = async (isSo, fault) => {
    for (const began = performance.now(); !isSo(); await new Promise((later) => setTimeout(later))) {
      // This only ends a hang. WebKit, with its compiler held back, takes many seconds to deal a nightly.
      if (performance.now() - began > 120_000) throw new Error(`${address} ${fault}`);
    }
  };
  await until(() => ![null, last].includes(table()), "shows no table");
  // The focus moves to the title once the page is listening.
  await until(() => document.activeElement.matches("h1"), "leaves its title without the focus");
}

/** In the page: presses keys, and checks at the opening and before each tick. */
async function playChecking(keys, check) {
  const faults = await check();
  for (const key of keys) {
    if (key === "t") faults.push(...(await check()));
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }
  return [...new Set(faults)];
}

/** In the page: empties the storage, as another tab might. */
function forgetWins() {
  localStorage.clear();
  dispatchEvent(new StorageEvent("storage", { storageArea: localStorage }));
}
