// Runs a benchmark, built as WebAssembly, and posts each line of its results.

Object.assign(globalThis, { benchFilters: new URLSearchParams(location.search).getAll("only") });
const built = new URL("solver.js", import.meta.url).href;
const { default: run } = await import(built);
await run();
postMessage(null);
