// The shapes of what crosses from the workshop's core. No page loads this file.

/** @import { Action, Ambience, Control, Cue, Frame } from "../../../shell/types.js" */
/** @import { Level, Piece } from "../types.js" */

/** @typedef {{field: string, reason: string}} Fault */
/** @typedef {{kind: string, list: string, index: number | null, point: number | null, takesPoints: boolean}} Selected */

/**
 * @typedef {object} Status
 * @property {number} revision Rises whenever the level changes.
 * @property {string} tool
 * @property {string} aim
 * @property {string} prompt
 * @property {string | null} refusal
 * @property {string} whereabouts
 * @property {boolean} sketching
 * @property {number} sketched How many points the shape in hand has.
 * @property {boolean[]} won For each goal, whether a test has met it on the level as it now is.
 * @property {Selected | null} selected
 * @property {[Fault, string][]} faults Each with the place that it lies in, as the player knows it.
 * @property {number} grid
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {Cue[]} cues
 */

/**
 * @typedef {object} LevelEditor
 * @property {() => Level} level
 * @property {() => Level} levelToKeep With the shape that is still being set down.
 * @property {() => Status} status
 * @property {(control: Control) => void} control
 * @property {(json: string) => void} request
 * @property {(context: CanvasRenderingContext2D, frame: Partial<Frame>) => void} render
 * @property {(context: CanvasRenderingContext2D, frame: Partial<Frame>) => void} portray
 * @property {() => void} free
 */

/**
 * @typedef {object} EditorDescription
 * @property {Action[]} tools
 * @property {Action[]} actions
 * @property {{title: string, text: string}[]} help
 * @property {Ambience} ambience
 * @property {Record<"events" | "conditions" | "actions", Piece[]>} pieces
 * @property {number} campaignLength
 * @property {number} maxGoals
 * @property {number} maxHints
 */

/**
 * @typedef {object} Core
 * @property {new (file: Uint8Array) => LevelEditor} Workshop
 * @property {() => EditorDescription} describe
 * @property {(number?: number) => Level} template
 * @property {(level: Level) => Level} playable Without the solutions that it cannot run.
 * @property {() => number} fileLimit
 */

/** @typedef {{core: Core, draft: import("./drafts.js").Draft, editor: LevelEditor}} Project */

export {};
