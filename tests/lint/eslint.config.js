import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tests/results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["static/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["static/boot.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
