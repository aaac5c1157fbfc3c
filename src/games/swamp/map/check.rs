//! `curio check` for a map block: reads it, then tries it in every map that it could be part of.

use std::ops::RangeInclusive;

use super::blocks::{BLOCK_HEIGHT, BLOCK_WIDTH, LONGEST_ROAD, VARIANTS, place_of};
use super::survey::{survey, within};
use super::{Block, Fault, PLACES, Terrain, assemble, shipped};
use crate::engine::Refusal;
use crate::engine::grid::{Cell, Direction};
use crate::engine::text::numbered_lines;

const OPTIONAL_BUSHES: RangeInclusive<usize> = 13..=19;
const SYMBOLS: &str = ".N-=EXZ#+HrRF";

fn fault_at(Cell { x, y }: Cell, reason: &str) -> Refusal {
    Refusal::new(format!("cell ({x},{y}) {reason}"))
}

/// `None` for text that is plainly no block.
pub fn check(text: &str) -> Option<Result<String, Refusal>> {
    let is_row =
        |line: &str| line.len() == BLOCK_WIDTH as usize && line.chars().all(|it| SYMBOLS.contains(it));
    let headed = numbered_lines(text).next()?.1.to_lowercase().starts_with("block");
    (headed || numbered_lines(text).any(|(_, line)| is_row(line))).then(|| {
        let (place, block) = read_block(text)?;
        let maps = try_everywhere(place, &block)?;
        Ok(format!("a sound block for place {} of Ghost in the Swamp, in all {maps} maps", PLACES[place]))
    })
}

/// Gives the block and its place.
pub fn read_block(text: &str) -> Result<(usize, Block), Refusal> {
    let mut lines = numbered_lines(text);
    let (number, heading) = lines.next().unwrap_or((1, ""));
    let heading = heading.to_lowercase();
    let named = heading.strip_prefix("block").and_then(|rest| rest.trim().split([':', ' ', '\t']).next());
    let place = PLACES.iter().position(|&place| Some(place) == named).ok_or_else(|| {
        Refusal::new(format!("line {number} must be \"block\" and then one of {}", PLACES.join(", ")))
    })?;
    let mut symbols = Vec::new();
    for (y, (number, row)) in (0..).zip(lines) {
        let on_line = |refusal: Refusal| refusal.within(&format!("line {number}"));
        if y == BLOCK_HEIGHT {
            return Err(on_line(Refusal::new("a block has only 5 rows")));
        }
        if let Some((x, odd)) = (0..).zip(row.chars()).find(|(_, symbol)| !SYMBOLS.contains(*symbol)) {
            let reason = format!("is {odd:?}, which is none of {SYMBOLS}");
            return Err(on_line(fault_at(Cell::new(x, y), &reason)));
        }
        if row.len() != BLOCK_WIDTH as usize {
            return Err(on_line(Refusal::new(format!("a row has 7 cells, not {}", row.len()))));
        }
        symbols.extend(row.bytes());
    }
    let rows = symbols.len() / BLOCK_WIDTH as usize;
    let block = symbols.try_into().map_err(|_| Refusal::new(format!("a block has 5 rows, not {rows}")))?;
    check_roads(&block)?;
    Ok((place, block))
}

fn check_roads(block: &Block) -> Result<(), Refusal> {
    let cells = || (0..BLOCK_HEIGHT).flat_map(|y| (0..BLOCK_WIDTH).map(move |x| Cell::new(x, y)));
    let symbol = |cell: Cell| cells().position(|it| it == cell).map(|index| block[index]);
    let mut on_a_road = Vec::new();
    for start in cells().filter(|&cell| symbol(cell) == Some(b'E')) {
        let ways: Vec<_> =
            Direction::ALL.into_iter().filter(|&it| symbol(start.toward(it)) == Some(b'X')).collect();
        let way = match ways[..] {
            [way] if symbol(start.toward(way).toward(way)) == Some(b'Z') => way,
            _ => {
                return Err(fault_at(
                    start,
                    "is an E, so must touch exactly one X, with a Z straight beyond",
                ));
            }
        };
        on_a_road.extend([start.toward(way), start.toward(way).toward(way)]);
    }
    match cells().find(|cell| matches!(symbol(*cell), Some(b'X' | b'Z')) && !on_a_road.contains(cell)) {
        Some(stray) => Err(fault_at(stray, "is part of no straight road E X Z")),
        None => Ok(()),
    }
}

/// Surveys one choice of blocks with its roads all short and all long, and no optional bush and all.
pub fn survey_extremes(blocks: &[&Block; 9]) -> Result<(), Fault> {
    for length in [1, LONGEST_ROAD] {
        let (mut ground, bush_spots) = assemble(blocks, &mut || length);
        survey(&ground)?;
        bush_spots.iter().for_each(|&spot| ground[spot] = Terrain::Bush);
        survey(&ground)?;
        within(bush_spots.len(), OPTIONAL_BUSHES, "optional bushes")?;
    }
    Ok(())
}

/// Returns how many choices of the other blocks were tried.
fn try_everywhere(place: usize, block: &Block) -> Result<usize, Refusal> {
    let choices = VARIANTS.pow(PLACES.len() as u32 - 1);
    for choice in 0..choices {
        // `choice` has one digit for each of the other places.
        let digit = |other: usize| (other - usize::from(other > place)) as u32;
        let variant = |other: usize| choice / VARIANTS.pow(digit(other)) % VARIANTS;
        let blocks = std::array::from_fn(|it| if it == place { block } else { &shipped(it)[variant(it)] });
        survey_extremes(&blocks).map_err(|Fault { at, reason }| {
            let Some(spot) = at else { return Refusal::new(reason) };
            let fault = fault_at(Cell::new(spot.x() % BLOCK_WIDTH, spot.y() % BLOCK_HEIGHT), &reason);
            let other = place_of(spot);
            if other == place {
                return fault;
            }
            fault.within(&format!("with {}-{}.txt, in that block", PLACES[other], variant(other) + 1))
        })?;
    }
    Ok(choices)
}
