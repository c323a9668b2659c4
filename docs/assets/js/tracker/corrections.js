// The preview of a pasted key. What the GM corrects in it goes with the form, for Python to apply.

import { find, make } from "../dom.js";

/** @typedef {import("../forms.js").Inputs} Inputs */
/** @typedef {{id: string, words: string, fields: Inputs}} Creature */
/** @typedef {{places: {title: string, creatures: Creature[]}[], problems: {line: number, words: string}[],
 *   labels: Inputs}} Key `labels` are those of a creature's fields. */

/** @param {HTMLFormElement} form @returns {Record<string, Inputs | null>} Null leaves a creature out. */
const correctionsOf = (form) => JSON.parse(find(form, "[name=corrections]").value || "{}");

/** @param {HTMLFormElement} form @param {string} id @param {Inputs | null} fields */
function correct(form, id, fields) {
  find(form, "[name=corrections]").value = JSON.stringify({ ...correctionsOf(form), [id]: fields });
}

/** @param {Inputs | null} corrected @param {Inputs} labels */
function inWords(corrected, labels) {
  if (!corrected) return "Left out";
  const { name, ...figures } = corrected;
  const given = Object.entries(figures).filter(([, value]) => value);
  return [`Corrected: ${name}`, ...given.map(([field, value]) => `${labels[field].toLowerCase()} ${value}`)].join(", ");
}

/** @param {Inputs} fields @param {Inputs} labels @param {Inputs | null | undefined} corrected
 * @param {(corrected: Inputs | null) => void} onChange */
function editor(fields, labels, corrected, onChange) {
  const values = { ...(corrected ?? fields) };
  const leftOut = make("input", { type: "checkbox", checked: corrected === null });
  const boxes = Object.keys(fields).map((name) => {
    const box = make("input", { type: "text", value: values[name] ?? "" });
    box.oninput = () => {
      values[name] = box.value;
    };
    return make("label", { className: "field" }, labels[name], box);
  });
  const oninput = () => onChange(leftOut.checked ? null : values);
  const leaving = make("label", { className: "field field--switch" }, leftOut, "Leave this one out");
  return make("div", { className: "fields", oninput }, ...boxes, leaving);
}

/** One that has been corrected stays open. @param {HTMLFormElement} form @param {Creature} creature
 * @param {Inputs} labels @param {Inputs | null | undefined} corrected */
function drawCreature(form, creature, labels, corrected) {
  /** @param {Inputs | null} fields */
  const change = (fields) => {
    correct(form, creature.id, fields);
    opener.textContent = inWords(fields, labels);
  };
  const open = () => opener.after(editor(creature.fields, labels, corrected, change));
  const words = corrected === undefined ? creature.words : inWords(corrected, labels);
  const opener = make("button", { type: "button" }, words);
  opener.addEventListener("click", open, { once: true });
  const entry = make("div", {}, opener);
  if (corrected !== undefined) opener.click();
  return entry;
}

/** @param {HTMLTextAreaElement} box @param {number} line */
function goToLine(box, line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).join("\n").length + Number(line > 1);
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.focus();
  box.scrollTop = (box.scrollHeight * start) / box.value.length - box.clientHeight / 2;
}

/** @param {HTMLFormElement} form @param {Key} key */
export function drawKey(form, { places, problems, labels }) {
  const corrections = correctionsOf(form);
  const doubts = problems.map(({ line, words }) =>
    make(
      "button",
      { type: "button", className: "doubt", onclick: () => goToLine(find(form, "textarea"), line) },
      words,
    ),
  );
  /** @param {Creature} creature */
  const draw = (creature) => drawCreature(form, creature, labels, corrections[creature.id]);
  const listed = places.map(({ title, creatures }) => make("li", {}, make("b", {}, title), ...creatures.map(draw)));
  find(form, ".understood").append(make("div", { className: "key" }, ...doubts, make("ul", {}, ...listed)));
}
