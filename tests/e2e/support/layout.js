// Looks over a page as a player would. Each function runs in the page, so it can use nothing outside itself.
// `layers` selects what is meant to lie over the page. While one is open, only it is looked at.

/** Words that are cut off, that spill out of their button, or that lie over other words. */
export function clippedText({ layers }) {
  const SLACK = 1.5;
  /** Read in the middle of play, so a scroll bar is no answer. A board that is read out is the exception. */
  const AT_A_GLANCE = ".panel :is(.aim, .words:not(.long)), .advice";
  const root = [...document.querySelectorAll(layers)].at(-1) ?? document.getElementById("page");
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const isShown = (element) =>
    element.getClientRects().length > 0 &&
    getComputedStyle(element).visibility === "visible" &&
    lineage(element).every((it) => {
      const { clipPath, opacity } = getComputedStyle(it);
      return (
        clipPath !== "inset(50%)" && opacity !== "0" && !it.matches("details:not([open]) > :not(summary)")
      );
    });
  const AXES = [
    { start: "left", end: "right", overflow: "overflowX" },
    { start: "top", end: "bottom", overflow: "overflowY" },
  ];
  const fits = (inner, outer, { start, end }) =>
    inner[start] >= outer[start] - SLACK && inner[end] <= outer[end] + SLACK;

  /** Gives what cuts a line off along an axis, and trims the line to the part that is in sight. */
  function cutter(line, element, axis) {
    let reach = { ...line };
    let isPinned = false;
    for (const frame of lineage(element)) {
      const style = getComputedStyle(frame);
      const box = frame.getBoundingClientRect();
      const scrolls = /auto|scroll/.test(style[axis.overflow]) && !element.closest(AT_A_GLANCE);
      const holds = style[axis.overflow] !== "visible" || frame.matches("button, .button, .panel, .advice");
      if (holds && style.display !== "contents" && frame !== document.body) {
        if (!scrolls && !fits(reach, box, axis)) return frame.className || frame.localName;
        if (scrolls) reach = box;
        line[axis.start] = Math.max(line[axis.start], box[axis.start]);
        line[axis.end] = Math.min(line[axis.end], box[axis.end]);
      }
      isPinned = style.position === "fixed";
      if (isPinned || (style.position === "absolute" && frame.matches(".words"))) break;
    }
    const screen = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };
    const pageScrolls = axis.start === "top" && !isPinned;
    return pageScrolls || fits(reach, screen, axis) ? undefined : "the screen";
  }

  const faults = [];
  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    if (!data.trim() || element.closest("svg, select, textarea") || !isShown(element)) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const words = `"${data.trim().slice(0, 40)}"`;
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      const cutBy = AXES.map((axis) => cutter(line, element, axis)).find(Boolean);
      if (cutBy) faults.push(`${words} is cut off by ${cutBy}`);
      const floats =
        element.closest("#notices") ||
        lineage(element).some((it) => getComputedStyle(it).position === "sticky");
      if (!floats) lines.push({ ...line, words });
    }
  }
  const overlap = (a, b, { start, end }) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > SLACK;
  for (const [index, line] of lines.entries()) {
    const other = lines.slice(0, index).find((other) => AXES.every((axis) => overlap(line, other, axis)));
    if (other) faults.push(`${line.words} lies over ${other.words}`);
  }
  return [...new Set(faults)];
}

/** Controls that cannot be brought into sight, that something else covers, or that are too small.
 * `leastButton` is for the buttons that a game is played with. */
export function coveredControls({ layers, leastButton }) {
  const LEAST_TARGET = 24;
  const root = [...document.querySelectorAll(layers)].at(-1) ?? document.getElementById("page");
  const scrolls = [...document.querySelectorAll("*")].map((it) => [it, it.scrollLeft, it.scrollTop]);
  const faults = [];
  for (const control of root.querySelectorAll("a[href], button, input, select, textarea, summary")) {
    const isShown = control.checkVisibility({ visibilityProperty: true }) && !control.closest(".unseen");
    const style = getComputedStyle(control);
    if (!isShown || control.matches(":disabled") || style.display === "inline") continue;
    const name = `"${control.ariaLabel || control.textContent.trim().slice(0, 30) || control.outerHTML.slice(0, 60)}"`;
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const target = control.closest("label") ?? control;
    const { width, height } = target.getBoundingClientRect();
    const least = control.matches(".bar > *, .panel *, .kit > *, .transport button")
      ? leastButton
      : LEAST_TARGET;
    if (Math.min(width, height) < least - 0.5)
      faults.push(`${name} is only ${Math.round(width)}×${Math.round(height)}`);
    const box = control.getBoundingClientRect();
    // Of something taller than a button, such as a card, a button's height is enough.
    const rise = Math.min(box.height, 44) * 0.35;
    for (const [across, down] of [
      [0.5, 0],
      [0.15, 0],
      [0.85, 0],
      [0.5, -rise],
      [0.5, rise],
    ]) {
      const top = document.elementFromPoint(box.left + box.width * across, box.top + box.height / 2 + down);
      if (!target.contains(top))
        faults.push(
          `${name} is ${top ? `under ${top.getAttribute("class") || top.localName}` : "off the screen"}`,
        );
    }
  }
  for (const [element, left, top] of scrolls)
    if (element.scrollLeft !== left || element.scrollTop !== top) element.scrollTo(left, top);
  return [...new Set(faults)];
}

