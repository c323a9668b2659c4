// A short message over the page, for things that the reader asked about.

import { make } from "./dom.js";

/** @param {string} title @param {...import("./dom.js").Child} children */
export function showNote(title, ...children) {
  closeNote();
  const note = make(
    "dialog",
    { className: "site-note md-typeset", ariaLabel: title, onclose: () => note.remove() },
    make("h2", {}, title),
    ...children,
    make("button", { type: "button", onclick: closeNote }, "Close"),
  );
  document.body.appendChild(note).showModal();
}

export function closeNote() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector(".site-note[open]"))?.close();
}
