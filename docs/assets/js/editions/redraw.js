// Draws a part of a page again, from what rules/editions/following.py gives, as the build's templates would have.

import { badgeOf } from "../badge.js";
import { drawChart } from "../chart.js";
import { find, findAll, make } from "../dom.js";
import { showOdds } from "../tables.js";

/** @param {string} className @param {...import("../dom.js").Child} children */
const span = (className, ...children) => make("span", className ? { className } : {}, ...children);

/** @param {string[]} lines */
const spans = (lines) => lines.flatMap((line) => [span("", line), " "]);

/** @param {HTMLElement} table @param {any} data */
function drawTable(table, data) {
  const { header, rows, details, grid, stacks, heading } = data;
  const withColumn = heading && !grid;

  /** @param {"td" | "span"} tag @param {string} place */
  const chance = (tag, place) => {
    const [text, share] = data.chances[place] ?? ["–", 0];
    const element = make(tag, { className: "chance" }, text);
    element.style.setProperty("--share", share.toFixed(4));
    return element;
  };
  /** @param {string} text @param {number} row @param {number} column */
  const cell = (text, row, column) => {
    const [[first, ...rest], mark] = [text.split("\n"), data.marked[`${row} ${column}`]];
    const element = make(
      column ? "td" : "th",
      column ? {} : { scope: "row" },
      rest.length ? make("b", {}, first) : first,
      mark && make("sup", { className: "ruled" }, mark),
      ...(rest.length ? [" ", span("lines", ...spans(rest))] : []),
      ...(details[row] && column === header.length - 1 ? [" ", span("detail", details[row])] : []),
      ...(heading && grid && column ? [" ", chance("span", `${row} ${column - 1}`)] : []),
    );
    if (stacks && (column || /^\d/.test(text))) element.dataset.label = header[column];
    if (grid && column && rest.length) element.tabIndex = 0;
    element.toggleAttribute("data-aimed", data.aimed.includes(`${row} ${column - 1}`));
    return element;
  };
  /** @param {string[]} cells @param {number} row */
  const line = (cells, row) => {
    const drawn = cells.map((text, column) => cell(text, row, column));
    const element = make("tr", {}, ...drawn, withColumn && chance("td", `${row} None`));
    element.toggleAttribute("data-aimed", data.aimed.includes(`${row} None`));
    return element;
  };
  /** @param {string} className @param {...import("../dom.js").Child} words */
  const foot = (className, ...words) =>
    make("tr", className ? { className } : {}, make("td", { colSpan: header.length }, ...words));

  const names = header.map((/** @type {string} */ name) => make("th", { scope: "col" }, name));
  const feet = data.marks.map((/** @type {[string, import("../badge.js").Origin, string]} */ [mark, origin, words]) =>
    foot("", span("ruled", mark), " ", badgeOf(origin), ` ${words}`),
  );
  if (grid && rows.flat().join().includes("\n")) feet.unshift(foot("tap-hint", "Tap a cell for the rest of it."));
  table.dataset.table = data.key;
  table.classList.toggle("rule-table--stacks", stacks);
  table.classList.toggle("rule-table--detailed", details.length > 0 && header.length === 2);
  table.toggleAttribute("data-chances", Object.keys(data.chances).length > 0);
  table.replaceChildren(
    make("caption", {}, `${data.title} `, badgeOf(data.origin), " ", data.cite && make("cite", {}, data.cite)),
    make(
      "thead",
      {},
      make("tr", {}, ...names, withColumn && make("th", { scope: "col", className: "chance" }, heading)),
    ),
    make("tbody", {}, ...rows.map(line)),
    feet.length ? make("tfoot", {}, ...feet) : "",
  );
}

