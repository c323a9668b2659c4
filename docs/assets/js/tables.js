// The places in a table that a roll hits, and the odds that go before it.

import { find, findAll, nearest } from "./dom.js";

/** @typedef {{table: string, row: number, column: number | null}} Cell */
/** @typedef {{text: string, share: number}} Chance */
/** @typedef {{odds?: Record<string, Chance & {label: string}>, cells?: (Cell & Chance)[], aimed?: Cell[],
 *   inputs?: string}} Odds */

/** @param {HTMLElement} roller @returns {HTMLElement | null} */
export const tableOf = (roller) => roller.querySelector(".rule-table");

/** @param {HTMLElement} table @param {Cell} cell @returns {Element | undefined} */
function place(table, { row, column }) {
  const line = find(table, "tbody").children[row];
  return column === null ? line : line?.children[column + 1];
}

/** Light what was hit, in the roller's own table and in those that belong to no roller.
 * @param {HTMLElement} roller @param {Cell[]} cells */
export function light(roller, cells) {
  for (const table of findAll(document, ".rule-table")) {
    if ((table.closest("mettle-roller") ?? roller) !== roller) continue;
    for (const lit of findAll(table, "[aria-current]")) lit.ariaCurrent = null;
    for (const cell of cells) {
      if (cell.table === table.dataset.table) place(table, cell)?.setAttribute("aria-current", "true");
    }
  }
}

/** @param {HTMLElement} element @param {Chance} chance */
function showChance(element, { text, share }) {
  element.textContent = text;
  element.style.setProperty("--share", String(share));
}

/** With no odds, as when an input is wrong, the last ones are taken away. @param {HTMLElement} roller @param {Odds} reply */
export function showOdds(roller, { odds = {}, cells, aimed = [], inputs }) {
  for (const row of findAll(roller, "[data-odds]")) {
    const { text, share } = odds[row.dataset.odds ?? ""] ?? { text: "", share: 0 };
    row.hidden = !text;
    find(row, "b").textContent = text;
    find(row, ".bar").style.setProperty("--share", share);
  }
  const table = tableOf(roller);
  if (!table) return;
  if (cells) table.toggleAttribute("data-chances", cells.length > 0);
  for (const chance of findAll(table, "tbody .chance")) showChance(chance, { text: cells ? "–" : "?", share: 0 });
  for (const cell of cells ?? []) showChance(find(place(table, cell) ?? table, ".chance"), cell);
  for (const last of findAll(table, "[data-aimed]")) delete last.dataset.aimed;
  for (const cell of aimed) place(table, cell)?.setAttribute("data-aimed", "");
  for (const basis of findAll(roller, ".roller-basis span")) basis.textContent = inputs || "no modifiers";
}

addEventListener("click", (event) => nearest(event, ".rule-table--grid td:has(.lines)")?.toggleAttribute("data-open"));
