// Mettle as an installed app: how to make it one on an iPhone, and PDFs in a window that has no Back button.

import { make, nearest } from "./dom.js";
import { isPlain } from "./navigation.js";
import { closeNote, showNote } from "./note.js";

// Only Apple's browsers have this, and it is true in an app on the Home Screen.
const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);

export const wantsHomeScreen = standalone === false && navigator.maxTouchPoints > 0;

export function showHomeScreenSteps() {
  showNote(
    "Add to Home Screen",
    make("p", {}, "Safari may clear a site after seven days unused, saved fights and all. It spares Home Screen apps."),
    make(
      "ol",
      {},
      make("li", {}, "Tap Share, then Add to Home Screen."),
      make("li", {}, "Open the new app with a signal, and wait for “Ready offline”."),
      make("li", {}, "The app starts empty. Export your fights here, and import them there."),
    ),
  );
}

/** Give the file to the share sheet, which can print it, or else to the downloads. @param {File} file */
async function handOver(file) {
  closeNote();
  if (standalone && navigator.canShare?.({ files: [file] })) {
    await navigator.share({ files: [file] }).catch((error) => {
      if (error.name === "AbortError") return;
      // A slow download outlasts the tap that allows sharing.
      const onclick = () => handOver(file);
      showNote("Your PDF is ready", make("p", {}, file.name), make("button", { onclick }, "Print or save"));
    });
  } else {
    make("a", { href: URL.createObjectURL(file), download: file.name }).click();
  }
}

/** @param {URL} url */
async function openPdf(url) {
  closeNote();
  const name = url.pathname.split("/").at(-1) ?? "";
  const bytes = await fetch(url)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (bytes) return handOver(new File([bytes], name, { type: "application/pdf" }));
  const again = make("button", { onclick: () => openPdf(url) }, "Retry");
  showNote("No PDF", make("p", {}, `${name} could not be downloaded.`), again);
}

addEventListener("click", (event) => {
  const link = nearest(event, "a[href$='.pdf']");
  const installed = standalone || matchMedia("(display-mode: standalone)").matches;
  if (!installed || !(link instanceof HTMLAnchorElement) || !link.href.startsWith(METTLE.root) || !isPlain(event))
    return;
  event.preventDefault();
  openPdf(new URL(link.href));
});
