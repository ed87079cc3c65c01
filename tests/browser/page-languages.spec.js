// How the page chooses and fetches a language, before there is any game.
import { expect, test } from "./support/player.js";
import { NOT_FOUND } from "./support/serve.js";

// These tags are set aside for private use, so no real folder has them.
const MADE_UP = ["qaa", "qab-BR", "qab-PT"];
const template = (tag) =>
  `<template lang="${tag}" data-catalogue="languages/${tag}.txt" data-language-name="Name ${tag}" data-loading-table="Loading ${tag}" data-loading-failed="Failed ${tag}"></template>`;

/** Opens the page with the made-up languages added. The module never comes, and `catalogue` gives a catalogue's reply. */
async function open({ page, host }, { wanted = ["qaa"], stored, catalogue = (path) => ({ status: 200, body: `from = ${path}` }) }) {
  const asked = [];
  host.alter = (path, reply) => {
    if (path.endsWith(".wasm")) return new Promise(() => {});
    if (path.startsWith("languages/")) return asked.push(path) && catalogue(path);
    return path ? reply : { ...reply, body: String(reply.body).replace(/id="languages".*?>/, `$&${MADE_UP.map(template).join("")}`) };
  };
  await page.addInitScript(
    ([wanted, stored]) => {
      Object.defineProperty(navigator, "languages", { value: wanted });
      if (stored === "denied") Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") });
      else if (stored) localStorage.setItem("beacon.3/language", stored);
    },
    [wanted, stored],
  );
  await page.goto("./", { waitUntil: "domcontentloaded" });
  return asked;
}

const CHOICES = {
  "the browser's first that there is": [{ wanted: ["qzz", "qab-pt", "qaa"] }, "qab-PT"],
  "a near one before the browser's next": [{ wanted: ["qaa-CH", "en-GB"] }, "qaa"],
  "the stored one": [{ stored: '{"tag":"qab-BR"}' }, "qab-BR"],
  "the browser's, if the stored one is unknown": [{ stored: '{"tag":"qzz"}' }, "qaa"],
  "the browser's, if the stored one is damaged": [{ stored: '{"tag":' }, "qaa"],
  "the browser's, if storage is denied": [{ stored: "denied" }, "qaa"],
};

for (const [choice, [given, tag]] of Object.entries(CHOICES)) {
  test(`the page shows and fetches one language: ${choice}`, async ({ page, host }) => {
    const asked = await open({ page, host }, given);
    await expect(page.getByText(`Loading ${tag}`)).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await expect.poll(() => asked).toEqual([`languages/${tag}.txt`]);
  });
}

test("English stands in for a language or a message that there is not", async ({ page, host }) => {
  await open({ page, host }, { wanted: ["qzz"] });
  await expect(page.getByText("Loading the table")).toBeVisible();
  await page.evaluate(() => {
    window.languages.show("qaa");
    document.body.dataset.state = "failed";
  });
  await expect(page.getByText("Failed qaa")).toBeVisible();
  await expect(page.getByRole("link", { name: "Reload" })).toBeVisible();
});

test("the game is told every language, and the browser's whatever is stored", async ({ page, host }) => {
  await open({ page, host }, { stored: '{"tag":"qab-BR"}' });
  const { all, browsers } = await page.evaluate(() => ({ ...window.languages }));
  expect(browsers).toBe("qaa");
  expect(all.filter(({ tag }) => /^(en|qaa)/.test(tag))).toEqual([{ tag: "en-GB", name: "English" }, { tag: "qaa", name: "Name qaa" }]);
});

test("a catalogue that fails can be fetched again, and one that comes is remembered", async ({ page, host }) => {
  const lasting = { "cache-control": "max-age=600" };
  const replies = [NOT_FOUND, { status: 200, headers: lasting, body: "<!doctype html>" }, new Promise(() => {}), { status: 200, body: "a = b" }];
  await page.addInitScript(() => {
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (delay) => timeout(window.isHurried ? delay / 100 : delay);
  });
  await open({ page, host }, { catalogue: (path) => (path.includes("qab") ? replies.shift() : NOT_FOUND) });
  const fetched = [];
  for (const isHurried of [false, false, true, false, false]) {
    await page.evaluate((is) => (window.isHurried = is), isHurried);
    fetched.push(await page.evaluate(() => window.languages.fetch("qab-BR").catch(() => "refused")));
  }
  expect(fetched).toEqual(["refused", "refused", "refused", "a = b", "a = b"]);
});
