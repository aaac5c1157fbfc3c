// Generated from Rust by scripts/types. Do not edit.

export type Half = "west" | "east";

export type Options = {
/**
 * Five tiny boards in place of a full game.
 */
lesson: boolean, };

export type Request = "half";
