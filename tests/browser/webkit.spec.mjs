// The main paths in Safari's engine.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ENDLESS } from "./support/game.mjs";
import { expect, installed } from "./support/hosting.mjs";
import { ENTER, test } from "./support/webkit.mjs";

async function play(webkit, guess) {
  await webkit.type(guess + ENTER);
  await webkit.shows(".history li:last-child", new RegExp(`^${guess}: \\d+ hit`));
}

async function hint(webkit) {
  await webkit.tap("Hint");
  await webkit.shows(".suggestion p", /^\d{3}/);
}

/** WebKit ends a worker only when its WebAssembly calls out, and these jobs outlast a test. */
async function stopsComputing(webkit, stop) {
  const busy = () => webkit.workers().filter((seconds) => seconds >= 1).length;
  await expect.poll(busy, "the job is deep in its work").toBeGreaterThan(0);
  await stop();
  await expect.poll(busy, "its threads have ended").toBe(0);
}

test("WebKit plays, hints and reloads, at last with no server", async ({ webkit, host }) => {
  await webkit.open(`${host.url}#/play?leading-zero=no`);
  await play(webkit, "012");
  await hint(webkit);
  await installed(webkit);
  await webkit.reload();
  await play(webkit, "034");
  await host.stop();
  await webkit.reload();
  await play(webkit, "056");
  await webkit.shows(".history li", /^012.*\n034.*\n056/);
  await hint(webkit);
});

test("in WebKit the day's puzzle is marked, solved and rated", async ({ webkit, host }) => {
  await webkit.open(`${host.url}#/puzzles?date=2026-12-25`);
  await webkit.shows(".history li", /^409/);
  const tile = await webkit.find('//li//*[@data-symbol="4"]');
  await webkit.send(`${tile}/click`, {});
  await webkit.reload();
  await webkit.shows('.history li:has([data-mark="out"])', /^409.*\n146/);
  await webkit.type(`724${ENTER}`);
  await webkit.shows(".rating-news", /\(\+\d+\)/);
  await webkit.tap("Today");
  await webkit.shows(".week", /0 days/);
});

test("WebKit exports a game, and imports it after deletion", async ({ webkit, host }) => {
  await webkit.open(`${host.url}#/play?leading-zero=no&max-guesses=1`);
  await play(webkit, "012");
  await webkit.tap("Stats");
  await webkit.tap("Export");
  const saved = () => readdirSync(webkit.downloads).find((name) => name.endsWith(".json"));
  await expect.poll(saved).toBeDefined();
  const file = join(webkit.downloads, saved());
  await expect.poll(() => readFileSync(file, "utf8")).toContain('"012"');

  await webkit.tap("Delete my data");
  await webkit.tap("Delete everything");
  await webkit.shows("main", /Finish a game/);
  await webkit.pickFile(file);
  await webkit.shows("[role=status]", /1 game imported/);
});

test("in WebKit a stopped hint stops computing", async ({ webkit, host }) => {
  await webkit.open(`${host.url}#/play?${ENDLESS}`);
  await webkit.tap("Hint");
  await stopsComputing(webkit, () => webkit.tap("Stop"));
});

test("in WebKit a stopped lab run stops computing", async ({ webkit, host }) => {
  await webkit.open(`${host.url}#/lab?${ENDLESS}`);
  await webkit.tap("Run");
  await stopsComputing(webkit, () => webkit.tap("Stop"));
  await webkit.shows("[role=status]", /Stopped/);
});

test("in WebKit an optimum that is left stops computing", async ({ webkit, host }) => {
  await webkit.open(
    `${host.url}#/play?length=10&symbols=01&repeats=yes&scoring=presence&max-guesses=1`,
  );
  await play(webkit, "0101010101");
  await webkit.tap("Stats");
  await webkit.shows("main", /Proving the optimum/);
  // Not to Play, whose result would set out to grade the game.
  await stopsComputing(webkit, () => webkit.tap("Today"));
});

test("WebKit comes back to a host that redirects, and lets go of it", async ({ webkit, host }) => {
  host.intercept = (path, response) =>
    path === "site/" && response.writeHead(301, { Location: "index.html" }).end();
  await webkit.open(host.url);
  await installed(webkit);
  await webkit.open(host.url);

  host.deploy({ "index.html": "<h1>Another site</h1>" });
  await webkit.reload();
  await webkit.tap("Remove this copy");
  // A script that runs while the page is replaced fails.
  await expect(() => webkit.shows("h1", /Another site/)).toPass();
});

test("in WebKit a word game fetches its dictionary, and keeps it", async ({ webkit, host }) => {
  await webkit.open(
    `${host.url}#/assistant?dictionary=english&length=5&symbols=A-Z&repeats=yes&scoring=each`,
  );
  await webkit.shows(".suggestion p", /^[A-Z]{5}/);
  await webkit.type(`crane -B---${ENTER}`);
  await webkit.shows(".history li", /^CRANE: miss, blow, miss, miss, miss/);
  await installed(webkit);
  await host.stop();
  await webkit.reload();
  await webkit.shows(".history li", /^CRANE: miss, blow, miss, miss, miss/);
  await webkit.shows(".suggestion p", /^[A-Z]{5}/);
});
