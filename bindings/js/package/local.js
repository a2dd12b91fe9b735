// The engine on this thread. It is fetched by the first call, unless Node.js has loaded it.
import init, { call as callEngine } from "./engine.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/** @type {import("./functions.js").Call} */
export async function call(method, request) {
  loading ??= init();
  await loading.catch((error) => {
    loading = undefined;
    throw error;
  });
  return callEngine(method, request);
}
