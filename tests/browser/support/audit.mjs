import { expect } from "@playwright/test";
import axeCore from "axe-core";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export const SMALL_PHONE = { width: 320, height: 568 };

async function findViolations(tags) {
  // Describing every element that passes would take longer than the checks.
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.flatMap(({ nodes }) => nodes.map((node) => node.html + node.failureSummary));
}

/** Leaves motion off, since axe would take the colours of a fade for poor contrast. */
export async function audit(page, state) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // axe is large, so each document gets it once.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeCore.source);
  expect.soft(await page.evaluate(findViolations, WCAG_22_AA), state).toEqual([]);
}
