//! How far a figure has yet to go.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::engine::grid::{Cell, Direction, Grid};
use crate::games::garden::rules::{Board, Side, View, carried};

/// Costs, in tenths of a turn.
const STEP: u32 = 10;
/// A step to the right can be followed by a ride, so it takes less than a turn.
const STEP_RIGHT: u32 = 7;
const RIDE: u32 = 12;
/// A barred square above or below can be shifted out of the way, if the next one along is open.
const CLEARING: u32 = 3;
const BARRED: u32 = 24;
/// For each barred square beside one on the route, since that is where the Rogue strikes from.
const EXPOSURE: u32 = 3;

fn is_barred(board: &Board, side: Side, cell: Cell) -> bool {
    board[cell] == side.other().trail()
}

fn exposure(board: &Board, side: Side, at: Cell) -> u32 {
    EXPOSURE * board.beside(at).filter(|&cell| is_barred(board, side, cell)).count() as u32
}

fn step_cost(board: &Board, side: Side, to: Cell, direction: Direction) -> u32 {
    let incoming = Cell::new((to.x + board.width() - 1) % board.width(), to.y);
    exposure(board, side, to)
        + match (direction, is_barred(board, side, to)) {
            (Direction::Right, false) => STEP_RIGHT,
            (_, false) => STEP,
            (Direction::Up | Direction::Down, true) if !is_barred(board, side, incoming) => STEP + CLEARING,
            (_, true) => STEP + BARRED,
        }
}

/// A guess at the turns that `side` needs, if the board stood still, to reach its next corner, or else the
/// nearest square that fits its clues.
pub fn turns(view: &View, side: Side) -> f64 {
    let board = &view.board;
    let goals = view.next_corner(side).map_or_else(|| view.rings().to_vec(), |corner| vec![corner]);
    let mut best = Grid::filled(board.width(), board.height(), u32::MAX);
    let mut frontier = BinaryHeap::from([Reverse((0, view.figure(side).at))]);
    while let Some(Reverse((cost, cell))) = frontier.pop() {
        if goals.contains(&cell) {
            return f64::from(cost) / f64::from(STEP);
        }
        if cost > best[cell] {
            continue;
        }
        let steps = Direction::ALL.into_iter().map(|direction| (cell.toward(direction), direction));
        let steps = steps.filter(|(to, _)| board.contains(*to));
        let steps = steps.map(|(to, direction)| (to, step_cost(board, side, to, direction)));
        let ridden = carried(board, cell, cell.y);
        for (to, price) in steps.chain([(ridden, RIDE + exposure(board, side, ridden))]) {
            if cost + price < best[to] {
                best[to] = cost + price;
                frontier.push(Reverse((cost + price, to)));
            }
        }
    }
    0.0
}
