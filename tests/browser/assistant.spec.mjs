import { expect, short, test } from "./support/assistant.mjs";
import { candidates, score } from "./support/oracle.mjs";

test("a secret is found by tapping rows and following the suggestions", async ({ assistant }) => {
  await assistant.open();
  await assistant.tap("1", "2", "3");
  await assistant.answer(score("910", "123"));
  for (let guess = "123"; guess !== "910"; ) {
    await assistant.leaves(candidates(await assistant.clues()).length);
    guess = await assistant.suggested();
    await assistant.status.getByRole("button", { name: guess }).click();
    await assistant.answer(score("910", guess));
  }
  await expect(assistant.result).toContainText("The code is 910");
  await expect(assistant.result).toContainText(`Found in ${await assistant.rows.count()} guesses`);
});

test("a secret is found by typing rows, with no click first", async ({ assistant }) => {
  await assistant.open("preset=bulls-and-cows");
  for (let guess; guess !== "0592"; ) {
    guess = await assistant.suggested();
    await assistant.play(`${guess} ${short(score("0592", guess))}`);
  }
  await expect(assistant.result).toContainText("The code is 0592");
});

test("the solver guesses a secret from answers alone, and counts its guesses", async ({
  assistant,
}) => {
  await assistant.open("preset=mastermind");
  await assistant.tap("The solver guesses");
  let guesses = 0;
  for (let guess; guess !== "6265"; ) {
    await assistant.suggested();
    await expect(assistant.field).toHaveValue(/^\d{4}$/);
    guess = await assistant.field.inputValue();
    if (guesses % 2) await assistant.enter(short(score("6265", guess)));
    else await assistant.answer(score("6265", guess), "Answer");
    await expect(assistant.rows).toHaveCount(++guesses);
  }
  await expect(assistant.result).toContainText("The code is 6265");
  await expect(assistant.voice).toHaveText(`The code is 6265. Found in ${guesses} guesses!`);
  await assistant.tap("New game");
  await assistant.shows();
  await expect(assistant.field).toHaveValue(/^\d{4}$/);
});

test("the panel has everything the hint panel has, after every row", async ({ assistant }) => {
  await assistant.open();
  await assistant.hasRules(/no guess limit/);
  await assistant.play("123 0H1B", "789 0 bulls 1 cow");
  expect(await assistant.suggested()).toBe("019");
  for (const text of [
    "96 of 720",
    "720 → 252 → 96",
    "Proven best",
    "Chance of each",
    "Possible codes",
  ]) {
    await expect(assistant.solver).toContainText(text);
  }
  await assistant.page.getByLabel("Strategy").selectOption("first");
  await expect(assistant.suggestion).toContainText(candidates(await assistant.clues())[0]);
});

test("a row is edited, switched off, removed and undone, and later rows stay", async ({
  assistant,
}) => {
  await assistant.open("rows=123:0H1B,456:0H0B,789:0H1B");
  await assistant.pickRow(0);
  await assistant.tap("Position 3: 3", "0");
  await assistant.answer({ hits: 1, blows: 1 }, "Save row");
  await assistant.shows("120 1H1B", "456 0H0B", "789 0H1B");
  const clues = await assistant.clues();
  await assistant.leaves(candidates(clues).length);

  await assistant.pickRow(0);
  await assistant.tap("Switch off");
  await assistant.shows("120 1H1B (off)", "456 0H0B", "789 0H1B");
  await assistant.leaves(candidates(clues.slice(1)).length);

  await assistant.pickRow(1);
  await assistant.tap("Remove");
  await assistant.shows("120 1H1B (off)", "789 0H1B");
  await assistant.pickRow(0);
  await assistant.tap("Switch on");
  await assistant.menu("Clear the rows");
  await assistant.shows();

  await assistant.tap("Undo");
  await assistant.shows("120 1H1B", "789 0H1B");
  await assistant.tap("Undo", "Undo", "Undo", "Undo");
  await assistant.shows("123 0H1B", "456 0H0B", "789 0H1B");
});

test("the user's own letters get their own colours", async ({ assistant, page }) => {
  await assistant.open();
  await assistant.picker.click();
  await page.getByLabel("Length").fill("4");
  await page.getByLabel("Symbols", { exact: true }).fill("rgbyop");
  await assistant.tap("Apply");
  await assistant.play("bgyr 1H2B");
  await assistant.shows("BGYR 1H2B");
  const strongest = await assistant.rows.locator(".tile").evaluateAll((tiles) =>
    tiles.map((tile) => {
      const channels = getComputedStyle(tile).backgroundColor.match(/\d+/g).map(Number);
      return "RGB"[channels.indexOf(Math.max(...channels))];
    }),
  );
  expect(strongest).toEqual(["B", "G", "R", "R"]);
});

test("a preset brings no guess limit, and keeps the rows that fit", async ({ assistant }) => {
  await assistant.open("preset=bulls-and-cows&rows=1234:1H0B");
  await assistant.picker.click();
  await assistant.offer("Mastermind").click();
  await assistant.hasRules(/6 colours.*no guess limit/);
  await assistant.shows("1234 1H0B");
});

test("a row that is refused says why, and stays in the line", async ({ assistant, page }) => {
  await assistant.open("preset=bulls-and-cows");
  for (const [typed, reason] of [
    ["1234 3H1B", "No code can give 3 hits and 1 blow for 1234: the one blow has no other place"],
    ["1234 3H2B", "more than there are positions"],
    ["1234 1B", "A lone B could be"],
    ["1234", "has no feedback"],
    ["1234 what", "cannot be read as one feedback"],
    ["123 0H1B", "Too short"],
    ["12345 0H1B", "Too long"],
    ["12X4 0H1B", "“X” is not a symbol"],
  ]) {
    await assistant.enter(typed);
    await expect(assistant.alert).toContainText(reason);
    const kept = async () => (await assistant.field.inputValue()).replaceAll(" ", "");
    await expect.poll(kept).toBe(typed.replaceAll(" ", "").toUpperCase());
    await page.keyboard.press("Escape");
  }
  await assistant.shows();
});

test("a guess with repeats is accepted where the secret has none", async ({ assistant }) => {
  await assistant.open();
  await assistant.tap("1", "1", "2");
  await assistant.answer({ hits: 1, blows: 0 });
  await assistant.leaves(candidates([{ guess: "112", hits: 1, blows: 0 }]).length);
});

test("a row from an IME counts once, and its Enter adds nothing", async ({ assistant, page }) => {
  await assistant.open();
  const browser = await page.context().newCDPSession(page);
  const text = "０９８　０Ｈ１Ｂ";
  await browser.send("Input.imeSetComposition", { text, selectionStart: 8, selectionEnd: 8 });
  await expect(assistant.button("1 blow")).toHaveAttribute("aria-pressed", "true");
  await browser.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await browser.send("Input.insertText", { text });
  await expect(assistant.field).toHaveValue("098 0H1B");
  await assistant.shows();
  await page.keyboard.press("Enter");
  await assistant.shows("098 0H1B");
});

test("without a worker the rows can still be entered, and the panel says why", async ({
  assistant,
  page,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
  await assistant.open();
  await assistant.play("123 0H1B");
  await expect(assistant.solver).toContainText("The solver could not start");
  await assistant.enter("456 2H1B");
  await expect(assistant.status).toContainText("No code can give");
  await expect(assistant.status).toHaveAttribute("aria-busy", "false");
});
