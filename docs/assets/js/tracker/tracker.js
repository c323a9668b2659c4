// The tracker: it sends what the GM taps to Python, and draws the state that comes back.

import { find, make, nearest } from "../dom.js";
import { drawCard } from "./cards.js";
import { drawForecast } from "./chart.js";
import { openForm } from "./dialogs.js";
import { otherTabs, send, storage } from "./session.js";

/** @typedef {import("./cards.js").Button} Button */
/** @typedef {{order: string[], cards: Record<string, Partial<import("./cards.js").Card>>, round: number | null,
 *   fight: string, due: string[], can_undo: boolean, can_redo: boolean}} View */

const SAID_FOR_MS = 6000;

/** @param {string} text */
function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: `mettle-${new Date().toISOString().slice(0, 10)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

class Tracker extends HTMLElement {
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  /** @type {string[]} */
  #due = [];
  #fading = 0;
  /** @type {string | undefined} */
  #fight;
  /** @type {HTMLElement | null} */
  #lastTapped = null;

  #reopen = () => this.#play({ reset: true });

  connectedCallback() {
    otherTabs.addEventListener("message", this.#reopen);
    this.addEventListener("click", this.#ignoreStrayTap, { capture: true });
    this.addEventListener("click", (event) => {
      const { event: name, query } = nearest(event, "[data-event], [data-query]")?.dataset ?? {};
      if (name || query) this.#press({ label: "", event: name, query, inputs: {} });
      if (nearest(event, "[data-due]")) this.#goToCheck();
    });
    this.#reopen();
  }

  disconnectedCallback() {
    otherTabs.removeEventListener("message", this.#reopen);
  }

  /** @param {Button} button */
  #press = async ({ event, query, inputs, form, gathers }) => {
    if (query === "print") print();
    else if (event && form) openForm(this, event, inputs, (given) => this.#play({ event, inputs: given }, true));
    else {
      const { answer, error } = await this.#play({ event, query, inputs: gathers ? this.#typedDice() : inputs });
      if (answer && query === "export") download(answer.text);
      if (answer && query === "forecast") this.#show(answer.title, drawForecast(answer));
      return !error;
    }
    return true;
  };

  #typedDice() {
    const lines = [...this.#cards].map(([key, card]) => `${key}=${card.querySelector("input")?.value ?? ""}`);
    return { typed: lines.filter((line) => !line.endsWith("=")).join("\n") };
  }

  /** The second tap of a double tap counts only on a button that is meant to be tapped again and again, since
   * anything else would roll twice, or hit whatever has just moved under the finger. @param {MouseEvent} event */
  #ignoreStrayTap = (event) => {
    const button = nearest(event, "button");
    const again = button?.matches("[data-repeats], [data-step], .tracker-bar *") && button === this.#lastTapped;
    this.#lastTapped = button;
    if (!button || event.detail < 2 || again) return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** @param {import("./session.js").Request} request @param {boolean} fromForm */
  async #play(request, fromForm = false) {
    const reply = await send(request);
    const wasDue = this.#due;
    if (reply.overtaken && !reply.view) this.#reopen();
    if (reply.view) this.#draw(reply.view);
    // After a form the thumb has moved anyway, so the page may move to a new prompt.
    const newlyDue = this.#due.find((key) => !wasDue.includes(key));
    if (fromForm && newlyDue) setTimeout(() => this.#prompt(newlyDue)?.scrollIntoView({ block: "nearest" }));
    if (reply.said || (reply.error && !fromForm)) this.#say(reply.error ?? reply.said, Boolean(reply.error));
    if (reply.details?.length) {
      this.#show(
        reply.said,
        reply.details.map((/** @type {string} */ line) => make("p", {}, line)),
      );
    }
    find(this, ".tracker-unsaved").hidden = !storage.isFailing;
    return reply;
  }

  /** @param {View} view */
  #draw({ order, cards, round, fight, due, can_undo, can_redo }) {
    const list = find(this, ".tracker-cards");
    const wanted = new Set(order);
    for (const [key, section] of this.#cards) {
      if (wanted.has(key)) continue;
      section.remove();
      this.#cards.delete(key);
    }
    let next = list.firstElementChild;
    for (const key of order) {
      const section = this.#cards.get(key) ?? make("section", {});
      this.#cards.set(key, section);
      if (cards[key]) drawCard(section, cards[key], this.#press);
      if (section === next) next = next.nextElementSibling;
      else list.insertBefore(section, next);
    }
    // A closing dialog scrolls back to the button that opened it, so this waits for that.
    if (fight && this.#fight !== undefined && fight !== this.#fight) setTimeout(() => scrollTo(0, 0));
    [this.#fight, this.#due] = [fight, due];
    find(this, "[data-event=undo]").disabled = !can_undo;
    find(this, "[data-event=redo]").disabled = !can_redo;
    find(this, "[data-event=next_round]").disabled = !round;
    find(this, "[data-round]").textContent = round ? `(now ${round})` : "";
    Object.assign(find(this, "[data-due]"), { hidden: !due.length, textContent: `${due.length} due` });
  }

  /** @param {string} key */
  #prompt(key) {
    return this.#cards.get(key)?.querySelector(".block--due");
  }

  #goToCheck() {
    const prompt = this.#prompt(this.#due[0]);
    prompt?.scrollIntoView({ block: "center" });
    prompt?.querySelector("button")?.focus({ preventScroll: true });
  }

  /** An error stays until the next event. @param {string} text @param {boolean} isError */
  #say(text, isError) {
    const said = find(this, ".tracker-said");
    said.replaceChildren(make("span", { className: isError ? "problem" : "" }, text));
    clearTimeout(this.#fading);
    if (!isError) this.#fading = setTimeout(() => said.replaceChildren(), SAID_FOR_MS);
  }

  /** @param {string} title @param {Node[]} content */
  #show(title, content) {
    const dialog = find(this, "[data-shows]");
    find(dialog, ".roller-title").textContent = title;
    find(dialog, "div").replaceChildren(...content);
    dialog.showModal();
    dialog.scrollTop = 0;
  }
}

customElements.define("mettle-tracker", Tracker);
