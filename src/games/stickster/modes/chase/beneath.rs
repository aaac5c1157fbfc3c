//! How he goes beneath the page when he has lost everyone, and where he comes up again.

use super::{HIM, Page, temper};
use crate::games::stickster::rules::{
    Body, Location, Paths, PenKind, Player, Sight, Sound, Stance, ThingKind, Trick,
};

/// The page tears for this long before he is through it.
pub const RISING_TICKS: u32 = 60;
pub const DIVE_TICKS: u32 = 30;
/// He dives once he has been near nobody for this long, or sooner if he has fallen far behind.
const PATIENCE_TICKS: u32 = 330;
const FAR_PATIENCE_TICKS: u32 = 60;
/// He comes up this many steps from his prey, and a step nearer for each `HUNGER_TICKS` that he has spent on the page
/// near nobody.
const FARTHEST_RISE: u32 = 7;
const NEAREST_RISE: u32 = 3;
const HUNGER_TICKS: u32 = 90;
/// He is less sure of someone who leaves no prints.
const BLOTTED_STEPS: u32 = 3;

impl Page<'_> {
    pub(super) fn renew_patience(&mut self) {
        self.chase.stalkers[HIM].patient_until = self.now() + PATIENCE_TICKS;
    }

    pub(super) fn lose_patience(&mut self) {
        let soon = self.now() + FAR_PATIENCE_TICKS;
        let him = &mut self.chase.stalkers[HIM];
        him.patient_until = him.patient_until.min(soon);
    }

    pub(super) fn dive(&mut self, which: usize, ticks: u32) {
        self.hunt.noise(Sound::Tear, self.chase.stalkers[which].body.at);
        self.set_stance(which, Stance::Under, ticks);
    }

    /// He comes up near a player, or near the last noise if someone plays him.
    pub(super) fn rise(&mut self, which: usize) {
        let is_masked = self.is_playing(Trick::Mimicry);
        let places = self.places_of_runners();
        let Some(prey) = self.where_to_rise(&places) else { return };
        let maze = &self.hunt.state.maze;
        let paths: Vec<Paths> = places.iter().map(|&place| Paths::over_floor(maze, place)).collect();
        let wanted = FARTHEST_RISE.saturating_sub(self.chase.hunger / HUNGER_TICKS).max(NEAREST_RISE);
        let is_blotted =
            |player: &Player| player.body.at == prey && self.chase.has_pen(player.seat, PenKind::Blotter);
        let wanted = wanted + if self.running().any(is_blotted) { BLOTTED_STEPS } else { 0 };
        let misfit = |at: Location, steps: u32| {
            let nearest = paths.iter().filter_map(|paths| paths.cost(at)).fold(steps, u32::min);
            let is_watched = is_masked && places.iter().any(|&place| Sight::reaches(maze, place, at));
            (is_watched, wanted.saturating_sub(nearest), steps.saturating_sub(wanted + 1))
        };
        let sites: Vec<_> =
            Paths::over_floor(maze, prey).reached().map(|(at, steps)| (at, misfit(at, steps))).collect();
        let least = sites.iter().map(|&(_, misfit)| misfit).min();
        let best = |&(at, misfit): &(Location, _)| (Some(misfit) == least && maze.is_floor(at)).then_some(at);
        let sites: Vec<Location> = sites.iter().filter_map(best).collect();
        let Some(at) = self.pick_site(&sites, prey) else { return };

        let now = self.now();
        let health = temper::health(self.chase, places.len());
        let him = &mut self.chase.stalkers[which];
        if him.health == 0 {
            him.health = health;
            him.full_health = health;
        }
        him.body = Body::standing(at, now);
        him.goal = Some(prey);
        him.scent = now;
        him.patient_until = now + RISING_TICKS + PATIENCE_TICKS;
        if is_masked {
            self.mask(prey);
        } else {
            self.set_stance(which, Stance::Rising, RISING_TICKS);
            self.hunt.noise(Sound::Tear, at);
        }
    }

    /// Half the time it is the one nearest to where his prey must go next.
    fn pick_site(&mut self, sites: &[Location], prey: Location) -> Option<Location> {
        let chase = &self.chase;
        let wanted = chase.places_of(ThingKind::Blot).chain(chase.places_of(ThingKind::Ladder));
        let next = wanted.min_by_key(|at| at.steps_to(prey));
        let state = &mut self.hunt.state;
        match next.filter(|_| state.random.below(2) == 0) {
            Some(next) => {
                Paths::over_floor(&state.maze, next).nearest(sites.iter().copied()).map(|(at, _)| at)
            }
            None => state.random.pick(sites).copied(),
        }
    }

    fn where_to_rise(&mut self, places: &[Location]) -> Option<Location> {
        let heard = self.chase.last_noise.filter(|_| self.monster_index().is_some());
        heard.or_else(|| self.hunt.state.random.pick(places).copied())
    }
}
