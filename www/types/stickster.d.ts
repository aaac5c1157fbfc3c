// Generated from Rust by scripts/types. Do not edit.

export type Action = "n" | "w" | "s" | "e" | "fire" | "up" | "down" | "turn" | "who" | "command" | "aim_n" | "aim_w" | "aim_s" | "aim_e" | "pick_first" | "pick_second" | "pick_third" | "n2" | "w2" | "s2" | "e2" | "nw2" | "ne2" | "sw2" | "se2" | "fire2" | "up2" | "down2" | "turn2" | "who2" | "scores" | "next" | "result";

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
 * `players` are those at this screen.
 */
export type Options = { "mode": "classic", bots: number, skill: Skill, players: number, lesson: boolean, } | { "mode": "descent", bots: number, players: number, } | { "mode": "skirmish", bots: number, skill: Skill, players: number, monster: boolean, };

/**
 * A person or a bot. Unlike a seat, it never passes to another.
 */
export type PersonId = number;

export type Request = { "complete": string } | { "enter": string } | { "kick": PersonId };

export type Skill = "easy" | "normal" | "hard";
