//! The hunt as a room runs it: the maze follows who is present, and bots are played beside them.

use std::collections::BTreeMap;

use super::input_queue::InputQueue;
use super::modes::{MODES, mode_of};
use super::{InputBatch, TICKS_PER_MESSAGE, WireEvent, WireView};
use crate::engine::{Game, Pilot, Seat};
use crate::games::stickster::Companion;
use crate::games::stickster::rules::{
    BOT_NAMES, Command, Hunt, Input, MAX_RUNNERS, Player, TICKS_PER_SECOND, View,
};
use crate::games::stickster::words::endings;
use crate::rooms::protocol::{Malformed, encode};
use crate::rooms::{BotLine, HostedGame, Match, MatchPlan, Participant, PlayerScore};

pub const HOSTED: HostedGame = HostedGame {
    max_players: u8::MAX,
    bot_names: &BOT_NAMES,
    modes: &MODES,
    start: |plan| Box::new(HostedHunt::new(plan)),
};

pub struct HostedHunt {
    pub hunt: Hunt,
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
        self.follow_presence(participants);
        let mut inputs = self.people_inputs();
        let mut lines = Vec::new();
        for seat in self.hunt.bot_seats() {
            let mut input = self.bot_input(seat);
            if let Some(Command::Say(text)) = input.command.take() {
                lines.push(BotLine { seat, text });
            }
            inputs.push((seat, input));
        }
        for (seat, input) in &mut inputs {
            // It may have crossed with a pick that was made for them, or never have been on offer.
            input.pick.take_if(|pick| !self.hunt.is_on_offer(*seat, *pick));
        }
        self.ticks = self.ticks.wrapping_add(1);
        self.hunt.step(&inputs).expect("keys are checked as they arrive, and each has a seat");

        if self.hunt.begins_afresh() {
            self.events.clear();
            self.follow_presence(participants);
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

    /// The detail is a tally, once the round is over.
    fn standings(&self) -> Vec<PlayerScore> {
        let state = self.hunt.state();
        let standing = |player: &Player| PlayerScore {
            seat: player.seat,
            score: player.tally.score,
            away: player.is_away(),
            detail: state.final_tally(player).map(|tally| encode(&tally)).unwrap_or_default(),
        };
        state.ranked().map(standing).collect()
    }

    fn dismiss(&mut self, seat: Seat) {
        self.hunt.dismiss(seat);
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
        Self {
            hunt: Hunt::hosted(mode_of(plan), plan.seed, plan.last_round),
            queues: BTreeMap::new(),
            pilots: BTreeMap::new(),
            events: BTreeMap::new(),
            ticks: 0,
        }
    }

    fn is_view_due(&self) -> bool {
        self.ticks.is_multiple_of(TICKS_PER_MESSAGE)
    }

    /// Whether a newcomer can play. In a full chase a person takes the place of someone who has given up their
    /// seat. A bot does not, since that player may yet come back for their pens.
    fn make_room(&mut self, seat: Seat, is_bot: bool, participants: &[Participant]) -> bool {
        let state = self.hunt.state();
        let Some(chase) = state.chase.as_ref().filter(|chase| chase.monster != Some(seat)) else {
            return true;
        };
        let runners = state.players.iter().map(|player| player.seat).filter(|&it| chase.monster != Some(it));
        if runners.clone().count() < MAX_RUNNERS.into() {
            return true;
        }
        let gone = runners.into_iter().find(|&runner| participants.iter().all(|it| it.seat != runner));
        gone.filter(|_| !is_bot).map(|gone| self.dismiss(gone)).is_some()
    }

    /// Everyone who has a place has a score, but only bots and those who send inputs are in the maze.
    fn follow_presence(&mut self, participants: &[Participant]) {
        let mut playing = Vec::new();
        for &Participant { seat, name, is_bot } in participants {
            let is_playing = is_bot || self.queues.get(&seat).is_some_and(|queue| !queue.is_away());
            let is_new = self.hunt.state().player(seat).is_none();
            if is_new && !self.make_room(seat, is_bot, participants) {
                continue;
            }
            if is_new || (is_playing && !self.hunt.state().is_in_maze(seat)) {
                self.hunt.admit(seat, name, is_bot);
            }
            if is_playing {
                playing.push(seat);
            }
        }
        let in_maze = self.hunt.state().players.iter().filter(|player| !player.is_away());
        let absent: Vec<Seat> =
            in_maze.map(|player| player.seat).filter(|seat| !playing.contains(seat)).collect();
        for seat in absent {
            self.hunt.send_away(seat);
        }
    }

    /// Every queue moves on by a tick, whether or not its player is in the maze.
    fn people_inputs(&mut self) -> Vec<(Seat, Input)> {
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