/** @param {HTMLFormElement} form @param {any} field */
function drawField(form, { name, label, hint, value, limits, blank, options }) {
  const control = find(form, `:is(input, select)[name="${name}"]`);
  const box = control.closest(".field");
  if (control.type === "checkbox") box.replaceChildren(control, ` ${label}`);
  else find(box, "legend, label").textContent = label;
  // As attributes, so that they last through a copy of a template.
  if (control.type === "checkbox") control.defaultChecked = value === "yes";
  else if (control.type === "text") control.defaultValue = value;
  for (const small of findAll(box, "small")) small.replaceWith(hint && make("small", { id: small.id }, hint));
  if (limits) {
    Object.assign(find(box, ".stepper").dataset, limits);
    control.placeholder = blank || " ";
    for (const [index, button] of findAll(box, "[data-step]").entries()) {
      button.ariaLabel = `${index ? "Raise" : "Lower"} ${label}`;
    }
  }
  /** @type {[string, string][]} */
  const listed = options ?? [];
  if (control.type === "radio") {
    const chips = listed.map(([key, words]) => {
      const radio = make("input", { type: "radio", name, value: key, defaultChecked: key === value });
      return make("label", { className: "chip" }, radio, words);
    });
    box.replaceChildren(find(box, "legend"), ...chips);
  } else if (options) {
    const choices = listed.map(([key, words]) => make("option", { value: key, defaultSelected: key === value }, words));
    control.replaceChildren(...findAll(control, "option[value='']"), ...choices);
  }
}

/** @param {HTMLElement} part @param {any} data */
function drawRoller(part, data) {
  const [roller, form] = [find(part, "mettle-roller"), find(part, "form")];
  roller.setAttribute("rule", data.rule);
  roller.dataset.badge = data.origin.badge;
  form.ariaLabel = data.label;
  if (data.table) drawTable(find(roller, "table"), data.table);
  roller.querySelector(".roller-title")?.remove();
  if (data.title) form.before(make("p", { className: "roller-title" }, `${data.title} `, badgeOf(data.origin)));
  for (const field of data.fields) drawField(form, field);
  roller.querySelector(".odds")?.replaceChildren(
    ...data.outcomes.map((/** @type {[string, string]} */ [outcome, label]) => {
      const item = make("li", {}, span("", label), " ", span("bar"), make("b", {}));
      item.dataset.odds = outcome;
      return item;
    }),
  );
  showOdds(roller, data.outlook);
  for (const answer of findAll(roller, ".roller-answer")) answer.textContent = data.outlook.report.headline;
  for (const item of findAll(part, ".roller-rulings li")) {
    const link = find(item, "a");
    const [, origin, choice] = data.rulings.find((/** @type {string[]} */ [title]) => title === link.textContent) ?? [];
    item.hidden = !origin;
    if (origin) item.replaceChildren(link, " ", badgeOf(origin), ` ${choice}`);
  }
}

/** @param {HTMLElement} tracker @param {Record<string, any[]>} forms */
function drawForms(tracker, forms) {
  for (const [name, fields] of Object.entries(forms)) {
    const form = find(find(tracker, `template[data-form=${name}]`).content, "form");
    for (const field of fields) drawField(form, field);
  }
}

/** @param {HTMLElement} figure @param {any} chart */
function drawFigure(figure, chart) {
  const caption = make("figcaption", {}, `${chart.title} `, chart.origin && badgeOf(chart.origin));
  figure.replaceChildren(caption, ...drawChart(chart).children);
}

/** Fires "redrawn" with the columns, for the list to read them again.
 * @param {HTMLElement} body @param {Record<string, Record<string, [string, boolean, boolean]>>} creatures */
function drawCreatures(body, creatures) {
  const keys = findAll(body.parentElement ?? body, "thead th").map(({ dataset }) => dataset.key);
  for (const row of findAll(body, "tr")) {
    for (const [key, [text, ruled, own]] of Object.entries(creatures[row.dataset.searchTitle ?? ""])) {
      const cell = row.children[keys.indexOf(key)];
      cell.replaceChildren(text, ruled ? make("sup", {}, "†") : "");
      cell.classList.toggle("words--own", own);
    }
  }
  body.dispatchEvent(new CustomEvent("redrawn", { detail: Object.keys(Object.values(creatures)[0]) }));
}

/** @param {HTMLElement} part @param {any} data */
export function redraw(part, { words, note, table, roller, chart, forms, creatures, ruling }) {
  if (table) drawTable(part, table);
  else if (forms) drawForms(part, forms);
  else if (creatures) drawCreatures(part, creatures);
  else if (chart) drawFigure(part, chart);
  else if (roller) drawRoller(part, roller);
  else if (ruling)
    part.replaceChildren(badgeOf(ruling[0]), ` ${ruling[1]} `, ruling[2] && make("small", {}, ruling[2]));
  else if (!words) part.textContent = note;
  else {
    part.replaceChildren(...(words.lines.length === 1 ? words.lines : spans(words.lines)));
    part.classList.toggle("words--own", words.own);
  }
}
