//! The relics, and a night's props.

use crate::games::swamp::modes::night::Relic;
use crate::games::swamp::rules::Item;
use crate::games::swamp::screen::art;
use crate::games::swamp::screen::drawing::Subpath::{Oval, Path};
use crate::games::swamp::screen::drawing::{Drawing, filled, outlined, stroked};
use crate::engine::paint::{rgb, rgba};

pub const CHEST: Drawing = Drawing::new("chest", &[
    outlined(rgb(0xffc233), &[Path("M-40 36 L-40 -8 Q-40 -34 0 -34 Q40 -34 40 -8 L40 36 Z")]),
    stroked(6.0, rgb(0x8a4a24), &[Path("M-38 -2 L38 -2 M-22 -28 L-22 34 M22 -28 L22 34")]),
    outlined(rgb(0xfffbe6), &[Oval(0, 2, 7, 9)]),
]);

pub const CROWN: Drawing = Drawing::new("crown", &[
    outlined(rgb(0xffc233), &[Path("M-36 28 L-44 -24 L-20 -2 L0 -34 L20 -2 L44 -24 L36 28 Z")]),
    filled(rgb(0xc2364e), &[Oval(0, 12, 8, 8)]),
]);

pub const CAPE: Drawing = Drawing::new("cape", &[
    outlined(rgb(0xc2364e), &[Path("M-12 -4 L-30 -18 L-22 4 L-44 40 Q0 48 44 40 L22 4 L30 -18 L12 -4 Z")]),
]);

pub const STARS: Drawing = Drawing::new("stars", &[
    stroked(5.0, rgb(0xf4ecdc), &[Oval(0, 0, 40, 14)]),
    outlined(rgb(0x6fd8ff), &[Path("M-30 -8 L-24 6 L-10 12 L-24 18 L-30 32 L-36 18 L-48 12 L-36 6 Z M28 -30 L34 -16 L48 -10 L34 -4 L28 10 L22 -4 L10 -10 L22 -16 Z")]),
]);

pub const REEDS: Drawing = Drawing::new("reeds", &[
    outlined(rgb(0x7fbf5a), &[Path("M-44 44 L-48 -14 L-34 16 L-30 -34 L-19 12 L-10 -16 L-2 14 L8 -38 L15 12 L26 -18 L31 16 L47 -26 L44 44 Z")]),
    stroked(3.0, rgb(0x3f8048), &[Path("M-32 40 L-32 14 M-12 40 L-11 8 M8 40 L8 4 M28 40 L28 16")]),
    stroked(8.0, rgb(0x9a6238), &[Path("M-30 -30 L-30 -42 M8 -34 L9 -45 M45 -24 L46 -34")]),
]);

pub const RAFT: Drawing = Drawing::new("raft", &[
    stroked(3.0, rgba(0xbdf3ee99), &[Path("M-48 -28 Q-40 0 -48 28")]),
    outlined(rgb(0xd9a860), &[Path("M-38 -44 L38 -44 L40 44 L-40 44 Z")]),
    stroked(3.0, rgb(0x7a5028), &[Path("M-20 -43 L-20 43 M0 -43 L0 43 M20 -43 L20 43")]),
    stroked(5.0, rgb(0xf6e3a1), &[Path("M-38 -28 L38 -28 M-38 28 L38 28")]),
]);

/// It curls clockwise, as a Photographer turns.
pub const TURNING: Drawing = Drawing::new("turning", &[
    stroked(22.0, rgb(0x06161a), &[Path("M18 26 C-40 50 -50 -40 14 -24")]),
    outlined(rgb(0xffffff), &[Path("M12 -48 L46 -12 L2 2 Z")]),
    stroked(11.0, rgb(0xffffff), &[Path("M18 26 C-40 50 -50 -40 14 -24")]),
]);

/// Every way is blocked, so he will take no step.
pub const WAITING: Drawing = Drawing::new("waiting", &[
    filled(rgb(0x06161a), &[Oval(0, 0, 48, 48)]),
    stroked(16.0, rgb(0xffffff), &[Path("M-15 -20 L-15 20 M15 -20 L15 20")]),
]);

