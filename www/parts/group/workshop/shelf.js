// "My levels": the drafts on this device, and the ways to begin another.

import { button, download, fill, icon, make } from "../../../shell/dom.js";
import { reasonFor } from "../../../shell/messages.js";
import { loadGame } from "../../../shell/modules.js";
import { portrait, THUMBNAIL } from "../portrait.js";
import { feat, prove } from "../proof.js";
import { Draft, deleteDraft, draftIds, draftRoute, draftText } from "./drafts.js";
import { exportLevel, openLevel, readLevel } from "./files.js";

/** @import { GameModule, Listing, Visit } from "../../../shell/types.js" */
/** @import { EditorExports, Level } from "../types.js" */
/** @import { Core } from "./types.js" */

/** Throws if the level cannot be read. @param {Core} core @param {unknown} stored */
function survey(core, stored) {
  const shop = openLevel(core, stored);
  const canvas = portrait(THUMBNAIL, (context, frame) => shop.portray(context, frame));
  const [level, { faults }] = [shop.level(), shop.status()];
  shop.free();
  return { canvas, level, playable: faults.length === 0 };
}

/** @param {Level} level */
function begin(level) {
  location.hash = draftRoute(Draft.create(level).id);
}

/** @param {string} id @param {() => void} relist */
function deleteButton(id, relist) {
  const element = button("Delete", () => {
    if (element.classList.toggle("danger")) return element.replaceChildren("For good?");
    deleteDraft(id);
    relist();
  });
  return element;
}

/** @param {Core} core @param {string} id @param {() => void} relist */
function draftCard(core, id, relist) {
  try {
    const draft = Draft.open(id);
    const { canvas, level, playable } = survey(core, draft.level);
    const isClaimed = playable && level.goals[0]?.solution;
    const state = make("span", {}, isClaimed ? "Checking…" : playable ? "Not yet solved" : "Unfinished");
    const when = new Date(draft.updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const duplicate = () => {
      Draft.create({ ...level, name: `${[...level.name].slice(0, 55).join("")} copy` });
      relist();
    };
    const item = make(
      "li",
      {},
      make(
        "a",
        { href: draftRoute(id) },
        canvas,
        make("h3", {}, level.name.trim() || "No name"),
        make("p", { class: "small" }, state, ` · ${when}`),
      ),
      make(
        "div",
        { class: "chores" },
        button("Copy", duplicate),
        button("Export", () => exportLevel(level)),
        deleteButton(id, relist),
      ),
    );
    return { item, updated: draft.updated, claim: isClaimed && { level, state } };
  } catch (error) {
    const save = button("Download", () => download("unreadable-draft.json", draftText(id)));
    const about = make(
      "div",
      { class: "unreadable" },
      make("h3", {}, "A draft that cannot be read"),
      make("p", { class: "small" }, reasonFor(error)),
    );
    return {
      item: make("li", {}, about, make("div", { class: "chores" }, save, deleteButton(id, relist))),
      updated: 0,
    };
  }
}

/** Runs each draft's solution again, since the level may have changed under it.
 * @param {Listing} listing @param {{level: Level, state: HTMLElement}[]} claims @param {AbortSignal} signal */
async function recheck(listing, claims, signal) {
  for (const { level, state } of claims) {
    if (!state.isConnected) return;
    try {
      const game = /** @type {GameModule & EditorExports} */ (await loadGame(listing.id));
      const finding = await prove(game, level, 0, signal);
      state.textContent = finding?.wins ? `Solved: ${feat(finding)}` : "Its solution no longer wins";
    } catch (error) {
      state.textContent = `Not checked: ${reasonFor(error)}`;
    }
  }
}

/** @param {Core} core @param {number} number */
function templateCard(core, number) {
  const { canvas, level } = survey(core, core.template(number));
  const onclick = () => begin(level);
  return make(
    "li",
    {},
    make("button", { type: "button", onclick }, canvas, make("span", {}, `${number} · ${level.name}`)),
  );
}

/** @param {Visit} visit @param {Listing} listing @param {Core} core */
export function showShelf(visit, listing, core) {
  const mine = make("ul", { class: "sheets" });
  const heading = make("h2", { tabindex: -1 }, "My levels");
  const list = () => {
    const cards = draftIds().map((id) => draftCard(core, id, relist));
    const none = make("li", { class: "none" }, "Nothing here yet. Whatever you draw is saved as you go.");
    fill(
      mine,
      ...cards.sort((a, b) => b.updated - a.updated).map(({ item }) => item),
      cards.length === 0 && none,
    );
    recheck(
      listing,
      cards.flatMap(({ claim }) => claim || []),
      visit.signal,
    );
  };
  const relist = () => {
    list();
    heading.focus();
  };
  addEventListener("storage", ({ key }) => (!key || key.includes(".draft.")) && list(), {
    signal: visit.signal,
  });

  const problem = make("p", { class: "problem", role: "alert" });
  /** @param {File | undefined} file */
  const take = async (file) => {
    try {
      if (file) begin(await readLevel(core, file));
    } catch (error) {
      problem.textContent = `${file?.name}: ${reasonFor(error)}`;
    }
    picker.value = "";
  };
  const picker = make("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", () => take(picker.files?.[0]));
  const blank = button("New level", () => begin(core.template()), "primary");
  const templates = Array.from({ length: core.describe().campaignLength }, (_, index) =>
    templateCard(core, index + 1),
  );
  const page = make(
    "main",
    { class: "shelf", "data-game": listing.id },
    make("a", { class: "tool", href: `#/new/${listing.id}` }, icon("back"), listing.title),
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
    make("h2", {}, "Or start from a campaign level"),
    make("ul", { class: "sheets templates" }, ...templates),
  );
  page.addEventListener("dragover", (event) => event.preventDefault());
  page.addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
  visit.show("Workshop", page);
  list();
  blank.focus({ preventScroll: true });
}
