// The languages, a made-up one, and what a reader of any would call wrong with a page.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Transformer, parse, serialize } from "@fluent/syntax";
import { ROOT, text } from "./files.js";
import { expect } from "./player.js";

export const ENGLISH = "en-GB";
export const TAGS = readdirSync(join(ROOT, "static/languages"));
export const TRANSLATED = TAGS.filter((tag) => tag !== ENGLISH);

function catalogueOf(tag) {
  const files = readdirSync(join(ROOT, "static/languages", tag)).filter((file) => file.endsWith(".ftl"));
  return files.map((file) => text(`static/languages/${tag}/${file}`)).join("\n");
}

/** Gives a function from a one-line message's id, and its arguments, to its words. */
export function wordsIn(tag) {
  const catalogue = catalogueOf(tag);
  return (id, given = {}) => catalogue.match(new RegExp(`^${id} = (.*)$`, "m"))[1].replace(/\{ \$(\w+) \}/g, (_, name) => given[name]);
}

/** The names by which `layoutFaults` finds the parts of a page. */
export function partsIn(tag) {
  const words = wordsIn(tag);
  return { timeline: words("plan-timeline"), recipes: words("play-recipes"), table: words("play-table"), goal: words("play-goal") };
}

/** Chooses a language as another tab would, which leaves this one's panels as they are. */
export async function switchTo(page, tag) {
  await page.evaluate((tag) => {
    const key = "beacon.3/language";
    localStorage.setItem(key, JSON.stringify({ tag }));
    dispatchEvent(new StorageEvent("storage", { key, storageArea: localStorage }));
  }, tag);
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
}

const PLAIN = "abcdefghijklmnopqrstuvwxyz";
const ACCENTED = "áƀçđéƒğĥíĵķĺɱñóþʠŕšţúʋŵẋýž";

/** Accents every letter, and doubles each word's first vowel, which makes it about a quarter longer. */
function madeUp(words) {
  const accented = (letter) => ACCENTED[PLAIN.indexOf(letter.toLowerCase())][letter < "a" ? "toUpperCase" : "toString"]();
  return words.replace(/[a-z]+/gi, (word) => word.replace(/[aeiou]/i, (vowel) => vowel + vowel.toLowerCase()).replace(/./g, accented));
}

/** The made-up language goes under this tag, in which the browser's lists and dates have no Latin letter. */
export const MADE_UP = "ja";

export async function serveMadeUpLanguage(page) {
  class Accenter extends Transformer {
    visitTextElement = (element) => Object.assign(element, { value: madeUp(element.value) });
    visitStringLiteral = (literal) => Object.assign(literal, { value: literal.value.includes("\\") ? literal.value : madeUp(literal.value) });
    visitCallArguments = (options) => options;
  }
  const body = serialize(new Accenter().visit(parse(catalogueOf(ENGLISH))));
  await page.route(`**/languages/${MADE_UP}*`, (route) => route.fulfill({ body, contentType: "text/plain" }));
}

/** In the page: each text that is shown or spoken and holds a word of plain Latin letters, other than these. */
export function latinWords(allowed) {
  const elements = [...document.querySelectorAll("#game *:not([lang], [translate=no], style)")];
  const attributes = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt", "data-flag"];
  const textsOf = (element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    ...attributes.map((name) => element.getAttribute(name) ?? ""),
    element.matches("input[type=text], textarea") ? element.value : "",
  ];
  const rest = (words) => ["Beacon Table", ...allowed].reduce((left, name) => left.replaceAll(name, ""), words.replace(/http\S+/g, ""));
  return [...new Set([document.title, ...elements.flatMap(textsOf)].filter((words) => /[a-z]{2}/i.test(rest(words))))];
}

/** In the page: the labels that are cut short, that leave their control, or that widen the page. */
export function clippedLabels() {
  const isSeen = (element) => element.checkVisibility({ opacityProperty: true }) && element.getBoundingClientRect().width > 1;
  const root = document.documentElement;
  const faults = root.scrollWidth > root.clientWidth ? [`the page is ${root.scrollWidth} wide`] : [];
  for (const control of [...document.querySelectorAll("#game :is(button, a, label, h2, h3, th, dt)")].filter(isSeen)) {
    const box = control.getBoundingClientRect();
    const words = [control, ...control.querySelectorAll("*")].filter((it) => isSeen(it) && !it.children.length && /\p{L}/u.test(it.textContent));
    for (const label of words.filter((it) => !it.closest(".badge"))) {
      const range = document.createRange();
      range.selectNodeContents(label);
      const { left, right } = range.getBoundingClientRect();
      const isCut = getComputedStyle(label).overflowX !== "visible" && label.scrollWidth > label.clientWidth + 1;
      if (isCut || left < box.left - 1 || right > box.right + 1) faults.push(`"${label.textContent}" is clipped`);
    }
  }
  return faults;
}
