// The timeline as an instrument.
import { PLANS, level, linkTo, scriptOf } from "./support/files.js";
import { PHONE, expect, test } from "./support/player.js";
import { layoutFaults } from "./support/screen.js";

const PAR = ["Grow", "Mend", "Lantern"];

/** Where a bar would be gripped if it lay some ticks later, and some lanes lower. */
async function moved(player, job, { length, ticks = 0, lanes = 0 }) {
  const { x, y, width, height } = await player.button(`Job: ${job}`).boundingBox();
  return { x: x + width / 2 + (ticks * width) / length, y: y + height / 2 + lanes * height };
}

test.describe("in a level with two workstations", () => {
  test.beforeEach(async ({ player }) => {
    await player.open("#/level/side-by-side");
    await player.plan(...PAR);
    await expect(player.timeline).toContainText("wins on tick 4");
  });

  test("the plan plays to its win, and one Undo takes that back, by name", async ({ player }) => {
    await player.press("Back to now");
    await expect(player.button("Start Grow", player.group("Workstation 1"))).toBeEnabled();
    await player.press("Play the plan");
    await expect(player.result).toContainText("You win, at par");
    await player.press("Undo");
    await expect(player.status).toContainText("Took back the playing of the plan.");
    await player.isNowAt(0);
    await expect(player.timeline).toContainText("wins on tick 4");
  });

  test("the forecast follows a bar in flight, and Escape leaves the plan alone", async ({ player, page }) => {
    await player.carry("Job: Mend", await moved(player, "Mend", { length: 3, ticks: 1 }));
    await expect(player.timeline).toContainText("wins on tick 5");
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await expect(player.timeline).toContainText("wins on tick 4");
    await player.drag("Job: Mend", await moved(player, "Mend", { length: 3, ticks: 1 }));
    await expect(player.button("Job: Mend, workstation 2, ticks 1 to 4, planned and held")).toBeVisible();
  });

  test("a bar is dragged off, and a recipe on", async ({ player }) => {
    const lane = await moved(player, "Mend", { length: 3, ticks: -1.4 });
    await player.drag("Job: Mend", player.region("Table"));
    await expect(player.timeline).toContainText("Lantern is stuck: nothing in the plan makes a Jar");
    await player.drag("Plan Mend", lane);
    await expect(player.timeline).toContainText("wins on tick 4");
  });

  test("dragging a past bar rewinds to it, and keeps what came after", async ({ player }) => {
    await player.press("Back to now");
    for (const tick of [1, 2]) await player.press("Tick").then(() => player.isAtTick(tick));
    await player.drag("Job: Grow", await moved(player, "Grow", { length: 2, ticks: 1 }));
    await expect(player.status).toContainText("Rewound to tick 0.");
    await expect(player.playhead).toHaveAttribute("aria-valuemin", "0");
    await expect(player.button("Job: ")).toHaveCount(3);
    await expect(player.timeline).toContainText("wins on tick 4");
  });

  test("the keyboard moves a job and keeps hold of it, and each move is spoken", async ({ player, page }) => {
    await player.tabTo("Job: Lantern");
    await expect(player.button("Job: Mend")).toHaveAccessibleDescription(/^Gives the Jar to the selected job/);
    await page.keyboard.press("ArrowDown");
    await expect(player.button("Job: Lantern, workstation 2")).toBeFocused();
    await page.keyboard.press("ArrowRight");
    await expect(player.status).toContainText("Lantern is held until tick 4, and makes a Beacon on tick 5. At workstation 2. The plan wins on tick 5, 1 over par.");
    await page.keyboard.press("Delete");
    await expect(player.timeline).toContainText("The plan lacks a Beacon");
    await page.keyboard.press("Shift+Digit3");
    await page.keyboard.press("g");
    await expect(player.result).toContainText("You win, at par");
  });

  test("the plan outlasts a reload, and Undo brings it back after Clear", async ({ player, page }) => {
    await player.press("Clear the plan");
    await page.reload();
    await expect(player.timeline).toContainText("Nothing is planned");
    await player.press("Undo");
    await expect(player.timeline).toContainText("wins on tick 4");
  });
});

test("First Light has no plan", async ({ player }) => {
  await player.open();
  await expect(player.button("Lay out ")).toHaveCount(2);
  await expect(player.button("Plan ").or(player.button("Play the plan"))).toHaveCount(0);
});

test("Try for par rewinds a late win into a plan", async ({ player }) => {
  const { obvious } = PLANS["waste-not"];
  await player.open("#/level/waste-not");
  await player.play(scriptOf(obvious));
  await player.press("Try for par");
  await player.isAtTick(0);
  await expect(player.timeline).toContainText(`wins on tick ${obvious.wins}`);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const LEVELS = ["two-ways-round", "waste-not", "one-press", "while-it-glows", "two-wicks", "the-far-fire", "last-light", "after-midnight", "the-keeper", "the-ferry", "home-by-dawn"];
  for (const id of LEVELS) {
    test(`${id} is planned and played to par by touch`, async ({ player }) => {
      const [{ recipes, deadline, workstations }, { par }] = [level(id), PLANS[id]];
      await player.open(`#/level/${id}`);
      const lanes = await player.timeline.locator(".field").boundingBox();
      const freeAt = Array(workstations).fill(0);
      for (const [tick, name] of par.starts) {
        const lane = freeAt.findIndex((free) => free <= tick);
        freeAt[lane] = tick + recipes.find((recipe) => recipe.name === name).ticks;
        const { x, y, height } = await player.page.getByRole("button", { name: `Plan ${name}`, exact: true }).boundingBox();
        const to = { x: lanes.x + (lanes.width * tick) / deadline + 8, y: lanes.y + (lanes.height * (lane + 0.5)) / workstations };
        await player.swipe({ x: x + 8, y: y + height / 2 }, to);
      }
      await expect(player.timeline.getByText(`wins on tick ${par.wins}`)).toBeInViewport();
      expect(await player.page.evaluate(layoutFaults)).toEqual([]);
      await player.button("Play the plan").tap();
      await expect(player.result.getByText("You win, at par")).toBeInViewport();
    });
  }

  test("a finger drags a bar to the other lane", async ({ player }) => {
    await player.open("#/level/side-by-side");
    await player.plan("Grow");
    await player.swipe(await player.centre(player.button("Job: Grow")), await moved(player, "Grow", { length: 2, ticks: 1, lanes: 1 }));
    await expect(player.button("Job: Grow, workstation 2, ticks 1 to 3")).toBeVisible();
  });

  test("16 ticks on three workstations fit, and a longer level scrolls the timeline alone", async ({ player, page }) => {
    await player.open(linkTo({ ...level("two-wicks"), deadline: 16 }));
    await player.plan(...PLANS["two-wicks"].par.starts.map(([, recipe]) => recipe));
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    await player.open(linkTo({ ...level("two-wicks"), deadline: 40 }));
    await expect(player.timeline).toContainText("Tick 0 of 40");
    expect(await page.evaluate(layoutFaults)).toEqual(["the timeline scrolls"]);
  });

  test("a hint is in view beside its cards and its ghost, on the largest level", async ({ player }) => {
    await player.open("#/level/last-light");
    for (let presses = 0; presses < 3; presses++) await player.press("Hint");
    const hint = await player.coach.boundingBox();
    await expect(player.coach).toBeInViewport({ ratio: 1 });
    await expect(player.timeline.getByRole("img", { name: "the hint's next job" })).toBeInViewport({ ratio: 1 });
    const table = await player.region("Table").boundingBox();
    expect(table.y + table.height).toBeLessThan(hint.y);
  });
});
