// Generated from Rust by scripts/types. Do not edit.

export type AccessLists = { guests: Array<KnownGuest>, kicked: Array<Fingerprint>,
/**
 * Each with the minutes for which it is still barred.
 */
barred: Array<[AddressGroup, number]>, };

export type AddressGroup = number;

/**
 * Why a connection is closed.
 */
export type Bye = { "version": { server: number, client: number, } } | "unknown" | "taken" | "full" | "spectators_full" | "locked" | "kicked" | "barred" | "opened_elsewhere" | "left" | "bad_name" | "no_space" | "busy" | "malformed" | "oversize" | "flood" | "silent" | "behind" | "broken" | "restart" | "other_game" | "host_left";

/**
 * Recognises a token, which cannot be worked out from it.
 */
export type Fingerprint = [number, number, number, number, number, number, number, number];

export type Hello = {
/**
 * Always first, so that every server can read it from every client.
 */
version: number, name: string, intent: Intent, token: Token | null,
/**
 * The id of the game that this client plays.
 */
game: string, };

/**
 * A way to play that the host can choose in the lobby.
 */
export type HostedMode = { label: string,
/**
 * One line, for the lobby.
 */
detail: string,
/**
 * The most who play it at once, beside whoever has the role. Bots keep within it.
 */
players: number,
/**
 * If one person may play against the rest, the heading under which the host picks them.
 */
role: string | null, };

export type Intent = "create" | "join" | "watch" | { "reopen": { settings: RoomSettings, lists?: AccessLists, } };

export type KnownGuest = { fingerprint: Fingerprint,
/**
 * A lock keeps a spectator from taking a seat.
 */
only_watches: boolean, };

/**
 * What the page must know of a message.
 */
export type News = { "kind": "welcome", seat: Seat, token: Token,
/**
 * The room did not know the token that it was shown, so it is not the room that gave it.
 */
afresh: boolean, } | { "kind": "roster", roster: Roster,
/**
 * The match has not begun, or a spectator has nobody to watch.
 */
inLobby: boolean, } | { "kind": "first_view" } | { "kind": "chat", seat: Seat | null, text: string, } | { "kind": "earlier", lines: Array<[Seat, string]>, } | { "kind": "refused", text: string, } | { "kind": "not_said", line: string, reason: string, } | { "kind": "access_lists", lists: AccessLists, } | { "kind": "transcript" } | { "kind": "delay", ms: number, } | { "kind": "bye", reason: Bye, text: string, retry: boolean, };

export type Person = { id: PersonId,
/**
 * A spectator has one too, as their number.
 */
seat: Seat, name: string, };

/**
 * A person or a bot. Unlike a seat, it never passes to another.
 */
export type PersonId = number;

/**
 * One entry of a server's `/rooms`.
 */
export type PublicRoom = { code: string, game: string, host: string, players: number, seats: number, spectators: number, locked: boolean, started: boolean,
/**
 * Unset in the lobby, and in a game that has no clock.
 */
secondsLeft: number | null, };

export type RoomDescription = {
/**
 * Of the page that lists the rooms.
 */
title: string,
/**
 * Of an invitation that is passed to another app.
 */
invitation: string,
/**
 * What a match is called, as in "Start the hunt".
 */
matchNoun: string, minPlayers: number, maxBots: number,
/**
 * If not, the page shows the latest line of chat during a match.
 */
drawsChat: boolean, modes: Array<HostedMode>, };

export type RoomSettings = {
/**
 * They play only while there are empty seats.
 */
bots: number, listed: boolean, locked: boolean,
/**
 * An index in the game's modes.
 */
mode: number,
/**
 * Whoever is to have that mode's role. It counts for nothing unless they hold a seat at the start.
 */
role: PersonId | null, };

export type Roster = {
/**
 * Best first, once the match has begun.
 */
players: Array<RosterRow>,
/**
 * Also those who hold a seat, but for whom the match has no place.
 */
spectators: Array<Person>, host: Seat | null, settings: RoomSettings, started: boolean, };

export type RosterRow = { person: Person, bot: boolean, away: boolean, score: number,
/**
 * In the game's own encoding.
 */
detail: Array<number>, };

/**
 * A place in a game, taken by a person or a bot.
 */
export type Seat = number;

export type ToServer = { "hello": Hello } | { "input": Array<number> } | { "say": string } | { "follow": Seat } | { "ping": number } | "leave" | { "kick": PersonId } | { "settings": RoomSettings } | "start" | "stop";

/**
 * Proves whose seat it is. It has no `Debug` of its contents, so that no log can hold one.
 */
export type Token = [number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number];
