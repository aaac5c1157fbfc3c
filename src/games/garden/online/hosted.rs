//! Duels as a room runs them: one after another, for as long as both players ask for a rematch.

use serde::{Deserialize, Serialize};

use super::transcript::{Transcript, transcribe};
use super::{DuelInput, DuelView, ROOM_DESCRIPTION};
use crate::engine::{Game, GameDefinition, Seat, json};
use crate::games::garden::CrystalGarden;
use crate::games::garden::rules::{Event, Garden, Input, Side, View};
use crate::rooms::protocol::{Malformed, decode, encode};
use crate::rooms::{BotLine, HostedGame, Match, MatchPlan, Participant, PlayerScore};

pub const HOSTED: HostedGame = HostedGame {
    id: CrystalGarden::ID,
    pace: Garden::PACE,
    min_players: ROOM_DESCRIPTION.min_players,
    max_players: 2,
    bot_names: &[],
    modes: ROOM_DESCRIPTION.modes,
    start: |plan| Box::new(HostedDuel::new(*plan, [None; 2])),
    resume: |_, saved| Ok(Box::new(HostedDuel::resume(saved)?)),
    transcribe,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Duellist {
    seat: Seat,
    wins: i32,
    is_away: bool,
    wants_rematch: bool,
}

/// The Keeper and then the Foe.
type Duellists = [Option<Duellist>; 2];

pub struct HostedDuel {
    pub game: Garden,
    plan: MatchPlan,
    duellists: Duellists,
    transcript: Transcript,
    /// The game has just ended, and the room has yet to take its transcript.
    is_transcript_due: bool,
}

impl Match for HostedDuel {
    /// A move that is stale or illegal does nothing, since it may have crossed with a change of seats.
    fn receive(&mut self, seat: Seat, input: &[u8]) -> Result<(), Malformed> {
        let input = decode(input, |_| true)?;
        let Some(side) = self.side_of(seat) else { return Ok(()) };
        match input {
            DuelInput::Move { round, step, input } if (round, step) == (self.round(), self.step()) => {
                self.play(side, input);
            }
            DuelInput::Rematch { round } if round == self.round() && self.game.is_over() => {
                self.duellists[side as usize].iter_mut().for_each(|it| it.wants_rematch = true);
            }
            _ => {}
        }
        Ok(())
    }

    fn tick(&mut self, participants: &[Participant]) -> Vec<BotLine> {
        let seats_before = self.seats();
        for participant in participants {
            self.seat(participant.seat, participants);
        }
        for duellist in self.duellists.iter_mut().flatten() {
            duellist.is_away = !participants.iter().any(|it| it.seat == duellist.seat && !it.has_dropped);
        }
        // A newcomer would be shown a finished duel as their own win or loss.
        let has_come_too_late =
            self.seats() != seats_before && self.game.is_over() && !self.is_transcript_due;
        let is_agreed = self.duellists.iter().all(|duellist| duellist.is_some_and(|it| it.wants_rematch));
        if has_come_too_late || is_agreed {
            let [keeper, foe] = self.duellists.map(|it| it.map(|it| Duellist { wants_rematch: false, ..it }));
            *self = Self::new(self.plan.after(self.round()), [foe, keeper]);
        }
        Vec::new()
    }

    fn view(&self, seat: Seat) -> Option<Vec<u8>> {
        let seat = self.side_of(seat)?.seat();
        Some(self.wire(self.game.view(seat), self.game.events(seat)))
    }

    /// The two hidden portals are mirror images, so either clue would help a player who watches in another tab.
    fn spectator_view(&self, _: Seat) -> Option<Vec<u8>> {
        let view = View { notebook: None, targets: Vec::new(), ..self.game.view(Side::Keeper.seat()) };
        let events = self.game.events.iter().filter(|event| !matches!(event, Event::ClueChanged { .. }));
        Some(self.wire(view, events.cloned().collect()))
    }

    fn take_transcript(&mut self) -> Option<Vec<u8>> {
        std::mem::take(&mut self.is_transcript_due).then(|| encode(&(&self.transcript, self.seats())))
    }

    fn save(&self) -> Vec<u8> {
        encode(&(self.plan, self.duellists, &self.transcript))
    }

    /// A score is the duels won.
    fn standings(&self) -> Vec<PlayerScore> {
        let standing = |&Duellist { seat, wins, is_away, .. }| PlayerScore {
            seat,
            score: wins,
            away: is_away,
            detail: Vec::new(),
        };
        let mut standings: Vec<PlayerScore> = self.duellists.iter().flatten().map(standing).collect();
        standings.sort_by_key(|standing| (-standing.score, standing.seat));
        standings
    }

    fn dismiss(&mut self, seat: Seat) {
        if let Some(side) = self.side_of(seat) {
            self.duellists[side as usize] = None;
        }
    }

    fn round(&self) -> u32 {
        self.plan.last_round + 1
    }
}

impl HostedDuel {
    fn new(plan: MatchPlan, duellists: Duellists) -> Self {
        let transcript = Transcript { seed: plan.seeds.present, inputs: Vec::new() };
        Self { game: transcript.opening(), plan, duellists, transcript, is_transcript_due: false }
    }

    fn resume(saved: &[u8]) -> Result<Self, Malformed> {
        let (plan, duellists, transcript): (_, _, Transcript) = decode(saved, |_| true)?;
        Ok(Self { game: transcript.play_through()?, plan, duellists, transcript, is_transcript_due: false })
    }

    fn step(&self) -> u32 {
        self.transcript.inputs.len() as u32
    }

    fn seats(&self) -> [Option<Seat>; 2] {
        self.duellists.map(|duellist| duellist.map(|it| it.seat))
    }

    fn side_of(&self, seat: Seat) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats()[side as usize] == Some(seat))
    }

    /// A newcomer plays on for whoever has given up their seat. The first to come takes turns at moving first.
    fn seat(&mut self, seat: Seat, participants: &[Participant]) {
        let first = if self.plan.last_round.is_multiple_of(2) { Side::Keeper } else { Side::Foe };
        let is_free =
            |&side: &Side| participants.iter().all(|it| Some(it.seat) != self.seats()[side as usize]);
        let free_side = [first, first.other()].into_iter().find(is_free);
        if let Some(side) = free_side.filter(|_| self.side_of(seat).is_none()) {
            self.duellists[side as usize] =
                Some(Duellist { seat, wins: 0, is_away: false, wants_rematch: false });
        }
    }

    fn play(&mut self, side: Side, input: Input) {
        if self.game.step(&[(side.seat(), input)]).is_err() {
            return;
        }
        self.transcript.inputs.push(input);
        if let Some(outcome) = self.game.state.outcome {
            self.duellists[outcome.winner() as usize].iter_mut().for_each(|winner| winner.wins += 1);
            self.is_transcript_due = true;
        }
    }

    fn wire(&self, view: View, events: Vec<Event>) -> Vec<u8> {
        let wants_rematch = self.duellists.map(|duellist| duellist.is_some_and(|it| it.wants_rematch));
        let wire = DuelView {
            round: self.round(),
            step: self.step(),
            seats: self.seats(),
            wants_rematch,
            view,
            events,
        };
        json::write(&wire).into()
    }
}
