// Tables that are half typed, and so not yet in the edition. They last through links, Back and reload.

import { recallInTab, rememberInTab } from "../stores.js";

/** @typedef {{kind: string, key: string}} About */

const DRAFTS = `${METTLE.editionKey}-drafts`;
const KINDS = ["table", "own", "grid"];

/** @param {About} about */
export const draftOf = ({ kind, key }) => recallInTab(DRAFTS)?.[`${kind} ${key}`];

/** @param {About} about @param {unknown} value */
export function keepDraft({ kind, key }, value) {
  if (KINDS.includes(kind)) rememberInTab(DRAFTS, { ...recallInTab(DRAFTS), [`${kind} ${key}`]: value });
}

/** They belong to the edition that was in hand. */
export const dropDrafts = () => rememberInTab(DRAFTS, {});

/** Python's form, with what was typed in place of its values. @param {any} form @param {any} draft */
export function withDraft(form, draft) {
  if (!draft || !form.cells) return { ...form, ...draft };
  /** @param {"rows" | "columns"} side */
  const bands = (side) => (draft[side] ? { ...form[side], rows: draft[side] } : form[side]);
  return { ...form, rows: bands("rows"), columns: bands("columns"), cells: draft.cells ?? draft };
}
