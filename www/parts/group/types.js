// The shapes of what crosses from Group Puzzle's core. No page loads this file.

/** @typedef {string | number | boolean} Value */
/** @typedef {{type: string} & Record<string, Value>} Clause A condition or an action. */
/** @typedef {{event: string, period?: number, conditions: Clause[], actions: Clause[]}} Trigger */
/** @typedef {{version: number, triggers: Trigger[]}} Program */

/** @typedef {{name: string, choices: [Value, string][]}} ChoiceField */
/** @typedef {{name: string, min: number, max: number, step: number, first: number, unit: string}} AmountField */

/**
 * @typedef {object} Piece
 * @property {string} name
 * @property {string} title
 * @property {string} words
 * @property {string} about
 * @property {(ChoiceField | AmountField)[]} fields
 * @property {{event: string, reason: string} | null} ban
 */

/** @typedef {{text: string, solution?: {group_size?: number, program: Program}}} Goal */
/** @typedef {{id: string, name: string, hints?: string[], goals: Goal[], engine: {group_size: number, group_range?: [number, number]}}} Level */

/**
 * @typedef {object} Setting
 * @property {Level} level
 * @property {number | null} number
 * @property {Piece[]} events
 * @property {Piece[]} conditions
 * @property {Piece[]} actions
 * @property {number} maxTriggers
 * @property {number} maxConditions
 */

/** @typedef {{running: boolean, runs: number, groupSize: number, firings: number[], goals: [{state: string}, string][]}} Progress */
/** @typedef {{pieces: number, triggers: (string | null)[], goals: (string | null)[], coach: string | null}} Review */

/**
 * @typedef {object} EditorExports
 * @property {(game: import("../../shell/types.js").Game, program: unknown) => void} edit
 * @property {(file: Uint8Array) => Program} readProgram
 */

export {};
