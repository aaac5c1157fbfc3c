// A game that is played on this device: it pauses, hints, undoes and ends, and may be saved.

import { isPanic } from "../crash.js";
import { dialog } from "../dialog.js";
import { display } from "../display.js";
import { button, link } from "../dom.js";
import { downloadRecord } from "../download.js";
import { settle } from "../input/presses.js";
import { longWork } from "../long-work.js";
import { reasonFor } from "../messages.js";
import { isLesson, modeNamed } from "../modes.js";
import { shortFormLink } from "../next-up.js";
import { notify } from "../notices.js";
import { gameLink, playLink } from "../routes.js";
import { inLink } from "../scores.js";
import { StageTracker } from "../stages/tracker.js";
import { onChange } from "../storage/changes.js";
import { readSave } from "../storage/saves.js";
import { backToDay } from "../today/parts.js";
import { Autosave } from "./autosave.js";
import { endingDialog } from "./ending.js";
import { GamePage } from "./game-page.js";
import { helpOfMode } from "./help.js";
import { pauseDialog, questionDialog, wordingOf } from "./pause-menu.js";
import { ResultTracker } from "./result-tracker.js";

/** @import { Ending, Panel } from "../../types/core.js" */
/** @import { Recovery } from "../crash.js" */
/** @import { Items } from "../storage/game-items.js" */
/** @import { DailyOrChallenge, Game, GameModule, KeyedAction, Result } from "../types.js" */
/** @import { Opened } from "./autosave.js" */
/** @import { ViewSetup } from "./game-view.js" */
/** @import { Part } from "./part.js" */

/** How often a real-time game is saved. A turn-based one is saved after every move. */
const SAVE_EVERY_MS = 3000;

/**
 * @typedef {object} PlaySetup
 * @property {GameModule} module
 * @property {Game} game The page frees it.
 * @property {Items} items The game's, already read.
 * @property {(saved: Awaited<ReturnType<typeof readSave>>) => Recovery} recover Is given the last save, if there is one.
 * @property {KeyedAction[]} [extraActions] For a part's commands.
 * @property {{opened?: Opened, occasion?: DailyOrChallenge, results?: Result[]}} [past] Where it came from, if it is saved.
 * @property {import("../sharing/rival.js").Rival} [rival]
 */

export class PlayPage extends GamePage {
  /** @type {Ending | null} */
  #ending = null;
  #savedAt = Number.NEGATIVE_INFINITY;
  #autosave;
  #afterLesson;

  /** @param {Pick<ViewSetup, "route" | "listing" | "can"> & PlaySetup} given */
  constructor({ route, listing, can, module, game, items, recover, extraActions = [], past = {}, rival }) {
    const description = module.describe();
    const autosave = can.save ? new Autosave(listing.id, past.opened, route, past.occasion) : undefined;
    const lastSave = async () => autosave && readSave(await autosave.settled()).catch(() => undefined);
    super({
      route,
      listing,
      can,
      core: game,
      description: { ...description, actions: [...description.actions, ...extraActions] },
      help: () => helpOfMode(description, this.mode.name),
      recover: async () => recover(await lastSave()),
    });
    this.#autosave = autosave;
    this.module = module;
    this.game = game;
    this.items = items;
    this.rival = rival;
    this.setup = game.setup();
    this.mode = modeNamed(description, this.setup.mode);
    this.results = can.save
      ? new ResultTracker({ listing, module, game, mode: this.mode, ...past })
      : undefined;
    const { modes } = description;
    this.#afterLesson = isLesson(this.mode, game.options())
      ? shortFormLink({ id: listing.id, modes })
      : undefined;
    this.stage = can.save ? StageTracker.of(this, description) : undefined;
    game.setSpeed(display.gameSpeed);
    this.stage?.follow();
  }

