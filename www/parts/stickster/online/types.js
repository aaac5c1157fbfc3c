// The shapes of what crosses from the `online` module and from a server. No page loads this file.

/** @import { Control, Cue, Description, Frame, Panel } from "../../../types/core.js" */

/** @typedef {"create" | "join" | "watch" | {reopen: {settings: Settings, lists?: unknown}}} Intent */
/** @typedef {{bots: number, listed: boolean, locked: boolean}} Settings */
/** @typedef {{seat: number, name: string, bot: boolean, away: boolean, score: number}} Row */
/** @typedef {{players: Row[], spectators: [number, string][], people: [seat: number, person: number][], host: number | null, settings: Settings, started: boolean}} Roster */
/** @typedef {"leave" | "start" | {say: string} | {kick: number} | {ping: number} | {settings: Settings}} Request */

/**
 * @typedef {{kind: "welcome", seat: number, token: number[], afresh: boolean}
 *   | {kind: "roster"} & Roster
 *   | {kind: "maze"}
 *   | {kind: "chat", seat: number | null, text: string}
 *   | {kind: "earlier", lines: [seat: number, text: string][]}
 *   | {kind: "refused", text: string}
 *   | {kind: "not_said", line: string, reason: string}
 *   | {kind: "door_lists", lists: unknown}
 *   | {kind: "delay", ms: number}
 *   | {kind: "bye", reason: string | {version: unknown}, text: string, retry: boolean}} News
 */

/**
 * @typedef {object} Client
 * @property {(name: string, intent: Intent, token: unknown) => void} greet
 * @property {() => void} disconnect
 * @property {() => string[]} takeUnconfirmed The lines of chat that the room has not answered.
 * @property {(message: Uint8Array, now: number) => News | null} receive
 * @property {(request: Request) => boolean} send False with no connection.
 * @property {() => Uint8Array<ArrayBuffer>[]} outgoing
 * @property {() => {now: number} | null} view
 * @property {(control: Control) => void} control
 * @property {(request: unknown) => unknown} request
 * @property {() => number} speed
 * @property {() => void} tick
 * @property {(context: CanvasRenderingContext2D, frame: Partial<Frame>) => boolean} render
 * @property {() => Panel} panel
 * @property {() => Cue[]} cues
 * @property {() => void} free
 */

/**
 * @typedef {object} OnlineModule
 * @property {new () => Client} Client
 * @property {() => Description} describe
 * @property {() => string} drawCode
 * @property {(typed: string) => string} readCode
 * @property {(seat: number) => string} pen
 */

/**
 * @typedef {object} Ticket What a browser keeps of its place in one room.
 * @property {string} name
 * @property {boolean} watching
 * @property {unknown} [token]
 * @property {Settings} [hosting] Set for the host, who opens the room again after a restart.
 * @property {unknown} [lists] Whom the room knows and whom it bars, which its host gives back to it then.
 */

/** @typedef {{code: string, host: string, players: number, seats: number, locked: boolean, secondsLeft: number | null}} PublicRoom */

export {};
