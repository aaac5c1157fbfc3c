import { notify } from "../messages.js";
import { amountOf, dailiesOf, inWords, isInTime } from "../scores.js";
import { RESULT_VERSION } from "../storage/result-format.js";
import { keepResult, listResults } from "../storage/results.js";
import { standingInWords } from "./standing.js";

/** @import { Description, Game, Listing, DailyOrChallenge, Options, Result } from "../types.js" */

/** The options that make one game the same as another, as a lesson does not.
 * @param {Description} description @param {Options} given */
export function lastingOptions({ options }, given) {
  return Object.fromEntries(options.filter(({ once }) => !once).map(({ name }) => [name, given[name]]));
}

/** Names the first option, and any other that is not as usual. @param {Description} description @param {Options} given */
export function modeInWords({ options }, given) {
  return options
    .filter(({ once }) => !once)
    .filter(({ name, default: usual }, index) => index === 0 || given[name] !== usual)
    .map(({ name, label, choices }) => {
      const choice = choices.find(({ value }) => value === given[name])?.label ?? "";
      return `${label}${/^\d/.test(choice) ? "" : ":"} ${choice}`;
    })
    .join(" · ");
}

/** A later round does not follow from the seed alone, so it is not repeatable. @param {string} record */
export function factsOf(record) {
  const { rules, earlier_steps } = /** @type {{rules: number, earlier_steps: number}} */ (JSON.parse(record));
  return { rules, repeatable: earlier_steps === 0 };
}

/** Notices each time that one page's game ends, and keeps the result with its replay. */
export class ResultTracker {
  /** @type {Result | undefined} Of the latest ending, if that counted. */
  result;
  /** Whether the player has been shown how that result stands. */
  isTold = false;
  #description;
  #game;
  #status;

  /** @param {{listing: Listing, description: Description, game: Game, occasion?: DailyOrChallenge, results?: Result[]}} given `results` is unset if storage cannot be read. */
  constructor({ listing, description, game, occasion, results }) {
    this.listing = listing;
    this.occasion = occasion;
    /** This game's, newest first. */
    this.results = results ?? [];
    /** Without the earlier results, nothing can be said of bests or streaks. */
    this.knowsResults = !!results;
    this.#description = description;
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

  /** What the bar says of the occasion. */
  get badge() {
    const { daily, challenge } = this.occasion ?? {};
    if (!challenge) return !daily ? "" : isInTime(daily, Date.now()) ? "Daily" : "Past daily";
    return challenge.won || !this.listing.fewest
      ? `To beat: ${amountOf(this.listing, challenge)}`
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
      notify(`${inWords(this.listing, this.result)}. ${standingInWords(this)}`);
    this.result = undefined;
    this.#dropPastOccasion();
  }

  /** A daily or a challenge is its first round alone. */
  #dropPastOccasion() {
    if (this.occasion && !factsOf(this.#game.save()).repeatable) this.occasion = undefined;
  }

  /** @returns {import("../storage/results.js").Finish | undefined} */
  #finish() {
    const [game, score] = [this.#game, this.#game.score()];
    if (!score) return undefined;
    const [record, { seed, steps, status, assisted }] = [game.save(), game.summary()];
    const date = this.occasion?.daily;
    const result = {
      version: RESULT_VERSION,
      id: [this.listing.id, date ? "daily" : "game", seed, steps, game.hash()].join("-"),
      game: this.listing.id,
      seed,
      options: lastingOptions(this.#description, game.options()),
      mode: modeInWords(this.#description, game.options()),
      won: status === "won",
      fewest: !!this.listing.fewest,
      assisted,
      finished: Date.now(),
      daily: date && isInTime(date, Date.now()) && !dailiesOf(this.results).has(date) ? date : undefined,
      bytes: record.length,
      ...factsOf(record),
      ...score,
    };
    return { result, record };
  }
}
