// Plays a word game in Solve by its hints, and times each from Enter to the screen.
// Usage: node benches/words.mjs SECRETS GUESSES [OPENING], with two files of words.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.mjs";
import { marks } from "../tests/browser/support/oracle.mjs";
import { serve } from "../tests/browser/support/server.mjs";

const GAMES = 50;

const [secrets, guesses] = process.argv
  .slice(2, 4)
  .map((file) => readFileSync(file, "utf8").toUpperCase().trim().split(/\s+/));
const opening = process.argv[4]?.toUpperCase();

/**
 * Runs in the page, from now to the frames that show a new suggestion and its proof.
 * @param {number} rows how many the board will have
 * @returns {Promise<{ hint: number, proof: number, guess: string }>}
 */
function watch(rows) {
  const start = performance.now();
  let hint = Number.POSITIVE_INFINITY;
  return new Promise((done) => {
    const look = () => {
      const suggestion = document.querySelector(".suggestion");
      const guess = suggestion?.querySelector("p")?.textContent ?? "";
      // Until the lists are applied, the board is one of digits.
      if (/[A-Z]/.test(guess) && document.querySelectorAll(".history li").length === rows) {
        const now = performance.now() - start;
        hint = Math.min(hint, now);
        const isProven = /Proven best|only code/.test(
          suggestion?.closest(".solver")?.textContent ?? "",
        );
        if (isProven) return done({ hint, proof: now, guess });
        if (document.querySelector('.solver[aria-busy="false"]')) {
          return done({ hint, proof: Number.POSITIVE_INFINITY, guess });
        }
      }
      requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

/** @param {string} name @param {number[]} times */
function report(name, times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.ceil(share * sorted.length) - 1];
  console.log(
    `${name}: median ${at(0.5)} ms, 9 in 10 ${at(0.9)} ms, worst ${at(1)} ms of ${times.length}`,
  );
}

const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);
/** @type {number[][]} */
const [openings, hints, proofs] = [[], [], []];
for (let game = 0; game < GAMES; game++) {
  const secret = secrets[Math.floor(((game + 0.5) * secrets.length) / GAMES)];
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  await page.goto(`${site.url}#/assistant`, { waitUntil: "networkidle" });
  await page.getByRole("button", { name: /^Word game/ }).click();
  await page.getByText("Your own word lists").click();
  await page.getByLabel("Only these codes").fill(secrets.join(" "));
  await page.getByLabel("Other codes that may be guessed").fill(guesses.join(" "));
  const apply = page.getByRole("button", { name: "Apply" });
  const [first] = await Promise.all([page.evaluate(watch, 0), apply.dispatchEvent("click")]);
  openings.push(first.hint);
  let guess = opening ?? first.guess;
  for (let rows = 1; guess !== secret; rows++) {
    await page.keyboard.type(`${guess} ${marks(secret, guess)}`);
    const [next] = await Promise.all([page.evaluate(watch, rows), page.keyboard.press("Enter")]);
    hints.push(next.hint);
    if (rows === 1) proofs.push(next.proof);
    guess = next.guess;
  }
  await page.close();
}
report("the opening's hint", openings);
report("a later hint", hints);
report("the proof after one row", proofs);
await Promise.all([browser.close(), site.close()]);
