"""Give AXE to a page as its script; FAULTS then lists what is inaccessible, too wide or too small to tap."""

from tests.conftest import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text()

FAULTS = """async () => {
  const content = [...document.querySelectorAll("dialog[open]")].pop() ?? document.querySelector("article");
  for (const fold of content.querySelectorAll("details")) { fold.removeAttribute("name"); fold.open = true; }
  const {violations} = await axe.run(content, {resultTypes: ["violations"]});
  const shown = [...content.querySelectorAll("*")].filter((each) => each.checkVisibility() && !each.closest("thead"));
  const name = (each) => each.outerHTML.slice(0, 90);
  const small = (each) => Math.min(each.offsetWidth, each.offsetHeight) < 44;
  return [
    ...violations.filter(({impact}) => impact === "serious" || impact === "critical")
      .map((v) => `${v.id}: ${v.nodes[0].html}`),
    ...shown.filter((each) => each.getBoundingClientRect().right > innerWidth).map((each) => `too wide: ${name(each)}`),
    ...shown.filter((each) => each.matches("button, select, .chip, summary") && small(each))
      .map((each) => `too small: ${name(each)}`),
  ].slice(0, 5);
}"""

# All that a change of theme can affect. It follows FAULTS, which opens the folds.
COLOUR_FAULTS = """async () => {
  const options = {resultTypes: ["violations"], runOnly: ["color-contrast", "link-in-text-block"]};
  const {violations} = await axe.run(document.querySelector("article"), options);
  return violations.map((v) => `${v.id}: ${v.nodes[0].html}`);
}"""
