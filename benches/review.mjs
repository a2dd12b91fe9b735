// Times a review of Bulls & Cows in the released page: first with an empty cache, then again.
import { serve } from "../tests/browser/support/server.mjs";

const ROWS = "1234:0H1B,5678:0H2B,2590:1H1B,3567:0H1B,8096:1H2B";
const ROUNDS = 5;

/**
 * Runs in the page: the milliseconds from a click to a score, and to an exact one.
 * @param {HTMLElement} button
 * @returns {Promise<number[]>}
 */
function clickAndTime(button) {
  return new Promise((done) => {
    const start = performance.now();
    let first = 0;
    const look = () => {
      const score = document.querySelector(".score b")?.textContent;
      if (score) first ||= performance.now() - start;
      if (score && !score.includes("≈")) done([first, performance.now() - start]);
      else requestAnimationFrame(look);
    };
    button.click();
    requestAnimationFrame(look);
  });
}

/** @param {import("@playwright/test").Browser} browser */
export async function timeReviews(browser) {
  const site = await serve();
  /** @type {number[][]} */
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
    const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
    await page.goto(`${site.url}#/assistant?preset=bulls-and-cows&rows=${ROWS}`);
    const times = [];
    for (let review = 0; review < 2; review++) {
      await page.reload({ waitUntil: "networkidle" });
      await button("Menu").click();
      times.push(...(await button("Review").evaluate(clickAndTime)));
      await page.locator(".review .job").waitFor({ state: "detached" });
    }
    rounds.push(times);
    await page.close();
  }
  const [estimated, exact, , again] = [0, 1, 2, 3].map(
    (index) => rounds.map((times) => Math.round(times[index])).sort((a, b) => a - b)[ROUNDS >> 1],
  );
  console.log(`review: estimated in ${estimated} ms, exact in ${exact} ms, again in ${again} ms`);
  await site.close();
}
