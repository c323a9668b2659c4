// The header's switch between the device's theme, light and dark. start.js applies the choice before the first paint.

import { find } from "./dom.js";
import { remember } from "./preferences.js";

const LABELS = ["Switch to the light theme", "Switch to the dark theme", "Follow the device's theme"];

const { names, key } = METTLE.themes;
const { dataset } = document.documentElement;
const button = find(document, ".masthead-theme");

const current = () => names.indexOf(dataset.theme ?? "");

function label() {
  button.title = LABELS[current()];
}

button.onclick = () => {
  const index = (current() + 1) % names.length;
  dataset.theme = names[index];
  remember(key, { index });
  label();
};
label();
