// Links that open a roller filled in, and copying to the clipboard.

import { find, findAll, make } from "./dom.js";
import { ask } from "./engine.js";
import { fillForm, readForm, unfold } from "./forms.js";

/** @typedef {import("./roller.js").Roller} Roller */

/** Every input is in the link, so that it means the same whatever the defaults become.
 * @param {Roller} roller */
export function linkTo(roller) {
  const { dice: _, ...inputs } = readForm(roller.form);
  const url = new URL(location.href);
  url.search = new URLSearchParams({ rule: roller.rule, ...inputs }).toString();
  url.hash = roller.parentElement?.id ?? "";
  return url.href;
}

/** The inputs that this page's address holds for the roller, if it holds any. A link to no roller here is the first
 * roller's to report. @param {Roller} roller @returns {Promise<Record<string, string> | null>} */
export async function followLink(roller) {
  const params = new URLSearchParams(location.search);
  const rollers = findAll(document, "mettle-roller");
  const named = rollers.find((each) => each.getAttribute("rule") === params.get("rule")?.trim().toLowerCase());
  if (!params.has("rule") || roller !== (named ?? rollers[0])) return null;

  const { form } = roller;
  const defaults = readForm(form);
  unfold(roller);
  roller.dispatchEvent(new Event("mettle-linked", { bubbles: true }));
  roller.scrollIntoView({ block: "start" });
  if (named) fillForm(form, { ...Object.fromEntries(params), dice: "" });
  const shown = readForm(form);
  const reply = await ask({ op: "link", query: location.search });

  const problem = reply.error ?? (named ? "" : "its roller is not on this page");
  if (problem) {
    const words = `This link could not be read, so the defaults are shown: ${problem}.`;
    find(form, ".roller-title").after(make("p", { className: "notice", role: "alert" }, words));
  }
  /** @type {Record<string, string>} */
  const inputs = problem ? defaults : reply.inputs;
  for (const [name, value] of Object.entries(inputs)) {
    if (value !== defaults[name]) unfold(find(form, `[name="${name}"]`));
  }
  // Whatever the reader changed while the engine loaded stays changed.
  const now = readForm(form);
  return Object.fromEntries(Object.entries(inputs).filter(([name]) => now[name] === shown[name]));
}

/** @param {HTMLElement} button @param {string} text */
export async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Copy this:", text);
    return;
  }
  button.dataset.label ??= button.textContent ?? "";
  button.ariaLive = "polite";
  button.textContent = "Copied";
  setTimeout(() => button.replaceChildren(button.dataset.label ?? ""), 1500);
}
