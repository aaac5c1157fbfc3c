//! A turn: your deed, each human's action, then the upkeep.

use serde::Serialize;

use super::{Deed, Human, Item, Kind, Outcome, State, Tuning, lessons};
use crate::games::swamp::map::{Spot, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Acted {
        from: Spot,
        deed: Deed,
    },
    Spooked(Human),
    Recovered(Item),
    Walked {
        from: Spot,
        to: Spot,
    },
    /// The one who was removed.
    Collided(Human),
    PutOut(Spot),
    Spawned(Spot),
    DinghyCame(Spot),
    /// The bar gained `gain`, by a ray to the human at `from`, and that gave `mana`.
    Charged {
        from: Spot,
        gain: i32,
        mana: i32,
    },
    /// The rest happen only at night. This human saw you.
    Seen(Human),
    /// He was scared off by a relic.
    Scared(Human),
    /// He fell into the water, and is gone.
    Dunked(Human),
    /// A raft or a relic moved a human.
    Shifted {
        from: Spot,
        to: Spot,
    },
    /// A turn in the water cost you mana.
    Waded,
    /// The Shroud saved you.
    Spared,
    GhostFound,
    GhostFled(Spot),
    /// One more part of the night's aim is done.
    Advanced,
    TideTurned,
    /// A new night has begun.
    Dusk,
}

impl State {
    pub fn play(&mut self, deed: Deed, events: &mut Vec<Event>) {
        self.act(deed, events);
        let mut next = 0;
        // A check follows each action but the round's last, which has the upkeep instead.
        while next < self.world.humans.len() {
            self.check();
            if self.world.outcome.is_some() {
                return;
            }
            next = self.human_acts(next, events);
        }
        self.upkeep(events);
        if self.world.outcome.is_none() {
            self.world.turn += 1;
            self.world.outcome = lessons::is_learned(&self.world).then_some(Outcome::Learned);
        }
    }

    /// Your part of the turn alone.
    pub fn act(&mut self, deed: Deed, events: &mut Vec<Event>) {
        events.push(Event::Acted { from: self.world.you, deed });
        let Some(human) = self.world.perform(deed) else { return };
        self.world.spooked += 1;
        events.push(Event::Spooked(human));
        let Some(item) = self.world.wanted_from(&human) else { return };
        let roll = self.roll(self.world.tuning.item_roll);
        let world = &mut self.world;
        world.scores[item as usize] = (world.scores[item as usize] + roll).min(Tuning::ITEM_SCORE);
        if world.holds(item) {
            for score in world.scores.iter_mut().filter(|score| **score < Tuning::ITEM_SCORE) {
                *score = (*score - Tuning::ITEM_SETBACK).max(0);
            }
            if world.items_held() == 1 {
                world.ghost_supply += Tuning::FIRST_ITEM_GHOSTS;
            }
            events.push(Event::Recovered(item));
        }
    }

    pub fn check(&mut self) {
        let seen = self.world.work_out_sight();
        self.world.outcome = self.world.sudden_ending(seen);
    }

    pub fn upkeep(&mut self, events: &mut Vec<Event>) {
        self.spawn(events);
        self.world.wear_harbors();
        let seen = self.world.work_out_sight();
        if self.world.awaits_ghost() {
            self.charge_ghost_bar(seen, events);
        }
        self.charge_mana_bar(events);
        let world = &mut self.world;
        world.outcome = world.sudden_ending(seen).or_else(|| world.is_trapped().then_some(Outcome::Trapped));
        if world.board.waypoints.contains(&world.you)
            && self.random.roll(1..=100) <= world.tuning.rumor_chance[world.items_held() as usize]
        {
            self.rumors.push(world.you);
        }
    }

    fn roll(&mut self, [least, most]: [i32; 2]) -> i32 {
        self.random.roll(least..=most)
    }

    fn charge_ghost_bar(&mut self, seen: bool, events: &mut Vec<Event>) {
        let distress = if seen || self.world.mana < 1 { Tuning::DISTRESS } else { 0 };
        self.world.ghost_bar += distress + self.roll(self.world.tuning.ghost_roll);
        let world = &mut self.world;
        if world.ghost_bar >= Tuning::FULL_BAR {
            let mut water = world.you.beside().to_vec();
            water.retain(|&spot| world.board[spot] == Terrain::Swamp);
            world.ghost_bar = 0;
            world.dinghy = self.random.take(&mut water);
            world.ghost_supply -= 1;
            events.extend(world.dinghy.map(Event::DinghyCame));
        }
    }

    fn charge_mana_bar(&mut self, events: &mut Vec<Event>) {
        let Some(from) = self.world.charger().map(|human| human.at) else { return };
        let mut gain = self.world.gain();
        if self.world.drag > 0 {
            self.world.drag -= 1;
            gain = (gain - self.roll(self.world.tuning.drag_roll)).max(0);
        }
        events.push(Event::Charged { from, gain, mana: self.world.charge(gain) });
    }

    fn spawn(&mut self, events: &mut Vec<Event>) {
        if self.world.humans.len() as i32 >= self.world.tuning.crowd {
            return;
        }
        let mut lots = Vec::new();
        for kind in [Kind::Scout, Kind::Engineer, Kind::Performer] {
            let waiting = self.world.pool[kind as usize];
            let first = waiting > 0 && lots.is_empty();
            lots.resize(lots.len() + waiting as usize + usize::from(first), kind);
        }
        if let Some(&kind) = self.random.pick(&lots)
            && let Some(at) = self.place(kind)
        {
            self.world.pool[kind as usize] -= 1;
            events.push(Event::Spawned(at));
        }
    }

    /// Puts a human on a random cell well away from everyone, if there is one.
    pub(super) fn place(&mut self, kind: Kind) -> Option<Spot> {
        let world = &mut self.world;
        let mut lonely = world.board.mainland.clone();
        lonely.retain(|spot| {
            let is_apart = |human: &Human| spot.steps_to(human.at) > Tuning::SPAWN_SPACING;
            spot.steps_to(world.you) > Tuning::SPAWN_CLEARANCE && world.humans.iter().all(is_apart)
        });
        let at = *self.random.pick(&lonely)?;
        world.humans.push(Human::new(kind, at));
        Some(at)
    }
}
