import { dailiesOf, isInTime } from "../calendar.js";
import { notify } from "../notices.js";
import { amountOf, inWords } from "../scores.js";
import { RESULT_VERSION } from "../storage/result-format.js";
import { keepResult, listResults } from "../storage/results.js";
import { standingInWords } from "./standing.js";

/** @import { Mode } from "../../types/core.js" */
/** @import { DailyOrChallenge, Game, GameModule, Listing, Result } from "../types.js" */

/** Notices each time that a game ends, and keeps the result with its replay. */
export class ResultTracker {
  /** @type {Result | undefined} Of the latest ending, if that counted. */
  result;
  /** Whether the player has been shown how that result stands. */
  isTold = false;
  #game;
  #status;

  /** @param {{listing: Listing, module: GameModule, game: Game, mode: Mode, occasion?: DailyOrChallenge, results?: Result[]}} given
   * `results` is unset if storage cannot be read. */
  constructor({ listing, module, game, mode, occasion, results }) {
    this.listing = listing;
    this.module = module;
    this.mode = mode;
    this.occasion = occasion;
    /** This game's, newest first. */
    this.results = results ?? [];
    /** Without the earlier results, nothing can be said of bests or streaks. */
    this.knowsResults = !!results;
    this.#game = game;
    this.#status = game.status();
    this.result = this.#finish()?.result;
    this.#dropPastOccasion();
  }

  /** Takes in what another tab has finished. */
  async reload() {
    this.results = await listResults(this.listing.id);
    this.knowsResults = true;
  }

  /** What the bar says of a daily or a challenge. */
  get badge() {
    const { daily, challenge } = this.occasion ?? {};
    if (daily) return isInTime(daily, Date.now()) ? "Daily" : "Past daily";
    if (!challenge) return "";
    return challenge.won || !this.mode.fewest
      ? `To beat: ${amountOf(this.mode, challenge)}`
      : "To beat: a loss";
  }

  /** Call it after every step, since a real-time game may soon begin another round. */
  follow() {
    const before = this.#status;
    this.#status = this.#game.status();
    if (before !== "playing" && this.#status === "playing") this.#playOn();
    if (before !== "playing" || this.#status === "playing") return;
    const finish = this.#finish();
    this.result = finish?.result;
    this.isTold = false;
    if (!finish) return;
    if (this.results.every(({ id }) => id !== finish.result.id)) this.results.unshift(finish.result);
    keepResult(finish);
  }

  /** Keeps the replay afresh, with what the player has written since the game ended. */
  revise() {
    if (this.result)
      keepResult({ result: { ...this.result, revised: Date.now() }, record: this.#game.save() });
  }

  /** A round's ending can pass unseen, but a daily's or a challenge's must not. */
  #playOn() {
    if (this.result && this.occasion && !this.isTold)
      notify(`${inWords(this.mode, this.result)}. ${standingInWords(this)}`);
    this.result = undefined;
    this.#dropPastOccasion();
  }

  /** A daily or a challenge is its first round alone. */
  #dropPastOccasion() {
    if (!this.#game.summary().repeatable) this.occasion = undefined;
  }

  /** @returns {import("../storage/results.js").Finish | undefined} */
  #finish() {
    const facts = this.#game.result();
    if (!facts) return undefined;
    const record = this.#game.save();
    const date = this.occasion?.daily;
    const identity = [
      facts.game,
      date ? "daily" : "game",
      facts.seed,
      this.#game.summary().steps,
      this.#game.hash(),
    ];
    const result = {
      version: RESULT_VERSION,
      id: identity.join("-"),
      ...facts,
      finished: Date.now(),
      daily: date && isInTime(date, Date.now()) && !dailiesOf(this.results).has(date) ? date : undefined,
      bytes: record.length,
    };
    return { result, record };
  }
}
