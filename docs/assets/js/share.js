// Links that open a roller filled in, and copying to the clipboard.

import { find, findAll, make } from "./dom.js";
import { editionInForce, isAsBuilt } from "./edition.js";
import { ask } from "./engine.js";
import { fillForm, readForm, unfold } from "./forms.js";

/** @typedef {import("./roller.js").Roller} Roller */

export const IN_A_LINK = "#edition=";

/** To My rules, which offers an edition and `then` goes on to another address in the site. @param {string} packed */
export const linkToEdition = (packed, then = "") =>
  `${METTLE.root}my-rules/${then && `?${new URLSearchParams({ then })}`}${IN_A_LINK}${packed}`;

/** Every input is in the link, so that it means the same whatever the defaults become. So is an edition that bears on it.
 * @param {Roller} roller */
export async function linkTo(roller) {
  const url = new URL(location.href);
  url.search = new URLSearchParams({ rule: roller.rule, ...roller.inputs }).toString();
  url.hash = roller.parentElement?.id ?? "";
  const edition = editionInForce();
  if (!edition || isAsBuilt() || !edition.sections.includes(roller.rule.split(".")[0])) return url.href;
  const { link } = await ask({ op: "edit", do: "share", edition: "", text: edition.text });
  return link ? linkToEdition(link, url.href.slice(METTLE.root.length)) : url.href;
}

const linkedRule = () => new URLSearchParams(location.search).get("rule")?.trim().toLowerCase();

/** Whether this page's address is a link to the roller. A link to no roller here is the first roller's to report.
 * @param {Roller} roller */
export function isLinked(roller) {
  const [rule, rollers] = [linkedRule(), findAll(document, "mettle-roller")];
  return rule !== undefined && roller === (rollers.find((each) => each.getAttribute("rule") === rule) ?? rollers[0]);
}

/** Fill a linked roller from the address, and bring it into view. @param {Roller} roller */
export async function followLink(roller) {
  const { form } = roller;
  const named = roller.rule === linkedRule();
  const defaults = readForm(form);
  unfold(roller);
  roller.dispatchEvent(new Event("mettle-linked", { bubbles: true }));
  roller.scrollIntoView({ block: "start" });
  if (named) fillForm(form, { ...Object.fromEntries(new URLSearchParams(location.search)), dice: "" });
  const shown = readForm(form);
  const reply = await ask({ op: "link", query: location.search });

  const problem = reply.error ?? (named ? "" : "its roller is not on this page");
  if (problem) {
    const words = `This link could not be read, so the defaults are shown: ${problem}.`;
    find(form, ".roller-inputs").prepend(make("p", { className: "notice", role: "alert" }, words));
  }
  // Whatever the reader changed while the engine loaded stays changed.
  const now = readForm(form);
  const untouched = Object.entries(problem ? defaults : reply.inputs).filter(([name]) => now[name] === shown[name]);
  fillForm(form, Object.fromEntries(untouched));
}

/** Once the reader has changed what a link set, take it out of the address, so that a reload does not set it again. */
export function forgetLink() {
  if (linkedRule() !== undefined) history.replaceState(history.state, "", location.pathname + location.hash);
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
