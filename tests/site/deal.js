// Usage: node deal.js DECK
// Prints each hand of a deck as the browser reads it, with the number of tickets that draw each card.

import { openAsBlob } from "node:fs";
import { cardAt, readDeck, weightOf } from "../../docs/assets/js/cards.js";

const hands = (await readDeck((await openAsBlob(process.argv[2])).stream())).map((hand) => {
  /** @type {Record<string, number>} */
  const cards = {};
  for (let ticket = weightOf(hand) - 1; ticket >= 0; ticket--) {
    const card = cardAt(hand, ticket);
    cards[card] = (cards[card] ?? 0) + 1;
  }
  return { rule: hand.rule, inputs: hand.inputs, outlook: hand.outlook, cards };
});
console.log(JSON.stringify(hands));
