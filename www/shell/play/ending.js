// The dialog that ends a game.

import { dialog } from "../dialog.js";
import { button, make } from "../dom.js";
import { isShortcut } from "../input/typing.js";
import { addMenuKeys, menuRow } from "./menu-items.js";
import { provenance, standing } from "./standing.js";

/** @import { Ending } from "../../types/core.js" */
/** @import { EndingMenu, MenuItems, Part, UsualEnding } from "./part.js" */
/** @import { PlayPage } from "./play-page.js" */

/** @param {PlayPage} page @param {Ending} ending @param {Part} part @returns {UsualEnding} */
function usualItems(page, { buttons }, { againLabel = "Again" }) {
  const { status, canUndo, seed } = page.game.summary();
  const own = buttons.map(({ action, label, primary }) => ({
    label,
    action,
    style: primary ? "primary" : "",
  }));
  const next = status === "won" ? page.stage?.next : undefined;
  const undo = { label: "Undo last move", run: () => page.command("undo") };
  return {
    nextStage: next && { ...next, style: buttons.some(({ primary }) => primary) ? "" : "primary" },
    own,
    again: { label: againLabel, href: page.againLink(), style: next ? "" : "primary" },
    sameSeed: { label: "Same seed", href: page.againLink(seed) },
    watch: page.can.save ? { label: "Watch", run: () => page.watch() } : undefined,
    leave: canUndo && status === "lost" ? undo : { label: "All games", href: "#/" },
  };
}

/** @param {UsualEnding} usual @returns {MenuItems} */
function usualActions({ nextStage, own, again, sameSeed, watch, leave }) {
  return [nextStage, ...(own.length > 0 ? own : [again, sameSeed]), watch, leave];
}

/** A row of small ways out, and the row that its last button unfolds.
 * @param {PlayPage} page @param {NonNullable<EndingMenu["more"]>} more @param {HTMLElement[]} sharing */
function foldedRows(page, { exits, folded }, sharing) {
  const extras = menuRow(page, folded, "extras");
  extras.append(...sharing);
  extras.hidden = true;
  const unfold = button("More…", () => {
    extras.hidden = !extras.hidden;
    unfold.setAttribute("aria-expanded", `${!extras.hidden}`);
    extras.closest("dialog")?.classList.toggle("unfolded", !extras.hidden);
    extras.scrollIntoView({ block: "nearest" });
  });
  unfold.setAttribute("aria-expanded", "false");
  const waysOut = menuRow(page, exits, "ways-out");
  waysOut.append(unfold);
  return [waysOut, extras];
}

/** @param {PlayPage} page @param {HTMLDialogElement} element @param {EndingMenu} menu */
function listen(page, element, { keys = [], mustChoose, closeAction }) {
  element.addEventListener("keydown", (event) => {
    if (mustChoose && event.key === "Escape") event.preventDefault();
    const action = isShortcut(event) || event.repeat ? undefined : page.keymap.find(event)?.action.name;
    if (!action || !keys.includes(action)) return;
    event.stopPropagation();
    page.answer(action);
  });
  if (closeAction) element.addEventListener("close", () => page.input.tap(closeAction));
}

/** @param {PlayPage} page @param {Ending} ending @param {Part} part */
export function endingDialog(page, ending, part) {
  const summary = page.game.summary();
  const usual = usualItems(page, ending, part);
  const menu = part.ending?.(usual) ?? {};
  const { news, sharing = [] } = page.results ? standing(page.results, () => page.download()) : {};
  // A daily or a challenge is played to be shared.
  const foldsSharing = !!menu.more && !page.results?.occasion;
  const figures = ending.figures.map(([label, value]) =>
    make("div", {}, make("dt", {}, label), make("dd", {}, value)),
  );
  const element = dialog(
    `ending ${summary.status} ${menu.style ?? ""}`,
    ending.title,
    !menu.mustChoose && "See the board",
    make("p", { class: "story" }, ending.story),
    menu.beforeFigures,
    make("dl", {}, ...figures),
    news,
    menu.beforeActions,
    menuRow(page, menu.actions ?? usualActions(usual)),
    ...(menu.more ? foldedRows(page, menu.more, foldsSharing ? sharing : []) : []),
    !foldsSharing && sharing.length > 0 && make("div", { class: "pairs sharing" }, ...sharing),
    !menu.hidesSeed && provenance(summary),
  );
  listen(page, element, menu);
  if (part.menuKey) addMenuKeys(page, element, part.menuKey);
  return element;
}
