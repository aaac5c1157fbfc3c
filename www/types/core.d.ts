// Generated from Rust by scripts/types. Do not edit.

/**
 * Why a result does not count as unaided.
 */
export type Assist = "undo" | "hint" | "repeated_seed" | "taken_over" | "slowed";

export type Beat = { mood: Mood, seconds: number,
/**
 * The mood has just changed, so the notes that still ring should fade.
 */
damps: boolean, notes: Array<PlayedNote>, };

/**
 * An action, and the keys and buttons that ask for it.
 */
export type Binding = { name: string, label: string,
/**
 * A single character binds by letter; anything longer is a position (`KeyboardEvent.code`).
 */
keys: Array<string>, buttons: Array<GamepadButton>,
/**
 * Its arm of the on-screen direction pad.
 */
pad: Direction | null,
/**
 * If set, the pause dialog offers the action, and asks this first.
 */
question: string | null,
/**
 * Whose screen it goes to, where two people play at once.
 */
screen: number,
/**
 * It only reads the board out. A game that has such actions is announced to screen readers.
 */
reads: boolean, };

export type Choice = { value: OptionValue, label: string, detail: string, };

/**
 * The shell gives an action by its name, and a screen gets it as an enum.
 */
export type Control<Action = string> = { "press": Press<Action> } | { "release": Action } | { "pointer": Pointer };

export type Cue = {
/**
 * What was heard, in a few words.
 */
caption: string, tones: Array<Tone>,
/**
 * From -1 (left) to 1 (right).
 */
pan: number,
/**
 * How much goes to the echo, 0 to 1.
 */
echo: number, };

export type Description = { pace: Pace, story: [string, string, string],
/**
 * At least one. The first is the default.
 */
modes: Array<Mode>, actions: Array<Binding>, switches: Array<Switch>,
/**
 * For every mode that `mode_help` does not name.
 */
help: Array<Topic>, modeHelp: Array<ModeHelp>, };

export type Direction = "right" | "down" | "left" | "up";

export type Ending = {
/**
 * What happened.
 */
title: string,
/**
 * Someone at this screen has won, or has finished a lesson.
 */
isTriumph: boolean,
/**
 * It closes the game's story.
 */
story: string, rating: Rating,
/**
 * Labels and values, shown small.
 */
figures: Array<[string, string]>,
/**
 * The game's own ways onward, such as playing on. They take the place of Play again.
 */
buttons: Array<PanelButton>, };

/**
 * How a game came out.
 */
export type FinalScore = { won: boolean,
/**
 * A link may claim more than a game can give.
 */
value: number, };

/**
 * The surface and moment to draw for.
 */
export type Frame = {
/**
 * In CSS pixels.
 */
width: number, height: number,
/**
 * Device pixels to a CSS pixel.
 */
ratio: number,
/**
 * Milliseconds on any steady clock. Without it every animation is drawn finished.
 */
time: number | null,
/**
 * How far real time has run from the last tick to the next, 0 to 1.
 */
blend: number, reducedMotion: boolean, highContrast: boolean, textScale: TextScale,
/**
 * The player last used a finger.
 */
touch: boolean,
/**
 * Names of the game's display switches that are on.
 */
switches: Array<string>,
/**
 * How often the canvas has lost its contents. When it changes, nothing drawn earlier is used again.
 */
losses: number, };

/**
 * What is stored of a finished game: ids and figures, and no sentence.
 */
export type GameResult = { game: string, seed: Seed, rules: Revision,
/**
 * Those that last from one game to the next.
 */
options: Record<string, unknown>, won: boolean, value: number,
/**
 * The name of a variant of the game's `Verdict`.
 */
verdict: string, trophies: Array<string>, assisted: Array<Assist>,
/**
 * It follows from its seed alone, as a later round does not.
 */
repeatable: boolean, };

/**
 * Of a gamepad in the standard layout. The directions are the pad's and the left stick's; aiming is the
 * right stick's. Menu pauses, Y hints, and the bumpers undo and redo a turn.
 */
export type GamepadButton = "a" | "b" | "x" | "y" | "lb" | "rb" | "lt" | "rt" | "l3" | "r3" | "up" | "down" | "left" | "right" | "aim_up" | "aim_down" | "aim_left" | "aim_right";

export type Meter = { "stars": Array<boolean> } | { "progress": number };

export type Mode = {
/**
 * It is stored and linked to, so it never changes.
 */
name: string, label: string,
/**
 * One line, for the mode picker.
 */
detail: string, options: Array<StartOption>,
/**
 * What a result counts, in the singular.
 */
unit: string,
/**
 * How many of a figure's digits come after the point, as 2,345 is 23.45 seconds with two.
 */
decimals: number,
/**
 * The fewer of those, the better.
 */
fewest: boolean,
/**
 * Neither seed nor speed matters, and a failed try can be taken over.
 */
puzzle: boolean,
/**
 * It is the game's short form, which its lesson leads to.
 */
short: boolean,
/**
 * How many levels a seed picks among, by its remainder. It is 0 if the mode has no bank. With stages, number 0
 * picks from the bank, and is the default.
 */
bankSize: number, stages: Stages | null, };

