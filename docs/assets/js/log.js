// The roll log: the latest results from every roller.

import { find, make } from "./dom.js";
import { recall, remember } from "./preferences.js";

/** @typedef {{time: number, title: string, text: string}} Entry */

const KEY = "mettle-log";
const MOST_ENTRIES = 100;

/** @returns {Entry[]} */
function entries() {
  const stored = recall(KEY);
  return Array.isArray(stored)
    ? stored.filter((entry) => typeof entry?.text === "string" && Math.abs(entry.time) < 1e15)
    : [];
}

/** @param {string} title @param {string} text */
export function addToLog(title, text) {
  remember(KEY, [{ time: Date.now(), title, text }, ...entries()].slice(0, MOST_ENTRIES));
  /** @type {RollLog | null} */ (document.querySelector("mettle-log"))?.draw();
}

export class RollLog extends HTMLElement {
  connectedCallback() {
    find(this, "details").ontoggle = () => this.draw();
    find(this, "button").onclick = () => {
      remember(KEY, []);
      this.draw();
    };
  }

  /** Only while it is open, so that it costs a roll nothing. */
  draw() {
    if (!find(this, "details").open) return;
    const clock = new Intl.DateTimeFormat(undefined, { weekday: "short", hour: "numeric", minute: "2-digit" });
    /** @param {Entry} entry */
    const item = ({ time, title, text }) => make("li", {}, make("small", {}, `${clock.format(time)} · ${title}`), text);
    find(this, "ol").replaceChildren(...entries().map(item));
  }
}
