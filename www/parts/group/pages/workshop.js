// The workshop's routes: "My levels", a draft being built, and a draft being tested.

import { link } from "../../../shell/dom.js";
import { reasonFor, showProblem } from "../../../shell/messages.js";
import { loadGame, loadStyles } from "../../../shell/modules.js";
import { Items } from "../../../shell/storage/items.js";
import { Bench } from "../workshop/bench.js";
import { Draft, draftRoute } from "../workshop/drafts.js";
import { openLevel } from "../workshop/files.js";
import { showShelf } from "../workshop/shelf.js";

/** @import { Listing, RouteContext } from "../../../shell/types.js" */
/** @import { Core, Project } from "../workshop/types.js" */

const STYLES = ["style", "workshop/shelf", "workshop/bench", "workshop/forms"];

/** @type {Project | undefined} Outlives its page, so that a test costs no undo and no place on the sheet. */
let project;

/** @param {Core} core @param {Items} items @param {string} id */
function openProject(core, items, id) {
  if (project?.core === core && project.draft.id === id && project.draft.isCurrent(items)) return project;
  const draft = Draft.open(items, id);
  const editor = openLevel(core, draft.level);
  project?.editor.free();
  project = { core, draft, editor };
  return project;
}

/** @param {RouteContext} route @param {Listing} listing @param {string} id @param {Record<string, string>} query */
export async function showPage(route, listing, id, query) {
  const [module, items] = await Promise.all([
    loadGame("workshop"),
    new Items(listing.id).load(),
    ...STYLES.map((name) => loadStyles(`parts/group/${name}.css`)),
  ]);
  if (route.signal.aborted) return;
  const core = /** @type {Core} */ (/** @type {unknown} */ (module));
  if (!id) return showShelf(route, listing, core, items);
  let opened;
  try {
    opened = openProject(core, items, id);
  } catch (error) {
    const shelf = link("My levels", draftRoute(""), "primary");
    return showProblem(route, "This draft cannot be opened", reasonFor(error), shelf);
  }
  if ("test" in query && opened.editor.status().faults.length === 0)
    return (await import("../workshop/test.js")).showTest(route, listing, opened);
  route.rename(draftRoute(id));
  new Bench(route, listing, opened).begin();
}
