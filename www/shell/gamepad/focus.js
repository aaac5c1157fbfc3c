// Where the focus goes for a direction: to the nearest control that lies that way.

const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";
/** A control off to one side counts as this many times farther than one straight ahead. */
const SIDEWAYS = 3;
/** In pixels: a list is walked to its end before the focus leaves it. */
const LEAVING_A_LIST = 2000;
const SCROLL_SHARE = 0.4;

/** @typedef {"up" | "down" | "left" | "right"} Way */

/** The dialog on top, or else the whole page. */
export function scope() {
  return (
    document.activeElement?.closest("dialog") ??
    [...document.querySelectorAll("dialog:modal")].at(-1) ??
    document.body
  );
}

/** @param {Element} element */
function isShown(element) {
  const isFolded = !element.matches("summary") && element.closest("details:not([open])");
  return (
    element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible" && !isFolded
  );
}

/** All that can take the focus now, in the page's order. A board is played rather than picked. */
export function controls() {
  const usable = /** @type {HTMLElement[]} */ ([...scope().querySelectorAll(CONTROLS)]).filter(
    (it) => it.tabIndex >= 0 && !it.matches(":disabled, canvas") && isShown(it),
  );
  return usable.filter((it) => !it.querySelector(CONTROLS));
}

/** @param {Element | null} element @returns {Element} */
function scrollerOf(element) {
  if (!element || element === document.body) return document.documentElement;
  const scrolls =
    element.scrollHeight > element.clientHeight + 1 &&
    /auto|scroll/.test(getComputedStyle(element).overflowY);
  return scrolls ? element : scrollerOf(element.parentElement);
}

/** Says whether it moved. @param {Element} scroller @param {Way} way */
function scroll(scroller, way) {
  const before = scroller.scrollTop;
  scroller.scrollTop += scroller.clientHeight * SCROLL_SHARE * (way === "up" ? -1 : way === "down" ? 1 : 0);
  return scroller.scrollTop !== before;
}

/** @param {Way} way */
export const scrollAround = (way) => scroll(scrollerOf(document.activeElement), way);

/** Its extent along `way`, rising that way, and across it. @param {Element} element @param {Way} way */
function extent(element, way) {
  const { left, right, top, bottom } = (element.closest("label") ?? element).getBoundingClientRect();
  const level = way === "left" || way === "right";
  const [near, far] = {
    right: [left, right],
    left: [-right, -left],
    down: [top, bottom],
    up: [-bottom, -top],
  }[way];
  return { near: near ?? 0, far: far ?? 0, from: level ? top : left, to: level ? bottom : right };
}

/** @param {Element} origin @param {Way} way */
function nearest(origin, way) {
  const here = extent(origin, way);
  const list = scrollerOf(origin);
  const costs = controls().flatMap((control) => {
    const there = extent(control, way);
    if (there.near < (here.near + here.far) / 2 || there.far <= here.far) return [];
    const aside = Math.max(0, there.from - here.to + 1, here.from - there.to + 1);
    const leaves = !list.contains(control) && (way === "up" || way === "down");
    const misaligned = Math.abs(there.from - here.from) / 100;
    return {
      control,
      cost: there.near - here.far + aside * SIDEWAYS + misaligned + (leaves ? LEAVING_A_LIST : 0),
    };
  });
  return costs.sort((a, b) => a.cost - b.cost)[0]?.control;
}

/** @param {HTMLElement | undefined} control */
function focusOn(control) {
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** The control that the page puts forward. */
export function focusFirst() {
  const all = controls();
  focusOn(all.find((it) => it.matches(".primary")) ?? all.find((it) => it.closest("main")) ?? all[0]);
}

/** @param {Way} way */
export function moveFocus(way) {
  const origin = document.activeElement;
  if (!origin || origin === document.body) return focusFirst();
  const scroller = scrollerOf(origin);
  // A list of text has the focus in order to be read.
  if (scroller === origin && scroll(origin, way)) return;
  const adrift = !origin.matches("canvas") && !controls().some((it) => it === origin);
  const next = adrift ? undefined : nearest(origin, way);
  if (next) focusOn(next);
  else if (adrift || origin.matches("canvas")) focusFirst();
  else scroll(scroller, way);
}

/** As Tab does, so that no layout can put a control out of reach. @param {1 | -1} step */
export function stepFocus(step) {
  const all = controls();
  const now = all.findIndex((it) => it.matches(":focus"));
  focusOn(all.at(now < 0 ? Math.min(step, 0) : (now + step) % all.length));
}
