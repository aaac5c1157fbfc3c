//! What he sees, hears and smells.

use super::{HIM, Page};
use crate::engine::Seat;
use crate::games::stickster::rules::{Location, PenKind, Player, Sight, Sound, Stalker, Stance};

/// Someone who keeps to one spot for this long is found.
const WAITING_TICKS: u32 = 360;
/// Off the trail, he finds a wet print this near.
const SNIFFING_RANGE: i32 = 3;

impl Stalker {
    /// With his nose down he sees only the quarter ahead of him, and whoever is next to him.
    fn faces(&self, other: Location) -> bool {
        self.stance.has_seen_prey() || self.body.at.has_in_front(self.facing, other)
    }
}

impl Page<'_> {
    /// The players whom he can see and seize.
    pub(super) fn exposed(&self) -> impl Iterator<Item = &Player> {
        self.running().filter(|player| !player.is_shielded(self.now()))
    }

    /// The nearest player who is in his sight and passes `test`.
    pub(super) fn prey_in_sight(&self, from: Location, test: impl Fn(Location) -> bool) -> Option<&Player> {
        let is_seen = |at: Location| test(at) && Sight::reaches(&self.hunt.state.maze, from, at);
        self.exposed().filter(|player| is_seen(player.body.at)).min_by_key(|it| it.body.at.steps_to(from))
    }

    pub(super) fn prey_ahead(&self, him: &Stalker) -> Option<&Player> {
        self.prey_in_sight(him.body.at, |at| him.faces(at))
    }

    pub(super) fn prey_in_reach(&self, from: Location) -> Option<Seat> {
        self.exposed().find(|player| player.body.at.steps_to(from) <= 1).map(|player| player.seat)
    }

    /// Shielded or not, and whatever lies between.
    pub(super) fn nearest_runner(&self, from: Location) -> Option<&Player> {
        self.running().min_by_key(|player| player.body.at.steps_to(from))
    }

    /// The player who has waited longest, if that is too long.
    pub(super) fn waiter(&self) -> Option<&Player> {
        let since =
            |player: &Player| self.chase.runner(player.seat).map_or(u32::MAX, |runner| runner.haunt.1);
        let has_waited = |player: &&Player| self.now().saturating_sub(since(player)) >= WAITING_TICKS;
        self.exposed().filter(has_waited).min_by_key(|player| since(player))
    }

    /// A player's shot or splash, which he makes for unless he has better to do.
    pub(super) fn make_noise(&mut self, by: Seat, sound: Sound, at: Location) {
        self.hunt.noise(sound, at);
        if self.chase.has_pen(by, PenKind::FeltTip) {
            return;
        }
        self.chase.last_noise = Some(at);
        let now = self.now();
        let him = &mut self.chase.stalkers[HIM];
        if him.stance != Stance::Charging {
            him.goal = Some(at);
            him.scent = now;
        }
    }

    /// Where the trail leads from his tile. He reads prints in the order that they were made, licking each up, so
    /// he walks the whole of any way that a player doubled back on.
    pub(super) fn read_trail(&mut self, which: usize) -> Option<Location> {
        let him = &mut self.chase.stalkers[which];
        let prints = &mut self.chase.prints;
        let at = him.body.at;
        if let Some(index) = prints.iter().position(|print| print.at == at && print.made >= him.scent) {
            let print = prints.remove(index);
            him.scent = print.made;
            return Some(at.toward(print.way));
        }
        let fresh = prints.iter().filter(|print| print.made >= him.scent);
        fresh.map(|print| print.at).find(|place| place.steps_to(at) <= SNIFFING_RANGE)
    }
}
