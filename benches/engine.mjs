// Runs a Rust benchmark, built as WebAssembly, in a worker.
import { copyFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { serve } from "../tests/browser/support/server.mjs";

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} folder Holds the built benchmark.
 * @param {string[]} words Its arguments.
 * @param {(line: string) => void} report
 */
export async function runInWorker(browser, folder, words, report) {
  await copyFile(new URL("worker.mjs", import.meta.url), join(folder, "worker.mjs"));
  await writeFile(join(folder, "index.html"), "<!doctype html><title>Benchmark</title>");
  const site = await serve(folder);
  const page = await browser.newPage();
  await page.exposeFunction("report", report);
  await page.goto(site.url);
  const query = new URLSearchParams(words.map((word) => ["only", word])).toString();
  await page.evaluate(
    (query) =>
      new Promise((done, fail) => {
        const worker = new Worker(`worker.mjs?${query}`, { type: "module" });
        worker.onmessage = ({ data }) => (data ? Reflect.get(window, "report")(data) : done(null));
        worker.onerror = ({ message }) => fail(new Error(message));
      }),
    query,
  );
  await page.close();
  await site.close();
}
