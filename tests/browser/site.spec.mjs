import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { DIST } from "./support/server.mjs";

test("the whole site is at most 450 KB gzipped", () => {
  const sizes = readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(450_000);
});
