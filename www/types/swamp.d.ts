// Generated from Rust by scripts/types. Do not edit.

export type Half = "west" | "east";

export type Request = "half";
