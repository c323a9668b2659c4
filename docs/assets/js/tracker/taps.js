// The second tap of a double tap would roll twice, or hit whatever has just moved under the finger. It is known by its
// time and place, since an iPhone reports every click as the first.

import { nearest } from "../dom.js";
import { buttonOf } from "./buttons.js";

const WITHIN_MS = 350;
const WITHIN_PX = 20;

/** What a button does, if it is one that is meant to be tapped again and again. @param {HTMLElement} button */
function repeating(button) {
  const { stays, event, label, inputs } = buttonOf(button);
  if (button.dataset.step) return button;
  // A list's rows move up under the finger, so there it must be the very same request.
  return stays && JSON.stringify(button.closest("dialog") ? [event, inputs] : [event, label]);
}

/** @param {HTMLElement} host @param {AbortSignal} signal */
export function ignoreStrayTaps(host, signal) {
  /** @type {{tap: MouseEvent, does: unknown} | undefined} */
  let last;
  /** @param {MouseEvent} tap */
  const judge = (tap) => {
    const button = nearest(tap, "button");
    if (!button || !tap.detail) return; // with no detail, it came from a key
    const does = repeating(button);
    const isSecond =
      last &&
      tap.timeStamp - last.tap.timeStamp < WITHIN_MS &&
      Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY) < WITHIN_PX;
    if (isSecond && !(does && does === last?.does)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      last = { tap, does };
    }
  };
  host.addEventListener("click", judge, { capture: true, signal });
}
