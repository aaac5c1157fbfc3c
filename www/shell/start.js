// `#/start/<id>`: does what Play does on the menu, for a page that cannot know what has been played.

import { orTellUnread } from "./messages.js";
import { modeNamed } from "./modes.js";
import { loadGame } from "./modules.js";
import { nextInMode, nextUp } from "./next-up.js";
import { Items } from "./storage/game-items.js";
import { listResults } from "./storage/results.js";
import { listSaves } from "./storage/saves.js";

/** @import { Listing, RouteContext } from "./types.js" */

/** @param {RouteContext} route @param {Listing} listing @param {Record<string, string>} query */
export async function showPage(route, { id }, query) {
  const items = new Items(id);
  const [module, stored] = await Promise.all([
    loadGame(id),
    orTellUnread(Promise.all([listSaves(), listResults(id), items.load()])),
  ]);
  const [saves = [], results = []] = stored ?? [];
  const game = { id, modes: module.describe().modes };
  const past = { saves: saves.filter((save) => save.game === id), results, items };
  const next = query.mode ? nextInMode(game, past, modeNamed(game, query.mode)) : nextUp(game, past);
  if (route.isCurrent()) location.replace(next.href);
}
