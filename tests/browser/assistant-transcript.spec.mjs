import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/assistant.mjs";
import { longGuesses, score } from "./support/oracle.mjs";

const FOLDER = new URL("../data/transcripts/", import.meta.url);
const sample = (name) => readFileSync(new URL(name, FOLDER));
const GAME = ["098 0H1B", "123 0H1B", "910 1H0B"];
const READ = ["098: 0 hits, 1 blow", "123: 0 hits, 1 blow", "910: 1 hit, 0 blows"];

test("a pasted transcript is shown, with what was skipped, before it replaces anything", async ({
  assistant,
}) => {
  await assistant.open("rows=456:1H0B");
  await assistant.paste(`<b>My lock</b>\n${GAME.join("\r\n")}`);
  await expect(assistant.preview).toHaveText([
    "Skipped as a title or remark: <b>My lock</b>",
    ...READ,
  ]);
  await expect(assistant.dialog).toContainText("3 rows read. 1 line skipped.");
  await assistant.tap("Close");
  await assistant.shows("456 1H0B");

  await assistant.menu("Paste or open a game");
  await assistant.tap("Replace my rows");
  await assistant.shows(...GAME);
  await assistant.leaves(24);
  await assistant.tap("Undo");
  await assistant.shows("456 1H0B");
});

test("a transcript is mended where it stands, and typing keeps the focus", async ({
  assistant,
  page,
}) => {
  await assistant.open();
  await assistant.tap("Paste or open a game");
  await page.keyboard.type("098 0H1B\n123");
  await expect(assistant.alert).toContainText("Line 2: This guess has no feedback");
  await page.keyboard.type(" 0H1B");
  await expect(assistant.preview).toHaveText(READ.slice(0, 2));
  await expect(assistant.transcript).toBeFocused();
});

test("one pasted row goes into the line", async ({ assistant, page }) => {
  await assistant.open();
  await assistant.paste("1. 098 -> 0 bulls, 1 cow\n");
  await page.keyboard.press("Enter");
  await assistant.shows("098 0H1B");
  await assistant.paste("123 2H1B");
  await expect(assistant.alert).toContainText("No code can give");
});

test("every sample file opens as the same game, in UTF-16 too", async ({ assistant }) => {
  await assistant.open();
  await assistant.tap("Paste or open a game");
  const names = readdirSync(FOLDER).filter((name) => /^(?!refuse).*\.(txt|csv)$/.test(name));
  expect(names.length).toBeGreaterThan(10);
  const utf16 = Buffer.from(`\ufeff${sample("full-width.txt")}`, "utf16le");
  const files = names.map((name) => [name, sample(name)]);
  for (const file of [...files, ["little.txt", utf16], ["big.txt", Buffer.from(utf16).swap16()]]) {
    await assistant.pick(...file);
    await expect(assistant.preview.filter({ hasText: /^\d+:/ })).toHaveText(READ);
  }
  await assistant.tap("Use these rows");
  await assistant.leaves(24);
});

test("a refused file names its line and cause, and the position stays", async ({ assistant }) => {
  await assistant.open("rows=456:1H0B");
  await assistant.menu("Paste or open a game");
  for (const [name, message, bytes = sample(name)] of [
    ["refuse-lost-zero.csv", /^Line 2: 98 is one digit short. A spreadsheet/],
    ["refuse-lone-b.txt", /^Line \d: A lone B could be a blow, a bull or a black peg. Write 0H1B/],
    ["refuse-impossible.txt", /^Line \d: No code can give 2 hits and 1 blow/],
    ["refuse-missing-feedback.txt", /^Line \d: This guess has no feedback/],
    ["book.xlsx", /^This is not text/, Buffer.from("PK\x03\x04\0\0\x08\0\x01\x02")],
    ["huge.txt", /larger than 1 MB/, Buffer.alloc(5_000_000, "123 0H1B\n")],
    ["long.txt", /at most 1,000 rows/, Buffer.from("123 0H1B\n".repeat(1001))],
  ]) {
    await assistant.pick(name, bytes);
    await expect(assistant.alert).toHaveText(message);
    await expect(assistant.button("Replace my rows")).toHaveCount(0);
  }
  await assistant.tap("Close");
  await assistant.paste("123 0H1B\n".repeat(120_000));
  await expect(assistant.alert).toContainText("larger than 1 MB");
  await assistant.tap("Close");
  await assistant.shows("456 1H0B");
});

for (const [locale, message] of [
  ["ja-JP", "2行目：この回答には判定がありません"],
  ["fr-FR", "Ligne 2 : Cet essai n’a pas de réponse"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a refusal is in the user's language", async ({ assistant }) => {
      await assistant.open();
      await assistant.paste("098 0H1B\n123");
      await expect(assistant.alert).toContainText(message);
    });
  });
}

test("impossible feedback in a transcript comes with its convention", async ({ assistant }) => {
  await assistant.open();
  await assistant.paste("123 0-1\n019 1-3\n918 2-2");
  await expect(assistant.alert).toContainText("Line 2: No code can give 1 hit and 3 blows");
  await assistant.offer("Read the second number as all matches").click();
  await expect(assistant.preview.last()).toHaveText("918: 2 hits, 0 blows");
  await assistant.tap("Use these rows");
  await assistant.shows("123 0H1B", "019 1H2B", "918 2H0B");
});

test("copied text reads back the same", async ({ assistant, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await assistant.open("rows=098:0H1B,123:0H1B,-456:3H0B,910:1H0B");
  await assistant.menu("Copy as text");
  await expect(assistant.dialog).toContainText("Copied to the clipboard.");
  await assistant.open();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(assistant.preview.nth(2)).toHaveText("Skipped as a comment: # 456 3H0B");
  await assistant.tap("Use these rows");
  await assistant.shows(...GAME);
});

for (const [state, shut] of [
  ["missing", () => Reflect.deleteProperty(Navigator.prototype, "clipboard")],
  ["refused", () => Reflect.set(navigator.clipboard ?? {}, "writeText", () => Promise.reject())],
]) {
  test(`with the clipboard ${state}, the text is there to copy`, async ({ assistant, page }) => {
    await page.addInitScript(shut);
    await assistant.open("rows=098:0H1B");
    await assistant.menu("Copy as text");
    await expect(assistant.dialog).toContainText("Copy the text above yourself");
    await expect(assistant.transcript).toBeFocused();
    const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
    expect(await assistant.transcript.evaluate(selected)).toBe("098 0H1B\n");
  });
}

test("1,000 rows of the largest board can be opened, edited and reloaded", async ({
  assistant,
  page,
}) => {
  // The browser takes seconds to style and lay out 20,000 tiles.
  test.slow();
  const row = (guess) => {
    const { hits, blows } = score("THEQUICKBROWNFOXJUMP", guess);
    return `${guess} ${hits}-${blows}\n`;
  };
  const rows = page.locator(".history li");
  await assistant.open("length=20&symbols=A-Z&repeats=yes");
  await assistant.paste(longGuesses(1000).map(row).join(""));
  await assistant.dialog.getByText("Use these rows").click();
  await expect(rows).toHaveCount(1000);
  await assistant.paste(row("A".repeat(20)));
  await page.keyboard.press("Enter");
  await expect(assistant.status).toContainText("at most 1,000 rows");
  await rows.last().locator("button").click();
  await assistant.status.getByText("Remove").click();
  await expect(rows).toHaveCount(999);
  await page.reload();
  await expect(rows).toHaveCount(999);
});
