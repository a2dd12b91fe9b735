import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export const SMALL_PHONE = { width: 320, height: 568 };

export async function audit(page, state) {
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).analyze();
  const found = violations.flatMap(({ nodes }) =>
    nodes.map((node) => node.html + node.failureSummary),
  );
  expect.soft(found, state).toEqual([]);
}
