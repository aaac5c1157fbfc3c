//! Puts a map together from nine blocks.

use super::{Ground, HEIGHT, Spot, Terrain, WIDTH};
use crate::engine::random::Random;

pub const BLOCK_WIDTH: i32 = 7;
pub const BLOCK_HEIGHT: i32 = 5;
/// How many blocks are shipped for each place.
pub const VARIANTS: usize = 3;
/// In cells: a road `E X Z` is grown to a random length up to this.
pub const LONGEST_ROAD: i32 = 3;
pub const PLACES: [&str; 9] = ["a0", "a1", "a2", "b0", "b1", "b2", "c0", "c1", "c2"];

/// A block's symbols, in reading order.
pub type Block = [u8; (BLOCK_WIDTH * BLOCK_HEIGHT) as usize];

macro_rules! variants {
    ($($place:literal)*) => {
        [$([
            symbols(include_bytes!(concat!("../../../../assets/swamp/", $place, "-1.txt"))),
            symbols(include_bytes!(concat!("../../../../assets/swamp/", $place, "-2.txt"))),
            symbols(include_bytes!(concat!("../../../../assets/swamp/", $place, "-3.txt"))),
        ]),*]
    };
}

static SHIPPED: [[Block; VARIANTS]; 9] = variants!("a0" "a1" "a2" "b0" "b1" "b2" "c0" "c1" "c2");

/// The last 35 symbols of a file. It runs while compiling, so no reader is shipped; a test puts each
/// file through the reader that names faults.
const fn symbols(file: &[u8]) -> Block {
    let mut block = [0; _];
    let mut from = file.len();
    let mut to = block.len();
    while to > 0 {
        from -= 1;
        if file[from].is_ascii_graphic() {
            to -= 1;
            block[to] = file[from];
        }
    }
    block
}

/// The three variants of a place.
pub fn shipped(place: usize) -> &'static [Block; VARIANTS] {
    &SHIPPED[place]
}

/// Which place a cell lies in, before mirroring.
pub fn place_of(spot: Spot) -> usize {
    (spot.y() / BLOCK_HEIGHT * 3 + spot.x() / BLOCK_WIDTH) as usize
}

fn symbol_at(blocks: &[&Block; 9], spot: Spot) -> u8 {
    blocks[place_of(spot)][(spot.y() % BLOCK_HEIGHT * BLOCK_WIDTH + spot.x() % BLOCK_WIDTH) as usize]
}

/// The unmirrored ground, and the cells where an optional bush may yet grow.
pub fn assemble(blocks: &[&Block; 9], road_length: &mut dyn FnMut() -> i32) -> (Ground, Vec<Spot>) {
    let mut ground = Ground::blank(WIDTH, HEIGHT);
    let mut roads = Vec::new();
    let mut bush_spots = Vec::new();
    for spot in ground.spots() {
        let symbol = symbol_at(blocks, spot);
        match symbol {
            b'E' => roads.push(spot),
            b'+' => bush_spots.push(spot),
            _ => {}
        }
        ground[spot] = match symbol {
            b'=' | b'E' => Terrain::Mainland,
            _ => Terrain::of(symbol).unwrap_or(Terrain::Swamp),
        };
    }
    for start in roads {
        let mut end = start;
        for &symbol in &b"XZ"[..road_length() as usize - 1] {
            let continues = |&next: &Spot| {
                let in_block = ground[next] != Terrain::Edge && place_of(next) == place_of(start);
                let straight = start.direction_to(next).is_some();
                in_block && straight && symbol_at(blocks, next) == symbol
            };
            end = end.beside().into_iter().find(continues).unwrap_or(end);
            ground[end] = Terrain::Mainland;
        }
    }
    (ground, bush_spots)
}

pub fn generate(random: &mut Random) -> Ground {
    let blocks = std::array::from_fn(|place| &SHIPPED[place][random.below(VARIANTS as u32) as usize]);
    grow(&blocks, random)
}

/// Leaves the roads' lengths, the bushes and the mirroring to chance.
pub fn grow(blocks: &[&Block; 9], random: &mut Random) -> Ground {
    let (mut ground, mut bush_spots) = assemble(blocks, &mut || random.roll(1..=LONGEST_ROAD));
    for _ in 0..bush_spots.len() / 2 {
        if let Some(spot) = random.take(&mut bush_spots) {
            ground[spot] = Terrain::Bush;
        }
    }
    let across = random.below(2) == 1;
    let over = random.below(2) == 1;
    let mut mirrored = ground.clone();
    for spot in ground.spots() {
        let x = if across { WIDTH - 1 - spot.x() } else { spot.x() };
        let y = if over { HEIGHT - 1 - spot.y() } else { spot.y() };
        mirrored[Spot::new(x, y)] = ground[spot];
    }
    mirrored
}
