// A replay or a demo: its board, the words beside it, and where it is to go.

import { icon, link, make, tool } from "../dom.js";
import { downloadRecord } from "../download.js";
import { longWork } from "../long-work.js";
import { GameView } from "../play/game-view.js";
import { helpDialog } from "../play/help.js";
import { shareReplay } from "../sharing/buttons.js";
import { Commentary } from "./commentary.js";
import { ACTIONS, SPEEDS, Transport } from "./transport.js";

/** @import { Description, Panel, Press } from "../../types/core.js" */
/** @import { Annotation } from "../play/part.js" */
/** @import { Game, Listing, RouteContext } from "../types.js" */

const HELP = {
  title: "Watching",
  text: "{play} plays or pauses. {back} and {forward} step, and leap with Shift. The marks on the timeline are key events. Take over from here begins a game of your own at that moment, which counts as assisted.",
};
const DEMO_HELP = {
  title: "The demo",
  text: "The game’s own pilot is playing as you watch, so you can leap only within what it has played so far.",
};

/**
 * @typedef {object} ReplaySetup
 * @property {RouteContext} route
 * @property {Listing} listing
 * @property {Description} description
 * @property {Game} replay The page frees it.
 * @property {string} [record] Unset for a demo, whose record grows as it plays.
 * @property {string} back
 * @property {boolean} [isReview] It stands where its review has left it.
 * @property {string} [player] The name of the friend whose play it is.
 * @property {boolean} [isSlow]
 * @property {Annotation} [extra]
 * @property {() => void} takeOver
 */

export class ReplayPage extends GameView {
  speed = 1;
  /** @type {{position: number, giveUp: AbortController} | undefined} A seek that is on its way. */
  #seeking;
  #setup;
  #transport;
  #commentary;

  /** @param {ReplaySetup} setup */
  constructor(setup) {
    const { route, listing, description, replay } = setup;
    super({
      route,
      listing,
      core: replay,
      description: {
        ...description,
        actions: ACTIONS,
        switches: [],
        help: setup.record ? [HELP] : [HELP, DEMO_HELP],
      },
      can: { pause: false, save: false, hint: false },
      keys: { owner: "replay", without: ["undo", "redo", "hint"] },
      recover: () => ({
        assurance: "Nothing has been changed.",
        ways: [link("Records", `#/records/${listing.id}`, "primary")],
      }),
    });
    this.#setup = setup;
    this.info = replay.reel();
    this.pace = description.pace;
    if (setup.isSlow && this.pace === "turns") this.speed = 0.5;
    /** The position that a review has singled out. It is the end, if the pilot knows of no better move. */
    this.reviewed = setup.isReview ? this.info.position : undefined;
    this.playing = !setup.isReview;
    this.#transport = new Transport(this);
    this.#commentary = new Commentary(this, description, replay, setup.extra);
  }

  begin() {
    const { canvas, listing, signal } = this;
    canvas.setAttribute("aria-label", `${listing.title}: the board`);
    if (!this.#setup.isReview) canvas.addEventListener("click", () => this.togglePlay());
    const main = make(
      "main",
      {},
      canvas,
      this.#commentary.element,
      this.#transport.element,
      this.captions.element,
    );
    this.root.classList.add("replay-page");
    this.root.append(this.#bar(), main);
    document.addEventListener("visibilitychange", () => document.hidden && this.pause(), { signal });
    this.expose();
    this.show(listing.title);
    if (this.#setup.isReview) this.#transport.focusTakeOver();
  }

  #bar() {
    const { listing, replay, record, back, isReview, player } = this.#setup;
    const save = () =>
      this.guarded(() => downloadRecord(listing.id, replay.summary().seed, record ?? replay.save()));
    const share = () => {
      this.pause();
      this.guarded(() => shareReplay(this, replay.summary().seed, record ?? ""));
    };
    const kind = player ? `${player}’s play` : "Replay";
    return make(
      "header",
      { class: "bar" },
      make(
        "a",
        { class: "tool", href: back, "aria-label": "Stop watching", title: "Stop watching" },
        icon("back"),
      ),
      make("h1", {}, listing.title),
      make("span", { class: "badge occasion" }, isReview ? "Review" : record ? kind : "Demo"),
      replay.summary().assisted.length > 0 && make("span", { class: "badge" }, "Assisted"),
      make("span", { class: "gap" }),
      !!record && tool("Share replay", "share", share),
      tool("Download record", "download", save),
      this.commandButton("help", "Help", "help"),
      this.muteButton,
      this.commandButton("settings", "Settings", "settings"),
    );
  }

  /** @protected @override */
  get rate() {
    return this.playing ? this.speed : 0;
  }

  /** @protected @override */
  get usesTouch() {
    return false;
  }

  /** @protected @override @param {Panel} panel */
  refresh(panel) {
    const { replay } = this.#setup;
    const isOver = replay.speed() === 0;
    this.info = replay.reel();
    this.playing &&= !isOver;
    this.#transport.show(isOver);
    this.#commentary.show(panel);
  }

  /** @protected @override @param {Press} press */
  intercept(press) {
    this.#transport.run(press);
    return true;
  }

  /** @protected @override @param {string} name */
  perform(name) {
    if (name !== "pause") this.pause();
    else if (!this.showing) this.togglePlay();
    super.perform(name);
  }

  /** @protected @override */
  helpDialog() {
    return helpDialog(this, { title: "Replays", keysOnly: true });
  }

  /** @protected @override */
  leave() {
    this.#setup.replay.free();
  }

  /** At the end, it begins again. */
  togglePlay() {
    const { replay } = this.#setup;
    this.update(() => {
      if (replay.speed() === 0) replay.seek(0);
      this.playing = !this.playing;
    });
  }

  pause() {
    this.playing = false;
    this.update();
  }

  /** Where it stands, or will once a seek has arrived. */
  get destination() {
    return this.#seeking?.position ?? this.info.position;
  }

  /** A later seek takes the place of one that is still on its way. @param {number} wanted */
  async seek(wanted) {
    const { replay } = this.#setup;
    const position = Math.max(0, wanted);
    if (position === this.destination) return;
    this.#seeking?.giveUp.abort();
    const seeking = { position, giveUp: new AbortController() };
    this.#seeking = seeking;
    const finished = await longWork({
      label: "Seeking",
      step: () => this.guarded(() => replay.prepareSeek(position)) ?? 0,
      signal: seeking.giveUp.signal,
      show: (progress) => this.canvas.after(progress),
    });
    if (this.#seeking !== seeking) return;
    this.#seeking = undefined;
    this.update(() => finished && replay.seek(position));
  }

  /** @param {number} steps */
  step(steps) {
    this.pause();
    this.seek(this.destination + steps);
  }

  /** Stops on the next key event, or the one before. @param {1 | -1} way */
  skip(way) {
    const { moments, length } = this.info;
    const position = this.destination;
    const stops = [0, ...moments.map(([at]) => at), length];
    const stop = way > 0 ? stops.find((at) => at > position) : stops.findLast((at) => at < position);
    this.step((stop ?? position) - position);
  }

  /** @param {1 | -1} way */
  changeSpeed(way) {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + way] ?? this.speed;
    this.update();
  }

  takeOver() {
    this.pause();
    this.guarded(this.#setup.takeOver);
  }
}
