// A game's three opening lines, told over the board. Play never waits for them: any key or touch clears them.

import { make, tool } from "../dom.js";

/** Long enough to read them twice. */
const SHOWN_MS = 20_000;

/** @param {string[]} lines @param {HTMLCanvasElement} canvas @param {AbortSignal} pageSignal */
export function storyOver(lines, canvas, pageSignal) {
  const told = new AbortController();
  const { signal } = told;
  const end = () => told.abort();
  const skip = tool("Skip the story", "close", end);
  const element = make(
    "section",
    { "aria-label": "Story", onclick: end },
    ...lines.map((line) => make("p", {}, line)),
    skip,
  );
  const overBoard = make("div", { class: "opening" }, element);

  // A screen reader's user begins on the board, and would clear the story with their first key.
  const usualDescription = canvas.getAttribute("aria-description") ?? "";
  canvas.setAttribute("aria-description", [...lines, usualDescription].join(" "));

  const fit = () => {
    const { top, left, width, height } = canvas.getBoundingClientRect();
    for (const [name, length] of Object.entries({ top, left, width, height }))
      overBoard.style.setProperty(`--board-${name}`, `${length}px`);
  };
  const observer = new ResizeObserver(fit);
  observer.observe(canvas);

  /** A touch on the story itself ends it as a click, so that nothing under it is pressed. @param {Event} event */
  const endIfPlaying = (event) => {
    const isTabbing = event instanceof KeyboardEvent && ["Tab", "Shift"].includes(event.key);
    const isOnStory = event.target instanceof Node && element.contains(event.target);
    if (!isTabbing && !isOnStory) end();
  };
  for (const type of ["keydown", "pointerdown", "padpress"])
    addEventListener(type, endIfPlaying, { signal, capture: true });
  pageSignal.addEventListener("abort", end, { signal });
  const timer = setTimeout(end, SHOWN_MS);

  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    observer.disconnect();
    canvas.setAttribute("aria-description", usualDescription);
    if (element.matches(":focus-within")) canvas.focus();
    overBoard.remove();
  });
  return overBoard;
}
