// Settings and other small values in localStorage, which may be denied, full or damaged. Memory stands in for it.

/** @type {Map<string, unknown>} */
const unkept = new Map();

/** As it is stored, even if that is not JSON. @param {string} key */
export function readLocalText(key) {
  try {
    return localStorage.getItem(`curio.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @returns {unknown} */
export function readLocal(key) {
  try {
    return unkept.has(key) ? unkept.get(key) : JSON.parse(readLocalText(key) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether it will outlast the page. `null` removes the value. @param {string} key @param {unknown} value */
export function writeLocal(key, value) {
  unkept.delete(key);
  try {
    if (value === null) localStorage.removeItem(`curio.${key}`);
    else localStorage.setItem(`curio.${key}`, JSON.stringify(value));
    return true;
  } catch {
    unkept.set(key, value);
    return false;
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith("curio.") ? key.slice(6) : []));
  } catch {
    return [];
  }
}

/** @param {string} prefix */
export function localKeys(prefix) {
  const held = [...unkept].flatMap(([key, value]) => (value === null ? [] : key));
  return [...new Set([...storedKeys(), ...held])].filter((key) => key.startsWith(prefix));
}
