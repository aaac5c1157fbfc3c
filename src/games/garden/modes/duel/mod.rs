//! The duel: a small garden, mirrored top to bottom, against a Foe who steps and shifts as a player does.

pub mod foes;
pub mod imagined;
pub mod search;

use self::foes::FOES;
use self::search::Search;
use crate::engine::grid::Cell;
use crate::engine::random::Random;
use crate::engine::{Refusal, ensure};
use crate::games::garden::rules::terms::mirrored;
use crate::games::garden::rules::{
    Board, DuelTerms, Figure, Garden, Input, Line, Outcome, Shade, Side, Slide, State, Tuning,
};

const SIZE: i32 = DuelTerms::SIZE;
const ROGUE_EVERY: u32 = 400;
/// Of every hundred starting squares, this many are black and as many white.
const PLAIN_PERCENT: u32 = 5;
/// The Foe begins with these points, to make up for moving second.
const HEAD_START: u32 = 90;

fn check_foe(foe: u8) -> Result<(), Refusal> {
    ensure((1..=FOES.len()).contains(&foe.into()), "foe", "must be from 1 to 5")
}

/// Each square of the bottom half is as dark as its mirror image is light.
pub fn lay_out(foe: u8, seed: u64) -> Result<State, Refusal> {
    check_foe(foe)?;
    let mut random = Random::new(seed);
    let mut board = Board::filled(SIZE, SIZE, Shade::BLACK);
    let start = Cell::new(0, 0);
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

    // The first is across the garden, and the second is in the other side's half, so the two must pass each other.
    // Their columns differ, so that none lies on one of the other side's.
    let mut within = |columns, rows| Cell::new(random.roll(columns), random.roll(rows));
    let [first, second] = [within(6..=7, 0..=2), within(1..=5, 6..=7)];
    let third = within(0..=5, DuelTerms::HIDING_ROWS);
    let figures = [Figure::new(start), Figure { score: HEAD_START, ..Figure::new(mirrored(start, &board)) }];
    let mut state = State::new(Tuning::without_dice(SIZE, ROGUE_EVERY), board, figures, third, random);
    state.duel = Some(DuelTerms { foe, portals: [first, second], foe_is_hunted: false });
    announce_slides(&mut state);
    Ok(state)
}

/// At the end of the turn after this one, a row will let in black, and its mirror image white.
fn announce_slides(state: &mut State) {
    let row = state.random.roll(0..=SIZE - 1);
    let slide = |row, shade| Slide { turn: state.turn + 1, line: Line::Row(row), shade };
    state.slides = vec![slide(row, Shade::BLACK), slide(SIZE - 1 - row, Shade::WHITE)];
}

/// Plays a player's input, and then the built-in Foe's turn if that has come.
pub fn play(game: &mut Garden, input: Input) {
    play_for_mover(game, input);
    let Some(terms) = game.state.duel.filter(|_| !game.state.two_players) else { return };
    // It thinks again after its step, as a player does, since that may have told it more of its portal.
    while game.state.mover == Side::Foe && !game.is_over() {
        let view = game.state.view(Side::Foe);
        let reply = Search::new(&view, foes::numbered(terms.foe)).best(&|_| true).chosen;
        play_for_mover(game, reply.input(view.phase));
    }
    if game.is_over() {
        // The screen shows the mover's seat, and nobody sits in the Foe's.
        game.state.mover = Side::Keeper;
    }
}

fn play_for_mover(game: &mut Garden, input: Input) {
    let keeper_score = game.state.figure(Side::Keeper).score;
    let has_finished = game.make_move(input);
    let state = &mut game.state;
    let calls_rogue = state.tuning.calls_rogue(keeper_score, state.figure(Side::Keeper).score);
    let Some(terms) = &mut state.duel else { return };
    terms.foe_is_hunted |= calls_rogue;
    if !has_finished {
        return;
    }

    // The hunted side has had a whole turn to get clear.
    let mover = state.mover;
    let is_hunted = if mover == Side::Keeper { &mut state.rogue_called } else { &mut terms.foe_is_hunted };
    if std::mem::take(is_hunted) {
        let entry = state.dark(mover).best_entry(state.figure(mover).at);
        game.rogue_runs(mover, entry);
    }
    match mover {
        _ if game.is_over() => {}
        Side::Keeper => game.hand_to(Side::Foe),
        Side::Foe => close_turn(game),
    }
}

fn close_turn(game: &mut Garden) {
    game.play_slides();
    if game.state.turn >= DuelTerms::LAST_TURN {
        let standings = game.state.figures.map(|figure| (figure.portals, figure.score));
        game.state.outcome = Some(Outcome::Dusk(DuelTerms::winner_at_dusk(standings)));
        return;
    }
    game.next_turn();
    if game.state.slides.is_empty() {
        announce_slides(&mut game.state);
    }
}

pub fn validate(state: &State, terms: DuelTerms) -> Result<(), Refusal> {
    check_foe(terms.foe)?;
    ensure(state.tuning.size == SIZE, "board", "must be 8 by 8")?;
    ensure(terms.portals.iter().all(|&it| state.board.contains(it)), "portals", "must be on the board")?;
    ensure(state.turn <= DuelTerms::LAST_TURN, "turn", "must be at most 30")?;
    ensure(state.figures.iter().all(|it| it.score <= super::MOST_POINTS), "scores", "must be at most 9,999")
}
