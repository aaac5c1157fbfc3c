//! The duel: a small garden, mirrored top to bottom, against a Foe who steps and shifts as a player does.

pub mod foes;
pub mod imagined;
mod layout;
pub mod search;

use self::layout::announce_slides;
pub use self::layout::lay_out;
use self::search::Search;
use crate::engine::{Refusal, ensure};
use crate::games::garden::rules::{DuelTerms, Garden, Input, Outcome, Side, State};

/// Plays a player's input, and then the built-in Foe's turn if that has come.
pub fn play(game: &mut Garden, input: Input) {
    play_for_mover(game, input);
    let Some(terms) = game.state.duel.filter(|_| !game.state.two_players) else { return };
    // It thinks again after its step, as a player does, since that may have told it more of its portal.
    while game.state.mover == Side::Foe && !game.is_over() {
        let view = game.state.view(Side::Foe);
        let reply = Search::new(&view, &foes::numbered(terms.foe).style).best(&|_| true).chosen;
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
    if game.state.slides.is_empty() && game.state.turn < DuelTerms::LAST_TURN {
        announce_slides(&mut game.state);
    }
}

pub fn validate(state: &State, terms: DuelTerms) -> Result<(), Refusal> {
    foes::check_number(terms.foe)?;
    ensure(state.tuning.size == DuelTerms::SIZE, "board", "must be 8 by 8")?;
    ensure(terms.portals.iter().all(|&it| state.board.contains(it)), "portals", "must be on the board")?;
    ensure(state.turn <= DuelTerms::LAST_TURN, "turn", "must be at most 25")?;
    ensure(state.figures.iter().all(|it| it.score <= super::MOST_POINTS), "scores", "must be at most 9,999")
}
