// Plays the game as a person would, by the names that the page gives things.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { hostFixture } from "./serve.js";

export { expect };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

const beginning = (words) => new RegExp(`^${words.replace(/[^\w\s,]/g, "\\$&")}`);

/** In the page: waits until the next frame is drawn. */
export const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

export class Player {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.title = page.getByRole("heading", { level: 1 });
    this.result = this.region("Result");
    this.timeline = this.region("Timeline");
    this.coach = this.region("Coach");
    this.playhead = page.getByRole("slider", { name: "Playhead" });
  }

  region = (name) => this.page.getByRole("region", { name, exact: true });
  group = (name) => this.page.getByRole("group", { name, exact: true });
  button = (name, within = this.page) => within.getByRole("button", { name: beginning(name) });
  follow = (name) => this.page.getByRole("link", { name: beginning(name) }).click();
  isAtTick = (tick) => expect(this.page.getByText(new RegExp(`^Tick ${tick} of \\d+$`))).toBeVisible();

  async open(fragment = "") {
    await this.page.bringToFront();
    await this.page.goto(`./${fragment}`);
    await expect(this.page.locator("body[data-settled]")).toBeAttached();
    await expect(this.status).toBeAttached();
  }

  /** Waits until the table has caught up with the last move, or the page has gone. */
  async settle() {
    await this.page.evaluate(nextFrame).catch((error) => expect(error.message).toContain("context was destroyed"));
  }

  async press(name, within) {
    await this.button(name, within).click();
    await this.settle();
  }

  /** Opens the menu, and presses a button or follows a link in it. */
  async fromMenu(name) {
    await this.press("Menu");
    const menu = this.page.getByRole("dialog", { name: "Menu" });
    await this.button(name, menu).or(menu.getByRole("link", { name: beginning(name) })).click();
    await this.settle();
  }

  /** Takes a level that is not yet won at par to the editor, past the warning. */
  async remix() {
    await this.fromMenu("Remix");
    await this.press("Remix anyway");
  }

  async play(script) {
    // A tab that is behind another gets one frame a second.
    await this.page.bringToFront();
    for (const step of script) {
      if (step === ".") {
        await this.press("Tick");
      } else {
        await this.page.getByRole("button", { name: `Lay out ${step}`, exact: true }).click();
        await this.page.getByRole("button", { name: `Start ${step}`, exact: true }).click();
        await this.settle();
      }
    }
  }

  /** Shows that now is this tick, and that the table is not looking ahead. */
  isNowAt = (tick) => expect(this.playhead).toHaveAttribute("aria-valuetext", `Tick ${tick}, now`);
  isLookingAt = (tick) => expect(this.playhead).toHaveAttribute("aria-valuetext", `Tick ${tick}, looking ahead`);

  /** The name of every bar on the timeline, without its state. */
  schedule = () => this.button("Job: ").evaluateAll((bars) => bars.map((bar) => bar.ariaLabel.match(/^Job: (.*ticks \d+ to \d+)/)[1]).sort());

  /** Where a tick is drawn just now: in a lane, counted from 0, or else on the ruler. */
  async placeOf(tick, lane) {
    const [field, knob] = [this.timeline.locator(".field"), await this.playhead.boundingBox()];
    const { x, y, width, height } = await field.boundingBox();
    const [ticks, lanes] = await field.evaluate((it) => ["--deadline", "--lanes"].map((name) => getComputedStyle(it).getPropertyValue(name)));
    return { x: x + (width * tick) / ticks, y: lane === undefined ? knob.y + knob.height / 2 : y + (height * (lane + 0.5)) / lanes };
  }

  async plan(...recipes) {
    for (const recipe of recipes) await this.page.getByRole("button", { name: `Plan ${recipe}`, exact: true }).click();
  }

  /** Wins whatever is on the table by doing only what the hints offer. */
  async followHints() {
    await expect(this.button("Par ")).toBeVisible();
    while (!(await this.result.isVisible())) {
      for (let presses = 0; presses < 3; presses++) await this.press("Hint");
      await this.press("Play this move");
      await expect(this.button("Pause")).toHaveCount(0);
    }
  }

  async centre(locator) {
    await locator.hover({ trial: true });
    return this.middle(locator);
  }

  /** The same, for a place that cards may lie over. */
  async middle(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Carries a button, by its name, or any locator with the mouse, and does not let go. */
  async carry(card, to) {
    const from = await this.centre(typeof card === "string" ? this.button(card) : card);
    const end = to.x === undefined ? await this.middle(to) : to;
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 6 });
  }

  async drag(card, to) {
    await this.carry(card, to);
    await this.page.mouse.up();
    await this.settle();
  }

  /** Gives a function that sends the screen's touches: "Start", "Move" or "End", and where the fingers are. */
  async fingers() {
    const session = await this.page.context().newCDPSession(this.page);
    return (phase, ...points) =>
      session.send("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints: points.map((point, id) => ({ ...point, id })) });
  }

  async swipe(from, to) {
    const touch = await this.fingers();
    await touch("Start", from);
    for (let step = 1; step <= 6; step++) {
      await touch("Move", { x: from.x + ((to.x - from.x) * step) / 6, y: from.y + ((to.y - from.y) * step) / 6 });
    }
    await touch("End");
    await this.settle();
  }

  /** Presses Tab until a button or link has the focus, and then Enter. */
  async tabTo(name) {
    const focused = this.button(name).or(this.page.getByRole("link", { name })).and(this.page.locator(":focus"));
    for (let tabs = 0; !(await focused.count()); tabs++) {
      expect(tabs, `Tab reaches ${name}`).toBeLessThan(80);
      await this.page.keyboard.press("Tab");
    }
    await this.page.keyboard.press("Enter");
    await this.settle();
  }

  async enlargeText(standard) {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Page.enable");
    await session.send("Page.setFontSizes", { fontSizes: { standard } });
  }

  /** Gives a function that counts Yew's rounds of rendering, each of which begins as a microtask. */
  async countRenders() {
    await this.page.addInitScript(() => {
      const queue = window.queueMicrotask;
      window.renders = 0;
      window.queueMicrotask = (task) => {
        window.renders++;
        queue(task);
      };
    });
    return () => this.page.evaluate(() => window.renders);
  }

  async download(name, within) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name, within)]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
  }

  upload = (label, content) => this.page.getByLabel(label).setInputFiles({ name: "file.json", mimeType: "application/json", buffer: Buffer.from(content) });
  stored = () => this.page.evaluate(() => ({ ...localStorage }));

  /** How far the page could scroll, in pixels. */
  overflow = () =>
    this.page.evaluate(() => {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
      return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
    });
}

export const test = base.extend({
  host: hostFixture,
  baseURL: ({ host }, use) => use(host.url),
  // In every test, an uncaught error, a breach of the policy or a call on another origin is a failure.
  context: async ({ context, host }, use) => {
    const faults = [];
    context.on("weberror", (event) => faults.push(event.error().message));
    context.on("console", (message) => /Content.Security.Policy|panicked/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => request.url().startsWith(host.url) || faults.push(request.url()));
    await use(context);
    expect(faults).toEqual([]);
  },
  player: ({ page }, use) => use(new Player(page)),
  otherTab: async ({ context }, use) => use(new Player(await context.newPage())),
  stranger: async ({ browser, baseURL }, use) => {
    const profile = await browser.newContext({ baseURL });
    await use(new Player(await profile.newPage()));
    await profile.close();
  },
});
