// The entry for browsers. types.d.ts describes it.
import { functions } from "./functions.js";
import { call } from "./local.js";
import { remote } from "./remote.js";

export { CodeBreakerError } from "./functions.js";

export const { score, count, hint, review, reviewMany, explain, puzzle, solve, verify } =
  functions(call);

export function inWorker() {
  return remote((onReply, onError) => {
    // Bundlers look for exactly this form.
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = ({ message }) =>
      onError(new Error(message ?? "The worker could not be loaded."));
    return {
      send: (request) => worker.postMessage(request),
      rest() {},
      end: () => worker.terminate(),
    };
  });
}
