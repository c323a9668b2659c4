// The fields for a table's rows, or for the rows or columns of a grid.

import { find, findAll, make } from "../dom.js";
import { box, button, control, labelled } from "./controls.js";

/** @param {ParentNode} parent */
export const valuesIn = (parent) => findAll(parent, "input, select").map((each) => /** @type {any} */ (each).value);

/** The controls for a row's or a cell's parts, and for its own words. @param {any} form @param {unknown[]} values */
export function entry({ parts, words }, values) {
  /** @type {HTMLElement[]} */
  const controls = parts.map((/** @type {import("./controls.js").Part} */ part, /** @type {number} */ index) =>
    parts.length > 1 ? labelled(part.label, control(part, values[index])) : control(part, values[index]),
  );
  const own = parts.length
    ? box("Your own words", values[parts.length], "Own words")
    : box("Words", values[0], "Own words");
  own.classList.toggle("edit-words", parts.length > 0);
  return words ? [...controls, own] : controls;
}

/** A list of bands to add to and take from. Whatever `follows` it keeps at least one.
 * @param {any} form @param {string} noun @param {{added: () => void, removed: (index: number) => void}} [follows] */
export function bands(form, noun, follows) {
  const list = make("ol", { className: "edit-rows" });
  const edited = () => list.dispatchEvent(new Event("input", { bubbles: true }));
  /** @param {unknown[]} values @returns {HTMLElement} */
  const row = ([low, high, ...values]) => {
    const remove = button("×", () => {
      if (follows && list.children.length === 1) return;
      follows?.removed([...list.children].indexOf(item));
      item.remove();
      edited();
    });
    remove.ariaLabel = `Remove this ${noun}`;
    const ends = [box("From", low, "≤"), box("To", high, "+")];
    const parts = make("div", { className: "edit-entry" }, ...entry(form, values));
    const item = make("li", {}, ...ends, parts, remove);
    return item;
  };
  const add = button(`Add a ${noun}`, () => {
    const last = list.lastElementChild ? valuesIn(list.lastElementChild) : [];
    find(list.appendChild(row(["", "", ...last.slice(2, 2 + form.parts.length)])), "input").focus();
    follows?.added();
    edited();
  });
  list.append(...form.rows.map(row));
  return { list, add, read: () => [...list.children].map(valuesIn) };
}
