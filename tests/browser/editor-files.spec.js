// Files, into the editor and out of it.
import { level, text } from "./support/files.js";
import { expect, test } from "./support/player.js";

test("a file opens as people save it, and is saved as it was", async ({ player }) => {
  const file = text("static/levels/last-light.json");
  await player.open("#/edit");
  await player.upload("Open a file", Buffer.from(`\ufeff${file.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(player.region("Verdict")).toContainText("Par 11");
  const saved = await player.download("Save as a file");
  expect([saved.name, JSON.parse(saved.text)]).toEqual(["last-light.json", JSON.parse(file)]);
});

test("a file dropped on any page opens in the editor", async ({ player, page }) => {
  await player.open("#/levels");
  const dataTransfer = await page.evaluateHandle((file) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([file], "level.json"));
    return transfer;
  }, text("static/levels/waste-not.json"));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByLabel("Title")).toHaveValue("Waste Not");
});

test("a file that cannot be opened names the cause, and the draft stays", async ({ player, page }) => {
  await player.open("#/edit");
  await page.getByLabel("Title").fill("Mine");
  const files = [["", "empty"], ['{"format": 1, "tit', "line 1"], ['{"format": 3}', "newer version"], [" ".repeat(300_000), "256 KiB"]];
  for (const [file, cause] of files) {
    await player.upload("Open a file", file);
    await expect(player.alert).toContainText(cause);
  }
  await expect(page.getByLabel("Title")).toHaveValue("Mine");
});

test("a title names no folder and no other kind of file", async ({ player }) => {
  await player.open("#/edit");
  await player.upload("Open a file", JSON.stringify({ ...level("first-light"), title: "../Été\\灯.exe" }));
  await expect(player.region("Verdict")).toContainText("Par 3");
  expect((await player.download("Save as a file")).name).toBe("été-灯-exe.json");
});

test("a picture is refused as no text, with no advice", async ({ player, page }) => {
  await player.open("#/edit");
  await player.upload("Open a file", await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 200 } }));
  await expect(player.alert.locator("p")).toHaveText('"file.json" cannot be opened as a level. It is not text, but another kind of file, such as a picture.');
});
