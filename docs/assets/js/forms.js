// Reading, filling and marking the forms that the build makes from signatures. Python decides what is valid.

import { find, findAll, nearest } from "./dom.js";

/** @typedef {Record<string, string>} Inputs */

/** @param {HTMLFormElement} form */
const controlsOf = (form) => /** @type {HTMLInputElement[]} */ (findAll(form, "[name]"));

/** @param {HTMLFormElement} form @returns {Inputs} */
export function readForm(form) {
  /** @type {Inputs} */
  const inputs = {};
  for (const control of controlsOf(form)) {
    if (control.type === "checkbox") inputs[control.name] = control.checked ? "yes" : "no";
    else if (control.type !== "radio" || control.checked) inputs[control.name] = control.value;
  }
  return inputs;
}

/** @param {HTMLFormElement} form @param {Inputs} inputs */
export function fillForm(form, inputs) {
  for (const control of controlsOf(form)) {
    if (!Object.hasOwn(inputs, control.name)) continue;
    const value = inputs[control.name];
    if (control.type === "checkbox") control.checked = value === "yes";
    else if (control.type === "radio") control.checked = value === control.value;
    else control.value = value;
  }
}

/** Open any fold that hides this element. @param {Element} element */
export function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
}

/** Show a reply's error and mark its field, or clear both.
 * @param {HTMLFormElement} form @param {{error?: string, field?: string}} reply */
export function showProblem(form, { error = "", field = "" }) {
  const problem = find(form, ".problem");
  if (problem.textContent !== error) problem.textContent = error;
  for (const control of controlsOf(form)) {
    control.ariaInvalid = control.name === field ? "true" : null;
    if (control.name === field) unfold(control);
  }
}

/** @param {HTMLElement} stepper @param {HTMLElement} button */
function step(stepper, button) {
  const input = find(stepper, "input");
  const [low, high] = [Number(stepper.dataset.low), Number(stepper.dataset.high)];
  const now = Number((input.value || input.placeholder).replace("−", "-")) || 0;
  input.value = String(Math.max(low, Math.min(high, now + Number(button.dataset.step))));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

addEventListener("click", (event) => {
  const [stepper, button] = [nearest(event, ".stepper"), nearest(event, "[data-step]")];
  if (stepper && button) step(stepper, button);
});

addEventListener("keydown", (event) => {
  const stepper = nearest(event, ".stepper");
  const button = stepper && findAll(stepper, "[data-step]")[["ArrowDown", "ArrowUp"].indexOf(event.key)];
  if (!stepper || !button) return;
  event.preventDefault();
  step(stepper, button);
});
