// Starts the game, or says why it cannot. `data-state` on the body chooses the message.
(function boot() {
  "use strict";

  /** @param {"unsupported" | "failed"} state */
  function show(state) {
    document.body.dataset.state ??= state;
  }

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

  const { bindings = "", wasm = "" } = document.currentScript?.dataset ?? {};
  import(bindings)
    .then((game) => game.default({ module_or_path: wasm }))
    .catch((/** @type {unknown} */ error) => {
      console.error(error);
      show(error instanceof WebAssembly.CompileError ? "unsupported" : "failed");
    });
})();
