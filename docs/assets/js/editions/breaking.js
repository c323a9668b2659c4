// When a band breaks, by the edition in hand and as published.

import { drawChart } from "../chart.js";
import { find, make } from "../dom.js";

// It takes a whole tracker to work out, so it keeps out of the way of typing.
const AFTER_A_PAUSE_MS = 500;

/** @param {HTMLDetailsElement} fold @param {import("./desk.js").Desk} desk @param {() => string} system
 * @returns {() => void} To draw it again. */
export function breakingChart(fold, desk, system) {
  const place = find(fold, "div");
  let pause = 0;
  const draw = () =>
    fold.open &&
    desk.ask({ do: "breaking", system: system() }, ({ chart }) => {
      const words = chart?.title ?? "This system has no checks for losses. It goes on top of another.";
      place.replaceChildren(make("p", { className: "edit-hint" }, words), chart ? drawChart(chart) : "");
      place.ariaBusy = null;
    });
  const later = () => {
    place.ariaBusy = "true";
    clearTimeout(pause);
    pause = setTimeout(draw, AFTER_A_PAUSE_MS);
  };
  fold.ontoggle = draw;
  desk.addEventListener("change", later);
  return later;
}
