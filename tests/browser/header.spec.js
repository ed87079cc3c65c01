// What the header keeps, and what it leaves to the menu.
import { level } from "./support/files.js";
import { DESKTOP, PHONE, expect, test } from "./support/player.js";

const controls = (part) => part.getByRole("link").or(part.getByRole("button"));
const MENU = "";
const PAGES = {
  "#/level/last-light": {
    DESKTOP: [["Attempts", "Levels", "Daily", MENU], ["How ticks work", "Remix"]],
    PHONE: [[MENU], ["Levels", "Daily", "Attempts", "How ticks work", "Remix"]],
  },
  "#/daily/2026-03-14": {
    DESKTOP: [["Nightly", /^Today/, "Attempts", "Calendar", "Levels", "Daily", MENU], ["Practice", "How ticks work", "Remix"]],
    PHONE: [["Nightly", /^Today/, MENU], ["Levels", "Daily", "Attempts", "Calendar", "Practice", "How ticks work", "Remix"]],
  },
  "#/levels": { DESKTOP: [["Levels", "Daily", MENU], []], PHONE: [["Levels", "Daily", MENU], []] },
};

for (const [size, device] of Object.entries({ DESKTOP, PHONE })) {
  test.describe(size, () => {
    test.use(device);

    for (const [address, { [size]: [inHeader, inMenu] }] of Object.entries(PAGES)) {
      test(`each control is in the header or the menu, and never both: ${address}`, async ({ player, page }) => {
        await player.open(address);
        await expect(controls(page.getByRole("banner"))).toHaveText(inHeader);
        await player.press("Menu");
        await expect(controls(page.getByRole("dialog")).filter({ hasText: /./ })).toHaveText([...inMenu, "Editor", "Settings"]);
      });
    }

    test("the menu shows the whole brief, and gets the focus back from a panel that it opened", async ({ player, page }) => {
      await player.open("#/level/last-light");
      await player.tabTo("Menu");
      await expect(page.getByRole("dialog").getByText(level("last-light").brief)).toBeInViewport({ ratio: 1 });
      await player.tabTo("Settings");
      await expect(page.getByRole("dialog", { name: "Settings" })).toBeFocused();
      await page.keyboard.press("Escape");
      await expect(player.button("Menu")).toBeFocused();
    });
  });
}
