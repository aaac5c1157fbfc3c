// What a game's own page code may declare. No page loads this file.

/** @import { Description, Panel } from "../../types/core.js" */
/** @import { Child } from "../dom.js" */
/** @import { Items } from "../storage/game-items.js" */
/** @import { Entry } from "../storage/items.js" */
/** @import { Game, Result } from "../types.js" */
/** @import { GamePage } from "./game-page.js" */
/** @import { PlayPage } from "./play-page.js" */

/**
 * A button in a menu. It follows a link, runs a function, or closes the dialog and gives the game an action.
 * @template {string} [Action=string] The game's actions, which www/types has.
 * @typedef {{label: string} & ({href: string} | {run: () => unknown} | {action: Action})} MenuItem
 */

/**
 * The most important first. The shell makes the first the primary action, puts the next two beside it, and folds the
 * rest under More. Anything that is not an item is skipped.
 * @template {string} [Action=string]
 * @typedef {(MenuItem<Action> | false | null | undefined)[]} MenuItems
 */

/**
 * @typedef {object} Slots Places on the page for a part's own elements.
 * @property {Child[]} [title] In place of the game's name.
 * @property {Child[]} [badges] In the bar, after the title.
 * @property {Child[]} [tools] In the bar, before the shell's tools.
 * @property {Child[]} [barEnd]
 * @property {Child[]} [beforeBoard]
 * @property {Child[]} [afterBoard]
 * @property {Child[]} [panel] After the panel's words and buttons.
 */

/**
 * @typedef {object} PauseMenu What a part may change of the pause dialog.
 * @property {MenuItems} [before] After Resume, and ahead of the shell's items.
 * @property {MenuItems} [after]
 * @property {MenuItem} [exit] In place of the way to the game's picker.
 */

/**
 * @typedef {object} UsualEnding The items that an ending has unless a part says otherwise.
 * @property {MenuItem[]} onward The game's own primary button, and the next stage after a win.
 * @property {MenuItem[]} own The game's other buttons. If it has any buttons, they replace `again` and `undo`.
 * @property {MenuItem} again
 * @property {MenuItem | false} undo After a loss that can be undone.
 * @property {MenuItem | false} review After a loss in a game whose pilot can judge moves.
 * @property {MenuItem} modes
 * @property {MenuItem | false} watch
 * @property {MenuItem | false} sameSeed
 * @property {MenuItem} leave To all games.
 */

/**
 * @template {string} [Action=string]
 * @typedef {object} EndingMenu What a part may change of an ending.
 * @property {MenuItems} [actions] In place of the usual ones. The shell adds those that share and download.
 * @property {MenuItem} [retry] In a daily or a challenge, the way to do better, in place of beginning again.
 * @property {Child} [details] Stands under the rating.
 * @property {string} [style] Classes for the part's style sheet.
 * @property {boolean} [mustChoose] It cannot be closed but by one of its actions.
 * @property {Action} [closeAction] Given to the game when it is closed.
 * @property {string[]} [keys] Actions whose keys work while it is open.
 */

/**
 * @template {string} [Action=string]
 * @typedef {object} Part What a game adds to its page.
 * @property {Slots} [slots]
 * @property {{label: string, href: string, ask?: () => void}} [back] Where the bar's arrow leads, or what it asks first.
 * @property {boolean} [isSlim] Its panel is a strip, and leaves the room to the board.
 * @property {boolean} [keepsNoticesLow] It needs the top of the page to stay clear.
 * @property {(panel: Panel) => Record<string, boolean>} [classes] For its own style sheet to find on the page.
 * @property {Partial<Record<Action | "pause" | "hint", () => unknown>>} [commands] Actions that it takes over. One that returns `false` is passed on.
 * @property {string} [againLabel]
 * @property {boolean} [hasNoSeed] Its game is the same whatever the seed, so the menus name none.
 * @property {Action} [menuKey] An action whose key confirms in the pause and the ending. Up and down then choose.
 * @property {() => PauseMenu} [pauseMenu]
 * @property {(usual: UsualEnding) => EndingMenu<Action>} [ending]
 * @property {(panel: Panel) => void} [refresh] Called whenever the game may have changed.
 * @property {() => void} [itemsChanged] Called when `page.items` has been read again.
 * @property {() => string} [unsaid] In a room, a line of chat that is being typed. The lobby takes it over.
 * @property {() => void} [leave] Called as the person leaves, while the game can still be asked things.
 */

/**
 * @typedef {object} SetupExtras What a game adds to the page before it.
 * @property {Child[]} [fields] In its form, before the seed.
 * @property {() => void} [onBegin]
 * @property {string} [beginKey] A key's position. It follows the link in focus, and up and down go through the first mode's first option.
 */

/** @typedef {{element: HTMLElement, refresh: () => void}} Annotation */
/** @typedef {{title: string, tally: string, element: HTMLElement}} Collection */

/**
 * @typedef {object} PartModule The exports of `parts/<id>/index.js`.
 * @property {(page: PlayPage) => Part} [mount]
 * @property {(page: GamePage) => Part} [mountInRoom]
 * @property {() => SetupExtras} [setupExtras]
 * @property {(replay: Game) => Annotation} [annotateReplay] Adds to the words beside a replay.
 * @property {(demo: Game, game: string) => void} [noteDemo] Is told that someone else's play is about to be watched.
 * @property {(game: Game) => number | undefined} [pointsOf] A real-time game's running score, which is set beside a friend's
 * in a challenge. With it, the page has their game as its `rival`.
 */

/**
 * @typedef {object} CollectionModule The exports of `parts/<id>/collection.js`, which every game has.
 * @property {(results: Result[], items: Items, description: Description) => Collection | undefined} [showCollection]
 * What it adds to the records page.
 * @property {(key: string, value: unknown) => Entry[] | undefined} [migrateLocal] The items that a value of the first
 * release's localStorage becomes, if it is one that the game knows.
 * @property {(content: Record<string, unknown>, file: File) => Promise<boolean>} [openOwnFile] Is offered a file that
 * is no record or backup, and says whether it took it.
 */

export {};
