// Finds a Chromium for the browser tests and the benchmark.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_APPS = ["Chromium", "Google Chrome"];

/**
 * The path in `CHROMIUM`, else an installed browser, else Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [
    ...PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/**
 * What to pass to Playwright's `chromium.launch`.
 * @returns {import("@playwright/test").LaunchOptions}
 */
export function launchOptions() {
  return { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] };
}
