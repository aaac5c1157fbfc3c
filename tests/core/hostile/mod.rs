//! Every kind of untrusted input, with what is done to whatever is accepted. `.fuzz/` shares this folder.

mod files;
mod links;
mod mash;
mod network;
mod rooms;
mod spoil;

use curio::engine::random::Random;

pub use self::mash::mash;
pub use self::spoil::spoiled;

pub struct Target {
    pub name: &'static str,
    /// Sound inputs, to start from.
    pub samples: fn() -> Vec<Vec<u8>>,
    pub spoil: fn(&[u8], &mut Random) -> Vec<u8>,
    /// Plays and draws the input if it is accepted, and says whether it was.
    pub drive: fn(&[u8]) -> bool,
}

pub const RECORD: Target =
    Target { name: "record", samples: files::records, spoil: spoil::json, drive: files::record };
pub const LEVEL: Target =
    Target { name: "level", samples: files::levels, spoil: spoil::json, drive: files::level };
pub const PROGRAM: Target =
    Target { name: "program", samples: files::programs, spoil: spoil::json, drive: files::program };
pub const BLOCK: Target =
    Target { name: "block", samples: files::blocks, spoil: spoil::cells, drive: files::block };
pub const PUZZLE: Target =
    Target { name: "puzzle", samples: files::puzzles, spoil: spoil::cells, drive: files::puzzle };
pub const TRIAL: Target = Target {
    name: "trial",
    samples: files::trials_and_tales,
    spoil: spoil::cells,
    drive: files::trial_or_tale,
};
pub const NETWORK: Target =
    Target { name: "network", samples: network::samples, spoil: spoil::bytes, drive: network::drive };
pub const LINK: Target =
    Target { name: "link", samples: links::samples, spoil: links::spoil, drive: links::drive };
pub const DUEL: Target =
    Target { name: "duel", samples: rooms::duel_views, spoil: spoil::json, drive: rooms::show_duel };
pub const TRANSCRIPT: Target =
    Target { name: "transcript", samples: rooms::transcripts, spoil: spoil::bytes, drive: rooms::transcribe };
