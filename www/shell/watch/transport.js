import { button, fill, icon, make, setAttributes, setText, tool } from "../dom.js";
import { belongsToThePage, isShortcut } from "../input/typing.js";
import { Keymap } from "../play/keymap.js";
import { progressInWords, Timeline } from "./timeline.js";

/** @import { ReplayPage } from "./replay-page.js" */

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** How far Shift and an arrow go: ten moves, or ten seconds. */
const LEAP = { turns: 10, ticks: 600 };

const ACTIONS = [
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
/** These do not repeat while their key is held. */
const SWITCHES = ["play", "pause", "mute", "help"];

/** The timeline and the buttons under a replay, and the keys that do the same. */
export class Transport {
  #time = make("span", { class: "time" });
  #speed = make("output", { "aria-label": "Speed" });
  #page;
  #timeline;
  #play;
  #takeOver;

  /** @param {ReplayPage} page @param {AbortSignal} signal */
  constructor(page, signal) {
    const description = { actions: ACTIONS, switches: [], pace: /** @type {const} */ ("ticks") };
    this.keymap = new Keymap("replay", description, signal, ["undo", "redo", "hint"]);
    this.#page = page;
    this.#timeline = new Timeline(page);
    this.#play = this.#tool("play", "pause");
    this.#play.classList.add("play-button");
    this.#takeOver = button("Take over from here", () => page.takeOver());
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
    addEventListener("keydown", (event) => this.#keyDown(event), { signal });
  }

  /** @param {string} name @param {Parameters<typeof icon>[0]} picture */
  #tool(name, picture) {
    const made = tool(ACTIONS.find((action) => action.name === name)?.label ?? name, picture, () =>
      this.#run(name),
    );
    made.addEventListener("pointerenter", () => {
      made.title = [made.getAttribute("aria-label"), this.keymap.nameOf(name)].filter(Boolean).join(": ");
    });
    return made;
  }

  /** @param {string} name */
  #run(name, stride = 1) {
    const page = this.#page;
    /** @type {Record<string, () => void>} */
    const deeds = {
      play: () => page.togglePlay(),
      pause: () => page.togglePlay(),
      mute: () => page.toggleMute(),
      help: () => page.showHelp(),
      back: () => page.step(-stride),
      forward: () => page.step(stride),
      slower: () => page.changeSpeed(-1),
      faster: () => page.changeSpeed(1),
      previous: () => page.skip(-1),
      next: () => page.skip(1),
      start: () => page.seek(0),
      end: () => page.seek(page.reel.length),
    };
    deeds[name]?.();
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const { target, shiftKey } = event;
    const isInDialog = target instanceof Element && target.closest("dialog");
    // The timeline is a slider, but Space plays there too.
    const isTaken = target instanceof HTMLInputElement ? isShortcut(event) : belongsToThePage(event);
    const name = this.keymap.find(event)?.action.name;
    if (!name || isInDialog || isTaken || event.defaultPrevented) return;
    event.preventDefault();
    if (!event.repeat || !SWITCHES.includes(name)) this.#run(name, shiftKey ? LEAP[this.#page.pace] : 1);
  }

  /** @param {boolean} isOver @param {boolean} canTakeOver */
  show(isOver, canTakeOver) {
    const { playing, speed, reel, pace } = this.#page;
    const [label, picture] = /** @type {[string, Parameters<typeof icon>[0]]} */ (
      playing ? ["Pause", "pause"] : isOver ? ["Watch again", "again"] : ["Play", "play"]
    );
    if (this.#play.getAttribute("aria-label") !== label) {
      setAttributes(this.#play, { "aria-label": label, title: label });
      fill(this.#play, icon(picture));
    }
    this.#timeline.show();
    this.#takeOver.disabled = !canTakeOver;
    setText(this.#speed, `${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×`);
    setText(this.#time, progressInWords(reel, pace));
  }
}
