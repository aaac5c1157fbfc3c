// Generated from Rust by scripts/types. Do not edit.
import type * as Core from "./core.js";

export class Game {
    private constructor();
    free(): void;
    /**
     * Pointer positions are read against the frame last rendered.
     */
    control(control: Core.Control, screen?: number | null): void;
    cues(): Core.Cue[];
    hash(): string;
    hint(): void;
    mark(assist: Core.Assist): void;
    mood(): Core.Mood;
    /**
     * Begins a performance of its music, if it has any. The same seed gives the same notes.
     */
    music(seed: number): Performer | undefined;
    options(): Record<string, unknown>;
    panel(): Core.Panel;
    /**
     * Does one step of the work of `seek`, and says how many are left.
     */
    prepareSeek(position: number): number;
    /**
     * Does one step of the work of `undo`, and says how many are left.
     */
    prepareUndo(): number;
    /**
     * One that is damaged is passed over, so that it keeps no new game from starting.
     */
    recallGames(played: Core.PastGame[]): void;
    recallHints(): void;
    redo(): void;
    /**
     * A live game gives `null`.
     */
    reel(): Core.ReplayInfo;
    /**
     * Returns whether the picture is still moving.
     */
    render(context: CanvasRenderingContext2D, frame: Partial<Core.Frame>): boolean;
    replay(piloted?: boolean | null): Game;
    request(request: any): unknown;
    result(): Core.GameResult | null;
    /**
     * Does one step of the review of a lost game, and says how many are left.
     */
    review(): number;
    save(): string;
    score(): Core.Score<string> | null;
    seek(position: number): void;
    setSpeed(percent: number): void;
    setup(): Core.Setup;
    speed(): number;
    stageReport(): Core.StageReport;
    status(): Core.Status;
    step(input: any, seat?: number | null): unknown[];
    suggest(): unknown;
    summary(): Core.Summary;
    takeOver(): Game;
    tick(): void;
    undo(): void;
    verify(): Core.Verification;
    view(seat?: number | null): unknown;
}

export class Performer {
    private constructor();
    free(): void;
    /**
     * `mood` is how the play stands now.
     */
    nextBeat(mood: Core.Mood): Core.Beat;
    reverb(): Core.Reverb;
}

export class Restoring {
    private constructor();
    free(): void;
    /**
     * Does one step of the work, and says how many are left.
     */
    advance(): number;
    /**
     * Does whatever is left, and frees this.
     */
    finish(): Game;
}

/**
 * As `beginRestore`, but it finishes as the record's replay.
 */
export function beginReplay(record: any): Restoring;

/**
 * As `restore`, a step at a time.
 */
export function beginRestore(record: any): Restoring;

/**
 * Plays a link's history from the start that its options give, a step at a time. Both are JSON text.
 */
export function beginRetrace(options: string, history: string, has_live_bots: boolean): Restoring;

/**
 * 1 if `ours` is the better in that mode, -1 if `theirs` is, and 0 for a tie.
 */
export function compare(mode: string, ours: Core.FinalScore, theirs: Core.FinalScore): number;

/**
 * The game's story, modes, options, actions and help.
 */
export function describe(): Core.Description;

/**
 * Names a slip of typing, such as a trailing comma, that keeps a text from being JSON.
 */
export function jsonSlip(text: string): string | undefined;

/**
 * Says how each of this game's results stands. They come newest first.
 */
export function rank(results: Core.StoredResult[]): Core.Standing[];

/**
 * Resumes a record, given as text or as a file's bytes.
 */
export function restore(record: any): Game;

/**
 * Begins a game. Every option, the seed too, may be left out.
 */
export function start(options: Record<string, unknown>): Game;

export default function init(source: { module_or_path: Promise<Response> }): Promise<unknown>;
