// The workshop's routes: "My levels", a draft being built, and a draft being tested.

import { Items, link, loadStyles, reasonFor, showProblem } from "../../../shell/api.js";
import { loadWorkshop } from "../workshop/core.js";
import { showDraftList } from "../workshop/draft-list.js";
import { Draft, draftRoute } from "../workshop/drafts.js";
import { openLevel } from "../workshop/files.js";
import { WorkshopPage } from "../workshop/page.js";

/** @import { Listing, RouteContext } from "../../../shell/api.js" */
/** @import { WorkshopModule } from "../workshop/core.js" */
/** @import { Project } from "../workshop/core.js" */

const STYLES = ["style", "workshop/draft-list", "workshop/page", "workshop/forms"];

/** @type {Project | undefined} Outlives its page, so that a test costs no undo and no place on the sheet. */
let project;

/** @param {WorkshopModule} core @param {Items} items @param {string} id */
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
  const [core, items] = await Promise.all([
    loadWorkshop(),
    new Items(listing.id).load(),
    ...STYLES.map((name) => loadStyles(`parts/group/${name}.css`)),
  ]);
  if (route.signal.aborted) return;
  if (!id) return showDraftList(route, listing, core, items);
  let opened;
  try {
    opened = openProject(core, items, id);
  } catch (error) {
    const list = link("My levels", draftRoute(""), "primary");
    return showProblem(route, "This draft cannot be opened", reasonFor(error), list);
  }
  if ("test" in query && opened.editor.status().faults.length === 0) {
    const found = opened.search?.news?.goals[Number(query.found)]?.solution ?? undefined;
    return (await import("../workshop/test.js")).showTest(route, listing, opened, found);
  }
  route.rename(draftRoute(id));
  new WorkshopPage(route, listing, opened).begin();
}
