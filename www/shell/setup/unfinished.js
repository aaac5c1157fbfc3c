// The list of a game's unfinished saves, which follows storage for as long as it is shown.

import { binList, deleteButton } from "../bin-list.js";
import { dateInWords, utcDate } from "../calendar.js";
import { link, make, refill } from "../dom.js";
import { reasonFor } from "../messages.js";
import { modeNamed } from "../modes.js";
import { isUnfinished } from "../next-up.js";
import { resumeLink } from "../routes.js";
import { keepFresh } from "../storage/changes.js";
import { forkLabel } from "../storage/lineage.js";
import { listSaves } from "../storage/saves.js";

/** @import { Description } from "../../types/core.js" */
/** @import { Listing, Save } from "../types.js" */

/** A stage is named by the heading. @param {Save} save @param {Description} description */
function nameOf(save, description) {
  const mode = modeNamed(description, save.options.mode);
  const changed = mode.options.filter(
    ({ name, default: usual }) => name !== mode.stages?.option && save.options[name] !== usual,
  );
  const labels = changed.flatMap(
    (option) => option.choices.find((it) => it.value === save.options[option.name])?.label ?? [],
  );
  const { daily, challenge } = save.occasion ?? {};
  const occasion = [daily && `Daily ${daily}`, challenge && "Challenge"].filter(Boolean);
  return [...occasion, ...(mode === description.modes[0] ? [] : [mode.label]), save.heading, ...labels].join(
    " · ",
  );
}

/** @param {Save} save @param {Save[]} listed @param {Description} description */
function row(save, listed, description) {
  const name = nameOf(save, description);
  const fork = forkLabel(save, listed);
  const details = [fork, dateInWords(save.updated)].filter(Boolean).join(" · ");
  // Deleting today's daily would give a second first attempt.
  const isDeletable = save.occasion?.daily !== utcDate(Date.now());
  return make(
    "li",
    { "data-key": save.id },
    make(
      "p",
      {},
      name,
      make("span", { class: "small" }, details),
      fork && make("span", { class: "small" }, `${save.standing ?? ""}`),
    ),
    link("Continue", resumeLink(save)),
    isDeletable && deleteButton("saves", save.id, name),
  );
}

/** @param {Listing} listing @param {Description} description */
async function content(listing, description) {
  const saves = (await listSaves({ deleted: true })).filter(({ game }) => game === listing.id);
  const listed = saves.filter(isUnfinished);
  const binned = saves.flatMap((save) =>
    save.deleted ? { key: save.id, name: nameOf(save, description), deleted: save.deleted } : [],
  );
  const rows = listed.map((save) => row(save, listed, description));
  return [
    rows.length > 0 &&
      make("section", { class: "saved" }, make("h2", {}, "Unfinished games"), make("ul", {}, ...rows)),
    binList("saves", binned),
  ];
}

/** @param {Listing} listing @param {Description} description @param {AbortSignal} signal */
export async function unfinishedGames(listing, description, signal) {
  const element = make("div", { class: "unfinished" });
  /** @param {unknown} error */
  const unread = (error) => [
    make(
      "p",
      { class: "saved", role: "alert" },
      `Your unfinished games cannot be listed: ${reasonFor(error)}.`,
    ),
  ];
  const refresh = async () => refill(element, ...(await content(listing, description).catch(unread)));
  await refresh();
  keepFresh(signal, refresh);
  return element;
}
