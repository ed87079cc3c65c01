// Playwright cannot drive a stock Firefox, so this speaks WebDriver to geckodriver.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";
import { twoPaints } from "./support/player.js";
import { serve } from "./support/serve.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  firefox: async ({}, use) => {
    const [host, driver] = [await serve(), spawn("geckodriver", ["--port", "0", "--websocket-port", "0"], { stdio: ["ignore", "pipe", "ignore"] })];
    let address = await new Promise((resolve) =>
      createInterface(driver.stdout).on("line", (line) => line.includes("Listening on") && resolve(`http://${line.split(" ").pop()}/session`)),
    );
    const command = async (path, body, method = body ? "POST" : "GET") => {
      const response = await fetch(address + path, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(value.message);
      return value;
    };
    try {
      const options = { binary: process.env.FIREFOX, args: ["-headless", "--width=1280", "--height=860"], prefs: { "ui.prefersReducedMotion": 1 } };
      const { sessionId } = await command("", { capabilities: { alwaysMatch: { "moz:firefoxOptions": options, timeouts: { implicit: 20_000 } } } });
      address += `/${sessionId}`;
      await command("/url", { url: host.url });
      await use(command);
      await command("", undefined, "DELETE");
    } finally {
      driver.kill();
      host.close();
    }
  },
});

test("in Firefox, by dragging, the on-time schedule wins and the late one misses", async ({ firefox }) => {
  const find = (name) => firefox("/element", { using: "xpath", value: `//*[starts-with(@aria-label, "${name}")] | //button[starts-with(., "${name}")][not(@aria-label)]` });
  const at = async (name, path, body) => firefox(`/element/${Object.values(await find(name))[0]}/${path}`, body);
  const play = async (steps) => {
    for (const step of steps.split(" ")) {
      if (["Start", "Tick", "Reset"].includes(step)) {
        await at(step, "click", {});
        await firefox("/execute/async", { script: `(${twoPaints})().then(arguments[0])`, args: [] });
        continue;
      }
      const over = async (name) => ({ type: "pointerMove", origin: await find(name), x: 0, y: 0, duration: 50 });
      const actions = [await over(`${step}, on the table`), { type: "pointerDown", button: 0 }, await over("Workstation"), { type: "pointerUp", button: 0 }];
      await firefox("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      await find(`${step}, in the workstation`);
    }
  };

  await play("Gardener Seed Water Start Tick");
  expect(await at("Grow", "text")).toContain("1 of 2");
  await play("Tick Flower Jar Start Tick");
  expect(await at("Result", "text")).toContain("You win");
  await play("Reset Tick Gardener Seed Water Start Tick Tick");
  expect(await at("Result", "text")).toContain("Missed deadline");
  expect(await at("Table", "text")).toContain("Flower");
});
