// Draws a forecast as steps, one line for each system.

import { make } from "../dom.js";

/** @typedef {{label: string, steps: [number, number][] | null, text: string}} Line */
/** @typedef {{title: string, size: number, lines: Line[], assumptions: string[]}} Forecast */

const [LEFT, RIGHT, TOP, BOTTOM] = [40, 345, 10, 170];

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Forecast} forecast */
export function drawForecast({ size, lines, assumptions }) {
  const x = (/** @type {number} */ dead) => LEFT + ((RIGHT - LEFT) * dead) / size;
  const y = (/** @type {number} */ share) => BOTTOM - (BOTTOM - TOP) * share;
  const stroke = (/** @type {number} */ index, /** @type {string} */ d) =>
    shape("path", { class: `chart-line chart-line--${index}`, d });
  const quarters = [0, 0.25, 0.5, 0.75, 1];
  const picture = shape(
    "svg",
    { viewBox: "0 0 360 205", "aria-hidden": "true" },
    ...quarters.flatMap((share) => [
      shape("path", { class: "chart-grid", d: `M${LEFT} ${y(share)}H${RIGHT}` }),
      shape("text", { x: LEFT - 5, y: y(share) + 4, "text-anchor": "end" }, `${share * 100}%`),
    ]),
    ...[...new Set(quarters.map((share) => Math.round(share * size)))].map((dead) =>
      shape("text", { x: x(dead), y: 186, "text-anchor": "middle" }, String(dead)),
    ),
    shape("text", { x: (LEFT + RIGHT) / 2, y: 202, "text-anchor": "middle" }, "Dead"),
    ...lines.flatMap(({ steps }, index) =>
      steps ? stroke(index, `M${LEFT} ${BOTTOM}${steps.map(([n, p]) => `H${x(n)}V${y(p)}`).join("")}H${RIGHT}`) : [],
    ),
  );
  /** @param {Line} line @param {number} index */
  const key = ({ label, text }, index) =>
    make(
      "span",
      {},
      shape("svg", { viewBox: "0 0 36 8", "aria-hidden": "true" }, stroke(index, "M0 4H36")),
      make("span", {}, make("b", {}, `${label}: `), text),
    );
  return [
    make("figure", { className: "chart" }, picture, make("div", { className: "chart-key" }, ...lines.map(key))),
    make("p", { className: "facts" }, assumptions.join(" ")),
  ];
}
