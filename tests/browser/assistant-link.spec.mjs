import { readFileSync } from "node:fs";
import { expect, test } from "./support/assistant.mjs";
import { LONG } from "./support/game.mjs";

test("the link holds rules, rows, rows that are off and the mode, in one history entry", async ({
  assistant,
  page,
}) => {
  await assistant.open("preset=mastermind");
  const entries = await page.evaluate(() => history.length);
  await assistant.play("1122 1H0B", "1344 0H1B");
  await assistant.pickRow(-1);
  await assistant.tap("Switch off", "The solver guesses");
  const link = "#/assistant?preset=mastermind&mode=solver&rows=1122:1H0B,-1344:0H1B";
  await expect(page).toHaveURL(assistant.url + link);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await assistant.shows("1122 1H0B", "1344 0H1B (off)");
  await assistant.leaves(256);
  await expect(assistant.button("The solver guesses")).toHaveAttribute("aria-pressed", "true");
});

test("every link of the fixture opens as it always has", async ({ assistant }) => {
  const table = readFileSync(new URL("fixtures/assistant-links.tsv", import.meta.url), "utf8");
  for (const line of table.trim().split("\n").slice(1)) {
    const [link, rules, rows] = line.split("\t");
    await assistant.open(link.replace(/^[^?]*\??/, ""));
    await assistant.hasRules(rules);
    if (!rows) continue;
    await assistant.menu("Copy as text");
    await expect(assistant.transcript).toHaveValue(`${rows.replaceAll("; ", "\n")}\n`);
  }
});

test("a damaged link says so and loses nothing", async ({ assistant, page }) => {
  await assistant.open("rows=456:1H0B");
  const before = page.url();
  for (const [query, fault] of [
    ["length=99&rows=123:0H1B", "The length must be"],
    ["mode=<i>", "“<i>” is not a value of mode"],
    ["rows=123:0H1B,789:0H", "Row 2 of the link, “789:0H”"],
  ]) {
    await page.goto(`${assistant.url}#/assistant?${query}`);
    await expect(assistant.dialog).toContainText(fault);
    await assistant.tap("Ignore the link");
    await assistant.shows("456 1H0B");
    await expect(page).toHaveURL(before);
  }
  await page.goto(`${assistant.url}#/assistant?rows=123:0H1B,789:0H`);
  await assistant.tap("Open the readable rows");
  await assistant.shows("123 0H1B");
  await assistant.tap("Undo");
  await assistant.shows("456 1H0B");
});

for (const width of [320, 1280]) {
  test(`at ${width} px, switching screens keeps the game and the rows, each with its hint`, async ({
    game,
    assistant,
    page,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await game.open(LONG);
    await game.play("0123456789");
    const played = await game.clues();
    await assistant.goTo("Solve");
    await expect(page.getByRole("link", { name: "Stats" })).toBeVisible({ visible: width > 320 });
    await assistant.play("123 0H1B");
    await assistant.leaves(252);

    await assistant.goTo("Play");
    expect(await game.clues()).toEqual(played);
    await game.isUnhinted();
    await game.tap("Hint");
    await page.goBack();
    await assistant.shows("123 0H1B");
    await assistant.leaves(252);
    await page.goForward();
    await expect(game.rows).toContainText(["0123456789"]);
    await expect(game.dialog).toHaveCount(0);
  });
}
