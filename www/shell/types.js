// The shapes that are the shell's own. What crosses from the core is generated from Rust, into ../types/.
// No page loads this file.

/** @import { Binding, GameResult, FinalScore, Standing, Status } from "../types/core.js" */
/** @import { Lineage } from "./storage/lineage.js" */

/**
 * @typedef {object} Listing One entry of catalogue.json: all that the menu needs, since it loads no game.
 * @property {string} id
 * @property {string} title
 * @property {string} shortTitle
 * @property {string} kind
 * @property {string} pitch
 * @property {number} [focus] How far across its poster the subject lies, in percent, for a frame that crops it.
 * @property {string} length
 * @property {string} credit
 * @property {Record<string, string>} colors CSS variables. `contrast` is the canvas's filter in high contrast.
 * @property {string} task What its part of Today asks, in a line.
 * @property {string} emoji Stands for it in a result that is pasted.
 * @property {string[]} [fonts] Those that it uses beyond the site's, each as the CSS `font` shorthand.
 * @property {boolean} [part] It has page code and styles of its own, in `parts/<id>/`.
 * @property {string[]} [pages] Routes of its own: `#/<page>/…` is shown by `parts/<id>/pages/<page>.js`.
 * @property {string} [rooms] If it is played in online rooms, the wasm module that holds its client.
 * @property {boolean} [hasPlainRoomLinks] A room's link that names no game is this one's.
 * @property {import("./setup/ways.js").Way[]} [ways] More ways to play it, for the picker.
 */

/** @typedef {typeof import("../types/game-module.js")} GameModule */
/** @typedef {import("../types/game-module.js").Game} Game */
/** The calls of Rust's `Interactive`, which is all that a view needs.
 * @typedef {Pick<Game, "control" | "request" | "speed" | "tick" | "render" | "panel" | "cues" | "music" | "mood">} Interactive */

/** @typedef {Record<string, unknown>} Options */
/** Anything that has keys: a game's action or switch, or one of the shell's own.
 * @typedef {Pick<Binding, "name" | "label" | "keys"> & Partial<Omit<Binding, "buttons">> & {buttons?: string[]}} KeyedAction */

/**
 * @typedef {object} PageModule
 * @property {(route: RouteContext, listing: Listing, id: string, query: Record<string, string>) => Promise<void>} showPage `id` is the path's second part, in lower case.
 */

/**
 * @typedef {object} Save What the lists show of a stored game.
 * @property {string} id
 * @property {string} game
 * @property {string} seed
 * @property {Options} options
 * @property {number} [rules] Set if it is played under an earlier revision than the newest.
 * @property {number} steps
 * @property {Status} status
 * @property {string} heading
 * @property {number} updated
 * @property {DailyOrChallenge} [occasion]
 * @property {Lineage} [lineage] Unset in what the first release stored.
 * @property {string} [standing] How the game stands, in words.
 * @property {boolean} [hinted]
 * @property {boolean} [merged] It came in a backup, and has not been played here.
 * @property {number} [deleted] When it went in the bin.
 */

/** A friend's result. `data` is their play, as a link holds it. One that `isPerfect` can only be matched.
 * @typedef {FinalScore & {assisted?: boolean, isPerfect?: boolean, name?: string, data?: string}} Challenge */

/**
 * @typedef {object} DailyOrChallenge A game is both if a friend's challenge is today's part.
 * @property {string} [daily] Its UTC date.
 * @property {boolean} [isLate] It was begun after that date, and so counts for no streak.
 * @property {number} [earlierTries] At that daily. With this, the same moves made again are another result.
 * @property {Challenge} [challenge]
 */

/** A finished game, as it is stored. docs/arcade.md describes each field.
 * @typedef {GameResult & {version: number, id: string, finished: number, daily?: string, bytes: number, revised?: number}} Result */
/** @typedef {Result & Standing} RankedResult */

/**
 * @typedef {object} RouteContext What a page is given for as long as its address is open.
 * @property {AbortSignal} signal Fires when the person leaves.
 * @property {() => boolean} isCurrent False once the address has changed, which is a moment before `signal` fires.
 * @property {(hash: string) => void} rename Gives this page another address, unless they have left.
 * @property {(title: string, content: HTMLElement) => void} show Does nothing once they have left.
 */

/** @typedef {import("./play/part.js").PartModule} PartModule */
/** @typedef {import("./play/part.js").CollectionModule} CollectionModule */

export {};
