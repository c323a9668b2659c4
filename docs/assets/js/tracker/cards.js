// Draws the cards that Python describes.

import { findAll, make } from "../dom.js";

/** @typedef {{label: string, event?: string, query?: string, inputs: Record<string, string>, form?: boolean,
 *   primary?: boolean, dice?: boolean}} Button */
/** @typedef {{kind: string, title: string, lines: string[], buttons: Button[]}} Block */
/** @typedef {{text: string, total: number, lost: number, marks: number[] | null}} Meter */
/** @typedef {{kind: string, title: string, facts: string[], outlook?: string, meter?: Meter, buttons: Button[],
 *   blocks: Block[], more: Button[]}} Card */
/** @typedef {(button: Button) => void} Press */

/** @param {Button} button @param {Press} press */
function drawButton(button, press) {
  const className = button.primary || button.dice ? "primary" : "";
  if (!button.dice) return make("button", { type: "button", className, onclick: () => press(button) }, button.label);
  const dice = make("input", { type: "text", name: "dice", placeholder: "Your dice", ariaLabel: "Your own dice" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    press({ ...button, inputs: { ...button.inputs, dice: dice.value } });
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

/** @param {Card} card @param {Press} press */
function drawParts(card, press) {
  /** @param {Block} block */
  const drawBlock = ({ kind, title, lines, buttons }) =>
    make(
      "div",
      { className: `block block--${kind}` },
      title && make("strong", {}, title),
      ...lines.map((line) => make("p", {}, line)),
      drawButtons(buttons, press),
    );
  const more = make("details", { className: "fold" }, make("summary", {}, "More"), drawButtons(card.more, press));
  return [
    make("h2", { tabIndex: -1 }, card.title),
    card.facts.length > 0 && make("p", { className: "facts" }, card.facts.join(" · ")),
    card.meter && drawMeter(card.meter),
    // The buttons come before anything that changes height, so that they stay under the thumb.
    drawButtons(card.buttons, press),
    card.outlook && make("p", { className: "outlook" }, card.outlook),
    ...card.blocks.map(drawBlock),
    card.more.length > 0 && more,
  ].filter((part) => part instanceof HTMLElement);
}

/** Redraw a card, keeping its open fold, its typed dice and the keyboard's place.
 * @param {HTMLElement} section @param {Card} card @param {Press} press */
export function drawCard(section, card, press) {
  const focused = section.contains(document.activeElement) ? document.activeElement : null;
  const wasOpen = section.querySelector("details")?.open ?? false;
  const typed = section.querySelector("input")?.value ?? "";
  section.className = `card ${card.kind}`;
  section.replaceChildren(...drawParts(card, press));
  const [fold, dice] = [section.querySelector("details"), section.querySelector("input")];
  if (fold) fold.open = wasOpen;
  if (dice && !focused) dice.value = typed;
  if (!focused) return;
  const same = findAll(section, "button, summary").find(({ textContent }) => textContent === focused.textContent);
  (same ?? section.querySelector("h2"))?.focus({ preventScroll: true });
}
