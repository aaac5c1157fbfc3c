//! The hunt as a room runs it: the maze follows who is present, and bots are played beside them.

use std::collections::BTreeMap;

use super::input_queue::InputQueue;
use super::modes::MODES;
use super::seating::Seating;
use super::transcript::{Transcript, transcribe};
use super::{InputBatch, ROOM_DESCRIPTION, TICKS_PER_MESSAGE, WireEvent, WireView};
use crate::engine::{Game, GameDefinition, Pilot, Seat};
use crate::games::stickster::rules::{BOT_NAMES, Command, Hunt, Input, Player, TICKS_PER_SECOND, View};
use crate::games::stickster::words::endings;
use crate::games::stickster::{Companion, ScreamOfTheStickster};
use crate::rooms::protocol::{Malformed, decode, encode};
use crate::rooms::{BotLine, HostedGame, Match, MatchPlan, Participant, PlayerScore};

pub const HOSTED: HostedGame = HostedGame {
    id: ScreamOfTheStickster::ID,
    pace: Hunt::PACE,
    min_players: ROOM_DESCRIPTION.min_players,
    max_players: u8::MAX,
    bot_names: &BOT_NAMES,
    modes: &MODES,
    start: |plan| Box::new(HostedHunt::new(plan)),
    resume: |plan, saved| Ok(Box::new(HostedHunt::resume(plan, saved)?)),
    transcribe,
};

pub struct HostedHunt {
    pub hunt: Hunt,
    plan: MatchPlan,
    /// Of this round.
    transcript: Transcript,
    is_transcript_taken: bool,
    /// Those whom the room has let go since the last tick.
    dismissed: Vec<Seat>,
    /// For each person who has connected to play.
    queues: BTreeMap<Seat, InputQueue>,
    pilots: BTreeMap<Seat, Companion>,
    /// What each player has perceived since the last view.
    events: BTreeMap<Seat, Vec<WireEvent>>,
    /// The hunt's own clock can stand still, and views must not.
    ticks: u32,
}

impl Match for HostedHunt {
    fn setup(&self) -> Vec<u8> {
        encode(&self.hunt.state().tuning)
    }

    fn connect(&mut self, seat: Seat) {
        self.queues.insert(seat, InputQueue::default());
    }

    fn receive(&mut self, seat: Seat, input: &[u8]) -> Result<(), Malformed> {
        self.queues.entry(seat).or_default().push(InputBatch::decode(input)?);
        Ok(())
    }

    fn tick(&mut self, participants: &[Participant]) -> Vec<BotLine> {
        if self.is_view_due() {
            self.events.clear();
        }
        let mut inputs = self.people_inputs();
        let mut lines = Vec::new();
        for seat in self.hunt.bot_seats() {
            let mut input = self.bot_input(seat);
            if let Some(Command::Say(text)) = input.command.take() {
                lines.push(BotLine { seat, text });
            }
            inputs.insert(seat, input);
        }
        for (seat, input) in &mut inputs {
            // It may have crossed with a pick that was made for them, or never have been on offer.
            input.pick.take_if(|pick| !self.hunt.is_on_offer(*seat, *pick));
        }
        self.ticks = self.ticks.wrapping_add(1);
        self.step(inputs, participants);

        if self.hunt.begins_afresh() {
            self.begin_round(participants);
        } else {
            self.gather_events();
        }
        lines
    }

    fn view(&self, seat: Seat) -> Option<Vec<u8>> {
        if !self.is_view_due() {
            return None;
        }
        let used = self.queues.get(&seat).map_or(0, |queue| queue.used);
        let events = self.events.get(&seat).cloned().unwrap_or_default();
        WireView::of(&self.hunt, seat, used, events).map(|view| encode(&view))
    }

    fn take_transcript(&mut self) -> Option<Vec<u8>> {
        let is_due = self.hunt.state().is_splash() && !self.is_transcript_taken;
        self.is_transcript_taken |= is_due;
        (is_due && self.transcript.log.is_whole()).then(|| encode(&self.transcript_so_far()))
    }

    fn save(&self) -> Vec<u8> {
        encode(&(self.transcript_so_far(), self.is_transcript_taken, &self.dismissed))
    }

