// Draws a chart from rules/core/charts.py, with the words for each line in its key.

import { make } from "./dom.js";

/** @typedef {{title: string, view_box: string, grid: string, labels: [number, number, string, string][],
 *   lines: [string, string, string][]}} Chart */

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {number} index @param {string} d */
const stroke = (index, d) => shape("path", { class: `chart-line chart-line--${index}`, d });

/** @param {Chart} chart */
export function drawChart({ view_box, grid, labels, lines }) {
  const picture = shape(
    "svg",
    { viewBox: view_box, "aria-hidden": "true" },
    shape("path", { class: "chart-grid", d: grid }),
    ...labels.map(([x, y, anchor, text]) => shape("text", { x, y, "text-anchor": anchor }, text)),
    ...lines.map(([, path], index) => stroke(index, path)),
  );
  const key = lines.map(([label, , words], index) =>
    make(
      "span",
      {},
      shape("svg", { viewBox: "0 0 36 8", "aria-hidden": "true" }, stroke(index, "M0 4H36")),
      make("span", {}, make("b", {}, `${label}: `), words),
    ),
  );
  return make("figure", { className: "chart" }, picture, make("div", { className: "chart-key" }, ...key));
}
