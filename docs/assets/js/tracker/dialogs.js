// An event's form, in a dialog. It stays open, with what was typed, until the event is accepted.

import { find, findAll, make } from "../dom.js";
import { fillForm, readForm, showProblem } from "../forms.js";
import { SYSTEM_KEY } from "../home.js";
import { recall, remember } from "../preferences.js";
import { send } from "./session.js";

/** @typedef {import("../forms.js").Inputs} Inputs */

/** @param {string[]} names */
function suggest(names) {
  find(document, "#tracker-names").replaceChildren(...names.map((value) => make("option", { value })));
}

/** Show what Python makes of the creature or stat block. @param {HTMLFormElement} form */
async function understand(form) {
  const { answer } = await send({ query: "creature", inputs: readForm(form) });
  if (!answer || !form.isConnected) return;
  suggest(answer.names);
  for (const field of findAll(form, "input[type=text]")) {
    field.setAttribute("placeholder", answer.blanks[field.getAttribute("name") ?? ""] ?? "");
  }
  /** @param {{label: string, inputs: Inputs}} choice */
  const offer = ({ label, inputs }) => make("button", { type: "button", onclick: () => fillForm(form, inputs) }, label);
  const [understood, pasted] = [find(form, ".understood"), find(form, "[name=stat_block]")];
  const source = (pasted.value.trim() ? pasted : find(form, "[name=creature]")).closest(".field");
  if (source.nextElementSibling !== understood) source.after(understood);
  understood.replaceChildren(
    ...answer.lines.map((/** @type {string} */ line) => make("p", {}, line)),
    ...answer.choices.map(offer),
  );
  if (document.activeElement === pasted) understood.scrollIntoView({ block: "nearest" });
}

/** The form's inputs, with a chosen file's text in place of the pasted text. @param {HTMLFormElement} form */
async function inputsOf(form) {
  const inputs = readForm(form);
  /** @type {HTMLInputElement | null} */
  const picker = form.querySelector("[type=file]");
  const file = picker?.files?.[0];
  if (!picker || !file) return inputs;
  // Enough to be over the limit if the file is, without reading all of a huge one.
  const longest = Number(picker.dataset.longest);
  const text = await file.slice(0, longest * 4 + 4).text();
  return { ...inputs, [picker.dataset.fills ?? ""]: text.slice(0, longest * 2 + 2) };
}

/**
 * @param {HTMLElement} host @param {string} event @param {Inputs} inputs
 * @param {(inputs: Inputs) => Promise<{error?: string, field?: string}>} submit
 */
export function openForm(host, event, inputs, submit) {
  /** @type {HTMLDialogElement} */
  const dialog = find(find(host, `template[data-form="${event}"]`).content, "dialog").cloneNode(true);
  /** @type {HTMLFormElement} */
  const form = find(dialog, "form");
  const usual = recall(SYSTEM_KEY);
  const known = findAll(form, "[name=system]").some((chip) => chip.getAttribute("value") === usual);
  fillForm(form, known ? { system: String(usual), ...inputs } : inputs);
  dialog.onclose = () => dialog.remove();
  find(form, "[data-cancel]").onclick = () => dialog.close();
  form.onsubmit = async (submitted) => {
    submitted.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const given = await inputsOf(form);
    const reply = await submit(given);
    form.ariaBusy = null;
    showProblem(form, reply);
    if (reply.error) return find(form, ".problem").scrollIntoView({ block: "nearest" });
    if (given.system) remember(SYSTEM_KEY, given.system);
    dialog.close();
  };
  host.append(dialog);
  dialog.showModal();
  // A form that only offers to take dice, or a pick, should not bring up a phone's keyboard.
  const first = form.querySelector("form > .fields input[type=text]:not([name=dice])");
  if (first instanceof HTMLInputElement) first.select();
  (first instanceof HTMLElement ? first : find(form, "[type=submit]")).focus();

  const named = form.querySelector("input[type=text]:is([name=creature], [name=cleric], [name=leader], [name=who])");
  named?.setAttribute("list", "tracker-names");
  if (named?.matches("[name=creature]")) {
    form.oninput = () => understand(form);
    understand(form);
  } else if (named) {
    send({ query: "names" }).then(({ answer }) => suggest(answer?.names ?? []));
  }
}
