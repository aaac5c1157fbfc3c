// The list of a game's unfinished saves, which follows storage for as long as it is shown.

import { binList, deleteButton } from "./bin-list.js";
import { link, make, refill } from "./dom.js";
import { reasonFor } from "./messages.js";
import { resumeLink } from "./routes.js";
import { dateInWords, utcDate } from "./scores.js";
import { keepFresh } from "./storage/changes.js";
import { forkLabel } from "./storage/lineage.js";
import { isUnfinished, listSaves } from "./storage/saves.js";

/** @import { Listing, Save, StartOption } from "./types.js" */

/** @param {Save} save @param {StartOption[]} options */
function nameOf(save, options) {
  const changed = options.filter((option) => save.options[option.name] !== option.default);
  const labels = changed.flatMap(
    (option) => option.choices.find((it) => it.value === save.options[option.name])?.label ?? [],
  );
  const { daily, challenge } = save.occasion ?? {};
  const occasion = daily ? [`Daily ${daily}`] : challenge ? ["Challenge"] : [];
  return [...occasion, save.heading, ...labels].join(" · ");
}

/** @param {Save} save @param {Save[]} listed @param {StartOption[]} options */
function row(save, listed, options) {
  const name = nameOf(save, options);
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

/** @param {Listing} listing @param {StartOption[]} options */
async function content(listing, options) {
  const saves = (await listSaves({ deleted: true })).filter(({ game }) => game === listing.id);
  const listed = saves.filter(isUnfinished);
  const binned = saves.flatMap((save) =>
    save.deleted ? { key: save.id, name: nameOf(save, options), deleted: save.deleted } : [],
  );
  const rows = listed.map((save) => row(save, listed, options));
  return [
    rows.length > 0 &&
      make("section", { class: "saved" }, make("h2", {}, "Unfinished games"), make("ul", {}, ...rows)),
    binList("saves", binned),
  ];
}

/** @param {Listing} listing @param {StartOption[]} options Those to name beside each save. @param {AbortSignal} signal */
export async function unfinishedGames(listing, options, signal) {
  const element = make("div", { class: "unfinished" });
  /** @param {unknown} error */
  const unread = (error) => [
    make(
      "p",
      { class: "saved", role: "alert" },
      `Your unfinished games cannot be listed: ${reasonFor(error)}.`,
    ),
  ];
  const refresh = async () => refill(element, ...(await content(listing, options).catch(unread)));
  await refresh();
  keepFresh(signal, refresh);
  return element;
}
