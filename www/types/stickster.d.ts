// Generated from Rust by scripts/types. Do not edit.

/**
 * Someone who can be kicked.
 */
export type Guest = {
/**
 * Offline, this is their seat.
 */
person: PersonId, name: string, };

/**
 * What the page must do after a line.
 */
export type NextStep = "close" | "help" | "choose_guest" | { "confirm_kick": Guest };

/**
 * A person or a bot. Unlike a seat, it never passes to another.
 */
export type PersonId = number;

export type Request = { "complete": string } | { "enter": string } | { "kick": PersonId };
