// Generated from Rust by scripts/types. Do not edit.

import type { Direction } from "./core.js";

export type Action = "alert" | "assist" | "slow" | "fast" | "path" | "overlay" | "chronicle" | "continue" | "end" | Direction;

export type Answer = { sky: Sky,
/**
 * With every name filled in.
 */
chronicle: Chronicle,
/**
 * The habitat's name if the player gave it one, or else blank.
 */
given_name: string, text: string, };

export type Chronicle = {
/**
 * A blank name stands for the seeded one.
 */
name: string, star_names: Array<string>, lines: Array<Line>,
/**
 * In tenths of a square.
 */
route: Array<[number, number]>,
/**
 * The line of the latest battle, its last step, and its losses.
 */
battle_line: number, battle_clock: number, battle_kills: number, battle_hits: number, };

/**
 * A kind of star, and so the gauge that it fills: sentries, biosphere or energy.
 */
export type Kind = "red" | "yellow" | "blue";

export type Line = { year: number, voice: Voice, text: string,
/**
 * Its present name follows the text, so that renaming reaches back.
 */
star: number | null, };

export type Options = { size: number,
/**
 * First flight, which has a universe of its own.
 */
lesson: boolean, };

/**
 * With no field it only reads. `name` is for the star given, or else the habitat.
 */
export type Request = { name?: string, star?: number, line?: string, };

export type Sky = { side: number,
/**
 * Home is the first. Shared, because every step makes a view.
 */
stars: Array<Star>, };

export type Star = { at: [number, number], kind: Kind, mass: number,
/**
 * The habitat crashes within this.
 */
radius: number,
/**
 * A year's harvest at a distance of 1.
 */
bounty: number, visited: boolean, };

export type Voice = "log" | "victory" | "cancelled" | "player";
