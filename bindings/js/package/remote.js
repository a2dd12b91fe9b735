// The package's functions in a worker, of a browser or of Node.js.
import { functions } from "./functions.js";

/** @typedef {{ answer: string } | { error: unknown }} Reply */
/** @typedef {{ send(request: string[]): void, rest(): void, end(): void }} Port `rest` says that no call is open. */

/**
 * @param {(onReply: (reply: Reply) => void, onError: (error: unknown) => void) => Port} start
 * @returns {import("./types.js").InWorker}
 */
export function remote(start) {
  /** @type {Port | undefined} */
  let port;
  /** The open calls, in the order of their replies. @type {((reply: Reply) => void)[]} */
  let open = [];

  /** @param {unknown} error */
  function end(error) {
    port?.end();
    for (const settle of open) settle({ error });
    [port, open] = [undefined, []];
  }

  function begin() {
    // A worker that was stopped may still have a reply on its way.
    const own = start(
      (reply) => {
        if (port !== own) return;
        open.shift()?.(reply);
        if (open.length === 0) own.rest();
      },
      (error) => port === own && end(error),
    );
    return own;
  }

  /** @type {import("./functions.js").Call} */
  const call = (method, request) =>
    new Promise((resolve, reject) => {
      port ??= begin();
      open.push((reply) => ("answer" in reply ? resolve(reply.answer) : reject(reply.error)));
      port.send([method, request]);
    });
  return {
    ...functions(call),
    stop: () => end(new DOMException("The solver was stopped.", "AbortError")),
  };
}
