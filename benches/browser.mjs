// The benchmark in Chromium: the engine in a worker, and the released page's hints, reviews and saves.
// Usage: node benches/browser.mjs FOLDER [WORD...], where FOLDER holds the built benches/solver.rs.
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.mjs";
import { runInWorker } from "./engine.mjs";
import { timeHints } from "./hints.mjs";
import { timeReviews } from "./review.mjs";
import { timeSaves } from "./saves.mjs";

const [folder, ...words] = process.argv.slice(2);

/** @param {string} name */
const wanted = (name) => words.length === 0 || words.some((word) => name.includes(word));

const browser = await chromium.launch(launchOptions());
console.log(`\nIn a worker of Chromium ${browser.version()}`);
await runInWorker(browser, folder, words, console.log);
await timeHints(browser, wanted);
if (wanted("review")) await timeReviews(browser);
if (wanted("saves")) await timeSaves(browser);
await browser.close();
