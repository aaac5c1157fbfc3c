// The level list, which stands in for the shell's page of options.

import { icon, link, make } from "../../shell/dom.js";
import { playLink } from "../../shell/routes.js";
import { scoreOf } from "./achievements.js";
import { portrait, THUMBNAIL } from "./portrait.js";
import { star } from "./stars.js";

/** @import { GameModule, Listing, Visit } from "../../shell/types.js" */
/** @import { Setting } from "./types.js" */

/** @param {GameModule} module @param {unknown} number */
function preview(module, number) {
  const game = module.start({ level: number });
  const canvas = portrait(THUMBNAIL, (context, frame) => game.render(context, frame));
  const { level } = /** @type {Setting} */ (game.request("setting"));
  game.free();
  return { number, level, canvas, score: scoreOf(level.id) };
}

/** @param {Visit} visit @param {Listing} listing @param {GameModule} module */
export async function showSetup(visit, listing, module) {
  const { story, options } = module.describe();
  const levels = (options[0]?.choices ?? []).map(({ value }) => preview(module, value));
  const next = levels.find(({ score }) => !score.stars.includes(0));
  const links = levels.map((entry) => {
    const { number, level, canvas, score } = entry;
    const stars = level.goals.map((_, goal) => star(goal, score.stars.includes(goal)));
    const won = score.fewest === null ? "Won with help" : `Best: ${score.fewest} pieces`;
    const record = score.stars.includes(0) ? won : entry === next && "Next up";
    return make(
      "a",
      { href: playLink(listing.id, { level: number }), class: entry === next && "next" },
      canvas,
      make("h2", {}, `${number} · ${level.name}`),
      make("p", { class: "small" }, make("span", { class: "stars" }, ...stars), record),
    );
  });
  const earned = levels.reduce((sum, { score }) => sum + score.stars.length, 0);
  const possible = levels.reduce((sum, { level }) => sum + level.goals.length, 0);
  visit.show(
    listing.title,
    make(
      "main",
      { class: "group-levels", "data-game": listing.id },
      make("a", { class: "tool", href: "#/" }, icon("back"), "All games"),
      make("h1", {}, listing.title),
      make("div", { class: "story" }, ...story.map((line) => make("p", {}, line))),
      make("p", { class: "eyebrow" }, `${earned} of ${possible} stars · every level is open`),
      link("Make a level of your own", "#/workshop", "to-workshop"),
      make("ol", {}, ...links.map((item) => make("li", {}, item))),
    ),
  );
  links.find((item) => item.matches(".next"))?.focus({ preventScroll: true });
}
