// Generated from Rust by scripts/types. Do not edit.

/**
 * Someone who can be kicked.
 */
export type Guest = {
/**
 * The number that a room knows them by, or else their seat.
 */
person: number, name: string, };

/**
 * What the page must do next.
 */
export type Next = "close" | "help" | "choose_guest" | { "confirm_kick": Guest };

export type Request = { "complete": string } | { "enter": string } | { "kick": number };
