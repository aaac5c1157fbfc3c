// The friend whose challenge is raced in real time: their game, and their points beside the player's as it goes.

import { make, setText } from "../dom.js";
import { longWorkPage } from "../long-work.js";
import { notify } from "../notices.js";
import { loadStyles } from "../styles.js";
import { LinkFault, retrace } from "./play-links.js";

/** @import { Challenge, Game, Listing, RouteContext } from "../types.js" */
/** @typedef {(game: Game) => number | undefined} PointsOf */

/** The points are compared twice a second. */
const STRIDE = 30;

/** @param {string} name @param {HTMLElement} points */
const side = (name, points) => make("span", {}, make("bdi", {}, name), " ", points);

export class Rival {
  #points;
  #pointsOf;
  #shownAt = -1;
  #theirs = make("b");
  #ours = make("b");
  #standing = make("span");
  #margin = make("b");

  /** @param {string} name @param {string} record @param {number[]} points After each stride. @param {PointsOf} pointsOf */
  constructor(name, record, points, pointsOf) {
    this.name = name;
    this.record = record;
    this.#points = points;
    this.#pointsOf = pointsOf;
    const lead = make("div", { class: "lead", "aria-hidden": "true" }, this.#standing, this.#margin);
    this.element =
      points.length > 0 &&
      make("div", { class: "rival" }, side("You", this.#ours), side(name, this.#theirs), lead);
  }

  /** @param {Game} game The player's. */
  follow(game) {
    const stride = Math.floor(game.summary().steps / STRIDE);
    if (!this.element || stride === this.#shownAt) return;
    this.#shownAt = stride;
    const [ours, theirs] = [this.#pointsOf(game) ?? 0, this.#points[stride] ?? this.#points.at(-1) ?? 0];
    setText(this.#ours, ours.toLocaleString("en"));
    setText(this.#theirs, theirs.toLocaleString("en"));
    setText(this.#standing, ["Behind", "Tied", "Ahead"][Math.sign(ours - theirs) + 1] ?? "");
    setText(this.#margin, ours === theirs ? "" : Math.abs(ours - theirs).toLocaleString("en"));
    this.element.classList.toggle("ahead", ours > theirs);
    this.element.classList.toggle("behind", ours < theirs);
  }
}

/** None, if the game has no running score. @param {RouteContext} route @param {Listing} listing @param {Game} game @param {PointsOf} pointsOf */
async function pointsThrough(route, listing, game, pointsOf) {
  /** @type {number[]} */
  const points = [];
  if (pointsOf(game) === undefined) return points;
  const replay = game.replay();
  const strides = Math.ceil(replay.reel().length / STRIDE) + 1;
  const isFinished = await longWorkPage(route, listing.title, "Replaying the link", () => {
    replay.seek(points.length * STRIDE);
    points.push(pointsOf(replay) ?? 0);
    return strides - points.length;
  });
  replay.free();
  return isFinished ? points : [];
}

/** The game can be played without one, so a wait that is given up or a play that is refused gives nothing.
 * @param {RouteContext} route @param {Challenge} challenge @param {PointsOf} pointsOf */
export async function loadRival(route, { name = "Friend", data = "" }, pointsOf) {
  try {
    const [played] = await Promise.all([retrace(route, data), loadStyles("shell/style/sharing.css")]);
    if (!played) return undefined;
    const { listing, game } = played;
    const rival = new Rival(name, game.save(), await pointsThrough(route, listing, game, pointsOf), pointsOf);
    game.free();
    return rival;
  } catch (error) {
    if (!(error instanceof LinkFault)) throw error;
    notify(`Your friend’s play cannot be raced: ${error.message}`);
    return undefined;
  }
}
