// Finds a Firefox for the smoke test. Playwright drives only its own build, so Puppeteer does.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The path in `FIREFOX`, else an installed browser.
 * @returns {string | undefined}
 */
export function findFirefox() {
  if (process.env.FIREFOX) return process.env.FIREFOX;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [
    ...["firefox-esr", "firefox"].flatMap((name) => folders.map((folder) => join(folder, name))),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  ].find((path) => existsSync(path));
}