pub const SCARECROW: Drawing = Drawing::new("scarecrow", &[
    stroked(7.0, rgb(0xc99a62), &[Path("M0 46 L0 0 M-42 2 L42 2")]),
    outlined(rgb(0xa8ffd8), &[Path("M-30 -6 L30 -6 L28 10 L16 10 L18 32 L6 26 L0 34 L-6 26 L-18 32 L-16 10 L-28 10 Z")]),
    outlined(rgb(0xf6e3a1), &[Oval(0, -18, 14, 14)]),
    outlined(rgb(0x8a2742), &[Path("M-28 -24 L0 -46 L28 -24 Z")]),
    filled(rgb(0x10262e), &[Oval(-5, -15, 3, 3), Oval(5, -15, 3, 3)]),
]);

const MIRROR: Drawing = Drawing::new("mirror", &[
    outlined(rgb(0xffc233), &[Oval(0, -14, 28, 32), Path("M-6 14 L6 14 L8 46 L-8 46 Z")]),
    filled(rgb(0x9fe2ff), &[Oval(0, -14, 20, 24)]),
    stroked(4.0, rgb(0xffffff), &[Path("M-10 -10 L6 -28 M-4 0 L10 -16")]),
]);

const CHAIN: Drawing = Drawing::new("chain", &[
    stroked(9.0, rgb(0xcfdde2), &[Oval(-26, 24, 17, 17), Oval(26, -24, 17, 17)]),
    stroked(9.0, rgb(0x8fa9ad), &[Oval(0, 0, 20, 20)]),
]);

const BELLOWS: Drawing = Drawing::new("bellows", &[
    outlined(rgb(0xc2364e), &[Path("M14 0 L-32 -26 L-24 0 L-32 26 Z")]),
    stroked(8.0, rgb(0xc99a62), &[Path("M-44 -34 L16 -3 L26 0 L16 3 L-44 34")]),
    stroked(4.0, rgb(0xe6f9ff), &[Path("M34 -10 L44 -20 M36 0 L47 0 M34 10 L44 20")]),
]);

const LILIES: Drawing = Drawing::new("lilies", &[
    outlined(rgb(0x43c46a), &[Oval(0, 26, 45, 17)]),
    outlined(rgb(0xe9b9d0), &[Path("M-24 -38 L4 -38 L6 -2 Q36 2 32 24 L-26 24 Z")]),
    stroked(5.0, rgb(0x8a2742), &[Path("M-22 -26 L2 -26")]),
]);

const SHROUD: Drawing = Drawing::new("shroud", &[
    outlined(rgb(0xd9d6c6), &[Path("M0 -46 C26 -40 30 0 42 42 L22 32 L10 44 L-4 32 L-20 44 L-42 38 C-30 0 -26 -40 0 -46 Z")]),
    filled(rgb(0x22383f), &[Oval(0, -14, 13, 17)]),
]);

const ICICLE: Drawing = Drawing::new("icicle", &[
    outlined(rgb(0x9fe2ff), &[Path("M-40 -38 L40 -38 L28 14 L16 -14 L0 46 L-16 -14 L-28 22 Z")]),
    stroked(4.0, rgb(0xffffff), &[Path("M-32 -31 L32 -31 M-3 -22 L-1 12")]),
]);

const ANCHOR: Drawing = Drawing::new("anchor", &[
    stroked(9.0, rgb(0xcfdde2), &[Oval(0, -34, 9, 9), Path("M0 -24 L0 40 M-18 -12 L18 -12 M-40 20 L-36 8 Q-30 40 0 40 Q30 40 36 8 L40 20")]),
]);

const LEECH: Drawing = Drawing::new("leech", &[
    outlined(rgb(0x5fb8a8), &[Path("M-24 -32 L24 -32 L32 -18 L32 42 L-32 42 L-32 -18 Z")]),
    outlined(rgb(0xd9b27c), &[Path("M-22 -44 L22 -44 L22 -32 L-22 -32 Z")]),
    stroked(12.0, rgb(0x4a1230), &[Path("M12 -12 C-30 -14 30 28 -14 26")]),
]);

const MASK: Drawing = Drawing::new("mask", &[
    outlined(rgb(0xf0483c), &[Path("M-40 -44 L-20 -28 L20 -28 L40 -44 C44 10 24 44 0 46 C-24 44 -44 10 -40 -44 Z")]),
    filled(rgb(0xfff3c9), &[Path("M-28 -14 L-6 -2 L-24 4 Z M28 -14 L6 -2 L24 4 Z M-18 18 L18 18 L10 34 L0 24 L-10 34 Z")]),
]);

