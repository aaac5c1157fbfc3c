// All that a game's part may import from the shell. play/part.js says what a part may declare in return.

export { rankedActions } from "./actions.js";
export { binList, deleteButton } from "./bin-list.js";
export { dateInWords, newestFirst } from "./calendar.js";
export { filePicker } from "./controls.js";
export { discardAfterPanic, isPanic } from "./crash.js";
export { dialog } from "./dialog.js";
export {
  backLink,
  button,
  draw,
  fill,
  icon,
  link,
  make,
  refill,
  setAttributes,
  setText,
  tool,
} from "./dom.js";
export { download } from "./download.js";
export { openRecord } from "./files.js";
export { settle } from "./input/presses.js";
export { characterOf, isPlainKey, isTextField } from "./input/typing.js";
export { longWork, nextTurn } from "./long-work.js";
export { bareReasonFor, orTellUnread, reasonFor, showProblem } from "./messages.js";
export { bankLevel, modeNamed } from "./modes.js";
export { loadGame, loadModule } from "./modules.js";
export { noteLessonLearnt } from "./next-up.js";
export { notify } from "./notices.js";
export { loadPart } from "./parts.js";
export { GameView } from "./play/game-view.js";
export { helpDialog } from "./play/help.js";
export { PlayPage } from "./play/play-page.js";
export { portrait, THUMBNAIL } from "./portrait.js";
export { everyPar, gathered, parsFromBank } from "./records/long-medals.js";
export { holding, medalCollection } from "./records/medals.js";
export { goTo, playLink } from "./routes.js";
export { count } from "./scores.js";
export { runSearch } from "./search.js";
export { tellUnshared } from "./sharing/buttons.js";
export { fileDialog } from "./sharing/file-dialog.js";
export { linkDialog } from "./sharing/link-dialog.js";
export { Postcard } from "./sharing/postcard.js";
export { sharedLink } from "./site.js";
export { figureKey, hintedKey, noteHinted, StageProgress, starKey } from "./stages/progress.js";
export { stageMedal, star } from "./stages/stars.js";
export { keepFresh, onChange } from "./storage/changes.js";
export { digest } from "./storage/digest.js";
export { Items } from "./storage/game-items.js";
export { writeVersion } from "./storage/items.js";
export { familyOf, firstLineage, forkLabel, newId, Writer } from "./storage/lineage.js";
export { isAllStored } from "./storage/outbox.js";
export { readReplay } from "./storage/results.js";
export { loadStyles } from "./styles.js";
export { readText } from "./text-file.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./long-work.js").Work} Work */
/** @typedef {import("./play/game-page.js").GamePage} GamePage */
/** @typedef {import("./play/part.js").Annotation} Annotation */
/** @template {string} [Action=string] @typedef {import("./play/part.js").EndingMenu<Action>} EndingMenu */
/** @template {string} [Action=string] @typedef {import("./play/part.js").MenuItem<Action>} MenuItem */
/** @template {string} [Action=string] @typedef {import("./play/part.js").Part<Action>} Part */
/** @typedef {import("./play/part.js").PauseMenu} PauseMenu */
/** @typedef {import("./play/part.js").SetupExtras} SetupExtras */
/** @typedef {import("./play/part.js").UsualEnding} UsualEnding */
/** @typedef {import("./records/medals.js").Medal} Medal */
/** @typedef {import("./storage/items.js").Entry} Entry */
/** @typedef {import("./storage/items.js").Item} Item */
/** @typedef {import("./storage/lineage.js").Lineage} Lineage */
/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").KeyedAction} KeyedAction */
/** @typedef {import("./types.js").Listing} Listing */
/** @typedef {import("./types.js").Result} Result */
/** @typedef {import("./types.js").RouteContext} RouteContext */
