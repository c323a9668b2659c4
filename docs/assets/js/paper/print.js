// Prints pages from rules/paper in place of the site's own page.

import { make } from "../dom.js";
import { drawPage } from "./page.js";

const STYLES = `${METTLE.root}assets/css/paper.css`;
const BACK_ON_THE_PAGE = ["pointerdown", "keydown", "click", "popstate"];

function tidy() {
  document.querySelector("body > .paper")?.remove();
  for (const type of BACK_ON_THE_PAGE) removeEventListener(type, tidy, true);
}

/** Makes these pages what the browser would print. The screen does not change.
 * @param {import("./page.js").Page[]} pages */
export async function drawPages(pages) {
  const drawn = pages.map(drawPage);
  const styles = make("link", { rel: "stylesheet", href: STYLES });
  const paper = make("div", { className: "paper" }, styles);
  tidy();
  await new Promise((resolve, reject) => {
    styles.onload = resolve;
    styles.onerror = () => {
      paper.remove();
      reject(new Error("The styles for printing did not load. Check your connection, then try again."));
    };
    document.body.append(paper);
  });
  paper.append(...drawn);
  // Nothing on the screen may have needed the italic yet, and printing does not wait for it.
  await Promise.allSettled([document.fonts.load("1em Alegreya"), document.fonts.load("italic 1em Alegreya")]);
}

/** @param {import("./page.js").Page[]} pages */
export async function printPages(pages) {
  await drawPages(pages);
  print();
  // On phones `print()` returns and `afterprint` fires while the preview is still open, and a change of paper size
  // reads the page again. So the pages stay until the reader is back.
  for (const type of BACK_ON_THE_PAGE) addEventListener(type, tidy, true);
}
