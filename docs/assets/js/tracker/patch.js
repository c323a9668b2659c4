// Changes what is on the page to match a new drawing. A button that is still there keeps the finger that is on it, and
// the keyboard's place. A field keeps what was typed for as long as its `data-for` is the same.

/** @param {Node} old @param {Node} fresh */
const isAlike = (old, fresh) =>
  old.nodeName === fresh.nodeName &&
  (!(old instanceof HTMLElement && fresh instanceof HTMLElement) || old.dataset.for === fresh.dataset.for);

/** Gives whichever of the two is now on the page.
 * @template {ChildNode} T @param {T} old @param {T} fresh @returns {T} */
export function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (!isAlike(old, fresh) || !(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    old.replaceWith(fresh);
    return fresh;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  patchChildren(old, [...fresh.childNodes]);
  return old;
}

/** @param {HTMLElement} parent @param {ChildNode[]} fresh */
export function patchChildren(parent, fresh) {
  const old = [...parent.childNodes];
  for (const [index, child] of fresh.entries()) index < old.length ? patch(old[index], child) : parent.append(child);
  for (const extra of old.slice(fresh.length)) extra.remove();
}
