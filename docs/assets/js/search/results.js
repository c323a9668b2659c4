// Draws the hits for a query, and takes the reader to the very words that matched.

import { make } from "../dom.js";
import { SYSTEM_KEY } from "../home.js";
import { go, isPlain, mark, reveal, target } from "../navigation.js";
import { recall } from "../preferences.js";
import { Ranking } from "./ranking.js";
import { termOf, wordsIn } from "./words.js";

/** @typedef {import("./ranking.js").Hit} Hit */

const MOST_SHOWN = 12;
const EXCERPT_WORDS = 22;
const WORDS_BEFORE = 6;
const HEADINGS = ":is(h1, h2, h3, h4)[id]";

/** @type {{entries: import("./ranking.js").Entry[], unread: string, blocks: string}} */
const { entries, unread, blocks } = await (await fetch(`${METTLE.root}search/index.json`)).json();
const ranking = new Ranking(entries);

/** @param {string} text @param {Set<string>} terms */
const matchesIn = (text, terms) => wordsIn(text).filter(([word]) => terms.has(termOf(word)));

/** How many different terms a text holds. @param {string} text @param {Set<string>} terms */
const coverage = (text, terms) => new Set(matchesIn(text, terms).map(([word]) => termOf(word))).size;

/** The first of those that hold the most terms.
 * @template T @param {T[]} options @param {(option: T) => string} textOf @param {Set<string>} terms */
function best(options, textOf, terms) {
  const scores = options.map((option) => coverage(textOf(option), terms));
  return options[scores.indexOf(Math.max(...scores))];
}

/** @param {string} text @param {Set<string>} terms */
function highlighted(text, terms) {
  let from = 0;
  const parts = matchesIn(text, terms).flatMap(({ 0: word, index }) => {
    const before = text.slice(from, index);
    from = index + word.length;
    return [before, make("mark", {}, word)];
  });
  return [...parts, text.slice(from)];
}

/** @param {Hit} hit */
function excerpt({ entry, terms }) {
  const words = (best(entry.prose, String, terms) ?? "").split(" ");
  const first = words.findIndex((word) => coverage(word, terms));
  const start = first < EXCERPT_WORDS - WORDS_BEFORE ? 0 : first - WORDS_BEFORE;
  const end = start + EXCERPT_WORDS;
  const text = (start ? "…" : "") + words.slice(start, end).join(" ");
  return end < words.length ? text.replace(/[,;:]?(?<!\.)$/, "…") : text;
}

/** A heading, then the blocks and the elements with words of their own that come under it. @param {HTMLElement} heading */
function partsUnder(heading) {
  const wanted = `article :is(${HEADINGS}, ${blocks}, tr, [data-search-words])`;
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(wanted)]);
  const after = all.slice(all.indexOf(heading) + 1);
  const end = after.findIndex((part) => part.matches(HEADINGS));
  return [heading, ...after.slice(0, end < 0 ? undefined : end).filter((part) => !part.closest(unread))];
}

/** @param {HTMLElement} part */
function textOf(part) {
  const cells = part instanceof HTMLTableRowElement ? [...part.cells] : [part];
  return [part.dataset.searchWords, ...cells.map((cell) => cell.textContent)].join(" ");
}

/** @param {URL} url @param {Hit} hit */
async function visit(url, { entry, terms }) {
  if (!(await go(url))) return;
  const heading = target() ?? document.querySelector("h1");
  if (!heading?.matches(HEADINGS)) return;
  // Words that name the page or the section are answered by its heading, wherever else they appear.
  const named = wordsIn(`${entry.group} ${entry.page} ${entry.title}`).map(([word]) => termOf(word));
  const others = new Set([...terms].filter((term) => !named.includes(term)));
  const part = best(partsUnder(heading), textOf, others);
  reveal(part);
  part.scrollIntoView({ block: "nearest" });
  mark(part);
}

/** @param {Hit} hit */
function item(hit) {
  const { entry, terms } = hit;
  const url = new URL(entry.url, METTLE.root);
  const place = [entry.page.includes(entry.group) ? "" : entry.group, entry.page === entry.title ? "" : entry.page];
  const link = make(
    "a",
    { href: url.href },
    make("b", {}, ...highlighted(entry.title, terms)),
    make("small", {}, place.filter(Boolean).join(" › ")),
    make("span", {}, ...highlighted(excerpt(hit), terms)),
  );
  link.onclick = (event) => {
    if (!isPlain(event)) return;
    event.preventDefault();
    visit(url, hit);
  };
  return make("li", {}, link);
}

/** @param {string} query */
export function resultsFor(query) {
  if (!query.trim()) return { items: [], summary: "" };
  const { hits, whole } = ranking.find(query, recall(SYSTEM_KEY));
  const items = hits.slice(0, MOST_SHOWN).map(item);
  if (!hits.length) return { items, summary: `Nothing found for “${query.trim()}”.` };
  const count = hits.length > items.length ? `The best ${items.length} of ${hits.length}` : `${hits.length} found`;
  return { items, summary: whole ? `${count}.` : "Nothing has all of those words. These have some." };
}
