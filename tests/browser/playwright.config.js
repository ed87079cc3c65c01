import { defineConfig } from "@playwright/test";
import { LEAN_LAUNCH } from "./support/launch.js";

export default defineConfig({
  outputDir: "../results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // These only end a hang. Speed is the benchmark's business.
  timeout: 300_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    launchOptions: LEAN_LAUNCH,
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
