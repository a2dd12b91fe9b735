import { openDaily } from "./support/daily.mjs";
import { expect, test } from "./support/game.mjs";
import { elsewhere, hide, message, routeIn } from "./support/match.mjs";
import { exported, importFile, storage, totals } from "./support/saves.mjs";

const standing = ({ page }) => page.getByRole("region", { name: "Match", exact: true });
const round = ({ page }, number) => page.getByRole("region", { name: `Round ${number}` });

async function guess(game, ...guesses) {
  await expect(game.field).toBeAttached();
  for (const text of guesses) await game.enter(text);
}

/** Anna has won the first round by 1 guess to 2, and has sent the second round's code. */
async function firstRound(anna) {
  const ben = await elsewhere(anna);
  await anna.load("match");
  await hide(anna, "123");
  await anna.page.getByLabel("Your name").fill("<b>Anna</b>");
  const links = [routeIn(await message(anna))];
  await ben.load(links[0]);
  await ben.hint();
  await guess(ben, "456", "123");
  links.push(await hide(ben, "789"));
  await anna.load(links[1]);
  await guess(anna, "789");
  links.push(await hide(anna, "012"));
  return { ben, links };
}

test("both players see both boards, the winner, the hints and the score", async ({ game }) => {
  const { ben, links } = await firstRound(game);
  expect(await message(game)).toContain("<b>Anna</b>\nI took 1. Score: me 1, you 0.");
  await expect(round(game, 1)).toContainText("You win!");
  await ben.load(links[2]);
  await expect(standing(ben).getByRole("heading")).toHaveText("You 0 – 1 <b>Anna</b>");
  await expect(round(ben, 1)).toContainText("<b>Anna</b> wins!");
  for (const player of [game, ben]) {
    await expect(round(player, 1)).toContainText("2 guesses · 1 hint");
    await expect(round(player, 1).getByRole("listitem")).toHaveCount(3);
  }
  await round(ben, 1).getByRole("button", { name: "Review" }).last().click();
  await expect(ben.dialog).toContainText("Skill score");
  await ben.page.goBack();
  await ben.tap("Play round 2");
  await guess(ben, "345");
  await ben.reload();
  await expect(ben.rows).toHaveText(["345: 0 hits, 0 blows"]);
  await ben.goTo("Matches");
  await expect(ben.page.getByRole("list", { name: "Your matches" })).toContainText("Your turn.");
  await ben.goTo("Stats");
  expect(await totals(ben)).toMatchObject({ Played: "0, 1" });
  await ben.page.getByRole("list", { name: "Unfinished games" }).getByRole("button").click();
  await expect(ben.rows).toHaveCount(1);
});

test("a link that is not the next changes nothing, and says so", async ({ game }) => {
  const { ben, links } = await firstRound(game);
  await ben.load(links[2]);
  const before = await storage(ben.page);
  for (const [index, words] of [
    "an older link",
    "your own link",
    "opened this link before",
  ].entries()) {
    const tab = await ben.newTab(links[index]);
    await expect(standing(tab)).toContainText(words);
    await expect(standing(tab)).toContainText("Your turn.");
  }
  await ben.load(links[2].slice(0, -3));
  await expect(ben.dialog).toContainText("cut short or altered");
  expect(await storage(ben.page)).toEqual(before);
});

test("a match goes on in another browser, from a link or from an export", async ({ game }) => {
  const { links } = await firstRound(game);
  const chat = await elsewhere(game);
  await chat.load(`${links[2]}?utm_source=chat`);
  await expect(standing(chat)).toContainText("You 0 – 1");
  await chat.tap("Play round 2");
  await guess(chat, "012");
  const reply = await hide(chat, "345");

  const phone = await elsewhere(game);
  await game.goTo("Stats");
  await phone.load("stats");
  await importFile(phone, await exported(game));
  await expect(phone.page.getByText("1 game imported. 1 match imported.")).toBeVisible();
  await phone.load(reply);
  await guess(phone, "345");
  await expect(round(phone, 2)).toContainText("A draw.");
  await expect(round(phone, 1)).toBeVisible();
  await phone.tap("Remove");
  await phone.dialog.getByRole("button", { name: "Remove" }).click();
  await expect(phone.button("Hide a code")).toBeVisible();
  await expect(phone.page.getByRole("list", { name: "Your matches" })).toHaveCount(0);
});

test("a solo game is sent as a dare, and the friend's board comes back", async ({ game }) => {
  await openDaily(game);
  await game.play("123", "456", "071");
  await game.tap("Can a friend beat it?");
  const dare = await message(game);
  expect(dare).toContain("A friend challenges you. I took 3. Can you beat it?");

  const friend = await elsewhere(game);
  await friend.load(routeIn(dare));
  await friend.tap("Score");
  await expect(round(friend, 1)).toContainText("3 guesses");
  expect(await friend.page.locator("main").innerHTML()).not.toMatch(/071|data-symbol/);
  await friend.tap("Play round 1");
  await guess(friend, "170", "071");
  await friend.tap("Send only the result");
  await game.load(routeIn(await message(friend)));
  await expect(round(game, 1)).toContainText("Your friend wins!");
  await expect(standing(game)).toContainText("This match is over.");
});

test("a browser that cannot know its reader asks once, and a look binds nobody", async ({
  game,
}) => {
  const { ben, links } = await firstRound(game);
  const chat = await elsewhere(game);
  const question = chat.page.getByRole("group", { name: /Who is that/ });
  await chat.load(links[0]);
  await expect(question).toBeVisible();
  await chat.load(links[1]);
  await expect(chat.field).toBeAttached();
  await chat.load(links[2]);
  await question.getByRole("button", { name: "Me" }).click();
  await expect(standing(chat).getByRole("heading")).toHaveText("You 1 – 0 Your friend");

  await ben.load(links[2]);
  await round(ben, 1).getByRole("button", { name: "Review" }).last().click();
  await expect(ben.dialog).toContainText("<b>Anna</b> found it in 1 guess.");
  await ben.tap("Close", "Play round 2");
  await guess(ben, "012");
  await chat.load(await hide(ben, "345"));
  await chat.tap("Score");
  await expect(standing(chat).getByRole("heading")).toHaveText("You 1 – 0 Your friend");
  await expect(chat.button("My friend")).toHaveCount(0);
  await chat.goTo("Matches");
  await expect(chat.page.getByRole("list", { name: "Your matches" }).getByRole("link")).toHaveCount(
    1,
  );
});

test("a link repeats no tracker's query, and opens at the end of a sentence", async ({ game }) => {
  await game.page.goto(`${game.url}?fbclid=abc#/play?length=4）。`);
  await expect(game.goal).toContainText("4");
  await game.goTo("Matches");
  await hide(game, "123");
  expect(await message(game)).toContain(`\n${game.url}#/match?`);
});

for (const [scoring, told] of [
  ["each", "132: hit, blow, blow"],
  ["shared", "132: 3 in common"],
]) {
  test(`a round under the scoring ${scoring} goes there and back`, async ({ game }) => {
    const ben = await elsewhere(game);
    await game.load(`match?scoring=${scoring}`);
    await ben.load(await hide(game, "123"));
    await guess(ben, "132", "123");
    await game.load(await hide(ben, "789"));
    await guess(game, "789");
    await expect(round(game, 1)).toContainText("You win!");
    await expect(round(game, 1)).toContainText(told);
  });
}
