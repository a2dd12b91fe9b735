// What the page says of a lost game, a large board and a slip claims no more than is so.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/assistant.mjs";
import { openDaily } from "./support/daily.mjs";
import { LARGEST } from "./support/game.mjs";
import { resume } from "./support/resume.mjs";

test("a last guess that cannot win is a mistake, and the review says the game was lost", async ({
  game,
  page,
}) => {
  await resume(page, game.url, { rules: "max-guesses=3", secret: "384", guesses: ["012", "345"] });
  await game.play("367");
  await game.tap("Review");
  const closing = game.dialog.getByRole("status").first();
  await expect(closing).toContainText("Row 3 threw away a chance to win.");
  await expect(closing).toContainText("The game was lost");
  await game.dialog.getByText("Details", { exact: true }).click();
  const figures = (await game.dialog.getByText("still needed").textContent())
    .match(/\d+\.\d\d/g)
    .map(Number);
  const [needed, total] = figures;
  expect(3 + needed).toBeCloseTo(total, 1);

  const last = page.getByRole("list", { name: "Graded guesses" }).getByRole("listitem").last();
  await expect(last).toContainText("Mistake");
  await expect(last).toContainText("could not win");
  await expect(last).not.toContainText("useful test");
});

test("a mistyped guess is offered beside the corrections of feedback", async ({ assistant }) => {
  await assistant.open("preset=mastermind&rows=1234:0H2B,5566:1H1B,2515:0H1B,3661:0H3B,1646:2H0B");
  await expect(assistant.solver).toContainText("against the other game");
  const slips = assistant.solver.getByRole("group", { name: "Guess of row 5" });
  await slips.getByRole("button", { name: "6146" }).click();
  await assistant.shows("1234 0H2B", "5566 1H1B", "2515 0H1B", "3661 0H3B", "6146 2H0B");
  await expect(assistant.solver.getByRole("button", { name: "6326" }).first()).toBeVisible();
});

test("a count that cannot be estimated is a floor, with no chances", async ({ assistant }) => {
  await assistant.open(`${LARGEST}&scoring=presence`);
  await assistant.paste(
    readFileSync(new URL("../data/large/few-symbols.txt", import.meta.url), "utf8"),
  );
  await assistant.tap("Use these rows");
  await assistant.suggested();
  await expect(assistant.solver).toContainText(/at least .* codes still possible/);
  await expect(assistant.solver.getByRole("table")).toHaveCount(0);
});

test("symbols from 1 to 10 are refused, with the way to write ten", async ({ game }) => {
  await game.load("play?symbols=1-10");
  await expect(game.dialog).toContainText("For ten symbols write 0-9");
});

test("a result and its review mention the help", async ({ game, page }) => {
  await openDaily(game);
  await game.play("123");
  await game.tap("Nudge");
  await expect(game.nudge).toHaveAttribute("aria-busy", "false");
  await game.play("071");
  await expect(page.locator(".scorecard")).toContainText("Played with help.");
  await game.tap("Review");
  await expect(game.dialog).toContainText("You found it in 2 guesses. Played with help.");
});

test("a wrong answer to a puzzle is what breaks a row", async ({ game }) => {
  await game.load("puzzles?rows=682:1H0B,614:0H1B,206:0H2B,738:0H0B,780:0H1B");
  await expect(game.rows).toHaveCount(5);
  await game.play("159");
  await expect(game.result).toContainText("Your answer breaks row 1");
  await game.load("puzzles?rows=123:3H0B");
  await expect(game.dialog).toContainText("Row 1 of this link has every symbol in place");
});

test("the puzzle of the day follows the day, and tomorrow's is not yet open", async ({
  game,
  page,
}) => {
  await page.clock.setSystemTime(new Date(2026, 11, 25, 20));
  await game.load("puzzles?date=2026-12-26");
  await expect(game.dialog).toHaveAccessibleName("Not yet");
  await game.dialog.getByRole("link", { name: "Puzzle of the day" }).click();
  await expect(game.rules).toContainText("25 December");
  // One that arrives from the worker after the clock has moved has just been opened, and so stays.
  await expect(game.rows).not.toHaveCount(0);
  await page.clock.setSystemTime(new Date(2026, 11, 26, 8));
  await expect(game.rules).toContainText("26 December");
});

test("help explains only the pegs that the game has", async ({ game }) => {
  await game.open("scoring=hits");
  await game.tap("Help");
  await expect(game.dialog).toContainText("Only symbols in place are told");
  await expect(game.dialog.locator(".peg.blow")).toHaveCount(0);
});

test("a board too large for a strategy is told its size", async ({ game }) => {
  await game.load(`strategy?${LARGEST}`);
  await expect(game.alert).toContainText("it has 19,928,148,895,209,409,152,340,197,376 codes");
});

test("every peg of every length is whole on a phone", async ({ assistant, page }) => {
  const cutOff = (pegs) =>
    pegs.filter((peg) => {
      const [own, frame] = [peg, peg.closest(".history")].map((it) => it.getBoundingClientRect());
      return own.left < frame.left || own.right > frame.right;
    }).length;
  // A peg swells for a moment as it appears.
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (let length = 1; length <= 20; length++) {
    await assistant.open(`length=${length}&repeats=yes&rows=${"0".repeat(length)}:0H0B`);
    await expect(assistant.rows).toHaveCount(1);
    for (const width of [320, 360, 375, 390, 412, 430]) {
      await page.setViewportSize({ width, height: 667 });
      const pegs = page.locator(".history .peg");
      expect.soft(await pegs.evaluateAll(cutOff), `${length} pegs, ${width} px`).toBe(0);
    }
  }
});

test.describe("in French", () => {
  test.use({ locale: "fr" });

  test("one day and one game are singular", async ({ game, page }) => {
    await openDaily(game);
    await game.enter("071");
    await expect(page.locator(".scorecard dt")).toHaveText(["jour de suite", "adresse", "partie"]);
  });
});
