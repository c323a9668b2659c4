// Draws the cards that Python describes.

import { findAll, make } from "../dom.js";

/** @typedef {{label: string, event?: string, query?: string, inputs: Record<string, string>, form?: boolean,
 *   primary?: boolean, dice?: boolean, disabled?: boolean, repeats?: boolean, gathers?: boolean}} Button */
/** @typedef {{kind: string, title: string, lines: string[], buttons: Button[]}} Block */
/** @typedef {{text: string, total: number, lost: number, marks: number[] | null}} Meter */
/** @typedef {{kind: string, title: string, facts: string[], outlook: string, meter: Meter | null, buttons: Button[],
 *   blocks: Block[], more: Button[]}} Card */
/** @typedef {(button: Button) => Promise<boolean>} Press Gives whether it was accepted. */

/** @param {Button} button @param {Press} press */
function drawButton(button, press) {
  const className = button.primary || button.dice ? "primary" : "";
  if (!button.dice) {
    const plain = make("button", { type: "button", className, disabled: Boolean(button.disabled) }, button.label);
    plain.toggleAttribute("data-repeats", Boolean(button.repeats));
    plain.onclick = () => press(button);
    return plain;
  }
  const dice = make("input", { type: "text", name: "dice", placeholder: "Your dice", ariaLabel: "Your own dice" });
  dice.dataset.check = button.inputs.check;
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (await press({ ...button, inputs: { ...button.inputs, dice: dice.value } })) dice.value = "";
  };
  return make("form", { onsubmit, autocomplete: "off" }, dice, make("button", { className }, button.label));
}

/** @param {Button[]} buttons @param {Press} press */
const drawButtons = (buttons, press) =>
  buttons.length > 0 && make("div", { className: "buttons" }, ...buttons.map((button) => drawButton(button, press)));

/** @param {Meter} meter */
function drawMeter({ text, total, lost, marks }) {
  const marked = new Set(marks);
  /** @param {unknown} _ @param {number} index */
  const box = (_, index) =>
    make("i", { className: `${index < lost ? "lost" : ""} ${marked.has(index + 1) ? "mark" : ""}` });
  const picture = marks
    ? make("span", { className: "boxes" }, ...Array.from({ length: total }, box))
    : make("progress", { max: total, value: total - lost });
  picture.ariaHidden = "true";
  return make("div", { className: "meter" }, make("b", {}, text), picture);
}

/** @param {Block} block @param {Press} press */
function drawBlock({ kind, title, lines, buttons }, press) {
  const words = lines.map((line) => make("p", {}, line));
  const className = `block block--${kind}`;
  return make("div", { className }, title && make("strong", {}, title), ...words, drawButtons(buttons, press));
}

/** A card's parts, in order, each with what fills it. The buttons come before anything that changes height, so that
 * they stay under the thumb.
 * @type {Record<string, (value: any, press: Press) => import("../dom.js").Child[]>} */
const PARTS = {
  title: (title) => [make("h2", { tabIndex: -1 }, title)],
  more: (more, press) => [
    more.length > 0 && make("details", { className: "fold" }, make("summary", {}, "More"), drawButtons(more, press)),
  ],
  facts: (facts) => [facts.length > 0 && make("p", { className: "facts" }, facts.join(" · "))],
  meter: (meter) => [meter && drawMeter(meter)],
  buttons: (buttons, press) => [drawButtons(buttons, press)],
  outlook: (outlook) => [outlook && make("p", {}, outlook)],
  blocks: (blocks, press) => blocks.map((/** @type {Block} */ block) => drawBlock(block, press)),
};

/** Redraw the parts of a card that have changed, keeping the keyboard's place and any dice typed for the same check.
 * @param {HTMLElement} section @param {Partial<Card>} changed @param {Press} press */
export function drawCard(section, changed, press) {
  if (!section.firstChild)
    section.append(...Object.keys(PARTS).map((part) => make("div", { className: `card-${part}` })));
  if (changed.kind) section.className = `card ${changed.kind}`;
  const focused = section.contains(document.activeElement) ? document.activeElement : null;
  const before = section.querySelector("input");
  for (const [index, [part, draw]] of Object.entries(PARTS).entries()) {
    if (!(part in changed)) continue;
    const children = draw(changed[/** @type {keyof Card} */ (part)], press);
    section.children[index].replaceChildren(...children.filter((child) => child instanceof Node));
  }
  const dice = section.querySelector("input");
  if (dice && dice.dataset.check === before?.dataset.check) dice.value = before?.value ?? "";
  if (!focused || focused.isConnected) return;
  const same = findAll(section, "button, summary").find(({ textContent }) => textContent === focused.textContent);
  (same ?? section.querySelector("h2"))?.focus({ preventScroll: true });
}
