// Installs the service worker once the engine is up, and says when the site is ready offline or has an update.

import { make } from "./dom.js";
import { status } from "./engine.js";

/** @type {() => (Node | string)[]} */
let words = () => [];

/** @param {typeof words} next */
function say(next) {
  words = next;
  document.querySelector("mettle-offline")?.replaceChildren(...words());
}

/** @param {ServiceWorker} worker @param {"ready" | "update"} question @returns {Promise<boolean>} */
function askWorker(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** @param {ServiceWorker} waiting @param {string} advice */
function offerUpdate(waiting, advice = "") {
  const onclick = async () => {
    waiting.onstatechange = () => waiting.state === "activated" && location.reload();
    if (!(await askWorker(waiting, "update"))) offerUpdate(waiting, "Close Mettle's other tabs first. ");
  };
  say(() => [`Ready offline. A new version is waiting. ${advice}`, make("button", { onclick }, "Update now")]);
}

/** @param {ServiceWorkerRegistration} registration */
async function check(registration) {
  const { active, installing } = registration;
  installing?.addEventListener("statechange", () => check(registration), { once: true });
  if (!active) {
    registration.waiting?.addEventListener("statechange", () => check(registration), { once: true });
    return say(() => [installing || registration.waiting ? "Saving for offline use…" : ""]);
  }
  const ready = await askWorker(active, "ready");
  if (registration.waiting) offerUpdate(registration.waiting);
  else say(() => [ready ? "Ready offline." : ""]);
}

async function install() {
  try {
    const { serviceWorker } = navigator;
    const registration =
      (await serviceWorker
        .getRegistration(METTLE.root)
        .then((found) => (found?.scope === METTLE.root ? found : null))) ??
      (await serviceWorker.register(`${METTLE.root}service-worker.js`, { updateViaCache: "none" }));
    registration.onupdatefound = () => check(registration);
    check(registration);
    await registration.update();
  } catch {
    // No network for the update, or a browser that allows no service worker here. The site works as it is.
  }
}

if (navigator.serviceWorker?.controller || document.documentElement.dataset.engine) install();
else addEventListener("mettle-idle", install, { once: true });
addEventListener("online", () => status.state === "ready" && install());

export class Offline extends HTMLElement {
  connectedCallback() {
    this.replaceChildren(...words());
  }
}
