// The dialog that ends a game: what happened, how good that was, and what to do next.

import { rankedActions } from "../actions.js";
import { dialog } from "../dialog.js";
import { make } from "../dom.js";
import { isShortcut } from "../input/typing.js";
import { assistsInWords } from "../scores.js";
import { addMenuKeys, menuButtons, modesItem, seedLine } from "./menu-items.js";
import { emblemOf, ratingView } from "./rating.js";
import { standing } from "./standing.js";

/** @import { Ending } from "../../types/core.js" */
/** @import { EndingMenu, MenuItems, Part, UsualEnding } from "./part.js" */
/** @import { PlayPage } from "./play-page.js" */

/** @param {PlayPage} page @param {Ending} ending @param {Part} part @returns {UsualEnding} */
function usualItems(page, { buttons }, part) {
  const { status, canUndo, canReview, seed } = page.game.summary();
  const urgent = buttons.filter(({ primary }) => primary);
  const next = status === "won" ? page.stage?.next : undefined;
  return {
    onward: [...urgent, next].flatMap((item) => item ?? []),
    own: buttons.filter(({ primary }) => !primary),
    again: page.againItem(),
    undo: canUndo && status === "lost" && { label: "Undo last move", run: () => page.command("undo") },
    review: canReview && page.can.save && { label: "Review", run: () => page.review() },
    sameSeed: !part.hasNoSeed && { label: "Same seed", href: page.againLink(seed) },
    watch: page.can.save && { label: "Watch replay", run: () => page.watch() },
    modes: modesItem(page),
    leave: { label: "All games", href: "#/" },
  };
}

/** @param {Ending} ending @param {UsualEnding} usual @returns {MenuItems} */
function usualActions({ buttons }, { onward, own, again, undo, review, sameSeed, watch, modes, leave }) {
  const playing = buttons.length > 0 ? own : [again, review, undo];
  return [...onward, ...playing, modes, watch, sameSeed, leave];
}

/** Puts the ways to share among the others. A daily or a challenge is played to be shared, and a win may be.
 * @param {PlayPage} page @param {Ending} ending @param {HTMLElement[]} others @param {HTMLElement[]} sharing */
function withSharing({ results }, { isTriumph, buttons }, others, [first, ...rest]) {
  if (!first) return others;
  const hasChoice = buttons.length > 0;
  let rank = others.length;
  if (results?.occasion) rank = results.occasion.daily && !hasChoice ? 0 : 1;
  else if (isTriumph && !hasChoice) rank = 1;
  return [...others.slice(0, rank), first, ...others.slice(rank), ...rest];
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

/** @param {Ending} ending */
function smallFigures({ figures }) {
  const pairs = figures.map(([label, value]) =>
    make("div", {}, make("dt", {}, label), make("dd", {}, value)),
  );
  return pairs.length > 0 && make("dl", {}, ...pairs);
}

/** @param {PlayPage} page @param {Ending} ending @param {Part} part */
export function endingDialog(page, ending, part) {
  const { status, seed, assisted } = page.game.summary();
  const usual = usualItems(page, ending, part);
  const menu = part.ending?.(usual) ?? {};
  const { news, sharing = [] } = page.results ? standing(page.results) : {};
  const download = page.results?.result && { label: "Download record", run: () => page.download() };
  const buttons = menuButtons(page, [...(menu.actions ?? usualActions(ending, usual)), download]);
  const element = dialog(
    `ending crested ${status} ${ending.isTriumph ? "triumph" : ""} ${menu.style ?? ""}`,
    ending.title,
    !menu.mustChoose && "See the board",
    make("p", { class: "story" }, ending.story),
    ratingView(ending.rating),
    menu.details,
    news,
    smallFigures(ending),
    assisted.length > 0 && make("p", { class: "small" }, assistsInWords(assisted)),
    rankedActions(withSharing(page, ending, buttons, sharing), !part.hasNoSeed && seedLine(seed)),
  );
  element.querySelector("header")?.prepend(emblemOf(page.listing.id));
  listen(page, element, menu);
  if (part.menuKey) addMenuKeys(page, element, part.menuKey);
  return element;
}
