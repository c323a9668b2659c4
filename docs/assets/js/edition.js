// Which edition is in force.

/** `text` is its file, and `sections` are the parts of the rules that it may change.
 * @typedef {{id: string, name: string, text: string, sections: string[]}} Edition */

/** Null under the published rules. @returns {Edition | null} */
export const editionInForce = () => METTLE.edition ?? null;
