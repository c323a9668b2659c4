// The roll log: the latest results from every roller.

import { find, make } from "./dom.js";
import { recall, remember } from "./preferences.js";

/** @typedef {{time: number, title: string, text: string}} Entry */

const KEY = "mettle-log";
const MOST_ENTRIES = 100;

/** @returns {Entry[]} */
function entries() {
  const stored = recall(KEY);
  return Array.isArray(stored) ? stored.filter((entry) => typeof entry?.text === "string") : [];
}

/** @param {string} title @param {string} text */
export function addToLog(title, text) {
  remember(KEY, [{ time: Date.now(), title, text }, ...entries()].slice(0, MOST_ENTRIES));
  /** @type {RollLog | null} */ (document.querySelector("mettle-log"))?.draw();
}

export class RollLog extends HTMLElement {
  connectedCallback() {
    find(this, "button").onclick = () => {
      remember(KEY, []);
      this.draw();
    };
    this.draw();
  }

  #clock = new Intl.DateTimeFormat(undefined, { weekday: "short", hour: "numeric", minute: "2-digit" });
  /** @type {Map<string, HTMLElement>} */
  #drawn = new Map();

  draw() {
    const list = find(this, "ol");
    const wanted = new Map(entries().map((entry) => [`${entry.time} ${entry.text}`, entry]));
    for (const [key, item] of this.#drawn) {
      if (wanted.has(key)) continue;
      item.remove();
      this.#drawn.delete(key);
    }
    for (const [key, { time, title, text }] of [...wanted].reverse()) {
      if (this.#drawn.has(key)) continue;
      const item = make("li", {}, make("small", {}, `${this.#clock.format(Number(time) || 0)} · ${title}`), text);
      this.#drawn.set(key, item);
      list.prepend(item);
    }
  }
}