/**
 * The whole help of a mode that has rules of its own.
 */
export type ModeHelp = { mode: string, help: Array<Topic>, };

/**
 * A key event, marked on a replay's timeline.
 */
export type Moment = { "kind": "good", "label": string } | { "kind": "bad", "label": string } | { "kind": "plain", "label": string } | { "kind": "start", "label": string };

/**
 * How the play stands. Where screens differ, the later in this list is heard.
 */
export type Mood = "calm" | "danger" | "loss" | "triumph";

export type Note = { kind: NoteKind, text: string, };

export type NoteKind = "lesson" | "hint" | "refusal" | "warning" | "account";

export type OptionValue = boolean | number | string;

export type Pace = "turns" | "ticks";

export type Panel = {
/**
 * Where the game stands, such as "Turn 4". Also labels the save.
 */
heading: string,
/**
 * The parts of a turn, and which is now.
 */
phases: Array<Phase>,
/**
 * How to make the next move.
 */
prompt: string,
/**
 * What to aim for now.
 */
aim: string, note: Note | null,
/**
 * The figures that the canvas shows, for those who cannot see it.
 */
status: string, buttons: Array<PanelButton>,
/**
 * Wording for now, in place of the description's, for actions that are asked about first.
 */
questions: Array<Question>, ending: Ending | null, speech: Speech | null, };

export type PanelButton = { action: string, label: string, primary: boolean,
/**
 * Set for a button that is a switch.
 */
on: boolean | null, };

/**
 * A game that was begun or finished before this one.
 */
export type PastGame = { seed: Seed, options: Record<string, unknown>, hinted?: boolean, };

export type Phase = { label: string, current: boolean, };

/**
 * Times are in seconds.
 */
export type PlayedNote = { instrument: Array<Voice>, hz: number,
/**
 * From the start of its beat.
 */
delay: number, length: number, gain: number, pan: number, };

export type Pointer = { phase: PointerPhase,
/**
 * In CSS pixels from the canvas's top left.
 */
x: number, y: number, touch: boolean,
/**
 * Tells fingers apart.
 */
id: number, };

export type PointerPhase = "down" | "move" | "up" | "cancel";

export type Press<Action = string> = { action: Action,
/**
 * The keyboard's auto-repeat, not a fresh press.
 */
repeat?: boolean, shift?: boolean, };

export type Question = { action: string, label: string, text: string, };

export type Rating = {
/**
 * The one large figure, such as "1,772" or "2 of 3".
 */
figure: string,
/**
 * What it counts, such as "points".
 */
unit: string, meter: Meter | null,
/**
 * How good that is, in a few words.
 */
verdict: string,
/**
 * What to aim for next time, as a sentence. It may be empty.
 */
next: string, };

/**
 * Why an input or a file was turned down, in words for the person who gave it.
 */
export type Refusal = {
/**
 * The fields that lead to the fault, outermost first, such as `["level", "goals[0].save"]`.
 */
path: Array<string>,
/**
 * The line of the file, if a person may have typed it.
 */
line: number | null, reason: string, };

/**
 * Where a replay stands. Positions count steps from the start of its record.
 */
export type ReplayInfo = { position: number, length: number,
/**
 * Each with the position at which it has just happened.
 */
moments: Array<[number, Moment]>,
/**
 * Why it is not the game that its record claims.
 */
fault: string | null,
/**
 * What its record cannot prove.
 */
caveat: string | null, canTakeOver: boolean, };

export type Reverb = {
/**
 * The time in which it falls by 60 dB.
 */
seconds: number,
/**
 * Beside the direct sound's 1.
 */
gain: number, };

/**
 * Which revision of its rules a game is played under. A game keeps the one that it began with.
 */
export type Revision = number;

/**
 * How a finished game counts. Its mode names the unit of `value`.
 */
export type Score<Verdict> = { value: number,
/**
 * How it ended.
 */
verdict: Verdict,
/**
 * What it adds to the game's collection. These names are stored, so they never change.
 */
trophies: Array<string>, };

/**
 * Travels as a string, since JavaScript would round the number.
 */
export type Seed = string;

/**
 * What a game's options come to.
 */
export type Setup = { mode: string,
/**
 * The number of its stage, if that is one of the mode's list.
 */
stage: number | null,
/**
 * A stage's par and best are for its other options as they usually are.
 */
isAsUsual: boolean,
/**
 * Set if it is played under an earlier revision than the newest.
 */
earlierRules: Revision | null,
/**
 * Those that last from one game to the next.
 */
options: Record<string, unknown>,
/**
 * Those in words.
 */
listName: string, };

