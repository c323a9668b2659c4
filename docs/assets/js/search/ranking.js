// Puts the index's entries in order for a query. macros/build/search.py makes the entries.

import MiniSearch from "minisearch";
import { isFiller, onceEach, plain, termOf, wordsIn } from "./words.js";

/** @typedef {{url: string, group: string, page: string, title: string, words: string, prose: string[], rest: string,
 *   weight: number, named: boolean}} Entry */
/** @typedef {{entry: Entry, terms: Set<string>}} Hit `terms` are those of the entry's words that matched. */

const BOOSTS = { words: 8, title: 5, page: 1.5, group: 1.5, prose: 1, rest: 0.4 };
const OWN_SYSTEM_BOOST = 2;
const LETTERS_PER_TYPO = 4;
const ENTRIES_AT_A_TIME = 50;

/** A word is indexed as it is spelt too, under this mark, because half a word is no part of its stem. */
const SPELT = "=";

/** @param {string} text */
function keyWords(text) {
  const words = wordsIn(text).map(([word]) => word);
  return words.every(isFiller) ? words : words.filter((word) => !isFiller(word));
}

export class Ranking {
  /** @type {Entry[]} */
  #entries = [];
  #index = new MiniSearch({
    fields: Object.keys(BOOSTS),
    tokenize: keyWords,
    processTerm: (word) => [termOf(word), SPELT + plain(word)],
  });

  /** A few at a time, since the reader is already typing. @param {Entry[]} entries */
  async read(entries) {
    this.#entries = entries;
    const documents = entries.map((entry, id) => ({ ...entry, id, prose: entry.prose.join(" ") }));
    await this.#index.addAllAsync(documents, { chunkSize: ENTRIES_AT_A_TIME });
  }

  /** @param {import("minisearch").Query} query @param {unknown} [system] @returns {Hit[]} */
  #search(query, system) {
    /** @param {Entry} entry */
    const weigh = ({ url, weight }) => weight * (url.startsWith(`${system}/`) ? OWN_SYSTEM_BOOST : 1);
    const found = this.#index.search(query, {
      boost: BOOSTS,
      boostDocument: (id) => weigh(this.#entries[id]),
      tokenize: (term) => [term],
      processTerm: (term) => term,
    });
    return found.map(({ id, terms }) => ({
      entry: this.#entries[id],
      terms: new Set(terms.map((term) => (term.startsWith(SPELT) ? termOf(term.slice(1)) : term))),
    }));
  }

  /** A word in any of its forms; failing that, words that start so; failing that, a slip of the thumb.
   * @type {(word: string) => import("minisearch").Query} */
  #reading = onceEach((word) => {
    const spelt = [SPELT + plain(word)];
    const whole = termOf(word);
    const begun = { queries: spelt, prefix: true };
    const mistyped = { queries: spelt, fuzzy: Math.min(2, Math.floor(word.length / LETTERS_PER_TYPO)) };
    return [whole, begun].find((query) => this.#search(query).length) ?? mistyped;
  });

  /** The entries with every word, or else those with some. Where systems share a word, the reader's own comes first.
   * @param {string} text @param {unknown} [system] */
  find(text, system) {
    const queries = keyWords(text).map(this.#reading);
    const hits = this.#search({ combineWith: "AND", queries }, system);
    const whole = hits.length > 0;
    const asked = keyWords(text).map(termOf);
    /** A page or a row that is asked for by its name comes first, whatever its weight. @param {Hit} hit */
    const isNamed = ({ entry }) =>
      entry.named
        ? keyWords(entry.title).every((word) => asked.includes(termOf(word)))
        : !entry.url.includes("#") && plain(entry.page) === plain(text.trim());
    if (!whole) return { hits: this.#search({ combineWith: "OR", queries }, system), whole };
    return { hits: [...hits.filter(isNamed), ...hits.filter((hit) => !isNamed(hit))], whole };
  }
}
