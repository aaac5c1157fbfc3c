//! One step of an odyssey, in order.

use super::{Module, Odyssey};
use crate::games::picoteras::rules::flight::extremes;
use crate::games::picoteras::rules::{DT, Defeat, Event, Input, Kind, Outcome, RING, State, Voyage, Well};

/// Life lost to a drone's hit, in a year of a pulsar's beam, and in a year of the Shroud.
const HIT: f64 = 12.0;
const BEAM: f64 = 25.0;
const DARK: f64 = 2.0;
/// Life lost by striking a star.
const GRAZE: f64 = 35.0;
/// Stars give this many times as fast as in Classic, since each has only so much.
const HASTE: f64 = 1.5;
/// Steps between looks at whether there is still a way on.
const JUDGE_EVERY: u32 = 20;
/// The share of the usual decay that a cold vault leaves.
const VAULT_DECAY: f64 = 0.3;
/// An orbit is settled once it keeps this far above the star's surface, and within its ring.
const CLEARANCE: f64 = 0.2;

impl Voyage {
    pub(in crate::games::picoteras::rules) fn sail_on(&mut self, mut odyssey: Odyssey, input: Input) {
        if let Err(defeat) = self.pass_a_step(&mut odyssey, input) {
            self.end(Outcome::Lost(defeat));
        }
        self.state.odyssey = Some(odyssey);
    }

    fn pass_a_step(&mut self, odyssey: &mut Odyssey, input: Input) -> Result<(), Defeat> {
        let before = self.state.habitat;
        self.state.clock += 1;
        odyssey.shroud += odyssey.rules().pace * DT;
        self.drive(odyssey, input.drive);
        let flown = self.fly(Input { assist: input.assist && !odyssey.is_driving, ..input });
        if flown.crashed {
            return self.graze(flown.well);
        }
        let lit = flown.well.filter(|well| !odyssey.is_dark(self.state.sky.stars[well.star].at));
        let ring = lit.filter(Well::in_ring);
        if let Some(ring) = ring {
            self.visit(ring.star);
            self.draw_on(odyssey, ring);
        }
        self.wither(odyssey, flown.is_in_a_beam);
        self.work_the_hold(odyssey, lit);
        self.move_breeds(odyssey);
        self.guard(odyssey, lit);
        self.move_sentries();
        self.move_attackers(&|life| (life - HIT * odyssey.exposure()).max(0.0));
        self.remove_dead_swarms();
        if let Some(defeat) = self.read_gauges(&before) {
            return Err(defeat);
        }
        if let Some(ring) = ring.filter(|&ring| self.is_settled(ring))
            && let Some(lure) = odyssey.lure_at(&self.state.sky, ring.star)
        {
            self.settle(odyssey, ring.star, lure);
        }
        let is_due = self.state.clock.is_multiple_of(JUDGE_EVERY) && odyssey.waiting.is_empty();
        if is_due && odyssey.deadline(&self.state.sky) <= 0.0 { Err(Defeat::Shrouded) } else { Ok(()) }
    }

    /// A voyage is too long to be lost to one slip, so a star throws back a habitat that has the life to spare.
    fn graze(&mut self, well: Option<Well>) -> Result<(), Defeat> {
        let State { sky, habitat, .. } = &mut self.state;
        let well =
            well.filter(|well| well.in_ring() && habitat.biosphere > GRAZE + 1.0).ok_or(Defeat::Crash)?;
        habitat.biosphere -= GRAZE;
        habitat.body = sky.parked(well.star, well.outward);
        habitat.assist = false;
        self.events.push(Event::Grazed);
        Ok(())
    }

    fn is_settled(&self, ring: Well) -> bool {
        let habitat = &self.state.habitat;
        let star = &self.state.sky.stars[ring.star];
        let (closest, farthest) = extremes(star, ring, habitat.body.velocity);
        closest > star.radius + CLEARANCE
            && farthest <= RING
            && (habitat.assist || habitat.thrust.hypot() == 0.0)
    }

    fn draw_on(&mut self, odyssey: &mut Odyssey, ring: Well) {
        let habitat = &mut self.state.habitat;
        let star = &self.state.sky.stars[ring.star];
        if star.kind == Kind::Yellow && habitat.poison > 0 {
            return;
        }
        let built = habitat.sentries.floor();
        let (gauge, most) = habitat.gauge(star.kind);
        let stock = &mut odyssey.sites[ring.star].stock;
        let gain = (HASTE * star.bounty / ring.distance * DT).min(*stock).min(most - *gauge);
        *gauge = (*gauge + gain).min(most);
        *stock -= gain;
        if habitat.sentries.floor() > built {
            self.events.push(Event::SentryBuilt);
        }
    }

    fn wither(&mut self, odyssey: &Odyssey, is_in_a_beam: bool) {
        let habitat = &mut self.state.habitat;
        let decay = if odyssey.has(Module::Vault) { VAULT_DECAY } else { 1.0 } * self.state.tuning.decay;
        let mut harm = if odyssey.is_dark(habitat.body.at) { DARK } else { 0.0 };
        if is_in_a_beam {
            harm += BEAM;
            self.events.push(Event::Scoured);
        }
        habitat.biosphere = (habitat.biosphere - (decay + harm * odyssey.exposure()) * DT).max(0.0);
        habitat.poison = habitat.poison.saturating_sub(1);
    }
}
