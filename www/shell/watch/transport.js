import { button, fill, icon, make, setText, tool } from "../dom.js";
import { progressInWords, Timeline } from "./timeline.js";

/** @import { Theatre } from "./theatre.js" */

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** How far Shift and an arrow go: ten moves, or ten seconds. */
const LEAP = { turns: 10, ticks: 600 };

/** The timeline and the buttons under a replay, and the keys that do the same. */
export class Transport {
  #time = make("span", { class: "time" });
  #speed = make("output", { "aria-label": "Speed" });
  #theatre;
  #timeline;
  #play;
  #takeOver;

  /** @param {Theatre} theatre @param {AbortSignal} signal */
  constructor(theatre, signal) {
    this.#theatre = theatre;
    this.#timeline = new Timeline(theatre);
    this.#play = tool("Pause", "pause", () => theatre.togglePlay(), "Space");
    this.#play.classList.add("play-button");
    this.#takeOver = button("Take over from here", () => theatre.takeOver());
    this.#takeOver.title = "Play on from this moment, in a game of its own that is marked as assisted";
    this.element = make(
      "section",
      { class: "transport", "aria-label": "Playback" },
      this.#timeline.element,
      make(
        "div",
        { class: "moves" },
        tool("Previous key event", "previous", () => theatre.skip(-1), "Page Up"),
        tool("Step back", "back", () => theatre.step(-1), "←"),
        this.#play,
        tool("Step forward", "forward", () => theatre.step(1), "→"),
        tool("Next key event", "next", () => theatre.skip(1), "Page Down"),
      ),
      this.#time,
      make(
        "div",
        { class: "speed" },
        tool("Slower", "minus", () => theatre.changeSpeed(-1), "↓"),
        this.#speed,
        tool("Faster", "plus", () => theatre.changeSpeed(1), "↑"),
      ),
      this.#takeOver,
    );
    addEventListener("keydown", (event) => this.#keyDown(event), { signal });
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const theatre = this.#theatre;
    const { key, target, shiftKey, ctrlKey, metaKey, altKey } = event;
    const taken = target instanceof Element && target.closest(key === " " ? "dialog, button" : "dialog");
    const stride = shiftKey ? LEAP[theatre.pace] : 1;
    /** @type {Record<string, () => void>} */
    const keys = {
      " ": () => theatre.togglePlay(),
      p: () => theatre.togglePlay(),
      m: () => theatre.toggleMute(),
      arrowleft: () => theatre.step(-stride),
      arrowright: () => theatre.step(stride),
      arrowdown: () => theatre.changeSpeed(-1),
      arrowup: () => theatre.changeSpeed(1),
      pageup: () => theatre.skip(-1),
      pagedown: () => theatre.skip(1),
      home: () => theatre.seek(0),
      end: () => theatre.seek(theatre.reel.length),
    };
    const act = keys[key.toLowerCase()];
    if (!act || taken || ctrlKey || metaKey || altKey || event.defaultPrevented) return;
    event.preventDefault();
    if (!event.repeat || key.length > 1) act();
  }

  /** @param {boolean} isOver @param {boolean} canTakeOver */
  show(isOver, canTakeOver) {
    const { playing, speed, reel, pace } = this.#theatre;
    const [label, picture] = /** @type {[string, Parameters<typeof icon>[0]]} */ (
      playing ? ["Pause", "pause"] : isOver ? ["Watch again", "again"] : ["Play", "play"]
    );
    if (this.#play.ariaLabel !== label) {
      Object.assign(this.#play, { ariaLabel: label, title: `${label}: Space` });
      fill(this.#play, icon(picture));
    }
    this.#timeline.show();
    this.#takeOver.disabled = !canTakeOver;
    setText(this.#speed, `${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×`);
    setText(this.#time, progressInWords(reel, pace));
  }
}
