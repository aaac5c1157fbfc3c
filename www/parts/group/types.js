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
 * @property {boolean} extra
 * @property {{event: string, reason: string} | null} ban
 */

/** @typedef {{group_size?: number, program: Program}} Solution */
/** @typedef {{text: string, solution?: Solution, allowed_conditions?: string[], allowed_actions?: string[]}} Goal */
/** @typedef {{id: string, name: string, brief?: string, hints?: string[], goals: Goal[], engine: {group_size: number, group_range?: [number, number]}}} Level */

/** @typedef {{level: number | Level, solution?: Solution}} SharedLevel What a link holds. */
/** @typedef {{level: Level, number: number | null, solution: Solution | null, fingerprint: string}} Opened */
/** @typedef {{wins: boolean, ticks: number, pieces: number}} Finding */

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

/** @typedef {{number: number, facts: [string, string][]}} Report */
/** @typedef {{running: boolean, runs: number, inspected: Report | null, closeUp: boolean | null, groupSize: number, firings: number[], goals: [{state: string}, string][]}} Progress */
/** @typedef {{pieces: number, triggers: (string | null)[], goals: (string | null)[], coach: string | null}} Review */

/**
 * @typedef {object} EditorExports
 * @property {(game: import("../../shell/types.js").Game, program: unknown) => void} edit
 * @property {(file: Uint8Array) => Program} readProgram
 * @property {() => number} fileLimit
 * @property {(bytes: Uint8Array) => Opened} readSharedLevel
 * @property {new (level: string, goal: number) => {advance(): Finding | null, ticksLeft(): number, free(): void}} Proof
 */

export {};
