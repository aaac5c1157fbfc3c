// Generated from Rust by scripts/types. Do not edit.

import type { Binding, Direction, GamepadButton, OptionValue, StageMedal, Topic } from "./core.js";

export type Action = "run" | "edit" | "hold" | "tick" | "slower" | "faster" | "inspect" | "earlier" | "later" | "continue" | "undo_edit" | "redo_edit";

/**
 * Left, bottom, width and height.
 */
export type Area = [number, number, number, number];

/**
 * An event under which an action is forbidden.
 */
export type Ban = { event: When, reason: string, };

export type Colour = "red" | "blue";

export type Condition = { "type": "group", member: boolean, } | { "type": "collider", kind: Kind, side: Side, } | { "type": "in_zone", colour: Colour, } | { "type": "flag", on: boolean, } | { "type": "number", is: Rank, };

export type Conveyor = { points: [Spot, Spot],
/**
 * Of its upper side, to the right.
 */
speed: number, };

export type Count = "all" | number;

/**
 * A loose box.
 */
export type Crate = { rect: Area,
/**
 * In units.
 */
weight: number, };

/**
 * Drawn faintly behind the level, and no part of the rules.
 */
export type Decor = { "type": "line", points: Array<Spot>, } | { "type": "circle", at: Spot, radius: number, } | { "type": "gear", at: Spot, radius: number, } | { "type": "label", at: Spot, text: string, };

export type EditorDescription = { tools: Array<Binding>, actions: Array<Binding>, help: Array<Topic>, pieces: Pieces, campaignLength: number, maxGoals: number, maxHints: number, maxSheets: number, };

/**
 * What the page's forms may ask.
 */
export type EditorRequest = { "edit": { level: Level, field: string | null, } } | { "reveal": string } | { "solved": { goal: number, solution: Solution, } } | { "sheet": number } | "add_sheet" | "remove_sheet" | { "pan": [number, number] } | { "zoom": { factor: number, x: number, y: number, } };

export type EditorStatus = { revision: number,
/**
 * Changes with anything that could change a run, and not with words or pictures.
 */
rules: string,
/**
 * The sheet in hand, counted from 0, and the letter of each.
 */
sheet: number, letters: Array<string>, tool: Tool, sketching: boolean,
/**
 * How many points the shape in hand has.
 */
sketched: number,
/**
 * For each goal, whether a test has met it on the level as it now is.
 */
won: Array<boolean>, selected: Selected | null,
/**
 * Each with the place that it lies in, as the player knows it.
 */
faults: Array<[Fault, string]>, grid: number, canUndo: boolean, canRedo: boolean, };

export type Engine = { group_size: number,
/**
 * The least and most units that the player may pick.
 */
group_range?: [number, number], spin_accel: number, max_speed: number, jump_speed: number, dash_speed: number, dash_timeout: number,
/**
 * 0 is no cap.
 */
max_alive: number,
/**
 * Finishes stay shut until no more than this many are living or unborn. 0 is off.
 */
finish_pool: number, };

export type Failure = "too_many_lost" | "too_many_saved" | "out_of_time" | "group_too_small" | "group_too_large" | { "forbidden": string } | "prop_used";

export type Fault = {
/**
 * Such as `goals[0]: save`.
 */
field: string, reason: string, };

export type Field = { name: string, choices: Array<[OptionValue, string]>, } | { name: string, min: number, max: number, step: number, first: number, unit: string, };

export type Finding = { wins: boolean, ticks: number, pieces: number, };

export type Finish = { rect: Area, capacity?: number, };

export type Flap = {
/**
 * Its hinge, then its tip.
 */
points: [Spot, Spot],
/**
 * The way through.
 */
way: "left" | "right" | "up" | "down", };

export type Form = "polyline" | "polygon";

/**
 * A sheet after the first.
 */
