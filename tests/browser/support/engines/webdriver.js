// Starts a stock Chromium, Firefox or WebKit, and speaks W3C WebDriver to it.
// Playwright drives only its own patched builds of the last two.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { LEAN_LAUNCH } from "../launch.js";

/** WebKitGTK's own browser, which each distribution keeps somewhere else. */
function miniBrowser() {
  const folders = ["/usr/libexec", "/usr/lib", ...readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}`)];
  return folders.flatMap((folder) => ["webkit2gtk-4.1", "webkitgtk-6.0"].map((name) => `${folder}/${name}/MiniBrowser`)).find(existsSync);
}

// Chromium will not start as root inside its sandbox.
const SANDBOX = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** Longer than any script waits in the page, so that its own message tells of a hang. */
const SCRIPT_MS = 150_000;

const DRIVERS = {
  chromium: {
    command: ["chromedriver"],
    options: () => ({ "goog:chromeOptions": { binary: LEAN_LAUNCH.executablePath, args: ["--headless", ...LEAN_LAUNCH.args, ...SANDBOX] } }),
  },
  firefox: {
    command: ["geckodriver", "--websocket-port=0"],
    options: () => ({ "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] } }),
  },
  webkit: {
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24", "WebKitWebDriver"],
    options: () => ({ "webkitgtk:browserOptions": { binary: process.env.WEBKIT ?? miniBrowser(), args: ["--automation"] } }),
    // WebKitGTK 2.50 has two rare crashes of its own.
    env: {
      // With no GPU, painting through Mesa's stand-in for one uses memory after freeing it.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
      // Each wasm function that is compiled sends the page's thread a signal, which can overwrite
      // the interpreter's stack. This compiles only the hottest, such as the solver's.
      JSC_thresholdForBBQOptimizeAfterWarmUp: "1000000",
    },
  },
};

/** Set ENGINES, such as "firefox webkit", to run only some. */
export const ENGINES = process.env.ENGINES?.split(" ") ?? Object.keys(DRIVERS);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function request(address, body, method = body ? "POST" : "GET") {
  const response = await fetch(address, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw Object.assign(new Error(`${value.error}: ${value.message}`), { code: value.error });
  return value;
}

/** Runs `use` with a function that sends commands to a browser with a new profile. */
export async function withBrowser(engine, use) {
  const [[program, ...words], port] = [DRIVERS[engine].command, await freePort()];
  // The shell ends its own process group, with the browser and the display, when its input closes.
  // So nothing is left running even if the tests are killed.
  const tethered = ["-c", '"$@" & read -r _; kill 0', "sh", program, ...words, `--port=${port}`];
  const env = { ...process.env, ...DRIVERS[engine].env };
  const driver = spawn("sh", tethered, { env, stdio: ["pipe", "ignore", "ignore"], detached: true });
  await once(driver, "spawn");
  try {
    const origin = `http://127.0.0.1:${port}`;
    await expect(() => request(`${origin}/status`), `${program} starts`).toPass({ timeout: 60_000 });
    const alwaysMatch = { ...DRIVERS[engine].options(), timeouts: { script: SCRIPT_MS } };
    const { sessionId } = await request(`${origin}/session`, { capabilities: { alwaysMatch } });
    const send = (path, body, method) => request(`${origin}/session/${sessionId}${path}`, body, method);
    await use(send).finally(() => send("", undefined, "DELETE"));
  } finally {
    driver.stdin.end();
  }
}
