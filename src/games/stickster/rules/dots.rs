//! Dots in flight, and what they hit.

use super::maze::MAX_LEVELS;
use super::state::HEALTH;
use super::{Dot, Event, Hunt, Location, Mood, Player, RANGE, Sound};
use crate::engine::Seat;

pub const DOT_RANGE: u8 = 10;
const STRAIGHT_DAMAGE: u8 = 2;
const DIAGONAL_DAMAGE: u8 = 1;

impl Dot {
    /// At the muzzle.
    pub fn fired_by(player: &Player, now: u32) -> Self {
        Self {
            owner: player.seat,
            at: player.body.at,
            way: player.facing,
            entered: now,
            tiles: 0,
            rolled: false,
        }
    }

    pub fn damage(&self) -> u8 {
        if self.way.is_diagonal() { DIAGONAL_DAMAGE } else { STRAIGHT_DAMAGE }
    }

    /// Ticks in each tile.
    pub fn pace(&self) -> u32 {
        if self.way.is_diagonal() { 4 } else { 3 }
    }
}

impl Hunt {
    pub(super) fn fly_dots(&mut self) {
        let mut dots = std::mem::take(&mut self.state.dots);
        dots.retain_mut(|dot| self.state.now < dot.entered + dot.pace() || self.advance(dot));
        self.state.dots = dots;
    }

    /// Moves a dot on, and says whether it still flies.
    pub(super) fn advance(&mut self, dot: &mut Dot) -> bool {
        self.move_dot(dot) && !self.strike(dot)
    }

    /// Moves a dot into its next tile, and says whether it is over floor there.
    pub(crate) fn move_dot(&mut self, dot: &mut Dot) -> bool {
        let (east, north) = dot.way.delta();
        if dot.tiles >= DOT_RANGE || self.state.maze.is_pinched(dot.at, east, north) {
            return false;
        }
        dot.at = dot.at.toward(dot.way);
        dot.entered = self.state.now;
        dot.tiles += 1;
        if !self.state.maze.is_floor(dot.at) {
            self.hit_wall(dot.at);
            return false;
        }
        true
    }

    pub(crate) fn hit_wall(&mut self, wall: Location) {
        let fell = self.state.maze.hit(wall);
        self.noise(if fell { Sound::WallBreak } else { Sound::WallHit }, wall);
        self.forget_sights_of(wall);
    }

    /// For a wall that has changed.
    pub(crate) fn forget_sights_of(&mut self, wall: Location) {
        self.sights
            .retain(|(_, sight)| sight.from.level != wall.level || sight.from.distance(wall) > RANGE + 1);
    }

    /// For a figure that has just entered `place`.
    pub(super) fn meet_dots(&mut self, location: Location) {
        let mut dots = std::mem::take(&mut self.state.dots);
        dots.retain(|dot| dot.at != location || !self.strike(dot));
        self.state.dots = dots;
    }

    /// Hits whoever is in the dot's tile, and says whether the dot is spent.
    pub(super) fn strike(&mut self, dot: &Dot) -> bool {
        if self.state.stickster_location() == Some(dot.at) {
            self.wound(dot.owner, dot.damage());
            return true;
        }
        let Some(index) =
            self.state.player_at(dot.at).filter(|&index| self.state.players[index].seat != dot.owner)
        else {
            return false;
        };
        if !self.state.players[index].is_shielded(self.state.now) {
            self.kill(index, Some(dot.owner));
        }
        true
    }

    fn wound(&mut self, by: Seat, damage: u8) {
        let him = self.state.stickster;
        self.noise(Sound::Hit, him.body.at);
        self.credit(by, |tally| tally.hits += 1);
        if him.health > damage {
            self.state.stickster.health -= damage;
        } else {
            self.slay(by);
        }
    }

    fn slay(&mut self, by: Seat) {
        let him = self.state.stickster;
        let is_rescue = matches!(him.mood, Mood::Seizing(victim) if victim != by);
        self.credit(by, |tally| {
            tally.score += 1;
            tally.kills += 1;
            tally.rescues += u32::from(is_rescue);
        });
        let state = &mut self.state;
        let opened = (state.maze.levels() < MAX_LEVELS).then(|| {
            state.maze.deepen(&mut state.random);
            self.sights.clear();
            state.maze.levels()
        });
        state.slain += 1;
        state.stickster.mood = Mood::Gone;
        state.stickster.health = HEALTH;
        state.stickster.free_at = state.return_tick();
        self.noise(Sound::Death, him.body.at);
        self.tell(Event::Slain { by, opened });
        self.read_trackers();
    }
}
