// The installed npm package. `./dev bindings` sets INSTALLED and CODEBREAKER.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/support/chromium.mjs";

const { INSTALLED, CODEBREAKER } = process.env;
const DOC = readFileSync("docs/javascript.md", "utf8");

const fences = (language) =>
  [...DOC.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
const installed = (file) =>
  import(pathToFileURL(join(INSTALLED, "node_modules/code-breaker", file)));
const asJson = (value) =>
  JSON.parse(JSON.stringify(value, (_, it) => (typeof it === "bigint" ? String(it) : it)));
const cb = await installed("node.js");

function write(name, text) {
  writeFileSync(join(INSTALLED, name), text);
  return join(INSTALLED, name);
}

function commandLine(args, input) {
  return JSON.parse(spawnSync(CODEBREAKER, [...args, "--json"], { input }).stdout);
}

test("the examples of the docs print what their comments say", () => {
  assert.equal(fences("js").length, 2);
  for (const example of fences("js")) {
    const expected = [...example.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join("");
    const env = { ...process.env, FORCE_COLOR: "0" };
    assert.equal(
      execFileSync("node", [write("example.mjs", example)], { encoding: "utf8", env }),
      expected,
    );
  }
});

test("the types fit the examples, and real answers field by field", async () => {
  const game = "My lock\n123 0H1B\n456 0H1B\nsum 15\n123 0H1B";
  const answers = {
    Score: await cb.score("123", "132", { scoring: "each" }),
    Hint: await cb.hint(game),
    Diagnosis: await cb.hint(`${game}\n456 0H0B`).catch((error) => error.diagnosis),
    Review: await cb.review(`12 0H0B\n${game}`, { length: 3, max_guesses: 4, waste_illegal: true }),
    Explanation: await cb.explain(game),
    Puzzle: await cb.puzzle(),
    Solution: await cb.solve(game, { rank: true }),
    Verification: await cb.verify((await cb.solve(game)).tree),
  };
  const literal = (value) =>
    JSON.stringify(value, (_, it) => (typeof it === "bigint" ? `${it}n` : it)).replace(
      /"(\d+n)"/g,
      "$1",
    );
  const checks = Object.entries(answers).map(
    ([type, it]) => `(${literal(it)}) satisfies import("code-breaker").${type};`,
  );
  const files = [
    write("answers.mts", checks.join("\n")),
    ...fences("js").map((it, index) => write(`example${index}.mts`, it)),
  ];
  execFileSync(
    "npx",
    [
      "tsc",
      "--noEmit",
      "--strict",
      "--skipLibCheck",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      ...files,
    ],
    { stdio: "inherit" },
  );
});

test("answers and puzzles are those of the command line", async () => {
  const text = "1122 1H0B\n1344 0H1B";
  for (const name of ["hint", "review", "explain"]) {
    const answer = await cb[name](text, { preset: "mastermind" });
    assert.deepEqual(asJson(answer), commandLine([name, "--preset=mastermind"], text));
  }
  for (const [preset, grade] of [
    ["code-breaker", 1],
    ["mastermind", 3],
    ["bulls-and-cows", 5],
  ]) {
    for (const seed of [1n, 2n ** 64n - 1n]) {
      const printed = commandLine([
        "puzzle",
        `--preset=${preset}`,
        `--grade=${grade}`,
        `--seed=${seed}`,
      ]);
      assert.deepEqual(asJson(await cb.puzzle({ preset, grade, seed })), printed);
    }
  }
  assert.equal(await cb.count("", { length: 20, symbols: "A-Z", repeats: true }), 26n ** 20n);
});

test("bad input throws its cause, and a bad game spoils no other", async () => {
  await assert.rejects(cb.hint("", { prest: "x" }), {
    kind: "input",
    message: /no option "prest"/,
  });
  await assert.rejects(cb.hint(7), { kind: "input", message: /a position must be/ });
  await assert.rejects(cb.solve("", { length: 9 }), { kind: "too-large" });
  const reviews = await cb.reviewMany(["12", [["123", 3, 0]]], { length: 3 });
  assert.deepEqual(
    [reviews[0] instanceof cb.CodeBreakerError, reviews[1].rows[0].grade],
    [true, "best"],
  );
});

test("calls, good and bad, leave nothing in the engine's memory", async () => {
  const { memory } = (await installed("engine.js")).initSync();
  const calls = async (count) => {
    for (let call = 0; call < count; call++) {
      const guess = String(1000 + (call % 9000));
      await cb.count([[guess, 1, call % 5]], { preset: "bulls-and-cows" }).catch(() => {});
    }
    return memory.buffer.byteLength;
  };
  assert.equal(await calls(100), await calls(100_000));
});

test("the page of the docs gives a hint from its worker, and stops it", async (context) => {
  const browser = await chromium.launch(launchOptions());
  context.after(() => browser.close());
  const page = await browser.newPage();
  write("index.html", fences("html")[0]);
  await page
    .context()
    .route("**", (route) =>
      route.fulfill({ path: join(INSTALLED, new URL(route.request().url()).pathname) }),
    );
  await page.goto("http://localhost/index.html");
  await page.getByRole("button").click();
  await page.getByText(/^256 codes left. Try \d{4}.$/).waitFor();
  await page.getByRole("textbox").fill("1122 3H1B");
  await page.getByRole("button").click();
  await page.getByText("no code can give").waitFor();
  const here = async () =>
    String(await (await import("./node_modules/code-breaker/index.js")).count());
  assert.equal(await page.evaluate(here), "720");
});
