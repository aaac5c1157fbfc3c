import { dailiesOf, isInTime, streakOf, utcDate } from "../calendar.js";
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
  /** @type {Result[]} Of the other games, which count for the streak too. */
  #others = [];
  /** @type {Result[]} This game's, newest first. */
  results = [];

  /** @param {{listing: Listing, module: GameModule, game: Game, mode: Mode, occasion?: DailyOrChallenge, results?: Result[]}} given
   * `results` are every game's, and are unset if storage cannot be read. */
  constructor({ listing, module, game, mode, occasion, results }) {
    this.listing = listing;
    this.module = module;
    this.mode = mode;
    this.occasion = occasion;
    this.#take(results ?? []);
    /** Without the earlier results, nothing can be said of bests or streaks. */
    this.knowsResults = !!results;
    this.#game = game;
    this.#status = game.status();
    this.result = this.#finish()?.result;
    this.#dropPastOccasion();
  }

  /** @param {Result[]} all */
  #take(all) {
    this.results = all.filter(({ game }) => game === this.listing.id);
    this.#others = all.filter(({ game }) => game !== this.listing.id);
  }

  get streak() {
    return streakOf(dailiesOf([...this.results, ...this.#others]), utcDate(Date.now()));
  }

  /** The date of a daily that would count for the streak, were it finished now. */
  get #openDate() {
    const { daily, isLate } = this.occasion ?? {};
    return daily && !isLate && isInTime(daily, Date.now()) ? daily : undefined;
  }

  /** Takes in what another tab has finished. */
  async reload() {
    this.#take(await listResults());
    this.knowsResults = true;
  }

  /** What the bar says of a daily or a challenge. */
  get badge() {
    const { daily, challenge } = this.occasion ?? {};
    if (!challenge) return daily && (this.#openDate ? "Daily" : "Past daily");
    return challenge.won || !this.mode.fewest
      ? `To ${challenge.isPerfect ? "match" : "beat"}: ${amountOf(this.mode, challenge)}`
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
    const date = this.#openDate;
    const identity = [
      facts.game,
      this.occasion?.daily ? "daily" : "game",
      facts.seed,
      this.#game.summary().steps,
      this.#game.hash(),
      ...(this.occasion?.earlierTries ? [this.occasion.earlierTries] : []),
    ];
    const result = {
      version: RESULT_VERSION,
      id: identity.join("-"),
      ...facts,
      finished: Date.now(),
      daily: date && !dailiesOf(this.results).has(date) ? date : undefined,
      bytes: record.length,
    };
    return { result, record };
  }
}
