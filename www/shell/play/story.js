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

  const fit = () => {
    const { top, left, width, height } = canvas.getBoundingClientRect();
    Object.assign(overBoard.style, {
      inset: `${top}px auto auto ${left}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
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
    if (element.matches(":focus-within")) canvas.focus();
    overBoard.remove();
  });
  return overBoard;
}
