// The one element behind every roller: it sends its form to Python and draws what comes back.

import { find, findAll, make, nearest } from "./dom.js";
import { ask, retry, status } from "./engine.js";
import { fillForm, readForm, showProblem } from "./forms.js";
import { addToLog } from "./log.js";
import { copy, followLink, linkTo } from "./share.js";

/** @typedef {{table: string, row: number, column: number | null}} Cell */
/** @typedef {{label: string, sum: string, reasons: string[]}} Roll */
/** @typedef {{outcome: string, headline: string, rolls: Roll[], notes: string[], cells: Cell[], secret: string,
 *   text: string}} Report */

/** @param {Cell[]} cells */
function light(cells) {
  for (const lit of findAll(document, ".rule-table [aria-current]")) lit.ariaCurrent = null;
  for (const { table, row, column } of cells) {
    for (const body of findAll(document, `[data-table="${table}"] tbody`)) {
      const line = body.children[row];
      (column === null ? line : line.children[column + 1]).ariaCurrent = "true";
    }
  }
}

export class Roller extends HTMLElement {
  #results = 0;
  #text = "";
  #oddsAsked = 0;
  /** @type {Promise<unknown>} A tap waits for a link to fill the form. */
  #filled = Promise.resolve();

  /** @returns {HTMLFormElement} */
  get form() {
    return find(this, "form");
  }

  get rule() {
    return this.getAttribute("rule") ?? "";
  }

  connectedCallback() {
    const { form } = this;
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#roll();
    };
    form.oninput = (event) => nearest(event, "[name=dice]") || this.#showOdds();
    form.onclick = (event) => {
      const button = nearest(event, "[data-copy-as]");
      if (button) copy(button, button.dataset.copyAs === "link" ? linkTo(this) : this.#text);
    };
    this.#filled = followLink(this).then((inputs) => {
      if (inputs) fillForm(form, inputs);
      // Anything typed or tapped before this script ran still counts.
      if (inputs || "edited" in form.dataset) this.#showOdds();
    });
    if ("tapped" in form.dataset) this.#roll();
  }

  #request() {
    const { dice, ...inputs } = readForm(this.form);
    return { rule: this.rule, inputs, dice };
  }

  async #showOdds() {
    const asked = ++this.#oddsAsked;
    const reply = await ask({ op: "odds", ...this.#request() });
    if (asked !== this.#oddsAsked) return;
    showProblem(this.form, reply);
    find(this, ".roller-answer").textContent = reply.answer ?? "";
    for (const row of findAll(this, "[data-odds]")) {
      const [text, share] = reply.odds?.[row.dataset.odds ?? ""] ?? ["", 0];
      row.hidden = !text;
      find(row, "b").textContent = text;
      find(row, ".bar").style.setProperty("--share", share);
    }
  }

  async #roll() {
    const button = find(this, "[type=submit]");
    retry();
    if (status.state !== "ready" && button.ariaBusy) return;
    button.ariaBusy = "true";
    await this.#filled;
    const reply = await ask({ op: "roll", ...this.#request() });
    button.ariaBusy = null;
    showProblem(this.form, reply);
    this.#draw(reply.error ? null : reply);
    if (reply.error) find(this, ".problem").scrollIntoView({ block: "nearest" });
  }

  /** With no report, the last one is cleared, so that it cannot pass for the answer. @param {Report | null} report */
  #draw(report) {
    const [output, secret] = [find(this, "output"), find(this, ".roller-secret")];
    secret.open = false;
    secret.hidden = !report?.secret;
    find(secret, "p").textContent = report?.secret ?? "";
    find(this, "[data-copy-as=result]").hidden = !report;
    light(report?.cells ?? []);
    if (!report) {
      delete output.dataset.outcome;
      output.replaceChildren();
      return;
    }
    /** @param {string} text */
    const note = (text) => make("span", { className: "note" }, text, " ");
    output.dataset.outcome = report.outcome;
    output.replaceChildren(
      make("strong", { className: "headline" }, report.headline, " "),
      ...report.rolls.flatMap(({ label, sum, reasons }) => [
        make("span", { className: "sum" }, make("small", {}, `${label} `), sum, " "),
        ...reasons.map(note),
      ]),
      ...report.notes.map(note),
      // The count makes a repeated result look, and sound, like a new one.
      make("small", { className: "count" }, `No. ${++this.#results}`),
    );
    const title = find(this, ".roller-title span").textContent;
    this.#text = `${title}: ${report.text}`;
    addToLog(title, report.text);
    if (this.isConnected) output.scrollIntoView({ block: "nearest" });
  }
}
