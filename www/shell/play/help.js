// The rules in brief, and the controls.

import { fill, make } from "../dom.js";
import { dialog } from "./dialogs.js";
import { Remapper } from "./remap.js";

/** @import { Description, Listing } from "../types.js" */

/** @param {{description: Pick<Description, "help">, keymap: import("./keymap.js").Keymap, listing: Listing, keysOnly?: boolean}} page */
export function helpDialog({ description, keymap, listing, keysOnly }, title = "How to play") {
  const rules = make("section");
  const showRules = () =>
    fill(
      rules,
      ...description.help.flatMap((topic) => [
        make("h3", {}, topic.title),
        make("p", {}, ...keymap.spell(topic.text)),
      ]),
      make("p", { class: "small" }, `An independent remake of ${listing.credit}.`),
    );
  showRules();
  const controls = new Remapper(keymap, keysOnly).element;
  controls.addEventListener("change", showRules);
  return dialog("help", title, "Close", make("div", { class: "columns" }, rules, controls));
}
