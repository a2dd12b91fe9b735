// The package's functions, over any way to reach the engine.

/** @typedef {(method: string, request: string) => Promise<string>} Call */
/** @typedef {Pick<import("./types.js").CodeBreakerError, "kind" | "message" | "diagnosis">} Failure */

/** The fields that JSON holds as strings, since they can be too large for a number. */
const BIG = new Set(["count", "before", "after", "seed"]);

export class CodeBreakerError extends Error {
  name = "CodeBreakerError";

  /** @param {Failure} failure */
  constructor({ kind, message, diagnosis }) {
    super(message);
    this.kind = kind;
    this.diagnosis = diagnosis ?? undefined;
  }
}

/** @type {(key: string, value: unknown) => unknown} */
const write = (_, value) => (typeof value === "bigint" ? String(value) : value);
/** @type {(key: string, value: string) => unknown} */
const read = (key, value) => (BIG.has(key) ? BigInt(value) : value);

/** @param {import("./types.js").HintOptions | import("./types.js").PuzzleOptions} [options] */
function seeded(options) {
  return { ...options, seed: options?.seed ?? crypto.getRandomValues(new BigUint64Array(1))[0] };
}

/**
 * @param {Call} call
 * @returns {import("./types.js").Functions}
 */
export function functions(call) {
  /** @param {string} method @param {unknown} input @param {object} [options] */
  async function ask(method, input, options) {
    const result = JSON.parse(
      await call(method, JSON.stringify([input, options ?? {}], write)),
      read,
    );
    if (result.Err) throw new CodeBreakerError(result.Err);
    return result.Ok;
  }
  /** @param {{ Ok: import("./types.js").Review } | { Err: Failure }} result */
  const reviewOrError = (result) => ("Ok" in result ? result.Ok : new CodeBreakerError(result.Err));
  return {
    score: (secret, guess, options) => ask("score", [secret, guess], options),
    count: async (position = "", options = {}) => BigInt(await ask("count", position, options)),
    hint: (position = "", options = {}) =>
      ask("hint", position, options?.strategy === "random" ? seeded(options) : options),
    review: (position, options) => ask("review", position, options),
    reviewMany: async (games, options) =>
      (await ask("review_many", games, options)).map(reviewOrError),
    explain: (position, options) => ask("explain", position, options),
    puzzle: (options) => ask("puzzle", null, seeded(options)),
    solve: (position = "", options = {}) => ask("solve", position, options),
    verify: (tree, options) => ask("verify", tree, options),
  };
}
