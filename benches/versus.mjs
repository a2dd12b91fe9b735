// Times benches/versus.rs against the baseline's library and this one, in turn, and then a proof on
// one thread and on two. Usage: node benches/versus.mjs OLD NEW CODEBREAKER [WORD...], where OLD and
// NEW are folders with the benchmark as `native` and as WebAssembly.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.mjs";
import { runInWorker } from "./engine.mjs";

const PROOFS = ["4 of 10", "4×8", "4×9", "5×6"].map((board) => `proof of ${board}`);
const REVIEWS = ["3 of 10", "4 of 10", "20×26"].map((board) => `review of ${board}`);

const [old, current, codebreaker, ...words] = process.argv.slice(2);

/** @param {string} name */
const wanted = (name) => words.length === 0 || words.some((word) => name.includes(word));

/**
 * @param {string[]} names
 * @param {(folder: string, name: string) => Promise<string>} run Gives what the benchmark printed.
 */
async function compare(names, run) {
  const logs = [];
  for (const name of names.filter(wanted)) {
    const printed = [await run(old, name), await run(current, name)];
    const [before, now] = printed.map((text) => text.match(/([\d.]+) ms +(.*)/) ?? []);
    const factor = Number(before[1]) / Number(now[1]);
    const times = `${before[1]} ms (${before[2]}), now ${now[1]} ms (${now[2]})`;
    console.log(`${name.padEnd(20)}${factor.toFixed(2).padStart(6)}×   ${times}`);
    if (PROOFS.includes(name)) logs.push(Math.log(factor));
  }
  const mean = Math.exp(logs.reduce((sum, log) => sum + log, 0) / logs.length);
  if (logs.length > 1) console.log(`Geometric mean of the proofs: ${mean.toFixed(2)}×`);
}

/** @param {number} threads */
function secondsToSolve(threads) {
  const start = performance.now();
  execFileSync(codebreaker, `solve --preset mastermind --length 5 --threads ${threads}`.split(" "));
  return (performance.now() - start) / 1000;
}

if (wanted("threads")) {
  const [one, two] = [1, 2].map(secondsToSolve);
  const factor = (one / two).toFixed(2);
  console.log(`solve 5×6: ${one.toFixed(1)} s, on two threads ${two.toFixed(1)} s (${factor}×)`);
}

const browser = await chromium.launch(launchOptions());
console.log(`\nAgainst the baseline, in a worker of Chromium ${browser.version()}`);
await compare([...PROOFS.slice(0, -1), ...REVIEWS], async (folder, name) => {
  let printed = "";
  await runInWorker(browser, folder, [name], (line) => {
    printed += line;
  });
  return printed;
});
await browser.close();

console.log("\nAgainst the baseline, natively");
await compare([...PROOFS, ...REVIEWS], async (folder, name) =>
  execFileSync(join(folder, "native"), [name], { encoding: "utf8" }),
);
