// Two players of a match by link, each in a browser of their own.
import { expect } from "@playwright/test";
import { Game } from "./game.mjs";

/** A page whose storage is its own. */
export async function elsewhere(game, options = {}) {
  const browser = game.page.context().browser();
  const context = await browser.newContext({ serviceWorkers: "block", ...options });
  return new Game(await context.newPage(), game.url);
}

export async function message(game) {
  await expect(game.page.locator(".parcel")).toBeVisible();
  return game.page.locator(".parcel").inputValue();
}

/** The route of the link that ends a message. */
export const routeIn = (text) => text.split("#/").at(-1);

/** Hides a code, and gives the route to send. */
export async function hide(game, secret, name = "Hide a code") {
  await game.tap(name);
  await expect(game.dialog).toBeVisible();
  await game.enter(secret);
  return routeIn(await message(game));
}
