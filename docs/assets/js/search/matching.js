// Finds a hit's terms in a text.

import { termOf, wordsIn } from "./words.js";

/** @param {string} text @param {Set<string>} terms */
export const matchesIn = (text, terms) => wordsIn(text).filter(([word]) => terms.has(termOf(word)));

/** The first of those that hold the most different terms.
 * @template T @param {T[]} options @param {(option: T) => string} textOf @param {Set<string>} terms */
export function best(options, textOf, terms) {
  const scores = options.map((option) => new Set(matchesIn(textOf(option), terms).map(([word]) => termOf(word))).size);
  return options[scores.indexOf(Math.max(...scores))];
}