const WATCH: Drawing = Drawing::new("watch", &[
    outlined(rgb(0xffc233), &[Oval(0, 8, 36, 36), Oval(0, -36, 9, 9)]),
    filled(rgb(0xfffbe6), &[Oval(0, 8, 28, 28)]),
    stroked(5.0, rgb(0x10262e), &[Path("M0 -12 L0 8 L14 16")]),
]);

const BELL: Drawing = Drawing::new("bell", &[
    outlined(rgb(0x8a4a24), &[Oval(0, 34, 10, 10), Oval(0, -38, 7, 7)]),
    outlined(rgb(0xffc233), &[Path("M-42 30 Q-26 16 -26 -8 C-26 -44 26 -44 26 -8 Q26 16 42 30 Z")]),
    stroked(4.0, rgb(0xfffbe6), &[Path("M-16 6 Q-18 -20 -6 -24")]),
]);

const MOTH: Drawing = Drawing::new("moth", &[
    outlined(rgb(0xf6e3a1), &[Path("M0 -6 Q-30 -40 -46 -22 Q-46 0 -24 6 Q-42 38 -14 34 L0 14 L14 34 Q42 38 24 6 Q46 0 46 -22 Q30 -40 0 -6 Z")]),
    filled(rgb(0x8a4a24), &[Oval(0, 4, 6, 22), Oval(-28, -13, 6, 6), Oval(28, -13, 6, 6)]),
    stroked(3.0, rgb(0xf4ecdc), &[Path("M-12 -38 L0 -18 L12 -38")]),
]);

const CLOAK: Drawing = Drawing::new("cloak", &[
    outlined(rgb(0x7a5cd0), &[Path("M-12 -22 L-30 -42 L30 -42 L12 -22 Q34 0 44 42 Q0 32 -44 42 Q-34 0 -12 -22 Z")]),
    filled(rgb(0x2a1850), &[Path("M0 -20 L16 37 L-16 37 Z")]),
    filled(rgb(0xffc233), &[Oval(0, -22, 7, 7)]),
]);

const KITE: Drawing = Drawing::new("kite", &[
    stroked(4.0, rgb(0xf4ecdc), &[Path("M-14 20 C-46 20 -14 46 -44 44")]),
    outlined(rgb(0x3b9be8), &[Path("M38 -44 L40 -2 L-16 22 L-4 -38 Z")]),
    filled(rgb(0xffd23e), &[Path("M38 -44 L20 -20 L-4 -38 Z M40 -2 L20 -20 L-16 22 Z")]),
]);

const SKULL: Drawing = Drawing::new("skull", &[
    outlined(rgb(0xf4ecdc), &[Path("M-20 42 L-22 22 C-60 0 -36 -44 0 -44 C36 -44 60 0 22 22 L20 42 Z")]),
    filled(rgb(0x10262e), &[Oval(-15, -4, 10, 11), Oval(15, -4, 10, 11), Path("M0 8 L6 20 L-6 20 Z")]),
    stroked(3.0, rgb(0x10262e), &[Path("M-8 30 L-8 42 M8 30 L8 42")]),
]);

const DOUBLOON: Drawing = Drawing::new("doubloon", &[
    outlined(rgb(0xffc233), &[Oval(0, 0, 40, 40)]),
    stroked(6.0, rgb(0xa8681c), &[Oval(0, 0, 30, 30), Path("M0 -18 L0 18 M-18 0 L18 0")]),
]);

pub fn relic(relic: Relic) -> Drawing {
    match relic {
        Relic::Rum => art::item(Item::Rum),
        Relic::Parrot => art::item(Item::Parrot),
        Relic::Accordion => art::item(Item::Accordion),
        Relic::Mirror => MIRROR,
        Relic::Chain => CHAIN,
        Relic::Bellows => BELLOWS,
        Relic::Scarecrow => SCARECROW,
        Relic::Lilies => LILIES,
        Relic::Shroud => SHROUD,
        Relic::Icicle => ICICLE,
        Relic::Anchor => ANCHOR,
        Relic::Leech => LEECH,
        Relic::Mask => MASK,
        Relic::Watch => WATCH,
        Relic::Bell => BELL,
        Relic::Moth => MOTH,
        Relic::Cloak => CLOAK,
        Relic::Kite => KITE,
        Relic::Skull => SKULL,
        Relic::Doubloon => DOUBLOON,
    }
}
