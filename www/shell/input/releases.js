// The one rule for releases that never arrive: whenever one may have been swallowed, it is taken as given.

import { isTextField } from "./typing.js";

/** A key that repeats is heard from far more often than this, on the slowest usual setting. */
const SILENCE_MS = 700;

/**
 * Tells of every release, heard or not.
 * @param {AbortSignal} signal
 * @param {(source: string | number) => void} release Is given a key's code or a pointer's id, perhaps more than once.
 */
export function onRelease(signal, release) {
  /** @type {Set<string>} */
  const keys = new Set();
  /** @type {Map<number, string>} Each pointer's type. */
  const pointers = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let silence;
  /** @param {string} code */
  const releaseKey = (code) => {
    keys.delete(code);
    release(code);
  };
  /** @param {number} id */
  const releasePointer = (id) => {
    pointers.delete(id);
    release(id);
  };
  const releaseKeys = () => keys.forEach(releaseKey);
  const releaseAll = () => {
    releaseKeys();
    for (const id of pointers.keys()) releasePointer(id);
  };
  // In the capturing phase, so that nothing on the page can stop them on their way.
  const first = { signal, capture: true };

  addEventListener(
    "keydown",
    ({ code, key, repeat }) => {
      clearTimeout(silence);
      // While Command is down, macOS sends no keyup for any other key.
      if (key === "Meta") releaseKeys();
      keys.add(code);
      if (repeat) silence = setTimeout(() => releaseKey(code), SILENCE_MS);
    },
    first,
  );
  addEventListener(
    "keyup",
    ({ code }) => {
      // Some systems stop repeating one key when another is let go.
      clearTimeout(silence);
      releaseKey(code);
    },
    first,
  );
  addEventListener(
    "pointerdown",
    ({ pointerId, pointerType }) => pointers.set(pointerId, pointerType),
    first,
  );
  addEventListener(
    "pointermove",
    ({ pointerId, buttons }) => buttons === 0 && pointers.has(pointerId) && releasePointer(pointerId),
    first,
  );
  // These bubble, so that whatever is under the pointer hears the real release first.
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
    addEventListener(type, ({ pointerId }) => releasePointer(pointerId), { signal });

  addEventListener(
    "contextmenu",
    ({ defaultPrevented }) => {
      if (defaultPrevented) return;
      releaseKeys();
      // A long touch asks for a menu too, but is cancelled properly if one opens.
      for (const [id, type] of pointers) if (type === "mouse") releasePointer(id);
    },
    { signal },
  );
  // An open list or an input method takes the keyboard for itself.
  addEventListener(
    "focusin",
    ({ target }) => (isTextField(target) || target instanceof HTMLSelectElement) && releaseKeys(),
    first,
  );
  for (const type of ["blur", "pagehide", "dragstart", "beforeprint"])
    addEventListener(type, releaseAll, { signal });
  for (const type of ["visibilitychange", "fullscreenchange"])
    document.addEventListener(type, releaseAll, { signal });
  signal.addEventListener("abort", () => clearTimeout(silence));
}
