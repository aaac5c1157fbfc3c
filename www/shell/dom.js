/** @typedef {Node | string | null | undefined | false} Child */

/**
 * Makes an element. Strings become text, never markup. A function is a listener: `{onclick}`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: never) => unknown)>} [attributes]
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else setAttributes(element, { [name]: value });
  }
  fill(element, ...children);
  return element;
}

/** `false` and `undefined` remove one. ARIA is set this way, since Firefox 115 has no properties for it.
 * @param {Element} element @param {Record<string, string | number | boolean | undefined>} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : `${value}`);
  }
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

const CONTROLS = "a[href], button, summary, select, input";

/** As `fill`, for what is already on show: nothing is touched if nothing differs, and otherwise what is unfolded
 * stays so, and the focus stays where it was or on what has taken that place.
 * @param {Element} element @param {Child[]} children */
export function refill(element, ...children) {
  const fresh = make("div", {}, ...children);
  const unfolded = [...element.querySelectorAll("details")].filter(({ open }) => open);
  for (const details of fresh.querySelectorAll("details"))
    details.open = unfolded.some(({ className }) => className === details.className);
  if (fresh.innerHTML === element.innerHTML) return;
  const before = [...element.querySelectorAll(CONTROLS)];
  const focused = before.findIndex((control) => control.matches(":focus"));
  fill(element, ...fresh.childNodes);
  if (focused < 0) return;
  const after = [...element.querySelectorAll(CONTROLS)];
  const twin = after.find(
    (control) => control instanceof HTMLAnchorElement && control.isEqualNode(before[focused] ?? null),
  );
  const heir = twin ?? after[focused] ?? after.at(-1);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** Leaves text that is already right alone, so that a live region does not repeat it.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} label @param {() => unknown} onclick @param {string} [style] */
export function button(label, onclick, style = "") {
  return make("button", { type: "button", class: `button ${style}`, onclick }, label);
}

/** @param {string} label @param {string} href @param {string} [style] */
export function link(label, href, style = "") {
  return make("a", { class: `button ${style}`, href }, label);
}

const ICONS = {
  back: "M15 5l-7 7 7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  close: "M6 6l12 12M18 6L6 18",
  pause: "M9 5v14M15 5v14",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4z",
  menu: "M4 6h16M4 12h16M4 18h16",
  help: "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.4-1.8 2.7M12 18.8v.2",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4.5 4.5 0 0 1 0 6M18 6a8.5 8.5 0 0 1 0 12",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  undo: "M9 5L4 10l5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H12",
  redo: "M15 5l5 5-5 5M20 10H9.5a4.5 4.5 0 0 0 0 9H12",
  forward: "M9 5l7 7-7 7",
  play: "M8 5v14l11-7z",
  again: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  previous: "M6 5v14M19 6v12l-9-6z",
  next: "M18 5v14M5 6v12l9-6z",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  open: "M3 18V6h6l2 2h8v3M3 18l3-7h16l-3 7z",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v6M8 20h8",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  share: "M12 15V4M8 7.5L12 4l4 3.5M7 11H5v9h14v-9h-2",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  flame: "M12 3c.5 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .3 1.5 1 2.2 1.8 2.5C10 8.5 10 5.5 12 3z",
  hint: "M9.5 20.5h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return draw(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    draw("path", { d: ICONS[name] }),
  );
}

/** As `make`, for SVG. @param {string} tag @param {Record<string, string | number>} attributes @param {Child[]} children */
export function draw(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  fill(element, ...children);
  return element;
}

/** A button that is only a picture. @param {string} label @param {keyof typeof ICONS} picture @param {() => unknown} onclick */
export function tool(label, picture, onclick) {
  return make(
    "button",
    { type: "button", class: "tool", "aria-label": label, title: label, onclick },
    icon(picture),
  );
}

/** The way out of a page, at its head. */
export function backLink(label = "All games", href = "#/") {
  return make("a", { class: "tool way-back", href }, icon("back"), label);
}
