//! Turns a number into a board that might make a puzzle. The bank stores only these numbers, so any change here
//! changes every puzzle in it.

use super::lay_out;
use crate::engine::grid::Cell;
use crate::engine::random::Random;
use crate::games::garden::rules::{Board, Line, Shade, Slide, State, Visit};

/// Few, and far enough apart to be told at a glance.
const GEMS: [u8; 5] = [1, 3, 5, 7, 9];
/// Where points are not the puzzle, the Keeper begins this far ahead.
const UNASSAILABLE_LEAD: u32 = 500;

/// What a sketch is meant to turn on. Whether it does is for the solver to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Uncover,
    Starve,
    Pen,
    Dam,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Uncover, Self::Starve, Self::Pen, Self::Dam];

    pub fn of(number: u32) -> Self {
        Self::ALL[number as usize % Self::ALL.len()]
    }
}

fn random_board(random: &mut Random, theme: Theme) -> Board {
    let size = random.roll(5..=8);
    let (black, white) = match theme {
        Theme::Uncover => (random.roll(20..=40), 3),
        Theme::Starve => (random.roll(8..=20), 3),
        Theme::Pen => (random.roll(8..=20), random.roll(15..=30)),
        Theme::Dam => (random.roll(15..=28), 3),
    };
    let mut board = Board::filled(size, size, Shade::BLACK);
    for cell in board.cells() {
        board[cell] = match random.roll(0..=99) {
            roll if roll < black => Shade::BLACK,
            roll if roll < black + white => Shade::WHITE,
            _ => Shade(GEMS[random.below(GEMS.len() as u32) as usize]),
        };
    }
    board
}

/// Takes a square that fits, or else any.
fn take(random: &mut Random, free: &mut Vec<Cell>, fits: &dyn Fn(Cell) -> bool) -> Cell {
    let fitting: Vec<Cell> = free.iter().copied().filter(|&cell| fits(cell)).collect();
    let taken = random.pick(&fitting).copied().unwrap_or(free[0]);
    free.retain(|&cell| cell != taken);
    taken
}

/// Blackens a crooked channel from the Rogue's entry toward the Keeper's way.
fn dig_channel(random: &mut Random, board: &mut Board, entry: Cell, toward: Cell) {
    let mut at = entry;
    while at.steps_to(toward) > 0 {
        board[at] = Shade::BLACK;
        let nearer: Vec<Cell> =
            board.beside(at).filter(|it| it.steps_to(toward) < at.steps_to(toward)).collect();
        at = random.pick(&nearer).copied().unwrap_or(toward);
    }
}

pub fn sketch(number: u32) -> State {
    let theme = Theme::of(number);
    let random = &mut Random::new(number.into());
    let mut board = random_board(random, theme);
    let size = board.width();
    let free = &mut board.cells().collect();

    let keeper = take(random, free, &|_| true);
    let portal = take(random, free, &|cell| (2..=4).contains(&(cell.y - keeper.y).abs()));
    let foe = take(random, free, &|cell| cell.steps_to(keeper) > 1);
    let foes_way = if theme == Theme::Pen { 2..=4 } else { size - 1..=2 * size };
    let foe_portal = take(random, free, &|cell| foes_way.contains(&cell.steps_to(foe)));
    let mut rogue = None;
    match theme {
        Theme::Uncover => board[portal] = Shade::BLACK,
        Theme::Dam => {
            let midway = Cell::new((keeper.x + portal.x) / 2, (keeper.y + portal.y) / 2);
            let entry = take(random, free, &|cell| board.on_border(cell) && cell.steps_to(midway) > 2);
            dig_channel(random, &mut board, entry, midway);
            rogue = Some(Visit { turn: random.roll(1..=3) as u32, entry });
        }
        Theme::Starve | Theme::Pen => {}
    }

    let is_close = theme == Theme::Starve || random.below(4) == 0;
    let scores = if is_close { [100, 10 * random.roll(10..=24) as u32] } else { [UNASSAILABLE_LEAD, 0] };
    let mut state = lay_out(board, [keeper, foe], scores, [portal, foe_portal]);
    for turn in 1..=3 {
        if random.below(4) == 0 {
            let along = random.roll(0..=size - 1);
            let line = if random.below(2) == 0 { Line::Row(along) } else { Line::Column(along) };
            state.slides.push(Slide { turn, line, shade: Shade::BLACK });
        }
    }
    if let Some(terms) = &mut state.puzzle {
        terms.rogue = rogue;
    }
    state
}
