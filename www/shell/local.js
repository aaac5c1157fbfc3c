// Small values in localStorage, which may be denied, full or damaged. Memory stands in for it.

/** @type {Map<string, unknown>} */
const unkept = new Map();

/** @param {string} key @returns {unknown} */
export function readLocal(key) {
  try {
    return unkept.get(key) ?? JSON.parse(localStorage.getItem(`curio.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** `null` removes the value. @param {string} key @param {unknown} value */
export function writeLocal(key, value) {
  unkept.delete(key);
  try {
    if (value === null) localStorage.removeItem(`curio.${key}`);
    else localStorage.setItem(`curio.${key}`, JSON.stringify(value));
  } catch {
    unkept.set(key, value);
  }
}

/** @param {string} prefix */
export function localKeys(prefix) {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(`curio.${prefix}`) ? key.slice(6) : [],
    );
  } catch {
    return [];
  }
}
