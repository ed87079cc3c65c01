// Something on a page, known by its role and by the name that the engine itself computes for it.
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 20_000;
/** WebDriver's errors for a page that is still changing. */
const PASSING = ["no such element", "stale element reference", "element not interactable", "element click intercepted"];

/** The elements that have a role without saying so. Any role may also be given by attribute. */
const IMPLICIT = {
  button: "button, summary",
  dialog: "dialog",
  field: "input, textarea, select",
  group: "fieldset",
  heading: "h1, h2, h3",
  link: "a[href]",
  main: "main",
  progressbar: "progress",
  region: "section",
  title: "h1",
};

/** In the page: what is rendered and fits a selector, with the likeliest bearers of a name first. */
function candidates(selector, name, within) {
  const words = (element) => [element, ...(element.labels ?? [])].map((part) => `${part.ariaLabel} ${part.textContent}`).join();
  const unlikely = (element) => Number(!words(element).includes(name));
  // WebKit would give a name even to what is hidden from screen readers.
  const isShown = (element) => element.getClientRects().length && !element.closest("[aria-hidden=true]");
  const found = [...(within ?? document).querySelectorAll(selector)].filter(isShown);
  return found.sort((one, other) => unlikely(one) - unlikely(other));
}

/** In the page: the middle of an element, or nothing while it or anything around it is sliding. */
function restingPlace(element) {
  const moves = (animation) => animation.playState === "running" && animation.effect.getComputedTiming().endTime < Infinity;
  if (document.getAnimations().some((animation) => moves(animation) && animation.effect.target?.contains(element))) return null;
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  const top = document.elementFromPoint(point.x, point.y);
  return { point, cover: element.contains(top) ? null : (top?.outerHTML.slice(0, 120) ?? "the window's edge") };
}

const fault = (code, message) => Object.assign(new Error(message), { code });
/** "Seed" begins "Seed, on the table", but not "Seedling". */
const begins = (name, words) => name.startsWith(words) && !(/\w$/.test(words) && /^\w/.test(name.slice(words.length)));
const pathOf = (element) => `/element/${Object.values(element)[0]}`;

/** It is looked up afresh for each use, so it can be made before it appears. */
export class Thing {
  /** A name is a pattern, or the words that it begins with. */
  constructor(tab, role, name = "", within = undefined) {
    Object.assign(this, { tab, role, wanted: name, within });
  }

  toString = () => `the ${this.role} ${this.wanted}`.trim() + (this.within ? ` in ${this.within}` : "");
  find = (role, name) => new Thing(this.tab, role, name, this);

  async #nameOf(element) {
    try {
      return await this.tab.send(`${pathOf(element)}/computedlabel`);
    } catch (error) {
      // WebKit has only "unknown error" for an element that has been hidden since it was found.
      if (await this.tab.evaluate((it) => it.getClientRects().length, element)) throw error;
      throw fault("stale element reference", `The page changed during the search for ${this}.`);
    }
  }

  async *#matches() {
    const selector = [`[role=${this.role}]`, IMPLICIT[this.role] ?? []].flat().join();
    const isPattern = this.wanted instanceof RegExp;
    const within = (await this.within?.#element()) ?? null;
    for (const element of await this.tab.evaluate(candidates, selector, isPattern ? "" : this.wanted, within)) {
      const name = (await this.#nameOf(element)).trim();
      if (isPattern ? this.wanted.test(name) : begins(name, this.wanted)) yield { element, name };
    }
  }

  async #element() {
    for await (const { element } of this.#matches()) return element;
    throw fault("no such element", `There is no sign of ${this}.`);
  }

  async #patiently(attempt) {
    for (const deadline = Date.now() + PATIENCE_MS; ; await pause(50)) {
      try {
        return await attempt();
      } catch (error) {
        if (!PASSING.includes(error.code) || Date.now() > deadline) throw error;
      }
    }
  }

  /** Waits for it, and sends it one of WebDriver's element commands. */
  send = (command, body) => this.#patiently(async () => this.tab.send(`${pathOf(await this.#element())}/${command}`, body));
  /** Waits for it, and calls a function in the page with its element. */
  evaluate = (inPage, ...values) => this.#patiently(async () => this.tab.evaluate(inPage, await this.#element(), ...values));

  text = () => this.evaluate((element) => element.innerText.trim());
  value = () => this.evaluate((element) => element.value);
  isEnabled = () => this.evaluate((element) => !element.disabled && element.ariaDisabled !== "true");

  /** The names of all that match just now, which may be none. */
  names = () =>
    this.#patiently(async () => {
      const names = [];
      for await (const { name } of this.#matches()) names.push(name);
      return names;
    });

  /** Where a pointer reaches it, once it is at rest. Unless told otherwise, it fails if that is covered. */
  middle = ({ mayBeCovered = false } = {}) =>
    this.#patiently(async () => {
      const place = await this.tab.evaluate(restingPlace, await this.#element());
      if (!place) throw fault("element not interactable", `There is no end to the motion of ${this}.`);
      if (place.cover && !mayBeCovered) throw fault("element click intercepted", `Over ${this} lies ${place.cover}`);
      return place.point;
    });
}
