// A daily and a practice level say what they are, even in a phone's one-row header.
import { DESKTOP, PHONE, SIDEWAYS, expect, test } from "./support/player.js";
import { layoutFaults } from "./support/screen.js";

const inHeader = (page, words) => page.getByRole("banner").getByText(words).filter({ visible: true });

for (const [size, device] of Object.entries({ DESKTOP, PHONE, SIDEWAYS })) {
  test.describe(size, () => {
    test.use(device);

    test("a past daily shows its date, after a move too", async ({ player, page }) => {
      await player.open("#/daily/2026-03-14");
      await player.press("Tick");
      await expect(inHeader(page, /Sat(urday)? 14 Mar(ch)? 2026/)).toBeInViewport({ ratio: 1 });
    });

    test("a practice level says so and offers another deal, though not to a friend", async ({ player, page }) => {
      await player.open("#/daily");
      await player.fromMenu("Practice");
      await expect(page).toHaveURL(/#\/play\/1.*\?practice$/);
      const first = page.url();
      await page.reload();
      await expect(inHeader(page, /^Practice/)).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(layoutFaults)).toEqual([]);
      await player.press("New deal");
      await expect(page).not.toHaveURL(first);
      await expect(inHeader(page, /^Practice/)).toBeVisible();

      await player.followHints();
      await player.press("Share result");
      await page.getByLabel("Challenge them").uncheck();
      await page.goto((await page.getByLabel("Text to share").inputValue()).split("\n")[1]);
      await expect(player.button("New deal")).toHaveCount(0);
      await expect(inHeader(page, /^Practice/)).toHaveCount(0);
    });
  });
}
