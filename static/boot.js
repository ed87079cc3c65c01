// Chooses the language, and starts the game or says why it cannot. `data-state` on the body chooses the message.
(function boot() {
  "use strict";

  const FALLBACK = "en-GB";
  const PATIENCE_MS = 30_000;
  const QUICK_START_MS = 1200;

  const curtain = /** @type {HTMLElement} */ (document.getElementById("curtain"));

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

  /**
   * Some hosts answer with a page for any file that they lack.
   * @param {Response} response
   */
  function found(response) {
    if (response.ok && !response.headers.get("content-type")?.includes("html")) return response;
    throw new Error(`The host does not have ${response.url}.`);
  }

  /** @param {string} tag */
  async function download(tag) {
    const address = templates.get(tag)?.getAttribute("data-catalogue");
    if (!address) throw new Error(`There is no language ${tag}.`);
    // So that trying again can help, a fetch that hangs fails, and a bad reply is not reused.
    const response = await fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
    const text = await found(response).text();
    if (/^\s*</.test(text)) throw new Error(`${address} is a page.`);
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
      document.documentElement.lang = curtain.lang = tag;
      for (const element of curtain.querySelectorAll("[data-words]")) {
        element.textContent = wordsOf(tag, element.getAttribute("data-words") ?? "");
      }
    },
  };

  /** @param {"unsupported" | "failed"} state */
  function show(state) {
    document.body.dataset.state ??= state;
  }

  /**
   * Reads a copy of the module, so that the browser can still compile the reply itself as it comes.
   * @type {(copy: Response, bytes: number) => Promise<void>}
   */
  async function showProgress(copy, bytes) {
    const reader = copy.body?.getReader();
    for (let chunk, received = 0; (chunk = (await reader?.read())?.value); ) {
      received += chunk.length;
      const percent = Math.min(100, Math.floor((100 * received) / bytes));
      curtain.querySelector("[role=progressbar]")?.setAttribute("aria-valuenow", String(percent));
      curtain.style.setProperty("--progress", String(percent / 100));
    }
    // The module has come before the curtain has shown, so the game may well start without it.
    if (getComputedStyle(curtain).opacity === "0") curtain.getAnimations()[0]?.effect?.updateTiming({ delay: QUICK_START_MS });
  }

  /** @type {(address: string, bytes: number) => Promise<Response>} */
  async function fetchModule(address, bytes) {
    // Only a request of this kind is given the page's preloaded reply in every browser.
    const response = found(await fetch(address, { mode: "no-cors", credentials: "include" }));
    // A failure shows in the reply itself too.
    showProgress(response.clone(), bytes).catch(() => {});
    return response;
  }

  const chosen = storedTag() ?? languages.browsers;
  Object.assign(globalThis, { languages });
  languages.show(chosen);
  document.title = wordsOf(chosen, "loading-name");

  for (const link of curtain.querySelectorAll("a")) {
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
  // Its first use loads the browser's data for lists, which is better done while there is a wait.
  setTimeout(() => new Intl.ListFormat(chosen));
  const { bindings = "", wasm = "", bytes } = document.currentScript?.dataset ?? {};
  Promise.all([import(bindings), fetchModule(wasm, Number(bytes))])
    .then(([game, module]) => game.default({ module_or_path: module }))
    .catch((/** @type {unknown} */ error) => {
      console.error(error);
      show(error instanceof WebAssembly.CompileError ? "unsupported" : "failed");
    });
})();
