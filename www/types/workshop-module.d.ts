// Generated from Rust by scripts/types. Do not edit.
import type * as Core from "./core.js";
import type * as Group from "./group.js";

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

export class Workshop {
    free(): void;
    /**
     * Pointer positions are read against the frame last rendered.
     */
    control(control: Core.Control, screen?: number | null): void;
    cues(): Core.Cue[];
    /**
     * With the shape that is still being set down.
     */
    levelToKeep(): Group.Level;
    level(): Group.Level;
    mood(): Core.Mood;
    /**
     * Begins a performance of its music, if it has any. The same seed gives the same notes.
     */
    music(seed: number): Performer | undefined;
    /**
     * Opens the text of a level's file.
     */
    constructor(text: string);
    panel(): Core.Panel;
    /**
     * Returns whether the picture is still moving.
     */
    render(context: CanvasRenderingContext2D, frame: Partial<Core.Frame>): boolean;
    request(request: any): unknown;
    speed(): number;
    status(): Group.EditorStatus;
    tick(): void;
}

/**
 * The workshop's tools, keys and help.
 */
export function describe(): Group.EditorDescription;

export function fileLimit(): number;

/**
 * A draft without the solutions that it keeps but cannot run, which a game or `curio check` would refuse.
 */
export function playable(level: Group.Level): Group.Level;

/**
 * A level of the campaign, or a blank one.
 */
export function template(number?: number | null): Group.Level;

export default function init(source: { module_or_path: Promise<Response> }): Promise<unknown>;