    /// The detail is a tally, once the round is over.
    fn standings(&self) -> Vec<PlayerScore> {
        let state = self.hunt.state();
        let standing = |player: &Player| PlayerScore {
            seat: player.seat,
            score: player.tally.score,
            away: player.is_away(),
            detail: state.final_tally(player).map(|tally| encode(&tally)).unwrap_or_default(),
        };
        state.ranked().filter(|player| !self.dismissed.contains(&player.seat)).map(standing).collect()
    }

    fn dismiss(&mut self, seat: Seat) {
        self.dismissed.push(seat);
        self.queues.remove(&seat);
        self.pilots.remove(&seat);
        self.events.remove(&seat);
    }

    fn outcome(&self) -> Option<String> {
        let anyone = self.hunt.state().players.first().filter(|_| self.hunt.is_spent())?;
        let view = View { is_spectator: true, ..self.hunt.view(anyone.seat) };
        Some(endings::report(&view, view.chase.as_ref()?))
    }

    fn round(&self) -> u32 {
        self.hunt.state().round
    }

    fn seconds_left(&self) -> Option<u32> {
        let state = self.hunt.state();
        Some(state.tuning.ticks_left(state.now).div_ceil(TICKS_PER_SECOND))
    }
}

impl HostedHunt {
    fn new(plan: &MatchPlan) -> Self {
        let transcript = Transcript::new(plan);
        Self {
            hunt: transcript.opening(),
            plan: *plan,
            transcript,
            is_transcript_taken: false,
            dismissed: Vec::new(),
            queues: BTreeMap::new(),
            pilots: BTreeMap::new(),
            events: BTreeMap::new(),
            ticks: 0,
        }
    }

    fn resume(plan: &MatchPlan, saved: &[u8]) -> Result<Self, Malformed> {
        let (transcript, is_transcript_taken, dismissed): (Transcript, _, _) = decode(saved, |_| true)?;
        let hunt = transcript.play_through(|_, _| {}).map_err(|_| Malformed)?;
        Ok(Self { hunt, transcript, is_transcript_taken, dismissed, ..Self::new(plan) })
    }

    fn transcript_so_far(&self) -> Transcript {
        let mut transcript = self.transcript.clone();
        transcript.hash = self.hunt.hash();
        transcript
    }

    fn is_view_due(&self) -> bool {
        self.ticks.is_multiple_of(TICKS_PER_MESSAGE)
    }

    fn step(&mut self, mut inputs: BTreeMap<Seat, Input>, participants: &[Participant]) {
        let is_playing = |participant: &Participant| {
            participant.is_bot || self.queues.get(&participant.seat).is_some_and(|queue| !queue.is_away())
        };
        for (seat, command) in Seating::commands(self.hunt.state(), participants, &self.dismissed, is_playing)
        {
            inputs.insert(seat, Input { command: Some(command), ..Input::default() });
        }
        self.dismissed.clear();
        let inputs: Vec<(Seat, Input)> = inputs.into_iter().collect();
        self.hunt.step(&inputs).expect("keys are checked as they arrive, and each has a seat");
        self.transcript.log.push(&inputs);
    }

    /// The rules have begun a round that follows from the last one's seed, which its players now have.
    /// This puts one with a seed of its own in its place.
    fn begin_round(&mut self, participants: &[Participant]) {
        let next = Self::new(&self.plan.after(self.round() - 1));
        *self = Self { queues: std::mem::take(&mut self.queues), ticks: self.ticks, ..next };
        self.step(BTreeMap::new(), participants);
    }

    /// Every queue moves on by a tick, whether or not its player is in the maze.
    fn people_inputs(&mut self) -> BTreeMap<Seat, Input> {
        let inputs = self.queues.iter_mut().map(|(&seat, queue)| (seat, queue.take().input()));
        inputs.filter(|&(seat, _)| self.hunt.state().is_in_maze(seat)).collect()
    }

    fn bot_input(&mut self, seat: Seat) -> Input {
        let pilot = self.pilots.entry(seat).or_default();
        let view = self.hunt.view(seat);
        pilot.observe(&view, &self.hunt.events(seat));
        pilot.choose(&view).map(|advice| advice.input).unwrap_or_default()
    }

    fn gather_events(&mut self) {
        for seat in self.hunt.state().players.iter().map(|player| player.seat) {
            for event in self.hunt.events(seat).into_iter().filter_map(WireEvent::of) {
                self.events.entry(seat).or_default().push(event);
            }
        }
    }
}
