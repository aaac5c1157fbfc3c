// The shapes that the rooms' pages share. What crosses from Rust is in ../../types/rooms.d.ts. No page loads this file.

/** @import { AccessLists, RoomDescription, RoomSettings, Token } from "../../types/rooms.js" */
/** @import { Listing, RouteContext } from "../types.js" */
/** @import { PartModule } from "../play/part.js" */
/** @import { Server } from "./server.js" */
/** @import { Tickets } from "./tickets.js" */

/** @typedef {typeof import("../../types/room-module.js")} RoomModule */

/**
 * @typedef {object} RoomGame The game that is played in rooms, once it has loaded.
 * @property {Listing} listing
 * @property {RoomModule} module Holds its client.
 * @property {RoomDescription} description
 * @property {PartModule} part
 */

/** @typedef {RoomGame & {route: RouteContext, server: Server, code: string, tickets: Tickets}} RoomContext */

/**
 * @typedef {object} Ticket What a browser keeps of its seat in one room.
 * @property {string} name
 * @property {boolean} watching
 * @property {Token} [token]
 * @property {RoomSettings} [hosting] Set for the host, who opens the room again after a restart.
 * @property {AccessLists} [lists] Whom the room knows and whom it bars, which its host gives back to it then.
 */

export {};
