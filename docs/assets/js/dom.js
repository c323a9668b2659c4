// Making and finding elements. Strings only ever become text nodes, so no one's words are read as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) element.append(child);
  return element;
}

/** An element that the page's template is known to hold.
 * @param {ParentNode} parent @param {string} selector @returns {any} */
export function find(parent, selector) {
  const element = parent.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {ParentNode} parent @param {string} selector @returns {HTMLElement[]} */
export function findAll(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** The nearest match at or above an event's target. @param {Event} event @param {string} selector
 * @returns {HTMLElement | null} */
export function nearest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}
