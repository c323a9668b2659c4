// Says how the engine is getting on, in a line that keeps its height whatever it says.

import { make } from "./dom.js";
import { events, retry, status } from "./engine.js";

export class EngineStatus extends HTMLElement {
  #draw = () => {
    if (status.state === "loading") {
      const bar = this.querySelector("progress") ?? make("progress", { ariaLabel: "Loading the rules engine" });
      bar.value = status.progress;
      if (this.dataset.state !== "loading") this.replaceChildren(bar, "Getting ready…");
    } else if (status.state === "failed") {
      const words = `The rules engine did not start: ${status.cause}. The tables and handouts still work. `;
      const again = make("button", { type: "button", onclick: retry }, "Retry");
      this.replaceChildren(make("span", { className: "problem", role: "alert" }, words), again);
    } else {
      this.replaceChildren();
    }
    this.dataset.state = status.state;
  };

  connectedCallback() {
    events.addEventListener("change", this.#draw);
    this.#draw();
  }

  disconnectedCallback() {
    events.removeEventListener("change", this.#draw);
  }
}
