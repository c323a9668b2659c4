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

/** A list of bands to add to and take from. Whatever `follows` it keeps at least one.
 * @param {any} form @param {string} noun @param {{added: () => void, removed: (index: number) => void}} [follows] */
function bands(form, noun, follows) {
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
    const last = list.lastElementChild ? valuesIn(list.lastElementChild) : form.rows[0];
    find(list.appendChild(row(["", "", ...last.slice(2, 2 + form.parts.length)])), "input").focus();
    follows?.added();
    edited();
  });
  list.append(...form.rows.map(row));
  return { list, add, read: () => [...list.children].map(valuesIn) };
}

/** @param {any} form @returns {Fields} */
function rows(form) {
  const { list, add, read } = bands(form, "row");
  const [title, dice] = [box("Title", form.title), box("Dice", form.dice)];
  const top = [form.title && labelled("Title", title), form.dice && labelled("Dice", dice)];
  const how = `${form.dice ? "Roll" : form.read_by}: from and to, with a blank for an open end. Rows go in any order.`;
  return {
    elements: [make("div", { className: "fields" }, ...top), make("p", { className: "edit-hint" }, how), list, add],
    read: () => ({
      value: {
        rows: read(),
        ...(form.dice && { dice: dice.value }),
        ...(form.title && { title: title.value }),
      },
    }),
  };
}

/** @param {any} form @param {unknown[]} values @param {string} heading */
const cell = (form, values, heading) =>
  make("fieldset", { className: "edit-entry" }, make("legend", {}, heading), ...entry(form, values));

/** @param {any} form @returns {Fields} */
function grid(form) {
  if (form.axes) return bandedGrid(form);
  /** @type {HTMLElement[][]} */
  const lines = form.cells.map((/** @type {unknown[][]} */ line) =>
    line.map((values, column) => cell(form, values, form.columns[column])),
  );
  const className = form.words ? "" : "edit-figures";
  return {
    elements: lines.map((cells, row) => fold(form.rows[row], make("div", { className }, ...cells))),
    read: () => ({ value: lines.map((cells) => cells.map(valuesIn)) }),
  };
}

/** A band's heading or result, and its ends, as they are typed. @param {Element} band */
function bandName(band) {
  const [low, high] = valuesIn(band);
  const name = valuesIn(band).at(-1) || band.querySelector("select")?.selectedOptions[0].text;
  const ends = low && high ? `${low} to ${high}` : low ? `${low} or more` : high ? `${high} or less` : "any";
  return name ? `${name} (${ends})` : ends;
}

/** A grid whose rows and columns are bands, which come and go with their cells. @param {any} form @returns {Fields} */
function bandedGrid(form) {
  const lines = make("div", {});
  /** @param {unknown[][]} cells */
  const line = (cells) => fold("", make("div", {}, ...cells.map((values) => cell(form, values, ""))));
  /** @param {Element} each */
  const cellsIn = (each) => findAll(each, "fieldset");
  /** @param {Element} each */
  const valuesOf = (each) => cellsIn(each).map(valuesIn);
  // A new line starts as a copy of the last, and the last of all is kept to copy.
  const down = bands(form.axes[0], "row", {
    added: () => lines.append(line(valuesOf(lines.children[lines.children.length - 1]))),
    removed: (index) => lines.children[index].remove(),
  });
  const across = bands(form.axes[1], "column", {
    added: () => {
      for (const each of lines.children) find(each, "div").append(cell(form, valuesOf(each).at(-1) ?? [], ""));
    },
    removed: (index) => {
      for (const each of lines.children) cellsIn(each)[index].remove();
    },
  });
  const name = () => {
    const [rows, columns] = [down, across].map(({ list }) => [...list.children].map(bandName));
    for (const [row, each] of [...lines.children].entries()) {
      find(each, "summary").textContent = `Cells: ${rows[row]}`;
      for (const [column, legend] of findAll(each, "legend").entries()) legend.textContent = columns[column];
    }
  };
  lines.append(...form.cells.map(line));
  name();
  const sides = [down, across].map(({ list, add }, side) => {
    list.addEventListener("input", name);
    const how = `${form.axes[side].read_by}: from and to, with a blank for an open end, and any heading of your own.`;
    return fold(side ? "Columns" : "Rows", make("p", { className: "edit-hint" }, how), list, add);
  });
  return {
    elements: [...sides, lines],
    read: () => ({ value: { rows: down.read(), columns: across.read(), cells: [...lines.children].map(valuesOf) } }),
  };
}

/** @param {any} form @returns {Fields} */
function words({ labels, things }) {
  /** @type {[string, HTMLElement][]} */
  const listed = things.map((/** @type {any} */ { key, name, published, own }) => {
    const boxes = [...labels.entries()].map(([index, label]) => box(`${name}: ${label}`, own[index], published[index]));
    return [key, make("fieldset", { className: "edit-entry" }, make("legend", {}, name), ...boxes)];
  });
  const hint = make("p", { className: "edit-hint" }, "A blank keeps the published words.");
  return {
    elements: [hint, ...listed.map(([, item]) => item)],
    read: () => ({ value: Object.fromEntries(listed.map(([key, item]) => [key, valuesIn(item)])) }),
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
export const FIELDS = { table: rows, own: rows, grid, words, triggers, settings };
