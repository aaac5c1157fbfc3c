//! What each module does in flight.

use kurbo::Vec2;

use super::{Module, Odyssey, Slot, Store};
use crate::games::picoteras::rules::flight::gravity;
use crate::games::picoteras::rules::{Body, DT, Event, Kind, Voyage, Well, least};

/// A sail pushes this many times as hard as its star pulls.
const SAIL: f64 = 1.5;
/// The share of its speed that a drogue takes in a year.
const DROGUE: f64 = 0.7;
/// A tether reels in at this share of the habitat's speed to or from the star, in a step.
const TETHER_GRIP: f64 = 0.25;
/// A torch's thrust, and what it costs, beside the usual 1 and 2.
pub(super) const TORCH: (f64, f64) = (1.8, 2.4);
/// In steps: a decoy's life, and how long it then takes to make another.
const DECOY_LIFE: u32 = 600;
pub(super) const DECOY_CYCLE: u32 = 1500;
const SLING_SPEED: f64 = 1.5;
const SLING_EXTRA: u32 = 2;
pub const MIRROR_RANGE: f64 = 6.0;
/// The shares that are left of a swarm's range of notice under a cloak, and of a blow under a shell.
const CLOAK: f64 = 0.4;
const SHELL: f64 = 0.35;
const MIRROR_WAIT: u32 = 30;
/// A scoop takes this much energy, once from each star, in a pass nearer than the next figure.
const SCOOP_ENERGY: i32 = 14;
const SCOOP_RANGE: f64 = 1.2;
/// A seed ship spends this much life on a colony, unless that would leave less than the next figure.
const SEED_LIFE: i32 = 10;
const SEED_RESERVE: f64 = 40.0;
/// In steps.
const FOUNDRY_WAIT: u32 = 1200;

impl Voyage {
    /// A held drive works only in a well, and burns no energy.
    pub(super) fn drive(&mut self, odyssey: &mut Odyssey, is_held: bool) {
        let sky = &self.state.sky;
        let habitat = &mut self.state.habitat;
        let well = self.well_finder.well(sky, habitat.body.at).filter(|_| is_held);
        let drive = odyssey.fitted(Slot::Drive).filter(|module| module.is_held());
        odyssey.is_driving = well.is_some() && drive.is_some();
        let (Some(well), Some(drive)) = (well, drive) else { return };
        let pull = gravity(sky, Some(well));
        let velocity = habitat.body.velocity;
        habitat.assist = false;
        habitat.body.velocity = match drive {
            Module::Sail => velocity - pull * (SAIL * DT),
            Module::Drogue => velocity * (1.0 - DROGUE * DT),
            _ => {
                let turned = velocity - well.outward * (velocity.dot(well.outward) * TETHER_GRIP);
                turned * (velocity.hypot() / turned.hypot().max(1e-6))
            }
        };
    }

    pub(super) fn guard(&mut self, odyssey: &mut Odyssey, well: Option<Well>) {
        let state = &mut self.state;
        let here = state.habitat.body.at;
        let range = |index: usize| {
            let swarm = &state.swarms[index];
            (swarm.hunting && swarm.drones > 0).then(|| state.sky.distance(here, swarm.centre.at))
        };
        let hunter = least(state.swarms.len(), &range).map(|index| (index, range(index).unwrap_or(0.0)));
        odyssey.decoy_wait = odyssey.decoy_wait.saturating_sub(1);
        let Some((index, range)) = hunter else { return self.launch() };
        let is_focused = range <= MIRROR_RANGE && well.is_some_and(|well| well.in_ring());
        match odyssey.fitted(Slot::Guard) {
            Some(Module::Mirror) if is_focused && state.clock.is_multiple_of(MIRROR_WAIT) => {
                self.burn(index, 1)
            }
            Some(Module::Decoy) if state.habitat.alert && odyssey.decoy_wait == 0 => {
                odyssey.decoy = Body::resting(here);
                odyssey.decoy_wait = DECOY_CYCLE;
                self.events.push(Event::Decoy);
            }
            _ => {}
        }
        // While a decoy holds the swarm, sentries go only for the attackers that are already on their way.
        if odyssey.decoy().is_none() || self.state.swarms.iter().any(|swarm| !swarm.attackers.is_empty()) {
            self.launch();
        }
        let is_slung = odyssey.has(Module::Slings) && self.state.habitat.body.velocity.hypot() >= SLING_SPEED;
        if is_slung && self.events.contains(&Event::Launch) {
            self.burn(index, SLING_EXTRA);
        }
    }

    pub(super) fn work_the_hold(&mut self, odyssey: &mut Odyssey, well: Option<Well>) {
        match (odyssey.fitted(Slot::Hold), well) {
            (Some(Module::Scoop), Some(Well { star, distance, .. }))
                if distance <= SCOOP_RANGE && odyssey.scooped & (1 << star) == 0 =>
            {
                odyssey.scooped |= 1 << star;
                self.change(odyssey, Store::Energy, SCOOP_ENERGY);
                self.events.push(Event::Scooped);
            }
            (Some(Module::Foundry), _) if self.state.clock.is_multiple_of(FOUNDRY_WAIT) => {
                self.change(odyssey, Store::Sentries, 1);
                self.events.push(Event::SentryBuilt);
            }
            _ => {}
        }
    }

    pub(super) fn sow(&mut self, odyssey: &mut Odyssey, star: usize) {
        let can_spare = self.state.habitat.biosphere >= SEED_RESERVE + f64::from(SEED_LIFE);
        if odyssey.has(Module::SeedShip) && self.state.sky.stars[star].kind == Kind::Yellow && can_spare {
            self.change(odyssey, Store::Life, -SEED_LIFE);
            self.change(odyssey, Store::Colonies, 1);
            self.events.push(Event::Sown(star));
        }
    }
}

impl Odyssey {
    pub fn fitted(&self, slot: Slot) -> Option<Module> {
        self.modules.iter().copied().find(|module| module.slot() == slot)
    }

    pub fn has(&self, module: Module) -> bool {
        self.modules.contains(&module)
    }

    pub fn has_a_decoy_ready(&self) -> bool {
        self.has(Module::Decoy) && self.decoy_wait == 0
    }

    /// Where hunters go instead of to the habitat.
    pub fn decoy(&self) -> Option<Vec2> {
        (self.decoy_wait > DECOY_CYCLE - DECOY_LIFE).then_some(self.decoy.at)
    }

    pub fn notice_range(&self) -> f64 {
        super::NOTICE_RANGE * if self.has(Module::Cloak) { CLOAK } else { 1.0 }
    }

    /// The share of a blow that gets through.
    pub(super) fn exposure(&self) -> f64 {
        if self.has(Module::Shell) { SHELL } else { 1.0 }
    }
}
