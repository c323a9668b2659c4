// The home page's choice of system, which it remembers. CSS shows the rollers that go with it.

import { findAll, nearest } from "./dom.js";
import { recall, remember } from "./preferences.js";
import { forgetLink } from "./share.js";
import { siteKey } from "./stores.js";

export const SYSTEM_KEY = siteKey("mettle-system");

export class Home extends HTMLElement {
  /** @param {unknown} system */
  #choose(system) {
    const chips = /** @type {HTMLInputElement[]} */ (findAll(this, "[name=system]"));
    const chip = chips.find(({ value }) => value === system);
    if (chip) chip.checked = true;
  }

  connectedCallback() {
    this.#choose(recall(SYSTEM_KEY));
    this.addEventListener("change", (event) => {
      const chip = /** @type {HTMLInputElement | null} */ (nearest(event, "[name=system]"));
      if (!chip) return;
      remember(SYSTEM_KEY, chip.value);
      forgetLink();
    });
    this.addEventListener("mettle-linked", (event) => this.#choose(nearest(event, "[data-system]")?.dataset.system));
    this.addEventListener("click", (event) => {
      const summary = nearest(event, ".happening > summary");
      if (summary) requestAnimationFrame(() => summary.parentElement?.scrollIntoView({ block: "nearest" }));
    });
  }
}
