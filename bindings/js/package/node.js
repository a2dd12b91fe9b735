// The entry for Node.js, which cannot fetch a file. It is also its own worker.
import { readFileSync } from "node:fs";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { call, initSync } from "./engine.js";
import { remote } from "./remote.js";

export * from "./index.js";

const ROLE = "code-breaker's worker";

initSync({ module: readFileSync(new URL("./engine_bg.wasm", import.meta.url)) });

if (workerData === ROLE) {
  parentPort?.on("message", ([method, request]) =>
    parentPort?.postMessage({ answer: call(method, request) }),
  );
}

export function inWorker() {
  return remote((onReply, onError) => {
    // The parent's flags may not suit a file, as --input-type does not.
    const worker = new Worker(new URL(import.meta.url), { workerData: ROLE, execArgv: [] });
    worker.on("message", onReply).on("error", onError);
    return {
      send(request) {
        worker.ref();
        worker.postMessage(request);
      },
      // An idle worker must not keep the program alive.
      rest: () => worker.unref(),
      end: () => worker.terminate(),
    };
  });
}
