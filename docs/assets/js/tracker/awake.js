// Keeps the screen on during a fight. A browser drops the lock whenever the page is hidden, and may refuse it.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function settle() {
  const held = lock;
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock = undefined;
    held?.then((sentinel) => sentinel?.release());
  }
}

/** @param {boolean} awake */
export function stayAwake(awake) {
  wanted = awake;
  settle();
}

document.addEventListener("visibilitychange", settle);
