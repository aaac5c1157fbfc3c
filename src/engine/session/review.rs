//! Looks back over a lost game for the move that mattered most. The pilot judges each from the player's own view.

use super::Session;
use super::state::Input;
use crate::engine::{Advice, Game, GameDefinition, Pilot, Regret, Screen, Status};

/// Earlier moves than these seldom explain a loss, and each takes as long to judge as a hint.
const MOVES_JUDGED: u32 = 60;

pub struct Review<T: GameDefinition> {
    ending: <T::Game as Game>::View,
    /// The next move to judge, and the one after the last.
    next: u32,
    end: u32,
    worst: Option<Mistake<T>>,
}

struct Mistake<T: GameDefinition> {
    /// How many steps came before it.
    position: u32,
    played: Input<T>,
    regret: Regret<Input<T>>,
}

impl<T: GameDefinition> Session<T> {
    pub(super) fn can_review(&self) -> bool {
        T::Pilot::CAN_REVIEW
            && self.recorder.state.game.status() == Status::Lost
            && self.recorder.position > 0
    }
}

impl<T: GameDefinition> Review<T> {
    /// `session` stands at the end of its game. One that was not lost has no move to judge.
    pub fn new(session: &Session<T>) -> Self {
        let end = session.recorder.position;
        let next = if session.can_review() { end.saturating_sub(MOVES_JUDGED) } else { end };
        Self { ending: session.first().view.clone(), next, end, worst: None }
    }

    pub fn moves_left(&self) -> u32 {
        self.end - self.next
    }

    /// Of two moves that are as bad, the later is kept, since it is nearer to what it led to.
    pub fn judge_next(&mut self, session: &mut Session<T>) {
        let position = self.next;
        self.next += 1;
        if session.recorder.seek(position).is_err() {
            return;
        }
        let first = session.first();
        let inputs = session.recorder.timeline.inputs(position);
        let Some((_, played)) = inputs.into_iter().find(|(seat, _)| *seat == first.seat) else { return };
        let Some(Regret { amount, better, is_exact }) =
            first.pilot.regret(&first.view, &played, &self.ending)
        else {
            return;
        };
        if self.worst.as_ref().is_none_or(|worst| amount >= worst.regret.amount) {
            let better = Advice { input: better.input, reason: better.reason.to_string() };
            self.worst = Some(Mistake { position, played, regret: Regret { amount, better, is_exact } });
        }
    }

    /// Just before the worst move, or at the end if the pilot knows of none.
    pub fn position(&self) -> u32 {
        self.worst.as_ref().map_or(self.end, |worst| worst.position)
    }

    /// Has the screen show the better move, if the session stands where it was missed.
    pub fn show(&self, session: &mut Session<T>) {
        let Some(worst) = self.worst.as_ref().filter(|worst| worst.position == session.recorder.position)
        else {
            return;
        };
        session.screens.with(&mut session.recorder.state, 0, |screen, scene| {
            screen.reviewed(scene, worst.played.clone(), worst.regret.clone());
        });
    }
}
