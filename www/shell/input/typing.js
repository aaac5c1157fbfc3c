// The one rule for typing: a key that a field, a list or an input method has a use for is nobody else's.

const FIELDS = "textarea, input:not([type=range], [type=checkbox], [type=radio])";
const ACTIVATION_KEYS = ["Space", "Enter", "NumpadEnter"];
/** Safari ends a composition before it sends the key that did so, and marks that key only thus. */
const COMPOSITION_KEY_CODE = 229;

/** @param {EventTarget | null} target */
export const isTextField = (target) => target instanceof Element && target.matches(FIELDS);

/** @param {KeyboardEvent} event */
export const isActivation = ({ code }) => ACTIVATION_KEYS.includes(code);

/** AltGr comes as Ctrl and Alt, and many layouts need it for plain signs. @param {KeyboardEvent} event */
export const isShortcut = (event) =>
  (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");

/** Whether the browser or the focused control has the first claim to a key. @param {KeyboardEvent} event */
export function belongsToThePage(event) {
  const { target, code } = event;
  if (isShortcut(event) || isTextField(target)) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("select")) return !/^(Escape|F\d+)$/.test(code);
  if (target.matches("[type=radio]") && code.startsWith("Arrow")) return true;
  return isActivation(event) && !!target.closest("button, a, input, summary");
}

/** The character of a key, in lower case. Where that is no Latin one, it is the letter that an English layout has there.
 * @param {{code: string, key: string}} event */
export const characterOf = ({ code, key }) =>
  (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/** Esc and Enter end a composition, and must not also close or send what is being typed. */
export function guardTyping() {
  /** @param {KeyboardEvent} event */
  const keyDown = (event) => {
    if (isTextField(event.target) && (event.isComposing || event.keyCode === COMPOSITION_KEY_CODE))
      event.stopImmediatePropagation();
  };
  addEventListener("keydown", keyDown, { capture: true });
}

/** A fresh press that is not typing into a field or a list. @param {KeyboardEvent} event */
export const isPlainKey = (event) =>
  !(
    isTextField(event.target) ||
    event.target instanceof HTMLSelectElement ||
    event.repeat ||
    isShortcut(event)
  );
