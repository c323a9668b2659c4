// The fields for each kind of thing that an edition changes. They pass on what is typed, and Python judges it.

import { find, findAll, make } from "../dom.js";
import { box, button, control, fold, grouped, labelled, tick } from "./controls.js";

/** `read` gives the change that an edit to one of its controls makes, and `update` takes Python's form after it.
 * @typedef {{elements: (HTMLElement | false)[], read: (edited: any) => {kind?: string, key?: string, value: unknown},
 *   update?: (form: any) => void}} Fields */

/** @param {ParentNode} parent */
const valuesIn = (parent) => findAll(parent, "input, select").map((each) => /** @type {any} */ (each).value);

/** The controls for a row's or a cell's parts, and for its own words. @param {any} form @param {unknown[]} values */
function entry({ parts, words }, values) {
  /** @type {HTMLElement[]} */
  const controls = parts.map((/** @type {import("./controls.js").Part} */ part, /** @type {number} */ index) =>
    parts.length > 1 ? labelled(part.label, control(part, values[index])) : control(part, values[index]),
  );
  const own = parts.length ? box("Your own words", values[parts.length], "Own words") : box("Words", values[0]);
  own.classList.toggle("edit-words", parts.length > 0);
  return words ? [...controls, own] : controls;
}

/** @param {any} form @returns {Fields} */
function rows(form) {
  const list = make("ol", { className: "edit-rows" });
  const edited = () => list.dispatchEvent(new Event("input", { bubbles: true }));
  /** @param {unknown[]} values @returns {HTMLElement} */
  const row = ([low, high, ...values]) => {
    const remove = button("×", () => {
      item.remove();
      edited();
    });
    remove.ariaLabel = "Remove this row";
    const ends = [box("From", low, "≤"), box("To", high, "+")];
    const parts = make("div", { className: "edit-entry" }, ...entry(form, values));
    const item = make("li", {}, ...ends, parts, remove);
    return item;
  };
  const add = button("Add a row", () => {
    const last = list.lastElementChild ? valuesIn(list.lastElementChild) : form.rows[0];
    find(list.appendChild(row(["", "", ...last.slice(2, 2 + form.parts.length)])), "input").focus();
    edited();
  });
  list.append(...form.rows.map(row));
  const [title, dice] = [box("Title", form.title), box("Dice", form.dice)];
  const top = [form.title && labelled("Title", title), form.dice && labelled("Dice", dice)];
  const how = `${form.dice ? "Roll" : form.read_by}: from and to, with a blank for an open end. Rows go in any order.`;
  return {
    elements: [make("div", { className: "fields" }, ...top), make("p", { className: "edit-hint" }, how), list, add],
    read: () => ({
      value: {
        rows: [...list.children].map(valuesIn),
        ...(form.dice && { dice: dice.value }),
        ...(form.title && { title: title.value }),
      },
    }),
  };
}

/** @param {any} form @returns {Fields} */
function grid(form) {
  /** @type {HTMLElement[][]} */
  const lines = form.cells.map((/** @type {unknown[][]} */ line) =>
    line.map((values, column) =>
      make("fieldset", { className: "edit-entry" }, make("legend", {}, form.columns[column]), ...entry(form, values)),
    ),
  );
  const className = form.words ? "" : "edit-figures";
  return {
    elements: lines.map((cells, row) => fold(form.rows[row], make("div", { className }, ...cells))),
    read: () => ({ value: lines.map((cells) => cells.map(valuesIn)) }),
  };
}

/** @param {any} form @param {string} system @param {Record<string, string>} titles @returns {Fields} */
function triggers(form, system, titles) {
  /** @type {{trigger: any, item: HTMLElement}[]} */
  const listed = form.triggers.map((/** @type {any} */ trigger) => {
    const { label, ticked, fixed, unit, number } = trigger;
    const ticking = tick(label, { checked: ticked, disabled: fixed });
    return {
      trigger,
      item: make("div", { className: "edit-line" }, ticking, unit && box(`${unit}: ${label}`, number)),
    };
  });
  return {
    elements: grouped(listed, ({ trigger }) => trigger.lender).map(([lender, some]) => {
      const items = some.map(({ item }) => item);
      if (lender === system) return make("div", {}, ...items);
      return Object.assign(fold(`Borrow from ${titles[lender]}`, ...items), {
        open: some.some((each) => each.trigger.ticked),
      });
    }),
    read: () => ({
      value: Object.fromEntries(
        listed.map(({ trigger, item }) => [trigger.key, find(item, "input").checked && (valuesIn(item)[1] ?? true)]),
      ),
    }),
    update: (fresh) => {
      for (const [index, { item }] of listed.entries()) find(item, "span").textContent = fresh.triggers[index].label;
    },
  };
}

/** @param {any} form @returns {Fields} */
function settings(form) {
  /** @param {any} setting */
  const line = (setting) => {
    const words = make("span", {}, setting.label, make("small", {}, ` Published: ${setting.published}`));
    const field = Object.assign(control(setting, setting.value), { name: setting.key });
    return make("label", { className: "edit-line" }, words, field);
  };
  return {
    elements: grouped(form.settings, (/** @type {any} */ { group }) => group).map(([group, some]) =>
      group ? fold(group, ...some.map(line)) : make("div", {}, ...some.map(line)),
    ),
    read: ({ name, value }) => ({ kind: "setting", key: name, value }),
  };
}

/** @type {Record<string, (form: any, key: string, titles: Record<string, string>) => Fields>} */
export const FIELDS = { table: rows, own: rows, grid, triggers, settings };
