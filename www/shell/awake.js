// Keeps the screen on while there is something to watch, or play that the device does not count as use.

/** @type {Set<unknown>} */
const reasons = new Set();
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function follow() {
  // The browser drops a lock when the page is hidden, and refuses one on a low battery or a page that is not secure.
  if (reasons.size > 0 && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

document.addEventListener("visibilitychange", follow);

/** Gives the switch for one reason, which ends with `signal`. @param {AbortSignal} [signal] */
export function wakeSwitch(signal) {
  /** @param {boolean} isOn */
  const set = (isOn) => {
    if (isOn && !signal?.aborted) reasons.add(set);
    else reasons.delete(set);
    follow();
  };
  signal?.addEventListener("abort", () => set(false));
  return set;
}
