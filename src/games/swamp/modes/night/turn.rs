//! A turn: your deed, the beams, the humans' steps, the water, and then their choice of the next steps.

use super::{Aim, Feature, Night, Relic};
use crate::games::swamp::map::Terrain;
use crate::games::swamp::rules::{Deed, Event, Human, Kind, Outcome, Power};

/// The Watch stops for a Spook that costs at least this.
const WATCH_COST: i32 = 2;

impl Night {
    pub fn play(&mut self, deed: Deed, events: &mut Vec<Event>) {
        let is_time_stopped =
            self.has(Relic::Watch) && deed.power == Some(Power::Spook) && deed.cost >= WATCH_COST;
        self.play_your_part(deed, events);
        if self.outcome.is_none() && !is_time_stopped {
            self.let_time_pass(events);
        }
        if self.outcome.is_none() {
            self.set_errand();
            self.world.outcome = self.is_trapped().then_some(Outcome::Trapped);
        }
    }

    /// All that happens before the humans step.
    pub(super) fn play_your_part(&mut self, deed: Deed, events: &mut Vec<Event>) {
        self.act(deed, events);
        let is_cloaked = deed.power.is_some() && self.has(Relic::Cloak);
        if !self.is_aim_met() && !is_cloaked {
            self.be_looked_for(events);
        }
        if self.is_aim_met() {
            self.world.outcome = Some(Outcome::Won);
        }
        self.cancel_blocked_steps();
    }

    fn be_looked_for(&mut self, events: &mut Vec<Event>) {
        let Some(&watcher) = self.humans.iter().find(|human| self.is_in_beam_of(human)) else { return };
        if self.has(Relic::Skull) {
            let is_timid = |human: &Human| !human.marked && matches!(human.kind, Kind::Tourist | Kind::Scout);
            let watchers = self.humans.iter().filter(|human| is_timid(human) && self.is_in_beam_of(human));
            for at in watchers.map(|human| human.at).collect::<Vec<_>>() {
                self.remove(at, Event::Scared, events);
            }
        }
        events.push(Event::Seen(watcher));
        self.tonight.sightings += 1;
        self.pay(self.tonight.drain, Outcome::Caught, events);
        if self.outcome.is_none() {
            self.frighten_ghost(events);
        }
    }

    /// Takes mana, down to none. With none to begin with, you lose.
    fn pay(&mut self, mana: i32, loss: Outcome, events: &mut Vec<Event>) {
        if self.mana > 0 {
            self.world.mana = (self.mana - mana).max(0);
        } else if self.has(Relic::Shroud) && !self.tonight.is_shroud_spent {
            self.tonight.is_shroud_spent = true;
            self.world.mana = 1;
            events.push(Event::Spared);
        } else {
            self.world.outcome = Some(loss);
        }
    }

    fn let_time_pass(&mut self, events: &mut Vec<Event>) {
        self.take_steps(events);
        self.move_the_water(events);
        self.world.wear_harbors();
        self.tonight.decoy_turns = (self.tonight.decoy_turns - 1).max(0);
        self.tonight.decoy.take_if(|_| self.tonight.decoy_turns == 0);
        self.choose_steps();
        let gain = self.gain();
        if let Some(from) = self.charger().map(|human| human.at).filter(|_| gain > 0) {
            events.push(Event::Charged { from, gain, mana: self.world.charge(gain) });
        }
        if self.underfoot() == Terrain::Swamp {
            events.push(Event::Waded);
            self.pay(1, Outcome::Sunk, events);
        }
        let is_dawn = self.turn >= self.tonight.dawn;
        let is_won = self.is_aim_met() || is_dawn && self.tonight.aim == Aim::Hunt;
        self.world.outcome =
            self.outcome.or(is_won.then_some(Outcome::Won)).or(is_dawn.then_some(Outcome::Dawn));
        if self.outcome.is_none() {
            self.world.turn += 1;
        }
    }

    /// Rafts carry whoever is on them, and humans who are left in the water are gone.
    pub(super) fn move_the_water(&mut self, events: &mut Vec<Event>) {
        let chart = self.tonight.chart.clone();
        if chart.cycle() == 1 {
            return;
        }
        if self.underfoot().is_land() {
            self.world.you = chart.drifted(self.you);
        }
        for human in &mut self.world.humans {
            let (from, to) = (human.at, chart.drifted(human.at));
            // A raft that meets you in the water takes you aboard, and whoever was on it falls off.
            if from != to && to != self.world.you {
                human.at = to;
                events.push(Event::Shifted { from, to });
            }
        }
        self.tonight.clock = (self.tonight.clock + 1) % chart.cycle();
        let board = chart.board_at(self.tonight.clock).clone();
        if board.checksum != self.board.checksum && chart.has(Feature::LowBoards) {
            events.push(Event::TideTurned);
        }
        self.world.board = board;
        while let Some(at) = self.humans.iter().map(|it| it.at).find(|&at| !self.board[at].is_land()) {
            self.remove(at, Event::Dunked, events);
        }
    }
}
