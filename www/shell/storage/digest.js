/** A short name for a text, the same on every device: FNV-1a, from two starting points.
 * `crypto.subtle` is missing on plain HTTP, and cannot be awaited inside a transaction. @param {string} text */
export function digest(text) {
  const half = (/** @type {number} */ basis) => {
    let hash = basis;
    for (let index = 0; index < text.length; index += 1)
      hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    return (hash >>> 0).toString(32).padStart(7, "0");
  };
  return half(0x811c9dc5) + half(text.length);
}
