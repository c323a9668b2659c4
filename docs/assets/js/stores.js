// What is kept for one site among several on a host, and what is kept for one tab.

import { recall, remember } from "./preferences.js";

/** This site's own key for a preference. It starts as a copy of whatever the host holds under the bare name.
 * @param {string} name */
export function siteKey(name) {
  const key = new URL(METTLE.root).pathname + name;
  const shared = recall(key) === null ? recall(name) : null;
  if (shared !== null) remember(key, shared);
  return key;
}

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {string} key @returns {any} */
export function recallInTab(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** It lasts through links, Back and reload. @param {string} key @param {unknown} value */
export function rememberInTab(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
