// Comparing results, putting them in words, and the calendar of dailies.

/** @import { Listing, DailyOrChallenge, Outcome, Result } from "./types.js" */

export const DAY_MS = 86_400_000;
const HOUR_MS = 3_600_000;
/** Two devices' clocks may differ by this much and both be right enough. */
const CLOCK_SLACK_MS = 600_000;
/** Time to finish a daily that was under way when the date changed. */
const DAILY_GRACE_MS = 2 * HOUR_MS;

/** Above 0 if `ours` is better. A win beats any loss, and to lose quickly is no merit.
 * @param {Outcome} ours @param {Outcome} theirs @param {boolean} fewest */
export function compare(ours, theirs, fewest) {
  if (ours.won !== theirs.won) return ours.won ? 1 : -1;
  if (!fewest) return ours.value - theirs.value;
  return ours.won ? theirs.value - ours.value : 0;
}

/** Names a game and the options that make its results comparable. @param {Result} result */
export const modeOf = ({ game, options }) => `${game} ${Object.entries(options).sort()}`;

/** The best of each mode, assisted and unassisted apart. The earlier of two equals stands.
 * @param {Result[]} results Newest first. */
export function bestsOf(results) {
  /** @type {Map<string, Result>} */
  const bests = new Map();
  for (const result of results) {
    const key = `${modeOf(result)} ${result.assisted.length > 0}`;
    const best = bests.get(key) ?? result;
    if ((result.won || !result.fewest) && compare(result, best, result.fewest) >= 0) bests.set(key, result);
  }
  return [...bests.values()];
}

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {Listing} listing @param {Outcome} outcome */
export const amountOf = ({ unit }, { value }) => count(value, unit);

/** @param {Listing} listing @param {Outcome} outcome */
export const inWords = (listing, outcome) =>
  `${outcome.won ? "Won" : "Lost"} · ${amountOf(listing, outcome)}`;

/** As a link gives it: `won_120`. @param {Outcome} outcome */
export const inLink = ({ won, value }) => `${won ? "won" : "lost"}_${value}`;

/** @param {string | undefined} text @returns {Outcome | undefined} */
export function outcomeInLink(text) {
  const [, status, value] = /^(won|lost)_(-?\d{1,10})$/.exec(text ?? "") ?? [];
  return status ? { won: status === "won", value: Number(value) } : undefined;
}

/** What it takes to beat a result. @param {Listing} listing @param {Outcome} target */
export function aimFor(listing, target) {
  const amount = amountOf(listing, target);
  if (target.won) return `Win with ${listing.fewest ? "fewer" : "more"} than ${amount}`;
  return listing.fewest ? "Win, however long it takes" : `Win, or score more than ${amount}`;
}

/** @type {Record<string, string>} */
const ASSISTS = {
  undo: "undo",
  hint: "hints",
  repeated_seed: "a repeated seed",
  taken_over: "taking over a replay",
  slowed: "a slower speed",
};

/** @param {string[]} assisted */
export const assistsInWords = (assisted) =>
  `Assisted by ${assisted.map((name) => (Object.hasOwn(ASSISTS, name) ? ASSISTS[name] : name)).join(", ")}`;

/** Such as "2027-03-01". @param {number} time */
export const utcDate = (time) => new Date(time).toISOString().slice(0, 10);

/** @param {number} time */
export const dateInWords = (time) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** Sorts in place. A time that is still to come was set by a wrong clock, and must not stay ahead of all that follows.
 * @template Item @param {Item[]} items @param {(item: Item) => number} timeOf */
export function newestFirst(items, timeOf) {
  const latest = Date.now() + CLOCK_SLACK_MS;
  /** @param {Item} item */
  const isToCome = (item) => Number(timeOf(item) > latest);
  return items.sort((a, b) => isToCome(a) - isToCome(b) || timeOf(b) - timeOf(a));
}

/** Whether a daily that is finished at this time still counts. @param {string} date @param {number} time */
export const isInTime = (date, time) =>
  time >= Date.parse(date) && time < Date.parse(date) + DAY_MS + DAILY_GRACE_MS;

/** @param {unknown} text @returns {text is string} */
export const isDate = (text) =>
  typeof text === "string" && /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0;

/** @param {DailyOrChallenge} occasion */
export const isDailyOrChallenge = ({ daily, challenge }) =>
  challenge ? Number.isSafeInteger(challenge.value) : isDate(daily);

/** The attempt that counts on each date: the first. @param {Result[]} results One game's. */
export function dailiesOf(results) {
  const latestFirst = results.toSorted((a, b) => b.finished - a.finished);
  return new Map(latestFirst.flatMap((result) => (result.daily ? [[result.daily, result]] : [])));
}

/** Dailies finished in a row up to a date, which has not broken the run until it is over.
 * @param {Map<string, Result>} dailies @param {string} date */
export function streakOf(dailies, date) {
  const last = Date.parse(date) - (dailies.has(date) ? 0 : DAY_MS);
  let streak = 0;
  while (dailies.has(utcDate(last - streak * DAY_MS))) streak += 1;
  return streak;
}
