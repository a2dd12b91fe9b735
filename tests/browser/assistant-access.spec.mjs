import { expect, test } from "./support/assistant.mjs";
import { audit, SMALL_PHONE } from "./support/audit.mjs";
import { longGuesses } from "./support/oracle.mjs";

for (const [colorScheme, viewport] of [
  ["light", SMALL_PHONE],
  ["dark", { width: 1280, height: 800 }],
]) {
  test.describe(`${colorScheme}, ${viewport.width} px wide`, () => {
    test.use({ colorScheme, viewport, contextOptions: { reducedMotion: "reduce" } });

    test("the assistant has no WCAG violation from start to end", async ({ assistant, page }) => {
      await assistant.open();
      await assistant.suggested();
      await audit(page, "start");
      await assistant.enter("019 2H1B");
      await expect(assistant.offer("Swap")).toBeVisible();
      await audit(page, "a refusal with an offer");
      await assistant.open("rows=123:0H0B,-345:1H0B,456:0H0B,789:0H0B");
      await expect(assistant.offer("Allow repeats")).toBeVisible();
      await assistant.pickRow(0);
      await audit(page, "a diagnosis, and a row being edited");
      await assistant.tap("Cancel", "I know the secret");
      await assistant.enter("91");
      await audit(page, "the secret");
      await assistant.enter("0");
      await audit(page, "mis-scored rows");
      await assistant.open("preset=mastermind&mode=solver&rows=1122:4H0B");
      await audit(page, "solved");
    });

    test("no dialog or menu of the assistant has a WCAG violation", async ({ assistant, page }) => {
      await assistant.open("rows=123:0H1B,7");
      await audit(page, "a broken link");
      await assistant.tap("Open the readable rows", "Menu");
      await audit(page, "the menu");
      await assistant.tap("Copy as text");
      await audit(page, "copying");
      await assistant.tap("Close");
      await assistant.paste("Title\n123 0-1\n019 1-3");
      await expect(assistant.offer("Read the second")).toBeVisible();
      await audit(page, "a refused transcript");
      await assistant.offer("Read the second").click();
      await audit(page, "a transcript");
      await assistant.tap("Close");
      for (const name of ["Help", "Find the 3 different digits"]) {
        await assistant.tap(name);
        await audit(page, name);
        await assistant.tap("Close");
      }
      await page.setViewportSize(SMALL_PHONE);
      await assistant.tap("More");
      await audit(page, "the screens");
    });
  });
}

test.describe("on a small phone", () => {
  test.use({ viewport: SMALL_PHONE });

  async function expectInView(page, ...parts) {
    for (const part of [".history li:last-child", ".draft", ".keypad", ...parts]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.98 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.width);
  }

  test("the newest row, the suggestion and the keypad are on screen together", async ({
    assistant,
    page,
  }) => {
    await assistant.open("rows=123:0H1B,456:0H0B,789:0H1B,124:0H1B,125:0H1B,126:0H1B");
    await assistant.suggested();
    await expectInView(page, ".status .chip");
    const place = await assistant.button("Add row").boundingBox();
    await assistant.tap("0", "1", "9");
    await expectInView(page, ".status .chip");
    expect((await assistant.button("Add row").boundingBox()).y).toBe(place.y);
  });

  test("the largest board can be answered", async ({ assistant, page }) => {
    const guesses = longGuesses(4);
    const rows = guesses.slice(1).map((guess) => `${guess}:0H12B`);
    await assistant.open(`length=20&symbols=A-Z&repeats=yes&rows=${rows}`);
    await assistant.solver.locator(".suggestion").waitFor();
    await expectInView(page);
    await page.keyboard.insertText(guesses[0]);
    await assistant.answer({ hits: 1, blows: 13 });
    await expect(assistant.rows.last()).toContainText("1 hit, 13 blows");
    await expectInView(page);
  });

  test("a contradiction is told on the board, one tap from its fixes", async ({ assistant }) => {
    await assistant.open("preset=bulls-and-cows&rows=4321:2H1B,1234:2H0B");
    await expect(assistant.fixes(1)).toHaveCount(1);
    await assistant.tap("See why");
    await expect(assistant.fixes(1)).toBeInViewport({ ratio: 1 });
    await expect(assistant.voice).toHaveText("Rows 1 and 2 cannot both be true.");
  });
});
