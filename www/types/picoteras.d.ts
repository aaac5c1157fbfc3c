// Generated from Rust by scripts/types. Do not edit.

import type { Direction } from "./core.js";

export type Action = "alert" | "assist" | "slow" | "fast" | "path" | "overlay" | "chronicle" | "retry" | "chart" | "drive" | "continue" | "end" | Direction;

export type Answer = { sky: Sky,
/**
 * With every name filled in.
 */
chronicle: Chronicle,
/**
 * The habitat's name if the player gave it one, or else blank.
 */
given_name: string, text: string,
/**
 * An odyssey's waiting tale, and what the habitat has.
 */
card?: Card, holdings?: Array<string>,
/**
 * A trial's present try.
 */
flight?: string, };

export type Card = {
/**
 * Where it is, or what it comes from.
 */
origin: string, title: string, text: string, choices: Array<Offer>,
/**
 * What the habitat has now.
 */
stores: Array<string>, };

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

export type Feature = { kind: FeatureKind, rail: Rail, mass: number,
/**
 * The habitat crashes within this. For a pulsar it is also half the width of a beam.
 */
radius: number,
/**
 * How far its pull, its beams or its dust reach.
 */
reach: number, };

export type FeatureKind = "planet" | "twin" | "pulsar" | "dust" | "hole";

/**
 * A kind of star, and so the gauge that it fills: sentries, biosphere or energy.
 */
export type Kind = "red" | "yellow" | "blue";

export type Line = { year: number, voice: Voice, text: string,
/**
 * Its present name follows the text, so that renaming reaches back.
 */
star: number | null, };

export type ModeName = "classic" | "trial" | "odyssey";

export type Offer = { label: string, is_open: boolean,
/**
 * Each with its tone: "gain", "cost", "lack" or "plain". `{action}` stands for that action's key.
 */
terms: Array<[string, string]>, };

/**
 * Each mode has only some of them.
 */
export type Options = { mode: ModeName, size?: number,
/**
 * First flight, which has a universe of its own.
 */
lesson?: boolean,
/**
 * 0 picks one from the bank by the seed.
 */
trial?: number, };

/**
 * A circle that is gone round at a steady pace, or a place.
 */
export type Rail = { centre: [number, number], radius: number,
/**
 * Turns a year, clockwise.
 */
rate: number,
/**
 * The share of a turn at year 0.
 */
phase: number, };

/**
 * With no field it only reads. `name` is for the star given, or else the habitat.
 */
export type Request = { name?: string, star?: number, line?: string,
/**
 * Answers an odyssey's tale.
 */
choice?: number,
/**
 * A flight to race in a trial.
 */
ghost?: string,
/**
 * Whose flight that is, unless it is the player's best.
 */
rival?: string, };

export type Sky = { side: number,
/**
 * Home is the first. Shared, because every step makes a view.
 */
stars: Array<Star>,
/**
 * Classic has none.
 */
features?: Array<Feature>, };

export type Star = { at: [number, number], kind: Kind, mass: number,
/**
 * The habitat crashes within this.
 */
radius: number,
/**
 * A year's harvest at a distance of 1.
 */
bounty: number, visited: boolean, };

export type Voice = "log" | "victory" | "cancelled" | "player" | "era" | "generation" | "place" | "echo";