  get #isRealTime() {
    return this.description.pace === "ticks";
  }

  /** @override @param {Part} part */
  begin(part) {
    const { signal } = this;
    const date = this.results?.occasion?.daily;
    const framed = this.stage?.frame(part) ?? part;
    const slots = { ...framed.slots, badges: [...(framed.slots?.badges ?? []), this.rival?.element] };
    super.begin({ ...framed, slots, ...(date && { back: backToDay(date) }) });
    const setAside = () => {
      this.pauseIfRunning();
      this.#save();
    };
    addEventListener("blur", setAside, { signal });
    addEventListener("pagehide", setAside, { signal });
    addEventListener("padgone", () => this.pauseIfRunning(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && setAside(), { signal });
    addEventListener("displaychange", () => this.guarded(() => this.game.setSpeed(display.gameSpeed)), {
      signal,
    });
    onChange(signal, "results", () => this.results?.reload().catch(() => {}));
    onChange(signal, "items", async () => {
      // If storage cannot be read, the page stays as it is until it can.
      if (await this.items.load().catch(() => false)) this.update(() => this.part.itemsChanged?.());
    });
  }

  pauseIfRunning() {
    if (this.#isRealTime && !this.showing && this.guarded(() => this.game.speed())) this.command("pause");
  }

  /** @protected @override */
  tick() {
    super.tick();
    this.results?.follow();
  }

  /** @protected @override @param {Panel} panel */
  refresh(panel) {
    const justEnded = panel.ending && !this.#ending;
    this.#ending = panel.ending;
    this.stage?.follow();
    this.results?.follow();
    this.bar?.show(this.game.summary(), this.results?.badge);
    this.rival?.follow(this.game);
    super.refresh(panel);
    if (!this.#isRealTime || justEnded || performance.now() - this.#savedAt > SAVE_EVERY_MS) this.#save();
    const ending = justEnded && this.showEnding();
    if (ending) settle(ending);
  }

  /** @protected @override */
  ownButtons() {
    if (!this.#ending) return [];
    const result = button("Result", () => this.showEnding());
    if (this.#ending.buttons.length > 0) return [result];
    const date = this.results?.occasion?.daily;
    const { label, href } = date ? backToDay(date) : this.againItem();
    return [link(label, href, "primary"), result];
  }

  againItem() {
    const label = this.part.againLabel ?? (this.#ending?.isTriumph ? "Play again" : "Try again");
    return { label, href: this.againLink() };
  }

  showEnding() {
    const ending = this.#ending && endingDialog(this, this.#ending, this.part);
    if (!ending) return undefined;
    this.bar?.keepBackWorking(ending);
    this.open(ending);
    return ending;
  }

  /** @override @param {HTMLDialogElement | null} element */
  open(element) {
    super.open(element);
    if (element) this.#save();
  }

  /** @override @template Result @param {() => Result} call */
  commit(call) {
    return super.commit(() => {
      const result = call();
      this.#autosave?.touch();
      this.#savedAt = Number.NEGATIVE_INFINITY;
      return result;
    });
  }

  /** @protected @override @param {string} name */
  performUsual(name) {
    const grave = this.description.actions.find((action) => action.name === name && action.question);
    if (grave) this.open(questionDialog(this, wordingOf(this, grave)));
    else if (name === "pause") this.toggleDialog("pause", () => pauseDialog(this, this.part));
    // In place of the briefing, the help would start the clock as it closed.
    else if (name === "help" && this.root.querySelector(".briefing")) this.openOnTop(this.helpDialog());
    else if (name === "undo" && [undefined, "ending"].includes(this.showing)) this.#undo();
    else if (name === "redo" && !this.showing && this.game.summary().canRedo)
      this.#ask(() => this.game.redo());
    else if (name === "hint" && !this.showing && this.can.hint) this.update(() => this.game.hint());
    else super.performUsual(name);
  }

  /** The first undo of a resumed game replays it from its start, which in a long one takes a while. */
  async #undo() {
    const { canUndo, steps } = this.game.summary();
    if (!canUndo) return;
    this.open(null);
    const closed = new AbortController();
    const finished = await longWork({
      label: "Undoing",
      step: () => this.guarded(() => this.game.prepareUndo()) ?? 0,
      signal: closed.signal,
      show: (progress) => {
        const waiting = dialog("waiting", "Undo", "Close", progress);
        waiting.addEventListener("close", () => closed.abort());
        this.open(waiting);
      },
    });
    if (this.showing === "waiting") this.open(null);
    // A move made before the dialog came up is not the one that was to be undone.
    if (finished && this.guarded(() => this.game.summary().steps) === steps)
      this.#ask(() => this.game.undo());
  }

  /** As `update`, for a call that the core may turn down. @param {() => unknown} call */
  #ask(call) {
    this.update(() => {
      try {
        call();
      } catch (error) {
        if (isPanic(error)) throw error;
        notify(reasonFor(error));
      }
    });
  }

  #save() {
    this.#savedAt = performance.now();
    this.guarded(() => this.#autosave?.keep(this.game));
  }

  /** @protected @override */
  leave() {
    super.leave();
    this.#save();
    this.game.free();
  }

  /** @param {{review?: string}} [manner] */
  async watch(manner) {
    this.#save();
    const save = await this.#autosave?.settled();
    if (save && this.route.isCurrent())
      location.hash = gameLink("watch", this.listing.id, { save, ...manner });
  }

  /** A puzzle's review gives its answer away, which a later try at the same one must know. */
  review() {
    if (this.mode.puzzle) this.commit(() => this.game.mark("hint"));
    return this.watch({ review: "1" });
  }

  download() {
    this.guarded(() => downloadRecord(this.listing.id, this.game.summary().seed, this.game.save()));
  }

  /** A new game with the same options, or after a lesson the game's short form.
   * @param {string} [seed] With the same seed, it keeps its rules, and is the same daily or challenge. */
  againLink(seed) {
    const { options, earlierRules } = this.setup;
    if (!seed) return this.#afterLesson ?? playLink(this.listing.id, options);
    const occasion = this.results?.occasion;
    return playLink(this.listing.id, {
      seed,
      ...options,
      rules: earlierRules,
      beat: occasion?.challenge ? inLink(occasion.challenge) : "",
      again: occasion && this.#autosave?.id,
    });
  }
}
