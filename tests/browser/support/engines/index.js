// Tests that are written once and run in Chromium, Firefox and WebKit:
//
//   inEveryEngine((test) => {
//     test("a tick is saved", async ({ player }) => {
//       await player.open();
//       await player.keys("t");
//       await player.reload();
//       await expect.poll(player.region("Timeline").text).toContain("Tick 1");
//     });
//   });
import { writeFileSync } from "node:fs";
import { test as base } from "@playwright/test";
import { hostFixture } from "../serve.js";
import { Tab } from "./tab.js";
import { ENGINES, withBrowser } from "./webdriver.js";

export { expect } from "@playwright/test";

const test = base.extend({
  engine: "",
  host: hostFixture,
  player: ({ engine, host }, use, info) =>
    withBrowser(engine, async (send) => {
      const player = new Tab({ send, url: host.url, folder: info.outputDir }, await send("/window"));
      await player.resize(1280, 720);
      await use(player);
      if (info.status !== info.expectedStatus) writeFileSync(info.outputPath("failure.png"), await send("/screenshot"), "base64");
    }),
  otherTab: async ({ player }, use) => use(await player.newTab()),
});

/** Each test has a new profile at 1280 × 720, and may ask for `player`, `otherTab`, `host` and `engine`. */
export function inEveryEngine(declare, only = ENGINES) {
  for (const engine of ENGINES.filter((it) => only.includes(it))) {
    test.describe(`in ${engine}`, () => {
      test.use({ engine });
      declare(test);
    });
  }
}
