// Plays the game in one tab of any engine, with a real mouse and keyboard.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Thing } from "./thing.js";

/** WebDriver's codes for the keys that type nothing. */
const KEYS = {
  Backspace: "\uE003", Tab: "\uE004", Enter: "\uE006", Shift: "\uE008", Control: "\uE009", Alt: "\uE00A", Escape: "\uE00C", Space: " ",
  ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015", Delete: "\uE017",
};
const [DOWN, UP] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });

export class Tab {
  /** `browser` is shared by its tabs: `{ send, url, folder, current }`. Use one tab at a time. */
  constructor(browser, handle) {
    Object.assign(this, { browser, handle });
    this.title = this.find("title");
    this.status = this.find("status");
    this.alert = this.find("alert");
    this.result = this.region("Result");
  }

  find = (role, name) => new Thing(this, role, name);
  button = (name) => this.find("button", name);
  link = (name) => this.find("link", name);
  field = (name) => this.find("field", name);
  group = (name) => this.find("group", name);
  region = (name) => this.find("region", name);
  #control = (target) => (target instanceof Thing ? target : this.button(target));

  /** Brings this tab to the front, and sends it a WebDriver command. */
  async send(path, body, method) {
    if (this.browser.current !== this.handle) await this.browser.send("/window", { handle: this.handle });
    this.browser.current = this.handle;
    return this.browser.send(path, body, method);
  }

  /** Calls a function in the page, which may be async. */
  evaluate = (inPage, ...args) => this.send("/execute/sync", { script: `return (${inPage})(...arguments)`, args });
  stored = () => this.evaluate(() => ({ ...localStorage }));
  address = () => this.evaluate(() => location.hash);
  isAtTick = (tick) => expect.poll(this.region("Timeline").text).toMatch(new RegExp(`Tick ${tick} of \\d`));

  #started = async () => {
    await expect.poll(() => this.evaluate(() => document.body?.hasAttribute("data-settled")), "the game starts").toBe(true);
    await expect.poll(this.status.names).toHaveLength(1);
  };

  open = (fragment = "") => this.send("/url", { url: this.browser.url + fragment }).then(this.#started);
  back = () => this.send("/back", {}).then(this.#started);

  /** Not by WebDriver's own command, which in Firefox passes the service worker by. */
  async reload() {
    const loadedAt = () => this.evaluate(() => performance.timeOrigin);
    const before = await loadedAt();
    await this.evaluate(() => void setTimeout(() => location.reload()));
    await expect(async () => expect(await loadedAt()).not.toBe(before), "the page reloads").toPass({ timeout: 20_000 });
    await this.#started();
  }

  /** Another tab of the same profile, still blank. It has its own window: WebKit draws no frames behind another tab. */
  newTab = async () => new Tab(this.browser, (await this.send("/window/new", { type: "window" })).handle);

  /** Sizes the page, not the window around it. Fails below the engine's narrowest, which is 500 px at most. */
  async resize(width, height) {
    const size = () => this.evaluate(() => [innerWidth, innerHeight]);
    await expect(async () => {
      const [window, [across, down]] = [await this.send("/window/rect"), await size()];
      await this.send("/window/rect", { width: window.width + width - across, height: window.height + height - down });
      await expect.poll(size, { timeout: 2000 }).toEqual([width, height]);
    }).toPass({ timeout: 30_000 });
  }

  async #perform(device) {
    await this.send("/actions", { actions: [device] });
    await this.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  }

  #mouse = (...actions) => this.#perform({ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions });
  #keyboard = (actions) => this.#perform({ type: "key", id: "keyboard", actions });

  /** Clicks a button by its name, or any Thing. Fails if it stays disabled or covered. */
  async press(target) {
    const control = this.#control(target);
    await expect.poll(control.isEnabled, `${control} is enabled`).toBe(true);
    await this.#mouse(moveTo(await control.middle()), DOWN, UP);
  }

  follow = (name) => this.press(this.link(name));

  /** Opens the menu, and presses a button in it. */
  async fromMenu(name) {
    await this.press("Menu");
    await this.press(name);
  }

  async drag(card, onto) {
    const [from, to] = [await this.#control(card).middle(), await onto.middle({ mayBeCovered: true })];
    const path = [0.25, 0.5, 0.75, 1].map((share) => moveTo({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
    await this.#mouse(moveTo(from), DOWN, ...path, UP);
  }

  /** Presses keys in turn, such as "t", "Enter" or "Control+z". */
  async keys(...chords) {
    for (const chord of chords) {
      const keys = chord.split(/\+(?=.)/).map((key) => KEYS[key] ?? key);
      const all = (type) => keys.map((value) => ({ type, value }));
      await this.#keyboard([...all("keyDown"), ...all("keyUp").reverse()]);
    }
  }

  /** Replaces a field's text by typing. */
  async type(name, text) {
    const field = name instanceof Thing ? name : this.field(name);
    await this.press(field);
    await field.evaluate((element) => element.select());
    await (text ? field.send("value", { text }) : this.keys("Backspace"));
  }

  async upload(name, content) {
    const file = join(this.browser.folder, "upload.json");
    mkdirSync(this.browser.folder, { recursive: true });
    writeFileSync(file, content);
    await this.field(name).send("value", { text: file });
  }

  /** Plays a script from the recipe book: the recipes to start, with a dot for each tick. */
  async play(script) {
    for (const step of script) {
      for (const name of step === "." ? ["Tick"] : [`Lay out ${step}`, `Start ${step}`]) await this.press(name);
    }
  }
}
