// Generated from Rust by scripts/types. Do not edit.
import type * as Core from "./core.js";
import type * as Rooms from "./rooms.js";

export class Client {
    free(): void;
    /**
     * Pointer positions are read against the frame last rendered.
     */
    control(control: Core.Control, screen?: number | null): void;
    cues(): Core.Cue[];
    disconnect(): void;
    /**
     * Begins a connection. A token that has been damaged in storage counts as none.
     */
    greet(name: string, intent: Rooms.Intent, token: Rooms.Token | undefined): void;
    mood(): Core.Mood;
    /**
     * Begins a performance of its music, if it has any. The same seed gives the same notes.
     */
    music(seed: number): Performer | undefined;
    constructor();
    panel(): Core.Panel;
    receive(message: Uint8Array | number[], now_ms: number): Rooms.News | null;
    /**
     * Returns whether the picture is still moving.
     */
    render(context: CanvasRenderingContext2D, frame: Partial<Core.Frame>): boolean;
    request(request: any): unknown;
    /**
     * Says whether there is a connection to send it on.
     */
    send(message: Rooms.ToServer): boolean;
    speed(): number;
    takeOutgoing(): Uint8Array<ArrayBuffer>[];
    takeTranscript(): Uint8Array;
    /**
     * The lines of chat that the room has not answered.
     */
    takeUnconfirmed(): string[];
    tick(): void;
    view(): unknown;
}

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

export function describe(): Core.Description;

export function describeRoom(): Rooms.RoomDescription;

export function drawCode(): string;

/**
 * A code as it is written, from one as it was typed.
 */
export function readCode(typed: string): string;

export function seatColor(seat: number): string;

export default function init(source: { module_or_path: Promise<Response> }): Promise<unknown>;
