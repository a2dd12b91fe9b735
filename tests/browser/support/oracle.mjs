// A second, plain account of the rules, to check the page's numbers against.

/** @typedef {{ guess: string, hits: number, blows: number }} Clue */

/**
 * @param {string} secret
 * @param {string} guess
 */
export function score(secret, guess, scoring = "standard") {
  const missed = [...guess].filter((symbol, i) => symbol !== secret[i]);
  const unmatched = [...secret].filter((symbol, i) => symbol !== guess[i]);
  const blows = missed.filter((symbol) => {
    if (scoring === "presence") return secret.includes(symbol);
    const index = unmatched.indexOf(symbol);
    return index >= 0 && unmatched.splice(index, 1);
  });
  return { hits: guess.length - missed.length, blows: blows.length };
}

/**
 * The secrets of the default game that fit the clues, in order.
 * @param {Clue[]} clues
 */
export function candidates(clues) {
  return Array.from({ length: 1000 }, (_, number) => String(number).padStart(3, "0")).filter(
    (code) =>
      new Set(code).size === 3 &&
      clues.every(({ guess, hits, blows }) => {
        const feedback = score(code, guess);
        return feedback.hits === hits && feedback.blows === blows;
      }),
  );
}

/**
 * The sizes of the groups into which a guess splits some codes.
 * @param {string[]} codes
 * @param {string} guess
 */
export function groups(codes, guess) {
  const sizes = new Map();
  for (const code of codes) {
    const key = JSON.stringify(score(code, guess));
    sizes.set(key, (sizes.get(key) ?? 0) + 1);
  }
  return [...sizes.values()];
}

/**
 * Different guesses for the largest board.
 * @param {number} count
 */
export function longGuesses(count) {
  const letter = (/** @type {number} */ index) => String.fromCharCode(65 + (index % 26));
  return Array.from({ length: count }, (_, row) =>
    Array.from({ length: 20 }, (_, i) => letter(row + i * Math.ceil((row + 1) / 26))).join(""),
  );
}

/**
 * `H-B-`: of a symbol's copies that are no hits, the leftmost get the blows.
 * @param {string} secret
 * @param {string} guess
 */
export function marks(secret, guess) {
  const spare = [...secret].filter((symbol, position) => symbol !== guess[position]);
  /** @type {(symbol: string, position: number) => string} */
  const mark = (symbol, position) => {
    if (symbol === secret[position]) return "H";
    if (!spare.includes(symbol)) return "-";
    spare.splice(spare.indexOf(symbol), 1);
    return "B";
  };
  return [...guess].map(mark).join("");
}
