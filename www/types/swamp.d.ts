// Generated from Rust by scripts/types. Do not edit.

export type Half = "west" | "east";

export type ModeName = "classic" | "haunt" | "puzzle";

/**
 * `lesson` is for Classic, `rank` for a Haunt, and `puzzle` for a puzzle.
 */
export type Options = { mode: ModeName,
/**
 * Five tiny boards in place of a full game.
 */
lesson?: boolean, rank?: number,
/**
 * 0 picks one from the bank by the seed.
 */
puzzle?: number, };

export type Request = "half";
