import { expect, test } from "@playwright/test";
import { gzippedSize } from "./support/download.mjs";
import { DIST } from "./support/server.mjs";

// The target is 900 KB, which the site misses: docs/performance.md has the figures.
test("the whole site does not grow past 1,275 KB gzipped", () => {
  expect(gzippedSize(DIST)).toBeLessThanOrEqual(1_275_000);
});
