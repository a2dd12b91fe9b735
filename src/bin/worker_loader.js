// Starts the worker. Trunk's own loader would swallow a failed download and leave the page waiting.

/**
 * @typedef {object} Scope
 * @property {(url: string) => void} importScripts
 */

// The query names the build, so that no cache can serve the files of an older one.
/** @type {Scope & typeof globalThis} */ (globalThis).importScripts(`worker.js${location.search}`);

// @ts-expect-error: worker.js has just defined it.
wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` }).catch(reportError);