export type FurtherSheet = { view: Area, kill_y: number,
/**
 * Unset, it has as many units as the first sheet.
 */
group_size?: number, spawners: Array<Spawner>, terrain: Array<Terrain>, finishes: Array<Finish>, props: Array<Prop>, decor: Array<Decor>, };

export type Gate = { points: Array<Spot>, plate: Area, need: number,
/**
 * Once active, it stays so.
 */
latch: boolean,
/**
 * Solid while active, rather than while inactive.
 */
bridge: boolean, };

export type Goal = { text: string, save?: Count, kill?: Count,
/**
 * In seconds.
 */
time_limit?: number, group_min?: number, group_max?: number, allowed_conditions?: Array<string>, allowed_actions?: Array<string>, allowing_props?: boolean, solution?: Solution, };

export type GoalNews = { finding: string,
/**
 * Set if the goal is too cheaply met.
 */
warning: string | null,
/**
 * The smallest winner.
 */
solution: Solution | null, };

/**
 * A goal's first verdict in a run is final.
 */
export type GoalState = { "state": "open" } | { "state": "met" } | { "state": "failed", "because": Failure };

export type Kind = "any" | "unit" | "terrain";

export type Level = { version: number,
/**
 * What stars and programs are stored under, so it never changes.
 */
id?: string, name: string,
/**
 * One line that sets the scene.
 */
brief?: string,
/**
 * Unset, it is drawn as a blueprint.
 */
look?: Look, view: Area, kill_y: number,
/**
 * The extra pieces on offer.
 */
palette: Array<string>, engine: Engine, spawners: Array<Spawner>, terrain: Array<Terrain>, finishes: Array<Finish>, props: Array<Prop>, goals: Array<Goal>, hints?: Array<string>, decor?: Array<Decor>,
/**
 * The further sheets that the same program must win.
 */
sheets?: Array<FurtherSheet>, };

export type LevelChoice = "generated" | number | Level;

export type Lift = {
/**
 * Its deck, at rest.
 */
rect: Area,
/**
 * How far the deck goes, across and up.
 */
travel: Spot, speed: number,
/**
 * The weight that sends it. With 0 it shuttles for ever.
 */
need: number,
/**
 * Where the weight must be, if not aboard.
 */
plate?: Area,
/**
 * The seconds for which a shuttle waits at each end.
 */
wait?: number, };

/**
 * The paper that a level is drawn on. Each is named for its chapter of the campaign.
 */
export type Look = "bodies" | "machines" | "sheets" | "minds";

export type Movement = "toggle" | "stop" | "restart";

export type Opened = { level: Level,
/**
 * Its place in the campaign.
 */
number: number | null,
/**
 * It plays as one of our own levels, whose id it has.
 */
isShipped: boolean,
/**
 * A player's, for the green goal.
 */
solution: Solution | null,
/**
 * The same for one level, whatever solutions come with it. A player's program is kept under it.
 */
fingerprint: string, };

/**
 * One measure, as the victory shows it.
 */
export type ParLine = { medal: StageMedal, own: string, best: string, isMatched: boolean, };

export type Piece = {
/**
 * Its `event` or `type` in a program.
 */
name: string, title: string,
/**
 * How it reads in a card, before its fields.
 */
words: string, about: string, fields: Array<Field>,
/**
 * Offered only by levels whose palette names it.
 */
extra: boolean, ban: Ban | null, };

export type Pieces = { events: Array<Piece>, conditions: Array<Piece>, actions: Array<Piece>, };

export type Program = { version: number, triggers: Array<Trigger>, };

export type Progress = { running: boolean, groupSize: number, firings: Array<number>, goals: Array<[GoalState, string]>,
/**
 * Rises with each run, and only then.
 */
runs: number, inspected: Report | null,
/**
 * Unset where the level is large enough as it is.
 */
closeUp: boolean | null,
/**
 * Set between runs, once there has been one.
 */
timeline: TimelineStatus | null, };

