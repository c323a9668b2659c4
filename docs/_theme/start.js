// Inlined at the top of every page: starts the engine before anything else loads. engine.js takes over from here.

METTLE.root = new URL(`${document.currentScript?.dataset.root}/`.replace("//", "/"), location.href).href;

// Material's scripts stop at their first use of storage if the browser blocks it.
for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
  try {
    window[name].getItem("");
  } catch {
    const items = new Map();
    const value = { getItem: (/** @type {string} */ key) => items.get(key) ?? null, setItem: items.set.bind(items) };
    Object.defineProperty(window, name, { value });
  }
}

document.documentElement.classList.replace("no-js", "js");

METTLE.spawn = (job, repair) => {
  const worker = new Worker(`${METTLE.root}assets/js/worker/worker.js`, { type: "module", name: job });
  worker.postMessage({ job, manifest: METTLE.manifest, root: METTLE.root, repair });
  return worker;
};

// A tap or an edit that comes before the rollers' own script still counts.
addEventListener("submit", ({ target }) => /** @type {Element} */ (target).setAttribute("data-tapped", ""));
addEventListener("input", ({ target }) =>
  /** @type {Element} */ (target).closest("form")?.setAttribute("data-edited", ""),
);

METTLE.heard = [];
METTLE.first = METTLE.spawn("serve", false);
METTLE.first.onmessage = METTLE.first.onerror = (/** @type {Event} */ event) => METTLE.heard.push(event);
