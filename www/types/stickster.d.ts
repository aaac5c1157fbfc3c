// Generated from Rust by scripts/types. Do not edit.

export type Action = "n" | "w" | "s" | "e" | "fire" | "up" | "down" | "turn" | "who" | "command" | "aim_n" | "aim_w" | "aim_s" | "aim_e" | "n2" | "w2" | "s2" | "e2" | "nw2" | "ne2" | "sw2" | "se2" | "fire2" | "up2" | "down2" | "turn2" | "who2" | "scores" | "next" | "result";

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

export type Options = { bots: number, skill: Skill,
/**
 * At this screen.
 */
players: number, lesson: boolean, };

/**
 * A person or a bot. Unlike a seat, it never passes to another.
 */
export type PersonId = number;

export type Request = { "complete": string } | { "enter": string } | { "kick": PersonId };

export type Skill = "easy" | "normal" | "hard";
