import { readFileSync } from "node:fs";
import { expect, test } from "./support/game.mjs";
import { storage } from "./support/saves.mjs";

const KEY = "code-breaker:settings";
const VERSION_1 = readFileSync(new URL("fixtures/settings-v1.txt", import.meta.url), "utf8").trim();

const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

for (const [locale, rules, row, refusal] of [
  ["ja-JP", "重複なしの3桁 · 10回まで", "01：0ヒット、2ブロー", "短すぎます"],
  ["fr-CA", "3 chiffres différents · 10 essais", "01 : 0 bien placé, 2 mal placés", "Trop court"],
  ["de-DE", "3 different digits · 10 guesses", "01: 0 hits, 2 blows", "Too short"],
]) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale });

    test("gets the nearest language, with its plurals", async ({ game, page }) => {
      await game.open();
      await expect(game.rules).toHaveText(rules);
      await game.open("length=2&symbols=01&leading-zero=no");
      await game.enter("0");
      await expect(game.alert).toContainText(refusal);
      await game.enter("1");
      await expect(page.getByRole("listitem")).toHaveText(row);
    });
  });
}

test("language and theme switch in mid-game, and are stored", async ({ game, page }) => {
  await game.reach("", ["123"]);
  expect(await stored(page)).toBeNull();
  await game.tap("Settings");
  await page.getByLabel("Theme").selectOption("Dark");
  await page.getByLabel("Language").selectOption("Français");
  await expect(page.getByLabel("Thème")).toHaveValue("dark");
  await game.tap("Fermer");
  await expect(page.getByRole("listitem")).toContainText("placé");
  expect(await stored(page)).toBe(VERSION_1);

  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

for (const [storage, fault] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("") }),
  full: () => Object.assign(Storage.prototype, { setItem: () => JSON.parse("") }),
})) {
  test(`with storage ${storage}, settings still apply and say they will not last`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(fault);
    await game.open();
    await game.tap("Settings");
    await page.getByLabel("Theme").selectOption("Dark");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    await expect(game.dialog).toContainText("blocked or full");
  });
}

test("settings from a newer version are reported and left as they are", async ({ game, page }) => {
  const newer = "version=2&language=fr&theme=sepia";
  await page.goto(game.url);
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, newer]);
  await game.open();
  await game.tap("Settings");
  await page.getByLabel("Theme").selectOption("Dark");
  await expect(game.dialog).toContainText("newer version");
  expect(await storage(page)).toEqual({ [KEY]: newer });
});
