// The shapes that the rooms' pages share. What crosses from Rust is in ../../types/rooms.d.ts. No page loads this file.

/** @import { AccessLists, RoomDescription, RoomSettings, Token } from "../../types/rooms.js" */
/** @import { Listing, RouteContext } from "../types.js" */
/** @import { PartModule } from "../play/part.js" */
/** @import { Tickets } from "./tickets.js" */

/** @typedef {typeof import("../../types/room-module.js")} RoomModule */

/**
 * @typedef {object} RoomGame The game that is played in rooms, once it has loaded.
 * @property {Listing} listing
 * @property {RoomModule} module Holds its client.
 * @property {RoomDescription} description
 * @property {PartModule} part
 */

/**
 * @typedef {object} LineListener
 * @property {() => void} open
 * @property {(message: Uint8Array) => void} message
 * @property {(why?: string) => void} close
 * @property {(why: string) => void} waiting The line has not been answered, and will go on trying.
 */

/** @typedef {{send: (message: Uint8Array<ArrayBuffer>) => void, close: () => void}} Line One connection to a room. */
/** @typedef {(listener: LineListener) => Line} Dial */

/**
 * @typedef {object} Place Where a room runs: on a server, or in its host's browser.
 * @property {string} name Tells its rooms from those of any other place.
 * @property {{server?: string, key?: string}} query What a link must hold to lead there.
 * @property {boolean} isInBrowser
 * @property {boolean} isHere Whether this very page runs the room.
 * @property {() => Promise<string | undefined>} obstacle What keeps this page from it, if anything does.
 * @property {(context: RoomContext) => Promise<Dial>} prepare
 */

/** @typedef {RoomGame & {route: RouteContext, place: Place, code: string, tickets: Tickets}} RoomContext */

/**
 * @typedef {object} Ticket What a browser keeps of its seat in one room.
 * @property {string} name
 * @property {boolean} watching
 * @property {Token} [token]
 * @property {RoomSettings} [hosting] Set for the host, who opens the room again after a restart.
 * @property {AccessLists} [lists] Whom the room knows and whom it bars, which its host gives back to it then.
 */

export {};
