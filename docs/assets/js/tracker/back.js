// Makes Back close the top dialog. Opening one adds an entry to the history, and closing it by hand leaves the entry
// for the next. So when Back finds nothing to close, it goes back once more, and leaves the page as it should.

import { findAll } from "../dom.js";

let guarded = "";

const isGuard = () => Boolean(history.state?.overTheTracker);

function guard() {
  if (!isGuard()) history.pushState({ overTheTracker: true }, "");
  guarded = location.href;
}

/** @param {HTMLDialogElement} dialog */
export function openDialog(dialog) {
  if (!dialog.open) dialog.showModal();
  guard();
}

/** @param {HTMLElement} host @param {AbortSignal} signal */
export function watchBack(host, signal) {
  const note = () => {
    guarded = isGuard() ? location.href : "";
  };
  const onBack = () => {
    const cameFromGuard = guarded === location.href && !isGuard();
    note();
    if (!cameFromGuard) return;
    const dialogs = /** @type {HTMLDialogElement[]} */ (findAll(host, "dialog[open]"));
    const top = dialogs.pop();
    if (top) top.close();
    else history.back();
    if (dialogs.length) guard();
  };
  note();
  addEventListener("popstate", onBack, { signal });
}
