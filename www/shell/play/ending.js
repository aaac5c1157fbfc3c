// The dialog that ends a game: what happened, how good that was, and what to do next.

import { rankedActions } from "../actions.js";
import { dialog } from "../dialog.js";
import { make } from "../dom.js";
import { isShortcut } from "../input/typing.js";
import { isPractised } from "../modes.js";
import { assistsInWords } from "../scores.js";
import { challengeButton, shareReplay, tellUnshared } from "../sharing/buttons.js";
import { todayLink } from "../today/parts.js";
import { contestButtons } from "./contest.js";
import { addMenuKeys, menuButtons, modesItem, seedLine } from "./menu-items.js";
import { addEmblem, ratingView } from "./rating.js";
import { standing } from "./standing.js";

/** @import { Ending } from "../../types/core.js" */
/** @import { EndingMenu, MenuItem, MenuItems, Part, UsualEnding } from "./part.js" */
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

/** @param {PlayPage} page @param {Ending} ending @param {UsualEnding} usual @returns {MenuItems} */
function usualActions({ mode, setup }, { buttons, isTriumph }, usual) {
  const { onward, own, again, undo, review, sameSeed, watch, modes, leave } = usual;
  if (mode.puzzle && !setup.stage && sameSeed) {
    // A puzzle from the bank is its seed, so the same seed is the way to try it again.
    const retry = { ...sameSeed, label: "Try again" };
    const another = { ...again, label: "Another puzzle" };
    const playing = isTriumph ? [another, retry] : [retry, review, another, undo];
    return [...playing, modes, watch, leave];
  }
  const playing = buttons.length > 0 ? own : [again, review, undo];
  return [...onward, ...playing, modes, watch, sameSeed, leave];
}

/** What any ending offers last. @param {PlayPage} page @param {Ending} ending @returns {MenuItems} */
function keepsakes(page, ending) {
  const picture = async () => (await import("../sharing/picture.js")).offerPicture(page, ending);
  const replay = () => page.guarded(() => shareReplay(page, page.game.summary().seed, page.game.save()));
  return [
    { label: "Share a picture", run: () => picture().catch(tellUnshared) },
    page.can.save && { label: "Share replay", run: replay },
    page.results?.result && { label: "Download record", run: () => page.download() },
  ];
}

/** Puts the ways to share among the others. A daily or a challenge is played to be shared, and a win may be.
 * @param {PlayPage} page @param {Ending} ending @param {MenuItems} items @param {MenuItem} [ownRetry] */
function withSharing(page, { isTriumph, buttons }, items, ownRetry) {
  const { result, occasion } = page.results ?? {};
  if (result && occasion) {
    const href = page.againLink(result.seed);
    const retry = ownRetry ?? { label: isPractised(page.mode) ? "Try again" : "Play it again", href };
    const taken = [href, occasion.daily && todayLink(occasion.daily)];
    const others = items.filter(
      (item) => item && item !== retry && !("href" in item && taken.includes(item.href)),
    );
    return [
      ...menuButtons(page, [retry]).flatMap((it) => contestButtons(page, result, it)),
      ...menuButtons(page, others),
    ];
  }
  const all = menuButtons(page, items);
  const rank = isTriumph && buttons.length === 0 ? 1 : all.length;
  return [...all.slice(0, rank), result && challengeButton(result, { view: page }), ...all.slice(rank)];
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
export function smallFigures({ figures }) {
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
  const news = page.results && standing(page.results);
  const buttons = [
    ...withSharing(page, ending, menu.actions ?? usualActions(page, ending, usual), menu.retry),
    ...menuButtons(page, keepsakes(page, ending)),
  ];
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
    rankedActions(
      buttons.map((it) => it || undefined),
      !part.hasNoSeed && seedLine(seed),
    ),
  );
  addEmblem(element, page.listing.id);
  listen(page, element, menu);
  if (part.menuKey) addMenuKeys(page, element, part.menuKey);
  return element;
}
