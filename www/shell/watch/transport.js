import { button, fill, icon, make, setAttributes, setText, tool } from "../dom.js";
import { isShortcut } from "../input/typing.js";
import { progressInWords, Timeline } from "./timeline.js";

/** @import { ReplayPage } from "./replay-page.js" */

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** How far Shift and an arrow go: ten moves, or ten seconds. */
const LEAP = { turns: 10, ticks: 600 };

export const ACTIONS = [
  { name: "play", label: "Play or pause", keys: ["Space"] },
  { name: "back", label: "Step back", keys: ["ArrowLeft"] },
  { name: "forward", label: "Step forward", keys: ["ArrowRight"] },
  { name: "previous", label: "Previous key event", keys: ["PageUp"] },
  { name: "next", label: "Next key event", keys: ["PageDown"] },
  { name: "start", label: "To the start", keys: ["Home"] },
  { name: "end", label: "To the end", keys: ["End"] },
  { name: "slower", label: "Slower", keys: ["ArrowDown"] },
  { name: "faster", label: "Faster", keys: ["ArrowUp"] },
];

/** The timeline and the buttons under a replay, and the keys that do the same. */
export class Transport {
  #time = make("span", { class: "time" });
  #speed = make("output", { "aria-label": "Speed" });
  #page;
  #timeline;
  #play;
  #takeOver;

  /** @param {ReplayPage} page */
  constructor(page) {
    this.#page = page;
    this.#timeline = new Timeline(page);
    this.#play = this.#tool("play", "pause");
    this.#play.classList.add("play-button");
    const [label, style] =
      page.reviewed === undefined ? ["Take over from here"] : ["Try from here", "primary"];
    this.#takeOver = button(label, () => page.takeOver(), style);
    this.#takeOver.title = "Play on from this moment, in a game of its own that is marked as assisted";
    this.element = make(
      "section",
      { class: "transport", "aria-label": "Playback" },
      this.#timeline.element,
      make(
        "div",
        { class: "moves" },
        this.#tool("previous", "previous"),
        this.#tool("back", "back"),
        this.#play,
        this.#tool("forward", "forward"),
        this.#tool("next", "next"),
      ),
      this.#time,
      make(
        "div",
        { class: "speed" },
        this.#tool("slower", "minus"),
        this.#speed,
        this.#tool("faster", "plus"),
      ),
      this.#takeOver,
    );
    this.#timeline.element.addEventListener("keydown", (event) => this.#keyOnTimeline(event));
  }

  focusTakeOver() {
    this.#takeOver.focus();
  }

  /** @param {string} name @param {Parameters<typeof icon>[0]} picture */
  #tool(name, picture) {
    const label = ACTIONS.find((action) => action.name === name)?.label ?? name;
    const made = tool(label, picture, () => this.run({ action: name }));
    made.addEventListener("pointerenter", () => {
      made.title = [made.getAttribute("aria-label"), this.#page.keymap.nameOf(name)]
        .filter(Boolean)
        .join(": ");
    });
    return made;
  }

  /** @param {import("../../types/core.js").Press} press */
  run({ action, repeat, shift }) {
    const page = this.#page;
    const stride = shift ? LEAP[page.pace] : 1;
    /** @type {Record<string, () => void>} */
    const deeds = {
      play: () => repeat || page.togglePlay(),
      back: () => page.step(-stride),
      forward: () => page.step(stride),
      slower: () => page.changeSpeed(-1),
      faster: () => page.changeSpeed(1),
      previous: () => page.skip(-1),
      next: () => page.skip(1),
      start: () => page.seek(0),
      end: () => page.seek(page.info.length),
    };
    deeds[action]?.();
  }

  /** The timeline is a slider, which would keep its keys to itself. @param {KeyboardEvent} event */
  #keyOnTimeline(event) {
    const binding = isShortcut(event) ? undefined : this.#page.keymap.find(event);
    if (!binding) return;
    event.preventDefault();
    event.stopPropagation();
    const { repeat, shiftKey: shift } = event;
    if (binding.kind === "game") this.run({ action: binding.action.name, repeat, shift });
    else if (!repeat) this.#page.command(binding.action.name);
  }

  /** @param {boolean} isOver */
  show(isOver) {
    const { playing, speed, info, pace } = this.#page;
    const [label, picture] = /** @type {[string, Parameters<typeof icon>[0]]} */ (
      playing ? ["Pause", "pause"] : isOver ? ["Watch again", "again"] : ["Play", "play"]
    );
    if (this.#play.getAttribute("aria-label") !== label) {
      setAttributes(this.#play, { "aria-label": label, title: label });
      fill(this.#play, icon(picture));
    }
    this.#timeline.show();
    this.#takeOver.disabled = !info.canTakeOver;
    setText(this.#speed, `${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×`);
    setText(this.#time, progressInWords(info, pace));
  }
}
