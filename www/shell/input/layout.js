// Which letters are printed where on this keyboard: as the browser tells, or else as they are typed.

const LETTER_KEYS = [..."QWERTYUIOPASDFGHJKLZXCVBNM"].map((letter) => `Key${letter}`);

/** @type {Map<string, string>} By position. */
const printed = new Map();

/** @param {Iterable<[string, string]>} keys */
function learn(keys) {
  const news = [...keys].filter(([code, character]) => printedOn(code) !== character);
  for (const [code, character] of news) printed.set(code, character);
  if (news.length > 0) dispatchEvent(new Event("settingschange"));
}

/** @param {string} code */
const inEnglish = (code) => (LETTER_KEYS.includes(code) ? code.slice(3).toLowerCase() : undefined);

/** In lower case. @param {string} code */
export const printedOn = (code) => printed.get(code) ?? inEnglish(code);

/** Whether a letter is known to have a key away from its English one. @param {string} letter */
export const isPrinted = (letter) => [...printed.values()].includes(letter);

/** Whether this layout has the letter at a position that English does not, and which is among `positions`.
 * @param {string} letter @param {string[]} positions */
export const isAmong = (letter, positions) =>
  positions.some((code) => printed.get(code) === letter && inEnglish(code) !== letter);

/** A position for a letter that has lost its own: where English has it, if that is free.
 * @param {string} letter @param {string[]} used Letters and positions. */
export function standInFor(letter, used) {
  const candidates = [`Key${letter.toUpperCase()}`, ...LETTER_KEYS];
  return candidates.find((code) => !used.includes(code) && !used.includes(`${printedOn(code)}`));
}

export function followLayout() {
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Iterable<[string, string]>>}}} */ (
    navigator
  );
  keyboard?.getLayoutMap().then(learn, () => {});
  /** @param {KeyboardEvent} event */
  const keyDown = ({ code, key, altKey }) =>
    code && !altKey && /^[a-z]$/i.test(key) && learn([[code, key.toLowerCase()]]);
  addEventListener("keydown", keyDown, { capture: true });
}
