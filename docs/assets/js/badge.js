// The badge that says whose rule something is.

import { make } from "./dom.js";

/** @typedef {{kind: string, badge: string, credit: string}} Origin */

/** @param {Origin} origin */
export const badgeOf = ({ kind, badge, credit }) =>
  make("span", { className: `badge badge--${kind}`, title: credit }, badge);
