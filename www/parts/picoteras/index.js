// Picotéras's additions to the page: the chronicle, the habitat's name, and the original's menu keys.

import { button, link, make } from "../../shell/dom.js";
import { isShortcut, isTextField } from "../../shell/input/typing.js";
import { answer } from "../../shell/play/dialogs.js";
import { playLink } from "../../shell/routes.js";
import { showSetup as showUsualSetup } from "../../shell/setup.js";
import { chronicleDialog, logOf, MAX_NAME, readChronicle } from "./chronicle.js";
import { bookIcon, routeMap } from "./drawings.js";

/** @import { PlayPage } from "../../shell/play/play-page.js" */
/** @import { GameModule, Listing, Part, RouteContext } from "../../shell/types.js" */

export { annotateReplay } from "./replay.js";

/** Typed before a voyage, and given to it when it begins. A name is no option, so links do not carry it. */
let chosenName = "";

/** @param {KeyboardEvent} event */
const isPlainKey = (event) =>
  !(
    isTextField(event.target) ||
    event.target instanceof HTMLSelectElement ||
    event.repeat ||
    isShortcut(event)
  );

/** The next of a list for the down arrow, or the one before for up.
 * @template Item @param {Item[]} items @param {number} index @param {string} code */
function neighbour(items, index, code) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[code];
  return step ? items.at((index + step) % items.length) : undefined;
}

/** @param {RouteContext} route @param {Listing} listing @param {GameModule} module */
export async function showSetup(route, listing, module) {
  await showUsualSetup(route, listing, module);
  const form = document.querySelector("form");
  if (!form || route.signal.aborted) return;
  const name = make("input", {
    maxlength: MAX_NAME,
    placeholder: "Let the stars choose",
    autocomplete: "off",
  });
  const field = make("label", { class: "field" }, make("span", { class: "eyebrow" }, "Habitat"), name);
  form.querySelector(".field")?.before(field);
  form.addEventListener("submit", () => {
    chosenName = name.value;
  });
  const sizes = [...form.querySelectorAll("input")].filter((input) => input.name === "size");
  /** @param {KeyboardEvent} event */
  const choose = (event) => {
    if (!isPlainKey(event)) return;
    if (event.code === "KeyX") return form.requestSubmit();
    if (event.target instanceof HTMLInputElement) return;
    const size = neighbour(
      sizes,
      sizes.findIndex((input) => input.checked),
      event.code,
    );
    size?.click();
    if (size) event.preventDefault();
  };
  addEventListener("keydown", choose, { signal: route.signal });
}

/** Up and down choose, and X confirms. Left and right are left to the sliders.
 * @param {PlayPage} page @param {HTMLDialogElement} dialog @param {string} selector Finds the choices. */
function addMenuKeys(page, dialog, selector) {
  dialog.addEventListener("keydown", (event) => {
    if (!isPlainKey(event)) return;
    const choices = /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(selector)]);
    const focused = choices.findIndex((choice) => choice.matches(":focus"));
    if (page.keymap.find(event)?.action.name === "overlay") {
      event.stopPropagation();
      const chosen = choices[focused];
      (chosen && !chosen.matches("[type=range]") ? chosen : choices[0])?.click();
    } else if (!(event.target instanceof HTMLOListElement)) {
      const next = neighbour(choices, focused, event.code);
      next?.focus();
      if (next) event.preventDefault();
    }
  });
}

/** @param {PlayPage} page @param {HTMLDialogElement} dialog @param {() => void} openChronicle */
function furnishEnding(page, dialog, openChronicle) {
  const ways = dialog.querySelector(".pairs");
  if (page.game.options().lesson) {
    const again = playLink(page.listing.id, page.game.options());
    ways?.children[1]?.replaceWith(link("Repeat the lesson", again));
    ways?.children[0]?.replaceChildren("Begin a voyage");
  } else {
    const told = readChronicle(page);
    const log = logOf(told.chronicle.lines);
    dialog.classList.add("told");
    ways?.before(make("div", { class: "voyage" }, routeMap(told, false), log));
    ways?.append(button("Open the chronicle", openChronicle, "across"));
    queueMicrotask(() => log.scrollTo(0, log.scrollHeight));
  }
  addMenuKeys(page, dialog, ".pairs > *");
}

/** The name was chosen for the voyage, so it follows every link from the lesson to a new game.
 * @param {PlayPage} page */
function passNameOn(page) {
  page.root.addEventListener("click", ({ target }) => {
    const isOnward = target instanceof Element && target.closest('a[href^="#/play/"]');
    if (isOnward) chosenName = readChronicle(page).given_name;
  });
}

/** The choices of a victory whose own dialog has been closed. @param {PlayPage} page */
function victoryChoices(page) {
  const choices = page.game.panel().ending?.buttons ?? [];
  return choices.map(({ action, label }) => button(label, () => answer(page, action)));
}

/** @param {PlayPage} page @returns {Part} */
export function mount(page) {
  const openChronicle = () => page.open(chronicleDialog(page));
  /** @param {() => void} goBack Reopens the dialog that it is opened from. */
  const visitChronicle = (goBack) => {
    const chronicle = chronicleDialog(page);
    // This listener comes before the shell's, which then finds another dialog open and does not resume.
    chronicle.addEventListener("close", () => chronicle.isConnected && goBack());
    page.open(chronicle);
  };
  const tool = make(
    "button",
    { class: "tool", "aria-label": "Chronicle", onclick: openChronicle },
    bookIcon(),
    make("span", {}, "Chronicle"),
  );
  page.root.querySelector(".bar > .gap")?.after(tool);
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (!isPlainKey(event) || page.keymap.find(event)?.action.name !== "chronicle") return;
    // The press that opened it has been taken already.
    if (!event.defaultPrevented) page.root.querySelector("dialog.chronicle")?.closest("dialog")?.close();
  };
  addEventListener("keydown", onKey, { signal: page.signal });

  if (chosenName && page.game.summary().steps === 0) page.request({ name: chosenName });
  chosenName = "";
  if (page.game.options().lesson) passNameOn(page);

  return {
    command(name) {
      if (name === "chronicle") openChronicle();
      return name === "chronicle";
    },
    furnish(dialog) {
      if (dialog.matches(".ending"))
        furnishEnding(page, dialog, () => visitChronicle(() => page.showEnding()));
      if (!dialog.matches(".pause")) return;
      const extra = page.game.options().lesson
        ? link("Skip the lesson", page.againLink(""))
        : button("Chronicle", () => visitChronicle(() => page.command("pause")));
      dialog.querySelector(".pairs")?.append(...victoryChoices(page), extra);
      addMenuKeys(page, dialog, ":scope > .button, input, .pairs > *");
    },
  };
}
