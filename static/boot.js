// Chooses the language, and starts the game or says why it cannot. `data-state` on the body chooses the message.
(function boot() {
  "use strict";

  const FALLBACK = "en-GB";
  const PATIENCE_MS = 30_000;

  /** Each language's catalogue and loading words, by its tag. scripts/lib/add-languages puts them in the page. */
  const templates = new Map([...document.querySelectorAll("#languages template")].map((it) => [it.getAttribute("lang") ?? "", it]));
  const tags = [...templates.keys()].sort();
  /** @type {Map<string, Promise<string>>} */
  const catalogues = new Map();

  /** @type {(tag: string, id: string) => string} */
  const wordsOf = (tag, id) => templates.get(tag)?.getAttribute(`data-${id}`) ?? templates.get(FALLBACK)?.getAttribute(`data-${id}`) ?? "";

  /** @param {string} wanted */
  function nearestTag(wanted) {
    const primary = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
    return tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ?? tags.find((tag) => primary(tag) === primary(wanted));
  }

  function storedTag() {
    try {
      const stored = JSON.parse(localStorage.getItem("beacon.3/language") ?? "").tag;
      return tags.find((tag) => tag === stored);
    } catch {
      return undefined;
    }
  }

  /** @param {string} tag */
  async function download(tag) {
    const address = templates.get(tag)?.getAttribute("data-catalogue");
    if (!address) throw new Error(`There is no language ${tag}.`);
    // So that trying again can help, a fetch that hangs fails, and a bad reply is not reused.
    const response = await fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
    const text = await response.text();
    // Some hosts answer with a page for any file that they lack.
    const isPage = response.headers.get("content-type")?.includes("html") || /^\s*</.test(text);
    if (!response.ok || isPage) throw new Error(`The host does not have ${address}.`);
    return text;
  }

  /** What the game asks of the page. */
  const languages = {
    all: tags.map((tag) => ({ tag, name: wordsOf(tag, "language-name") })),
    browsers: navigator.languages.map(nearestTag).find(Boolean) ?? FALLBACK,

    /** @param {string} tag */
    fetch(tag) {
      const catalogue = catalogues.get(tag) ?? download(tag);
      catalogues.set(tag, catalogue);
      catalogue.catch(() => catalogues.delete(tag));
      return catalogue;
    },

    /** @param {string} tag */
    show(tag) {
      document.documentElement.lang = tag;
      for (const element of document.querySelectorAll("#curtain [data-words]")) {
        element.textContent = wordsOf(tag, element.getAttribute("data-words") ?? "");
      }
    },
  };

  /** @param {"unsupported" | "failed"} state */
  function show(state) {
    document.body.dataset.state ??= state;
  }

  const chosen = storedTag() ?? languages.browsers;
  Object.assign(globalThis, { languages });
  languages.show(chosen);
  document.title = wordsOf(chosen, "loading-name");

  for (const link of document.querySelectorAll("#curtain a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      const fragment = link.getAttribute("href") ?? "";
      if (fragment !== "#") location.hash = fragment;
      location.reload();
    });
  }

  if (typeof WebAssembly !== "object") {
    show("unsupported");
    return;
  }
  // A trap that is no panic, such as running out of memory, passes the game's own hook by.
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) document.body.dataset.state = "crashed";
  });

  languages.fetch(chosen);
  const { bindings = "", wasm = "" } = document.currentScript?.dataset ?? {};
  import(bindings)
    .then((game) => game.default({ module_or_path: wasm }))
    .catch((/** @type {unknown} */ error) => {
      console.error(error);
      show(error instanceof WebAssembly.CompileError ? "unsupported" : "failed");
    });
})();
