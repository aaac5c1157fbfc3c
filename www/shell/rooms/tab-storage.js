// What one tab keeps through a reload, unless storage is denied or damaged.

/** @param {string} key @returns {unknown} */
export function readForTab(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether it was kept. @param {string} key @param {unknown} value */
export function writeForTab(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
