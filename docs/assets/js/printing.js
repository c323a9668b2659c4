// A printed page shows what its folds hold.

import { findAll } from "./dom.js";

addEventListener("beforeprint", () => {
  const closed = findAll(document, "article details:not([open], [name])");
  const setOpen = (/** @type {boolean} */ open) => {
    for (const fold of closed) fold.toggleAttribute("open", open);
  };
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
});
