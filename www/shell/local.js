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
