// Dates, the order of things in time, and the calendar of dailies.

/** @import { Result, Save } from "./types.js" */

export const DAY_MS = 86_400_000;
const HOUR_MS = 3_600_000;
/** Two devices' clocks may differ by this much and both be right enough. */
const CLOCK_SLACK_MS = 600_000;
/** Time to finish a daily that was under way when the date changed. */
const DAILY_GRACE_MS = 2 * HOUR_MS;

/** Such as "2027-03-01". @param {number} time */
export const utcDate = (time) => new Date(time).toISOString().slice(0, 10);

/** @param {number} time */
export const dateInWords = (time) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** Such as "Monday 1 March 2027". @param {string} date */
export const dayInWords = (date) =>
  new Date(date).toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" }).replace(",", "");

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

/** Why no page can be shown for a date, if so. @param {string} date */
export function faultInDate(date) {
  if (!isDate(date) || utcDate(Date.parse(date)) !== date)
    return `“${date.slice(0, 20)}” is not a date. One is written as 2027-03-01.`;
  return (
    date > utcDate(Date.now()) &&
    `${dayInWords(date)} has not come yet, by this device’s clock. Days follow UTC.`
  );
}

/** The first daily that was finished on each date. @param {Result[]} results */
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

/** Yesterday's date, in the two hours after midnight, if a part of it is under way that would add it to the streak.
 * @param {Map<string, Result>} dailies @param {Save[]} saves */
export function dayInGrace(dailies, saves) {
  const date = utcDate(Date.now() - DAY_MS);
  const isUnderWay = saves.some(({ occasion }) => occasion?.daily === date && !occasion.isLate);
  return isUnderWay && !dailies.has(date) && isInTime(date, Date.now()) ? date : undefined;
}

/** The streak that can still be kept. @param {Map<string, Result>} dailies @param {Save[]} saves */
export function streakNow(dailies, saves) {
  const today = utcDate(Date.now());
  return streakOf(dailies, today) || streakOf(dailies, dayInGrace(dailies, saves) ?? today);
}
