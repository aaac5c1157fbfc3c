// The ways to play a game, as pictures with a line each: its modes, its lesson, its daily, and whatever it adds.

import { dailiesOf, streakOf, utcDate } from "../calendar.js";
import { icon, make } from "../dom.js";
import { firstOptions, modeOption } from "../modes.js";
import { releaseUrl } from "../modules.js";
import { gameLink, playLink } from "../routes.js";

/** @import { Mode } from "../../types/core.js" */
/** @import { Listing, Result } from "../types.js" */

/**
 * @typedef {object} Way
 * @property {string} name Its picture is `cards/<id>-<name>.webp`.
 * @property {string} label
 * @property {string} detail
 * @property {string} href
 * @property {boolean} [showsPoster] The game's poster is its picture.
 * @property {Node[]} [badge] Stands on its picture.
 */

/** @param {Listing} listing @param {Way} way */
export function wayTile({ id }, { name, label, detail, href, showsPoster, badge }) {
  const src = releaseUrl(showsPoster ? `cards/${id}.svg` : `cards/${id}-${name}.webp`);
  return make(
    "a",
    { class: "way", href, "aria-label": label, "aria-describedby": `about-${name}` },
    make(
      "div",
      { class: "way-picture", "aria-hidden": "true" },
      make("img", { src, alt: "" }),
      badge && make("div", { class: "way-badge" }, ...badge),
    ),
    make("b", {}, label),
    make("span", { id: `about-${name}` }, detail),
  );
}

/** A mode with stages leads to their list, and any other straight into play.
 * @param {Listing} listing @param {Mode[]} modes @param {Mode} mode @returns {Way} */
export function modeWay({ id }, modes, mode) {
  const href = gameLink(mode.stages ? "new" : "play", id, modeOption({ modes }, mode));
  return { name: mode.name, label: mode.label, detail: mode.detail, href, showsPoster: mode === modes[0] };
}

/** @param {Listing} listing @param {Mode} mode The game's first. @returns {Way[]} */
export function lessonWays({ id }, mode) {
  const lesson = mode.options.find(({ once }) => once)?.choices.find(({ value }) => value === true);
  const href = playLink(id, firstOptions(mode));
  return lesson
    ? [{ name: "lesson", label: "Lesson", detail: lesson.detail, href, badge: [icon("hint")] }]
    : [];
}

/** @param {Listing} listing @param {Result[]} results Of every game. @returns {Way} */
export function dailyWay({ id }, results) {
  const today = utcDate(Date.now());
  const streak = streakOf(dailiesOf(results), today);
  const played = results.filter(({ daily }) => daily === today);
  let detail = "Today’s short game, with a par. It is the same for everyone.";
  if (played.some(({ game }) => game === id)) detail = `You have played today’s, for a ${streak}-day streak.`;
  else if (streak > 0 && played.length === 0) detail = `Play today’s to keep your ${streak}-day streak.`;
  const month = new Date(today).toLocaleDateString("en", { month: "short", timeZone: "UTC" });
  const badge = [make("small", {}, month), make("strong", {}, `${new Date(today).getUTCDate()}`)];
  return { name: "daily", label: "Daily", detail, href: gameLink("daily", id, {}), badge };
}

/** @param {Listing} listing @returns {Way} */
export const demoWay = ({ id }) => ({
  name: "demo",
  label: "Watch a demo",
  detail: "The computer plays, and shows you how it is done.",
  href: gameLink("demo", id, {}),
  badge: [icon("play")],
});
