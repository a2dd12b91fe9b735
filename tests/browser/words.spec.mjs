// A mark for each position, shared symbols, and the word games.
import { expect, test } from "./support/assistant.mjs";
import { audit } from "./support/audit.mjs";
import { findMisfits } from "./support/misfits.mjs";
import { marks } from "./support/oracle.mjs";
import { PHONE } from "./support/phone.mjs";

const WORDS = "assistant?dictionary=english&length=5&symbols=A-Z&repeats=yes";
const SPOKEN = { H: "hit", B: "blow", "-": "miss" };

const spoken = (guess, marked) => `${guess}: ${[...marked].map((it) => SPOKEN[it]).join(", ")}`;

async function suggested(assistant) {
  await expect(assistant.solver).toHaveAttribute("aria-busy", "false");
  return (await assistant.status.locator(".chip").textContent()).match(/[A-Z]{4,8}/)[0];
}

test.use(PHONE);

test("the easy way to play a preset marks each tile, by shape and in words", async ({
  game,
  page,
}) => {
  await game.open();
  await game.picker.click();
  await page.getByLabel("Easy: each position gets its own mark").check();
  await audit(page, "the easy presets");
  await page.getByRole("button", { name: /^Super Mastermind/ }).dblclick();
  await expect(game.dialog).toHaveCount(0);
  const guesses = [];
  while (!(await game.isOver())) {
    guesses.push(await game.hint());
    await game.play(guesses.at(-1));
    if (guesses.length === 1) await audit(page, "a row of marks");
    if (guesses.length === 1) await game.reload();
  }
  const secret = guesses.at(-1);
  await expect(game.rows).toContainText(guesses.map((it) => spoken(it, marks(secret, it))));
  const shared = await game.seeShared();
  expect(shared).toContain("Super Mastermind (easy)");
  expect(shared).toContain("🟢🟢🟢🟢🟢");
});

test("a lock's marks are given by tapping its tiles", async ({ assistant, page }) => {
  await assistant.load("assistant");
  await assistant.offer("Green, yellow, grey").click();
  await audit(page, "the lock's rules");
  await assistant.tap("Apply", "1", "1", "2", "2");
  const slot = (position) => page.locator(".slot").nth(position);
  await slot(0).dblclick();
  await slot(2).click();
  await audit(page, "the tapped tiles");
  expect(await page.evaluate(findMisfits)).toEqual([]);
  await assistant.reload();
  await assistant.tap("Add row");
  await expect(assistant.rows).toHaveText([spoken("1122", "H-B-")]);
  // 1, then 2, then two digits that are neither.
  await assistant.leaves(64);
});

test("a word is found by the hints, with a dictionary that only its card fetches", async ({
  assistant,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/words-\d/) ?? [])));
  await assistant.load("assistant");
  await assistant.offer("Word game").click();
  await audit(page, "the word game's rules");
  expect(fetched).toEqual([]);
  await assistant.tap("Apply");
  let guess;
  for (let turn = 1; guess !== "MOIST"; turn++) {
    expect(turn).toBeLessThanOrEqual(6);
    guess = await suggested(assistant);
    await assistant.play(`${guess} ${marks("MOIST", guess)}`);
  }
  expect(fetched).toEqual(["words-5"]);
  expect(page.url()).toContain("dictionary=english");
  expect(page.url().length).toBeLessThan(400);
  const other = await assistant.newTab(page.url().split("#/")[1]);
  await expect(other.rows.last()).toContainText(spoken("MOIST", "HHHHH"));
});

test("a word that the dictionary lacks is a row, and may be the secret", async ({
  assistant,
  page,
}) => {
  await assistant.load(`${WORDS}&scoring=each`);
  await assistant.play("ZQXJA HHHH-");
  await expect(assistant.solver).toContainText("the word is missing from the list");
  await expect(page.getByRole("group", { name: "Patterns that fit" })).toContainText("ZQXJ");
  await audit(page, "the patterns");
});

test("Jotto takes one number, and an anagram has not won", async ({ assistant, page }) => {
  await assistant.load(`${WORDS}&scoring=shared`);
  await page.keyboard.type("leapt");
  await audit(page, "the letters in common");
  expect(await page.evaluate(findMisfits)).toEqual([]);
  await assistant.tap("5 in common");
  await expect(assistant.rows).toHaveText(["LEAPT: 5 in common"]);
  const next = await suggested(assistant);
  expect([next === "LEAPT", [...next].sort().join("")]).toEqual([false, "AELPT"]);
});

test("pasted squares and Word500's numbers are read", async ({ assistant, game }) => {
  for (const [text, row] of [
    ["CRANE ⬛🟨⬛⬛🟩", spoken("CRANE", "-B--H")],
    ["CRANE 1 1 3", "CRANE: 1 hit, 1 blow"],
  ]) {
    await game.open("", "assistant");
    await assistant.transcript.tap();
    await assistant.paste(text);
    await assistant.tap("Use these rows");
    await expect(assistant.rows).toHaveText([row]);
    expect(await suggested(assistant)).toHaveLength(5);
    expect(assistant.page.url()).toContain("dictionary=english");
  }
});

test("a dictionary that does not come says so, keeps the rows, and is asked for again", async ({
  assistant,
  page,
}) => {
  await page.route("**/words-5-*", (route) => route.abort());
  await assistant.load(`${WORDS}&scoring=each&rows=CRANE:-B--H`);
  await expect(assistant.status).toContainText("could not be fetched");
  await page.unrouteAll();
  await assistant.status.getByRole("button", { name: "Try again" }).dblclick();
  expect(await suggested(assistant)).toHaveLength(5);
  await expect(assistant.rows).toHaveText([spoken("CRANE", "-B--H")]);
});
