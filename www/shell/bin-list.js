// The list from which deleted saves or drafts are brought back.

import { dateInWords, newestFirst } from "./calendar.js";
import { button, make } from "./dom.js";
import { reasonFor } from "./messages.js";
import { notify } from "./notices.js";
import { BIN_SIZE, deleteForGood, setDeleted } from "./storage/bin.js";

/** @import { Kind } from "./storage/bin.js" */

/** @param {Kind} kind @param {string} key @param {string} name */
export function deleteButton(kind, key, name) {
  return button("Delete", () => {
    setDeleted(kind, key, true);
    notify(`Deleted: ${name}.`, { offer: { label: "Undo", run: () => setDeleted(kind, key, false) } });
  });
}

/** It cannot be undone, so it asks first. @param {Kind} kind @param {string} key */
function eraseButton(kind, key) {
  const erase = () =>
    deleteForGood(kind, key).catch((error) => notify(`It was not deleted: ${reasonFor(error)}.`));
  const confirm = button("Yes, for good", erase, "danger");
  const ask = button("Delete for good", () => {
    ask.replaceWith(confirm);
    confirm.focus();
  });
  return ask;
}

/** Nothing, if the bin is empty. @param {Kind} kind @param {{key: string, name: string, deleted: number}[]} entries */
export function binList(kind, entries) {
  const rows = newestFirst(entries, ({ deleted }) => deleted).map(({ key, name, deleted }) =>
    make(
      "li",
      { "data-key": key },
      make("p", {}, name, make("span", { class: "small" }, `Deleted ${dateInWords(deleted)}`)),
      button("Bring back", () => setDeleted(kind, key, false)),
      eraseButton(kind, key),
    ),
  );
  return (
    rows.length > 0 &&
    make(
      "details",
      { class: "saved bin" },
      make("summary", {}, `Recently deleted (${rows.length})`),
      make("p", { class: "small" }, `The last ${BIN_SIZE} are kept.`),
      make("ul", {}, ...rows),
    )
  );
}
