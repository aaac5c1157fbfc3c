// "My levels": the drafts on this device, and the ways to begin another.

import {
  backLink,
  binList,
  button,
  dateInWords,
  deleteButton,
  download,
  filePicker,
  fill,
  forkLabel,
  keepFresh,
  make,
  newestFirst,
  portrait,
  reasonFor,
  refill,
  THUMBNAIL,
} from "../../../shell/api.js";
import { loadCore } from "../core.js";
import { feat, prove, UNCHECKED } from "../proof.js";
import { Draft, draftKey, draftRoute } from "./drafts.js";
import { exportLevel, openLevel, readLevel } from "./files.js";

/** @import { Item, Items, Listing, RouteContext } from "../../../shell/api.js" */
/** @import { Level } from "../../../types/group.js" */
/** @import { WorkshopModule } from "./core.js" */
/** @typedef {Item & {id: string}} Listed */

/** Throws if the level cannot be read. @param {WorkshopModule} core @param {unknown} stored */
function survey(core, stored) {
  const editor = openLevel(core, stored);
  const canvas = portrait(THUMBNAIL, (context, frame) => editor.render(context, frame));
  const level = editor.level();
  const { faults } = editor.status();
  editor.free();
  return { canvas, level, playable: faults.length === 0 };
}

/** @param {Level} level */
function begin(level) {
  location.hash = draftRoute(Draft.create(level).id);
}

/** @param {Item} item */
const nameIn = ({ value }) =>
  `${Object(value).level?.name ?? "A draft that cannot be read"}`.trim() || "No name";

/** @param {WorkshopModule} core @param {Items} items @param {Listed} listed @param {string} fork Tells it from its other versions. */
function draftCard(core, items, listed, fork) {
  const { id, value, updated } = listed;
  const remove = deleteButton("items", draftKey(id), nameIn(listed));
  try {
    const { canvas, level, playable } = survey(core, Draft.open(items, id).level);
    const isClaimed = playable && level.goals[0]?.solution;
    const state = make("span", {}, isClaimed ? "Checking…" : playable ? "Not yet solved" : "Unfinished");
    const duplicate = () => Draft.create({ ...level, name: `${[...level.name].slice(0, 55).join("")} copy` });
    const item = make(
      "li",
      {},
      make(
        "a",
        { href: draftRoute(id) },
        canvas,
        make("h3", {}, nameIn(listed)),
        make("p", { class: "small" }, state, fork && ` · ${fork}`, ` · ${dateInWords(updated)}`),
      ),
      make(
        "div",
        { class: "chores" },
        button("Copy", duplicate),
        button("Export", () => exportLevel(level)),
        remove,
      ),
    );
    return { item, claim: isClaimed && { level, state } };
  } catch (error) {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    const save = button("Download", () => download("unreadable-draft.json", text));
    const about = make(
      "div",
      {},
      make("h3", {}, "A draft that cannot be read"),
      make("p", { class: "small" }, reasonFor(error)),
    );
    return { item: make("li", {}, about, make("div", { class: "chores" }, save, remove)) };
  }
}

/** Runs each draft's solution again, since the level may have changed under it.
 * @param {{level: Level, state: HTMLElement}[]} claims @param {AbortSignal} signal */
async function recheck(claims, signal) {
  for (const { level, state } of claims) {
    if (!state.isConnected) return;
    try {
      const game = await loadCore();
      const show = (/** @type {HTMLElement} */ progress) => state.closest("a")?.after(progress);
      const finding = await prove(game, level, 0, { signal, show });
      if (finding === UNCHECKED) state.textContent = "Not checked";
      else state.textContent = finding?.wins ? `Solved: ${feat(finding)}` : "Its solution no longer wins";
    } catch (error) {
      state.textContent = `Not checked: ${reasonFor(error)}`;
    }
  }
}

/** @param {WorkshopModule} core @param {number} number */
function templateCard(core, number) {
  const { canvas, level } = survey(core, core.template(number));
  const onclick = () => begin(level);
  return make(
    "li",
    {},
    make("button", { type: "button", onclick }, canvas, make("span", {}, `${number} · ${level.name}`)),
  );
}

/** @param {RouteContext} route @param {Listing} listing @param {WorkshopModule} core @param {Items} items */
export function showDraftList(route, listing, core, items) {
  const mine = make("ul", { class: "sheets" });
  const bin = make("div");
  const heading = make("h2", { tabindex: -1 }, "My levels");
  let shown = "";
  const list = () => {
    const all = items.under(draftKey("")).map(([id, item]) => ({ ...item, id }));
    const stamp = JSON.stringify(all.map(({ id, updated, deleted }) => [id, updated, deleted]));
    if (stamp === shown) return;
    shown = stamp;
    const listed = newestFirst(
      all.filter(({ deleted }) => !deleted),
      ({ updated }) => updated,
    );
    const cards = listed.map((draft) => draftCard(core, items, draft, forkLabel(draft, listed)));
    const none = make("li", { class: "none" }, "Nothing here yet. Whatever you draw is saved as you go.");
    const hadFocus = mine.matches(":focus-within") || bin.matches(":focus-within");
    fill(mine, ...cards.map(({ item }) => item), cards.length === 0 && none);
    const binned = all.flatMap((it) =>
      it.deleted ? { key: draftKey(it.id), name: nameIn(it), deleted: it.deleted } : [],
    );
    refill(bin, binList("items", binned));
    if (hadFocus) heading.focus();
    recheck(
      cards.flatMap(({ claim }) => claim || []),
      route.signal,
    );
  };
  keepFresh(route.signal, () => items.load().then(list));

  const problem = make("p", { class: "problem", role: "alert" });
  /** @param {File} file */
  const take = async (file) => {
    try {
      begin(await readLevel(core, file));
    } catch (error) {
      problem.textContent = `${file.name}: ${reasonFor(error)}`;
    }
  };
  const picker = filePicker(take);
  const blank = button("New level", () => begin(core.template()), "primary");
  const templates = Array.from({ length: core.describe().campaignLength }, (_, index) =>
    templateCard(core, index + 1),
  );
  const page = make(
    "main",
    { class: "draft-list", "data-game": listing.id },
    backLink(listing.title, `#/new/${listing.id}`),
    make("h1", {}, "Workshop"),
    make(
      "p",
      { class: "brief" },
      "Draw a level, prove that it can be won, and send it to a friend as a link.",
    ),
    make(
      "div",
      { class: "row" },
      blank,
      button("Import a file", () => picker.click()),
      picker,
    ),
    problem,
    heading,
    mine,
    bin,
    make("h2", {}, "Or start from a campaign level"),
    make("ul", { class: "sheets templates" }, ...templates),
  );
  page.addEventListener("dragover", (event) => event.preventDefault());
  page.addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) take(file);
  });
  route.show("Workshop", page);
  list();
  blank.focus({ preventScroll: true });
}
