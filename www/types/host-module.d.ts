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

export class Host {
    free(): void;
    /**
     * Does whatever is due, and says in how many milliseconds more will be.
     */
    advance(): number | undefined;
    /**
     * It changes whenever something happens that is worth saving at once.
     */
    broadcasts(): number;
    closeAll(): void;
    /**
     * For a connection on which too much is waiting to be sent.
     */
    closeAsBehind(connection: number): void;
    disconnect(connection: number): void;
    isRealTime(): boolean;
    /**
     * Resumes the room if it can read what was saved, and otherwise waits for it to be created.
     */
    constructor(game: string, saved: Uint8Array | number[]);
    open(connection: number, is_own: boolean): void;
    receive(connection: number, bytes: Uint8Array | number[]): void;
    save(): Uint8Array<ArrayBuffer>;
    /**
     * Each is a connection, a kind and a message. A view may be dropped, and "last" closes its connection.
     */
    takeOutgoing(): [number, 'view' | 'message' | 'last', Uint8Array<ArrayBuffer>][];
    /**
     * All the ticks so far, and the late ones.
     */
    tickCount(): Uint32Array;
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

export function transcribe(game: string, deflated: Uint8Array | number[], seat: number): Core.Transcribed;

export default function init(source: { module_or_path: Promise<Response> }): Promise<unknown>;
