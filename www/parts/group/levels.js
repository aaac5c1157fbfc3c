// The level list, which stands in for the shell's page of options.

import { icon, link, make, refill, setText } from "../../shell/dom.js";
import { reasonFor } from "../../shell/messages.js";
import { playLink } from "../../shell/routes.js";
import { count } from "../../shell/scores.js";
import { keepFresh } from "../../shell/storage/changes.js";
import { Items } from "../../shell/storage/items.js";
import { unfinishedGames } from "../../shell/unfinished.js";
import { scoreOf } from "./achievements.js";
import { portrait, THUMBNAIL } from "./portrait.js";
import { star } from "./stars.js";

/** @import { GameModule, Listing, RouteContext } from "../../shell/types.js" */
/** @import { Setting } from "./types.js" */

/** @param {GameModule} module @param {string} id @param {unknown} number */
function preview(module, id, number) {
  const game = module.start({ level: number });
  const canvas = portrait(THUMBNAIL, (context, frame) => game.render(context, frame));
  const { level } = /** @type {Setting} */ (game.request("setting"));
  game.free();
  const words = make("p", { class: "small" });
  const heading = make("h2", {}, `${number} · ${level.name}`);
  return { level, words, link: make("a", { href: playLink(id, { level: number }) }, canvas, heading, words) };
}

/** @param {ReturnType<typeof preview>[]} levels @param {Items} items @param {HTMLElement} tally */
function showScores(levels, items, tally) {
  const next = levels.find(({ level }) => !scoreOf(items, level.id).stars.includes(0));
  let earned = 0;
  for (const entry of levels) {
    const score = scoreOf(items, entry.level.id);
    const stars = entry.level.goals.map((_, goal) => star(goal, score.stars.includes(goal)));
    const won = score.fewest === null ? "Won with help" : `Best: ${count(score.fewest, "piece")}`;
    const record = score.stars.includes(0) ? won : entry === next && "Next up";
    refill(entry.words, make("span", { class: "stars" }, ...stars), record);
    entry.link.classList.toggle("next", entry === next);
    earned += score.stars.length;
  }
  const possible = levels.reduce((sum, { level }) => sum + level.goals.length, 0);
  setText(tally, `${earned} of ${possible} stars · every level is open`);
}

/** @param {RouteContext} route @param {Listing} listing @param {GameModule} module */
export async function showSetup(route, listing, module) {
  const { story, options } = module.describe();
  const levels = (options[0]?.choices ?? []).map(({ value }) => preview(module, listing.id, value));
  const items = new Items(listing.id);
  const tally = make("p", { class: "eyebrow" });
  const refresh = () =>
    items.load().then(
      () => showScores(levels, items, tally),
      (error) => setText(tally, `Your stars cannot be read just now: ${reasonFor(error)}`),
    );
  const [unfinished] = await Promise.all([unfinishedGames(listing, [], route.signal), refresh()]);
  keepFresh(route.signal, refresh);
  route.show(
    listing.title,
    make(
      "main",
      { class: "group-levels", "data-game": listing.id },
      make("a", { class: "tool", href: "#/" }, icon("back"), "All games"),
      make("h1", {}, listing.title),
      make("div", { class: "story" }, ...story.map((line) => make("p", {}, line))),
      tally,
      link("Make a level of your own", "#/workshop", "to-workshop"),
      make("ol", {}, ...levels.map((entry) => make("li", {}, entry.link))),
      unfinished,
    ),
  );
  levels.find((entry) => entry.link.matches(".next"))?.link.focus({ preventScroll: true });
}
