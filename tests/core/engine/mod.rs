mod cabinet;
mod json;
pub mod race;
mod records;
