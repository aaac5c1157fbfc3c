//! Lays a duel's garden out from its seed. Whatever the Keeper is given, the Foe has in a mirror.

use std::ops::RangeInclusive;

use super::foes;
use crate::engine::Refusal;
use crate::engine::grid::Cell;
use crate::engine::random::Random;
use crate::games::garden::rules::terms::mirrored;
use crate::games::garden::rules::{Board, DuelTerms, Figure, Line, Shade, Slide, State, Tuning};

const SIZE: i32 = DuelTerms::SIZE;
/// Of every hundred starting squares, this many are black and as many white.
const PLAIN_PERCENT: u32 = 5;
/// The Foe begins with these points, to make up for moving second.
const HEAD_START: u32 = 90;

/// Columns, and then rows.
type Area = (RangeInclusive<i32>, RangeInclusive<i32>);

/// The Keeper's way round the garden.
struct Course {
    start_row: i32,
    portals: [Area; 2],
}

/// Only a step up or down can be barred by a shift, so each course needs one within its first leg. The second portal
/// is in the other side's half, so that the two must pass. The two are in different columns, so that neither lies
/// on one of the other side's. A first portal in the other side's half is left out: one side camps on it.
const COURSES: [Course; 4] = [
    Course { start_row: 0, portals: [(6..=7, 1..=2), (1..=5, 6..=6)] },
    Course { start_row: 0, portals: [(2..=4, 3..=3), (6..=7, 6..=7)] },
    Course { start_row: 1, portals: [(6..=7, 3..=3), (1..=5, 6..=7)] },
    Course { start_row: 2, portals: [(6..=7, 0..=0), (1..=5, 5..=6)] },
];

/// Each square of the bottom half is as dark as its mirror image is light. Those beside `start` are gems.
fn mirrored_board(random: &mut Random, start: Cell) -> Board {
    let mut board = Board::filled(SIZE, SIZE, Shade::BLACK);
    for cell in board.cells().filter(|cell| cell.y < SIZE / 2) {
        let shade = match random.below(100) / PLAIN_PERCENT {
            0 if start.steps_to(cell) > 1 => Shade::BLACK,
            1 if start.steps_to(cell) > 1 => Shade::WHITE,
            _ => Shade(random.roll(1..=10) as u8),
        };
        let image = mirrored(cell, &board);
        board[cell] = shade;
        board[image] = shade.opposite();
    }
    board
}

pub fn lay_out(foe: u8, seed: u64) -> Result<State, Refusal> {
    foes::check_number(foe)?;
    let mut random = Random::new(seed);
    let course = &COURSES[random.below(COURSES.len() as u32) as usize];
    let start = Cell::new(0, course.start_row);
    let board = mirrored_board(&mut random, start);
    let portals =
        course.portals.clone().map(|(columns, rows)| Cell::new(random.roll(columns), random.roll(rows)));
    let free_columns: Vec<i32> = (0..SIZE).filter(|&x| portals.iter().all(|portal| portal.x != x)).collect();
    let third =
        Cell::new(random.pick(&free_columns).copied().unwrap_or(0), random.roll(DuelTerms::HIDING_ROWS));

    let figures = [Figure::new(start), Figure { score: HEAD_START, ..Figure::new(mirrored(start, &board)) }];
    let tuning = Tuning::without_dice(SIZE, foes::numbered(foe).rogue_every);
    let mut state = State::new(tuning, board, figures, third, random);
    state.duel = Some(DuelTerms { foe, portals, foe_is_hunted: false });
    announce_slides(&mut state);
    Ok(state)
}

/// At the end of the turn after this one, a row will let in black, and its mirror image white.
pub fn announce_slides(state: &mut State) {
    let row = state.random.roll(0..=SIZE - 1);
    let slide = |row, shade| Slide { turn: state.turn + 1, line: Line::Row(row), shade };
    state.slides = vec![slide(row, Shade::BLACK), slide(SIZE - 1 - row, Shade::WHITE)];
}
