// Which edition is in force. The page's first script reads the reader's choice, so that nothing else is ever shown.

/** `text` is its file, and `sections` are the parts of the rules that it may change.
 * @typedef {{id: string, name: string, text: string, sections: string[]}} Edition */

/** Null under the published rules. @returns {Edition | null} */
export const editionInForce = () => METTLE.edition;

/** Whether the site's own pages and decks are the rules in force. */
export const isAsBuilt = () => METTLE.edition?.text === METTLE.built?.text;

/** Whether an element is in a part of the page that is hidden until it is drawn by the rules in force.
 * @param {Element} element */
export const awaitsEdition = (element) =>
  Boolean(element.closest("[data-following] [data-recipe]:not([data-settled])"));
