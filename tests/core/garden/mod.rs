mod duel;
mod examples;
mod handling;
mod online;
mod proofs;
mod puzzles;
mod review;
mod rules;
mod screen;
mod searches;

use curio::engine::grid::Cell;
use curio::engine::{DynSession, Game, Refusal, Seat};
use curio::games::LAZY_PLAYERS;
use curio::games::garden::modes::duel::lay_out;
use curio::games::garden::rules::{
    Board, Difficulty, Event, Figure, Garden, Input, Shade, Side, Span, State, View,
};

use crate::contract::{Case, contract};

contract!(
    curio::games::garden::CrystalGarden,
    Case {
        options: &[
            r#"{"seed": "3"}"#,
            r#"{"difficulty": "gentle", "lesson": true}"#,
            r#"{"difficulty": "fierce", "seed": "2"}"#,
            r#"{"players": 2}"#,
        ],
        record: include_str!("../../fixtures/garden.json"),
        steps: 30,
        illegal: &[r#"{"shift": 99}"#, r#"{"shift": -1}"#],
    }
);

mod duel_contract {
    use crate::contract::{Case, contract};

    contract!(
        curio::games::garden::CrystalGarden,
        Case {
            options: &[r#"{"mode": "duel", "foe": 3, "seed": "3"}"#, r#"{"mode": "duel", "players": 2}"#],
            record: include_str!("../../fixtures/garden-duel.json"),
            steps: 15,
            illegal: &[r#"{"shift": 8}"#, r#"{"shift": -1}"#],
        }
    );
}

mod puzzle_contract {
    use crate::contract::{Case, contract};

    contract!(
        curio::games::garden::CrystalGarden,
        Case {
            options: &[r#"{"mode": "puzzle", "puzzle": 40}"#, r#"{"mode": "puzzle", "seed": "2"}"#],
            record: include_str!("../../fixtures/garden-puzzle.json"),
            steps: 6,
            illegal: &[r#"{"shift": 8}"#, r#"{"shift": -1}"#],
        }
    );
}

/// Squares are written (row, column), as in docs/garden.md.
const fn at(row: i32, column: i32) -> Cell {
    Cell::new(column, row)
}

/// A whole game, as one of the lazy players plays it.
fn lazy_game(player: &str, options: &str, seed: u64) -> Box<dyn DynSession> {
    let player = LAZY_PLAYERS.iter().find(|it| (it.game, it.name) == ("garden", player)).unwrap();
    (player.play)(options, seed, 999).unwrap()
}

/// Builds a position: a Classic board of shade 5, on which the Garden does not shift.
struct Scene(State);

impl Scene {
    fn new(keeper: Cell, foe: Cell) -> Self {
        let mut state = State::generate(Difficulty::Classic, 1);
        state.board = Board::filled(16, 16, Shade(5));
        state.tuning.garden_lines = Span(0, 0);
        state.third_portal = at(6, 11);
        state.figures = [keeper, foe].map(|at| Figure { at, score: 0, portals: 0 });
        Self(state).shade(keeper, 11).shade(foe, 0)
    }

    /// A duel for two on a board of shade 5, with no slide announced.
    fn duel(keeper: Cell, foe: Cell) -> Self {
        let figures = [keeper, foe].map(Figure::new);
        let board = Board::filled(8, 8, Shade(5));
        let state = State { board, figures, two_players: true, slides: Vec::new(), ..lay_out(2, 1).unwrap() };
        Self(State { third_portal: at(2, 7), ..state }).shade(keeper, 11).shade(foe, 0)
    }

    fn shade(mut self, cell: Cell, shade: u8) -> Self {
        self.0.board[cell] = Shade(shade);
        self
    }

    fn shades(self, shades: &[(Cell, u8)]) -> Self {
        shades.iter().fold(self, |scene, &(cell, shade)| scene.shade(cell, shade))
    }

    fn standing(mut self, side: Side, score: u32, portals: u8) -> Self {
        let figure = &mut self.0.figures[side as usize];
        figure.score = score;
        figure.portals = portals;
        self.0.candidates[side as usize] = self.0.board.cells().filter(|_| portals == 2).collect();
        self
    }

    fn with(mut self, change: impl FnOnce(&mut State)) -> Self {
        change(&mut self.0);
        self
    }

    fn play(self, inputs: &[Input]) -> Play {
        let mut play = Play(Garden::load(self.0, Garden::RULES).unwrap());
        play.then(inputs);
        play
    }
}

struct Play(Garden);

impl Play {
    fn attempt(&mut self, input: Input) -> Result<(), Refusal> {
        self.0.step(&[(self.0.screen_seats()[0], input)]).map_err(Refusal::from)
    }

    fn then(&mut self, inputs: &[Input]) -> &mut Self {
        inputs.iter().for_each(|&input| self.attempt(input).unwrap());
        self
    }

    fn view(&self) -> View {
        self.0.view(Seat(0))
    }

    fn events(&self) -> Vec<Event> {
        self.0.events(Seat(0))
    }

    fn row(&self, row: i32) -> Vec<u8> {
        let board = self.view().board;
        (0..board.width()).map(|column| board[at(row, column)].0).collect()
    }
}