export type Prop = { "type": "zone", rect: Area, colour: Colour, } | { "type": "spikes", rect: Area, } | { "type": "spring", rect: Area, speed: number, } | { "type": "gate" } & Gate | { "type": "crate" } & Crate | { "type": "see_saw" } & SeeSaw | { "type": "conveyor" } & Conveyor | { "type": "lift" } & Lift | { "type": "flap" } & Flap;

export type Rank = "first" | "last" | "odd" | "even";

/**
 * Shown beside the program, by the page.
 */
export type Report = { heading: string, facts: [[string, string], [string, string], [string, string], [string, string], [string, string], [string, string], [string, string], [string, string], [string, string]], };

export type Request = "setting" | "progress" | "draft" | "review" | "par" | { "edit": Program } | { "group_size": number } | { "hints": number } | "zoom" | { "scrub": number };

/**
 * What can be said of a program before it runs.
 */
export type Review = { pieces: number,
/**
 * For each trigger, what is amiss with it, if anything.
 */
triggers: Array<string | null>,
/**
 * For each goal, why this program cannot meet it, if so.
 */
goals: Array<string | null>,
/**
 * The control that the first level's walk-through points at.
 */
coach: string | null, };

export type SearchNews = { tried: number, total: number, goals: Array<GoalNews>,
/**
 * The id of a level of ours that these findings solve.
 */
solved: string | null, };

/**
 * A plank that turns about the middle of its upper face, between two stops.
 */
export type SeeSaw = { at: Spot, length: number,
/**
 * The stop that it rests on, in degrees anticlockwise from level.
 */
tilt: number,
/**
 * The other stop.
 */
tips_to: number,
/**
 * In units, fixed to the end that holds it at rest.
 */
weight: number, };

export type Selected = { kind: string,
/**
 * Its place in the level's `sheets`, unless it is on the first.
 */
furtherSheet: number | null, list: string, index: number | null,
/**
 * Which of its `points` is selected.
 */
point: number | null, takesPoints: boolean, };

export type Setting = { level: Level, number: number | null, isGenerated: boolean,
/**
 * In pieces.
 */
par: number | null,
/**
 * How its units move, in words.
 */
abilities: string, events: Array<Piece>, conditions: Array<Piece>, actions: Array<Piece>, maxTriggers: number, maxConditions: number, };

/**
 * A link's contents, once unpacked. The maker's own solutions travel in the level's goals.
 */
export type SharedLevel = { level: LevelChoice, solution?: Solution, };

export type Side = "any" | "sides" | "bottom" | "top";

export type Solution = { group_size?: number, program: Program, };

export type Spawner = { at: Spot, period: number, };

export type Spot = [number, number];

export type Terrain = { type: Form, points: Array<Spot>, };

export type TimelineMark = "save" | "loss" | "victory" | "defeat";

/**
 * What the bar under the sheet shows. Position 0 is the level before the run.
 */
export type TimelineStatus = { length: number, position: number, time: string, counts: string,
/**
 * Each with its position.
 */
marks: Array<[number, TimelineMark]>, };

export type Tool = "select" | "line" | "block" | "arc" | "spawner" | "finish" | "zone" | "spikes" | "spring" | "gate" | "crate" | "see_saw" | "conveyor" | "lift" | "flap" | "label" | "gear";

export type Trigger = { event: When,
/**
 * In seconds. A timer has one, and no other event does.
 */
period?: number, conditions: Array<Condition>, actions: Array<UnitAction>, };

/**
 * Those without fields keep their braces, or serde would let unknown fields through.
 */
export type UnitAction = { "type": "move", direction: Way, } | { "type": "jump", } | { "type": "dash", direction: Direction, } | { "type": "switch_direction", } | { "type": "toggle_movement", mode: Movement, } | { "type": "set_flag", on: boolean, } | { "type": "send_signal", } | { "type": "freeze", };

export type Way = "left" | "right";

/**
 * A trigger's event. A unit handles them in this order.
 */
export type When = "collision" | "loop" | "falling_started" | "landed" | "zone_entered" | "signal" | "timer";