/**
 * For a screen reader, which is given it once.
 */
export type Speech = {
/**
 * Changes when the same words are to be said again.
 */
serial: number, text: string, };

export type Stage = { number: number,
/**
 * Progress is stored under it. No two stages of a game share one, and it holds no full stop.
 */
id: string, name: string,
/**
 * Stages are listed under their chapters, if they have any.
 */
chapter: string,
/**
 * How many stars it gives. The first goal is to win.
 */
goals: number,
/**
 * The figure to match.
 */
par: number | null,
/**
 * The stage whose win opens this one in the list. A link reaches it at any time.
 */
openedBy: number | null, };

export type StageMedal = {
/**
 * The trophy of a result that earns it.
 */
trophy: string, label: string,
/**
 * An SVG path in the middle of a square of 24.
 */
emblem: string, };

/**
 * What a stage has earned so far. The page keeps it at once, since a star outlasts a loss.
 */
export type StageReport = { goalsMet: Array<number>,
/**
 * Set once it has been won with no help.
 */
figure: number | null,
/**
 * Those of its win, which `is_unaided` says how to count.
 */
trophies: Array<string>, isUnaided: boolean, isHinted: boolean, };

/**
 * A mode's numbered levels, puzzles or trials.
 */
export type Stages = {
/**
 * The start option that picks one by its number.
 */
option: string,
/**
 * What one is called, such as "Level".
 */
label: string,
/**
 * The name that best figures are stored under, so it never changes.
 */
measure: string,
/**
 * Each seed lays a stage out afresh, so the hints of one game give nothing away of the next.
 */
variesBySeed: boolean,
/**
 * Picks from the bank in place of number 0, and leaves the first stage as the default.
 */
bankChoice: Choice | null,
/**
 * What each stage can earn beside its stars. The first is for matching its par.
 */
medals: Array<StageMedal>, list: Array<Stage>, };

/**
 * How one result stands among its game's.
 */
export type Standing = {
/**
 * Results of the same rules and options share this, and compare with each other. It is never stored.
 */
list: string, listName: string, verdictWords: string, unit: string, decimals: number, fewest: boolean,
/**
 * It is the best of its list. Assisted results have a best of their own.
 */
isBest: boolean,
/**
 * It was the best when it was set.
 */
wasBest: boolean,
/**
 * Between people at one screen, either side's win is the other's loss, and may be a gift.
 */
isUnaidedWin: boolean, };

export type StartOption = { name: string, label: string, choices: Array<Choice>,
/**
 * It never changes, since links and stored bests leave it unsaid.
 */
default: OptionValue,
/**
 * What the form offers to someone who has never played.
 */
first: OptionValue,
/**
 * Not carried over from one game to the next, as a lesson is not.
 */
once: boolean, };

/**
 * How the game stands for seat 0.
 */
export type Status = "playing" | "won" | "lost";

/**
 * What the ranking reads of a stored result, which a later release may have written.
 */
export type StoredResult = { rules: Revision, options: Record<string, unknown>, won: boolean, value: number, verdict: string, assisted: string[], };

export type Summary = { seed: Seed, steps: number, status: Status, assisted: Array<Assist>,
/**
 * It follows from its seed alone, as a later round does not.
 */
repeatable: boolean, canUndo: boolean, canRedo: boolean,
/**
 * It is lost, and its replay can look for the move that mattered most.
 */
canReview: boolean, };

/**
 * A display setting, off at first. The shell keeps it and passes it back in each frame.
 */
export type Switch = { name: string, label: string, keys: Array<string>, };

/**
 * How many times their usual size the player wants words to be.
 */
export type TextScale = number;

/**
 * One enveloped voice. Times are in seconds.
 */
export type Tone = { wave: Wave, hz: number, end_hz: number, delay: number, attack: number, length: number, gain: number, };

export type Topic = { title: string,
/**
 * `{action}` stands for that action's key.
 */
text: string, };

export type Transcribed = { result: GameResult, record: string,
/**
 * Tells it from any other game of the same seed.
 */
id: string, };

/**
 * Said of a record in which no fault was found.
 */
export type Verification = {
/**
 * Whether its start was shown to follow from its seed and options.
 */
fromSeed: boolean,
/**
 * Why not, in words.
 */
caveat: string | null, };

/**
 * One oscillator and its envelope. Times are in seconds.
 */
export type Voice = {
/**
 * Its pitch over the note's.
 */
ratio: number,
/**
 * The amplitude of each, from the fundamental up.
 */
harmonics: Array<number>, attack: number,
/**
 * It fades from the end of the note, and not from the end of its attack.
 */
isHeld: boolean,
/**
 * The times in which it falls to 1/e: while it is held, and afterwards.
 */
sag: number, fade: number,
/**
 * Added to the layer's.
 */
pan: number, };

export type Wave = "sine" | "triangle" | "sawtooth" | "noise";
