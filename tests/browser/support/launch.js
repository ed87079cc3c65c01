import { fileURLToPath } from "node:url";

export const LAUNCH = {
  executablePath: process.env.CHROMIUM,
  // Without a UTF-8 locale, Chromium drops a download's name if it is not ASCII.
  env: { LANG: "C.UTF-8", ...process.env },
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

/** For the tests. The benchmark times the browser as it comes. */
export const LEAN_LAUNCH = { ...LAUNCH, executablePath: fileURLToPath(new URL("lean-chromium", import.meta.url)) };
