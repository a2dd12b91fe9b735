import { expect, test } from "./support/game.mjs";

const linesOf = (page, name) => page.getByRole("region", { name }).getByRole("listitem");
const item = (game, name) => game.page.getByRole("button", { name: new RegExp(`^${name}`) });

async function pick(game, ...names) {
  for (const name of names) await item(game, name).click();
  await game.tap("Take these");
}

async function use(game, name) {
  await game.tap("Items");
  await item(game, name).first().click();
}

test("two people use every item, across a reload, and the review follows", async ({
  game,
  page,
}) => {
  await game.load("duel?opponent=person");
  await page.getByLabel("With items").check();
  await pick(game, "Double", "Target", "Change");
  await pick(game, "High & Low", "Slash", "Shuffle");
  await game.enter("739");
  await game.reload();
  await expect(page.locator(".hands")).toContainText("Player 2: High & Low · Slash · Shuffle");
  await game.enter("582");

  await use(game, "Target");
  await game.dialog.getByRole("button", { name: "8" }).click();
  await expect(game.button("8, certain, at position 2")).toBeVisible();
  await game.play("012");
  await use(game, "Change");
  await game.enter("732");
  await expect(game.dialog.getByRole("alert")).toContainText("low by low");
  await page.keyboard.press("Backspace");
  await game.enter("8");
  await use(game, "High & Low");
  await game.play("456");
  await use(game, "Shuffle");
  await game.enter("825");
  await use(game, "Double");
  await game.reload();
  await game.tap("1st");
  await game.play("012", "825");
  await use(game, "Slash");
  await game.play("738");

  await expect(game.result).toContainText("A draw.");
  await expect(linesOf(page, "Player 1")).toHaveText([
    "8 is in position 2. (Target)",
    "012: 1 hit, 0 blows",
    "Shuffle: the secret was rearranged.",
    "012: 0 hits, 1 blow (Double)",
    "825: 3 hits, 0 blows (Double)",
  ]);
  await expect(linesOf(page, "Player 2").nth(3)).toHaveText("7 is in position 1. (Double)");
  await game.tap("Review 1");
  await game.dialog.getByText("Details", { exact: true }).click();
  // Target has left 72 of the 720 codes before the first guess.
  await expect(game.dialog.getByRole("listitem").first()).toContainText(
    /8 is in position 2.*left72 →/,
  );
});

test("the computer waits for a defence, uses its own items, and wins", async ({ game, page }) => {
  await game.load("duel?opponent=hard&items=yes&leading-zero=no");
  await pick(game, "Shuffle", "Slash", "Target");
  await game.enter("427");
  await expect(page.locator(".status")).toContainText("Your turn.");
  await game.enter("019");
  await game.tap("Let it call");
  await expect(linesOf(page, "Computer").first()).toContainText("High & Low: low, low, high.");
  for (let turn = 2; ; turn++) {
    await expect(page.locator(".status:not(.waiting), .result")).toBeVisible();
    if (await game.isOver()) break;
    if (await game.button("1st").isVisible()) await game.tap("1st");
    else if (await game.button("Let it call").isVisible()) await page.keyboard.press("Enter");
    else await game.enter(`0${1 + (turn % 7)}${turn < 8 ? 8 : 9}`);
  }
  await expect(game.result).toContainText("The computer wins.");
  await game.tap("Play again", "Take these");
  await expect(page.locator(".hands")).toContainText("You: Shuffle · Slash · Target");
});

test("items are offered only on different digits", async ({ game, page }) => {
  await game.load("duel?preset=mastermind");
  await expect(page.getByLabel("With items")).toHaveCount(0);
  await game.load("duel?preset=mastermind&items=yes");
  await expect(game.dialog).toContainText("Items need a code of up to 7 different digits.");
});
