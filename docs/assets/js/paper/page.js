// Draws a page: its heading, its blocks and its credits.

import { make } from "../dom.js";
import { part, stack } from "./blocks.js";

/**
 * @typedef {{ name: string, dice: string, good: string, modifiers: string }} Throw
 * @typedef {object} Page
 * @property {string} title
 * @property {string} subtitle
 * @property {Throw[]} throws
 * @property {import("./blocks.js").Block[]} body
 * @property {string[]} legend
 * @property {[work: string, addresses: string[]][]} credits
 * @property {boolean} landscape
 */

/** @param {Throw} roll */
function glance({ name, dice, good, modifiers }) {
  return part("throw", part("dice", dice), make("p", {}, make("b", {}, `${name}: ${good}\n`), modifiers));
}

/** @param {Page} page */
function colophon({ legend, credits }) {
  const works = credits.map(([work, addresses]) => (addresses.length ? `${work}: ${addresses.join(" and ")}` : work));
  const sources = make("p", {}, make("b", {}, "Sources. "), works.join(" · "));
  return part("colophon", legend.length > 0 && make("p", {}, legend.join("\u2003")), sources);
}

/** @param {Page} page */
export function drawPage(page) {
  const sheet = part(
    "page",
    part("masthead", make("h1", {}, page.title), make("span", {}, "Mettle"), make("p", {}, page.subtitle)),
    page.throws.length > 0 && part("throws", ...page.throws.map(glance)),
    stack(page.body),
    page.credits.length > 0 && colophon(page),
  );
  sheet.classList.toggle("paper-landscape", page.landscape);
  return sheet;
}
