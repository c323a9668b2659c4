// Tables that are half typed, and so not yet in their edition. They last through links, Back and reload.

import { editionInForce } from "../edition.js";
import { recallInTab, rememberInTab } from "../stores.js";

/** @typedef {{kind: string, key: string}} About */

const DRAFTS = `${METTLE.editionKey}-drafts `;
const KINDS = ["table", "own", "grid"];

const inHand = () => editionInForce()?.name ?? "";

/** @param {About} about */
export const draftOf = ({ kind, key }) => recallInTab(DRAFTS + inHand())?.[`${kind} ${key}`];

/** @param {About} about @param {unknown} value */
export function keepDraft({ kind, key }, value) {
  const place = DRAFTS + inHand();
  if (KINDS.includes(kind)) rememberInTab(place, { ...recallInTab(place), [`${kind} ${key}`]: value });
}

/** They go with an edition that is begun or renamed. @param {string} from @param {string} to */
export function moveDrafts(from, to) {
  const drafts = recallInTab(DRAFTS + from);
  rememberInTab(DRAFTS + from, null);
  rememberInTab(DRAFTS + to, drafts);
}

/** Python's form, with what was typed in place of its values. @param {any} form @param {any} draft */
export function withDraft(form, draft) {
  if (!draft || !form.cells) return { ...form, ...draft };
  /** @param {"rows" | "columns"} side */
  const bands = (side) => (draft[side] ? { ...form[side], rows: draft[side] } : form[side]);
  return { ...form, rows: bands("rows"), columns: bands("columns"), cells: draft.cells ?? draft };
}