/** Boards, sheets and editors that are smaller than the `[width, height]` given for their selector. */
export function crampedAreas(least) {
  return Object.entries(least).flatMap(([selector, [width, height]]) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    const isCramped = box && (box.width < width || box.height < height);
    return isCramped ? `${selector} is only ${Math.round(box.width)}×${Math.round(box.height)}` : [];
  });
}

/** Dialogs and forms that are wider inside than out. Nobody thinks to scroll those sideways. */
export function sidewaysScrolls(selector) {
  return [...document.querySelectorAll(selector)]
    .filter((it) => it.scrollWidth > it.clientWidth + 1)
    .map((it) => `${it.className || it.localName} scrolls sideways by ${it.scrollWidth - it.clientWidth}`);
}

/** Forced colours drop gradients, shadows and fills. This names what relied on them to be seen, or to show its state. */
export function vanishedInForcedColors({ layers }) {
  const root = [...document.querySelectorAll(layers)].at(-1) ?? document.getElementById("page");
  const paper = getComputedStyle(document.body).backgroundColor;
  const shown = [...root.querySelectorAll("*")].filter(
    (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".unseen"),
  );
  const name = (it) => `"${it.ariaLabel || it.textContent.trim().slice(0, 30) || it.className || it.type}"`;
  const isFilled = ({ backgroundColor }, under = paper) =>
    backgroundColor !== under && !/^rgba.*, 0\)$/.test(backgroundColor);
  const isShape = ({ clipPath, maskImage }) =>
    /polygon|path|circle/.test(clipPath) || maskImage.includes("url");
  const looks = (element) =>
    [element, element.nextElementSibling?.closest("label > span")]
      .filter(Boolean)
      .flatMap((it) =>
        [getComputedStyle(it), getComputedStyle(it, "::before")].map((style) => [
          isFilled(style) && style.backgroundColor,
          style.backgroundImage,
          style.color,
          style.clipPath,
          style.textDecorationLine,
          style.borderBottomWidth !== "0px" && style.borderBottom,
          style.outlineStyle,
        ]),
      )
      .join();
  /** Whether it looks different once `flip` has been called, which is then called again. */
  function showsState(element, flip) {
    const before = looks(element);
    flip();
    const after = looks(element);
    flip();
    return before !== after;
  }

  const faults = [];
  for (const element of shown) {
    const style = getComputedStyle(element);
    const shapes = [style, getComputedStyle(element, "::before")].filter(
      (it) => isShape(it) && it.content !== "none",
    );
    const ground = element.closest("[aria-current] > button");
    const under = ground ? getComputedStyle(ground).backgroundColor : paper;
    if (shapes.some((shape) => !isFilled(shape, under)))
      faults.push(`the shape of ${name(element)} vanishes`);
    const isNative = style.appearance !== "none" && style.opacity !== "0";
    if (
      element.matches("[type=range], [type=checkbox], progress, select:enabled") &&
      !isNative &&
      style.backgroundImage === "none"
    )
      faults.push(`${name(element.closest("label") ?? element)} vanishes`);
    // A picture that follows the state is redrawn by a script, which a flipped attribute would not run.
    const attribute = ["aria-pressed", "aria-current"].find(
      (it) => element.hasAttribute(it) && element.ariaLabel !== "Mute",
    );
    const value = attribute && element.getAttribute(attribute);
    const flipAttribute = () => {
      if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
      else if (attribute === "aria-current") element.removeAttribute(attribute);
      else element.setAttribute(attribute, value !== "true");
    };
    const flipChecked = () => {
      element.checked = !element.checked;
    };
    const flip = attribute
      ? flipAttribute
      : element.matches("[type=radio]:checked") && !isNative && flipChecked;
    if (flip && !showsState(element, flip))
      faults.push(`the state of ${name(element.closest("label") ?? element)} does not show`);
  }
  return [...new Set(faults)];
}
