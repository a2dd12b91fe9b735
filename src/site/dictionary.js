// The words of Solve's word game. They are no part of the offline copy until they are asked for.
import { DICTIONARY } from "./build.js";

/**
 * Their files are named by their content, so one cache serves every build.
 * @param {number} length
 */
export async function fetchWords(length) {
  const [address, integrity] = DICTIONARY[length];
  // There is no cache without HTTPS, and a private window may refuse one.
  const cache =
    "caches" in globalThis ? await caches.open("code-breaker-words").catch(() => {}) : undefined;
  const kept = await cache?.match(address, { ignoreVary: true });
  if (kept) return kept.text();
  const text = await (await fetch(address, { integrity })).text();
  await cache?.put(address, new Response(text)).catch(() => {});
  return text;
}
