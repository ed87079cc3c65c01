export const LAUNCH = {
  executablePath: process.env.CHROMIUM,
  // Without a UTF-8 locale, Chromium drops a download's name if it is not ASCII.
  env: { LANG: "C.UTF-8", ...process.env },
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
