import { audit, SMALL_PHONE } from "./support/audit.mjs";
import { expect, LARGEST, LONG, test } from "./support/game.mjs";
import { longGuesses } from "./support/oracle.mjs";
import { resume } from "./support/resume.mjs";

for (const [colorScheme, viewport] of [
  ["light", { width: 1280, height: 800 }],
  ["dark", SMALL_PHONE],
]) {
  test.describe(`${colorScheme}, ${viewport.width} px wide`, () => {
    test.use({ colorScheme, viewport, contextOptions: { reducedMotion: "reduce" } });

    test("a game has no WCAG violation from start to end", async ({ game, page }) => {
      await game.open();
      await audit(page, "start");
      await game.reach("", ["123", "456"]);
      await game.tap("Nudge");
      await expect(game.nudge).toHaveAttribute("aria-busy", "false");
      await audit(page, "a nudge");
      await game.tap("Notes", "1", "2", "2, ruled out", "4 at position 1", "5 at position 2");
      await game.tap("5 at position 2, ruled out");
      await audit(page, "notes");
      await game.tap("Notes");
      await game.hint();
      await game.enter("77x7");
      await audit(page, "a hint and a refusal");
      await game.giveUp();
      await audit(page, "given up");
      await game.open("length=1&symbols=A");
      await game.play("a");
      await audit(page, "won");
    });

    test("the largest colour board has no WCAG violation", async ({ game, page }) => {
      await game.open("length=20&colours=30&repeats=yes");
      await game.play(...longGuesses(1));
      await game.hint();
      await audit(page, "a hint and a notice");
    });

    test("no dialog has a WCAG violation", async ({ game, page }) => {
      await game.reach("preset=mastermind", ["1122"]);
      for (const name of ["Help", "Settings", "New game"]) {
        await game.tap(name);
        await audit(page, name);
        await game.tap("Close");
      }
      await game.picker.click();
      await page.getByLabel("Length").fill("0");
      await game.tap("Start");
      await audit(page, "rules");
      await game.open("length=0");
      await audit(page, "a broken link");
    });
  });
}

test("a screen reader hears each result once", async ({ game, page }) => {
  await game.open("length=2&symbols=01&leading-zero=no&max-guesses=5");
  await page.evaluate(() => {
    window.heard = [];
    const live = "[aria-live], [role=status], [role=alert]";
    new MutationObserver((changes) => {
      const nodes = changes.flatMap((c) =>
        c.type === "childList" ? [...c.addedNodes] : [c.target],
      );
      const elements = nodes.map((node) => (node instanceof Element ? node : node.parentElement));
      for (const element of new Set(elements)) {
        if (element?.closest(live) && element.textContent) window.heard.push(element.textContent);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await game.play("01");
  await game.hint();
  await game.enter("1");
  await page.keyboard.press("Enter");
  await game.play("0");
  expect(await page.evaluate(() => window.heard)).toEqual([
    "01: 0 hits, 2 blows. 4 guesses left.",
    "Try 10. Codes left: 1.",
    "Too short: the code has 2 symbols.",
    "Too short: the code has 2 symbols.",
    "10: 2 hits, 0 blows. Cracked it in 2!",
  ]);
});

test.describe("on a small phone", () => {
  test.use({ viewport: SMALL_PHONE });

  async function expectPlayable(page) {
    for (const part of [".history li:last-child", ".draft", ".keypad"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.98 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.width);
  }

  test("the newest row and the keypad stay on screen, and the keypad stays put", async ({
    game,
    page,
  }) => {
    await game.open(LONG);
    const place = await game.button("1").boundingBox();
    for (let row = 0; row < 9; row++) await game.play("01234567890123456789".slice(row, row + 10));
    await game.enter("12");
    await expectPlayable(page);
    expect(await game.button("1").boundingBox()).toEqual(place);
  });

  test("200 rows of 20 positions and 26 symbols stay usable", async ({ game, page }) => {
    const guesses = longGuesses(200);
    const last = guesses.pop();
    const rules = `${LARGEST}&max-guesses=none`;
    await resume(page, game.url, { rules, secret: "Q".repeat(20), guesses });
    await page.keyboard.insertText(last);
    await page.keyboard.press("Enter");
    await expect(game.rows).toHaveCount(200);
    await expectPlayable(page);
    await game.pickRow(0);
    // A search of the whole page by role would lay out every row that is out of sight.
    for (const name of ["Position 20: T", "Z", "Guess"]) {
      await page.locator(".draft, .keypad").getByRole("button", { name, exact: true }).click();
    }
    await expect(game.rows.last()).toContainText("ABCDEFGHIJKLMNOPQRSZ");
    await expectPlayable(page);
  });

  test("a hint is in view, and using it leaves the board playable", async ({ game, page }) => {
    await game.reach("", ["123"]);
    await game.hint();
    await expect(game.button("Use it")).toBeInViewport({ ratio: 1 });
    await game.tap("Use it");
    await expectPlayable(page);
  });
});
