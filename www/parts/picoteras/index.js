// Picotéras's additions to the page: the chronicle, an odyssey's tales, the habitat's name, and the original's menu keys.

import { isPlainKey, make, playLink, settle } from "../../shell/api.js";
import { chronicleDialog, MAX_NAME, readChronicle } from "./chronicle.js";
import { bookIcon } from "./drawings.js";
import { taleDialog } from "./tale.js";
import { mountTrial } from "./trial.js";

/** @import { EndingMenu, Part, PlayPage, SetupExtras, UsualEnding } from "../../shell/api.js" */
/** @import { Action, Options, Request } from "../../types/picoteras.js" */

export { annotateReplay } from "./replay.js";

/** A trial is raced as a ghost instead. A voyage's would show the way to stars that are still to be found.
 * @param {import("../../shell/api.js").Game} game */
export function pointsOf(game) {
  const { trial, tally } = /** @type {{trial?: unknown, tally: {score: number}}} */ (game.view());
  return trial ? undefined : tally.score;
}

/** Typed before a voyage, and given to it when it begins. A name is no option, so links do not carry it. */
let chosenName = "";

/** @returns {SetupExtras} */
export function setupExtras() {
  const name = make("input", {
    maxlength: MAX_NAME,
    placeholder: "Let the stars choose",
    autocomplete: "off",
  });
  return {
    fields: [make("label", { class: "field" }, make("span", { class: "eyebrow" }, "Habitat"), name)],
    onBegin() {
      chosenName = name.value;
    },
    beginKey: "KeyX",
  };
}

/** @param {PlayPage} page @param {() => unknown} goBack Reopens the dialog that it is opened from. */
function visitChronicle(page, goBack) {
  const chronicle = chronicleDialog(page);
  // This listener comes before the shell's, which then finds another dialog open and does not resume.
  chronicle.addEventListener("close", () => chronicle.isConnected && goBack());
  page.open(chronicle);
  return chronicle;
}

/** The voyage that was set up before the lesson. @param {PlayPage} page */
const voyageLink = ({ listing, setup }) => playLink(listing.id, setup.options);

/** @param {PlayPage} page @param {UsualEnding} usual @returns {EndingMenu<Action>} */
function lessonEnding(page, { again, watch, modes, leave }) {
  const repeat = { label: "Repeat the lesson", href: playLink(page.listing.id, page.game.options()) };
  const voyage = { label: "Begin a voyage", href: voyageLink(page) };
  return { actions: [again, voyage, repeat, modes, watch, leave] };
}

/** @param {UsualEnding} usual @param {() => unknown} openChronicle @returns {EndingMenu<Action>} */
function voyageEnding({ onward, own, again, sameSeed, watch, modes, leave }, openChronicle) {
  const chronicle = { label: "Chronicle", run: openChronicle };
  const choices = own.length > 0 ? [...onward, ...own] : [again];
  return { actions: [...choices, chronicle, modes, watch, sameSeed, leave] };
}

/** @param {PlayPage} page @returns {Part<Action>} */
export function mount(page) {
  const options = /** @type {Options} */ (page.game.options());
  const isLesson = options.lesson;
  if (chosenName && page.game.summary().steps === 0)
    page.request(/** @satisfies {Request} */ ({ name: chosenName }));
  chosenName = "";
  if (options.mode === "trial") return mountTrial(page, options);

  /** @type {HTMLDialogElement | undefined} */
  let chronicle;
  const openChronicle = (goBack = () => {}) => {
    chronicle = visitChronicle(page, goBack);
  };
  /** @param {KeyboardEvent} event */
  const closeByItsKey = (event) => {
    // The press that opened it has been taken already.
    if (event.defaultPrevented || !isPlainKey(event)) return;
    if (page.keymap.find(event)?.action.name === "chronicle" && page.showing === "chronicle")
      chronicle?.close();
  };
  addEventListener("keydown", closeByItsKey, { signal: page.signal });
  const onclick = () => openChronicle();
  const tool = make(
    "button",
    { class: "tool", "aria-label": "Chronicle", onclick },
    bookIcon(),
    make("span", {}, "Chronicle"),
  );

  let isTaleDue = false;
  /** The step at which a tale was last opened unasked, so that one that is put aside stays there. */
  let offeredAt = -1;
  /** Says whether there was a tale to open. */
  const decide = () => {
    const card = isTaleDue && readChronicle(page).card;
    if (!card) return false;
    const tale = taleDialog(page, card);
    page.open(tale);
    settle(tale);
    return true;
  };

  return {
    slots: { tools: [tool] },
    commands: { chronicle: onclick, alert: decide },
    refresh({ buttons }) {
      isTaleDue = buttons.some(({ action, primary }) => action === "alert" && primary);
      if (page.showing || !isTaleDue) return;
      const { steps } = page.game.summary();
      if (steps !== offeredAt) decide();
      offeredAt = steps;
    },
    againLabel: isLesson ? "On to the trials" : undefined,
    hasNoSeed: isLesson,
    menuKey: "overlay",
    ending: (usual) =>
      isLesson
        ? lessonEnding(page, usual)
        : voyageEnding(usual, () => openChronicle(() => void page.showEnding())),
    pauseMenu() {
      // The choices of a victory whose own dialog has been closed.
      const choices = page.game.panel().ending?.buttons ?? [];
      if (isLesson) return { before: [{ label: "Skip the lesson", href: voyageLink(page) }] };
      const run = () => openChronicle(() => page.command("pause"));
      return {
        before: [isTaleDue && { label: "Decide", run: decide }, ...choices],
        after: [{ label: "Chronicle", run }],
      };
    },
    leave() {
      // The name was chosen for the voyage, so it follows every link from the lesson to a new game.
      const isOnward = location.hash.startsWith(playLink(page.listing.id, {}));
      if (isLesson && isOnward) chosenName = readChronicle(page).given_name;
    },
  };
}
