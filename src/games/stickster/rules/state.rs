//! The whole of a round, as it is saved. Times are ticks since the round began.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Chase, Location, Maze, Way};
use crate::engine::Seat;
pub use crate::engine::TICKS_PER_SECOND;
use crate::engine::checksum::Checksum;
use crate::engine::random::Random;

pub const MAX_SEATS: u8 = 12;
/// The dots that a gun holds.
pub const CLIP: u8 = 6;
pub const HEALTH: u8 = 6;
/// The tracker rounds his distance up to a multiple of this.
const TRACKER_STEP: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Easy,
    Normal,
    Hard,
}

/// Every duration, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub stride: u16,
    pub diagonal_stride: u16,
    pub aiming_delay: u16,
    pub climb: u16,
    pub his_stride: u16,
    pub his_climb: u16,
    pub shot_gap: u16,
    pub reload: u16,
    /// From his seizing a player to the player's death.
    pub hold: u16,
    pub feeding: u16,
    /// Before a dead player, or he, comes back.
    pub absence: u16,
    pub shield: u16,
    pub round: u16,
    pub splash: u16,
}

impl Tuning {
    pub const DEFAULT: Self = Self {
        stride: 15,
        diagonal_stride: 25,
        aiming_delay: 5,
        climb: 24,
        his_stride: 12,
        his_climb: 18,
        shot_gap: 10,
        reload: 180,
        hold: 18,
        feeding: 90,
        absence: 180,
        shield: 120,
        round: 36_000,
        splash: 600,
    };

    /// How long the Stickster takes to go one tile that way.
    pub fn his_ticks(&self, way: Way) -> u16 {
        if way.is_ladder() { self.his_climb } else { self.his_stride }
    }

    pub fn round_with_splash(&self) -> u32 {
        u32::from(self.round) + u32::from(self.splash)
    }

    /// Until the round ends.
    pub fn ticks_left(&self, now: u32) -> u32 {
        u32::from(self.round).saturating_sub(now)
    }
}

/// A figure's place, and the stride that brought it there. The tile is its own from the stride's first tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub at: Location,
    pub from: Location,
    pub set_out: u32,
    pub arrives: u32,
}

impl Body {
    pub fn standing(at: Location, now: u32) -> Self {
        Self { at, from: at, set_out: now, arrives: now }
    }

    pub fn stride(&mut self, to: Location, now: u32, ticks: u16) {
        *self = Self { at: to, from: self.at, set_out: now, arrives: now + u32::from(ticks) };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Life {
    Alive,
    /// Watching the aftermath, until this tick.
    Dead(u32),
    /// Out of the maze, but keeping a score. It cannot be back before this tick.
    Away(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TrackerReading {
    NoSignal,
    Level(u8),
    /// His bearing, and his distance rounded up to a multiple of 5.
    Near(Way, u8),
}

impl TrackerReading {
    pub fn toward(here: Location, him: Location, distance: u32) -> Self {
        let distance = distance.clamp(1, u8::MAX.into()).next_multiple_of(TRACKER_STEP);
        Self::Near(here.bearing(him).unwrap_or(Way::N), distance as u8)
    }

    /// He is within ten tiles.
    pub fn is_close(self) -> bool {
        matches!(self, Self::Near(_, ..=10))
    }

    /// He is within five tiles.
    pub fn is_very_close(self) -> bool {
        matches!(self, Self::Near(_, ..=5))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub score: i32,
    pub kills: u32,
    pub deaths: u32,
    pub shots: u32,
    /// On the Stickster.
    pub hits: u32,
    pub companions_shot: u32,
    /// Kills made while he held someone else.
    pub rescues: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    pub name: String,
    pub bot: bool,
    pub life: Life,
    pub body: Body,
    pub facing: Way,
    /// The direction held last tick.
    pub held: Option<Way>,
    /// A climb that waits for the stride to end.
    pub climb: Option<Way>,
    pub dots: u8,
    pub next_shot: u32,
    /// Counts only while the gun is not full.
    pub refills: u32,
    pub shielded_until: u32,
    pub tracker: TrackerReading,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Gone,
    /// In the lesson, until someone fires.
    Asleep,
    Hunting,
    /// Out of the way of a dot that flies this way.
    Dodging(Way),
    Seizing(Seat),
    Feeding,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stickster {
    pub body: Body,
    pub mood: Mood,
    pub health: u8,
    /// When he next acts.
    pub free_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dot {
    pub owner: Seat,
    pub at: Location,
    pub way: Way,
    /// When it entered its tile.
    pub entered: u32,
    pub tiles: u8,
    /// He has had his one chance to dodge it.
    pub rolled: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub tuning: Tuning,
    pub skill: Skill,
    /// A room's hunt has none.
    pub screens: u8,
    /// In the record of a room's hunt, the player whose record it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub viewer: Option<Seat>,
    pub lesson: bool,
    pub round: u32,
    /// The tick about to run.
    pub now: u32,
    pub maze: Maze,
    /// In order of seat.
    pub players: Vec<Player>,
    /// Best first.
    pub ranking: Vec<Seat>,
    pub stickster: Stickster,
    /// Oldest first.
    pub dots: Vec<Dot>,
    /// How often he has been killed this round, and has killed.
    pub slain: u32,
    pub caught: u32,
    /// The longest that he, while hunting, or a living bot has gone without a stride.
    pub longest_stall: u32,
    pub random: Random,
    /// Set in our own modes, which leave `stickster` gone and keep their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chase: Option<Box<Chase>>,
}

impl Player {
    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    pub fn is_away(&self) -> bool {
        matches!(self.life, Life::Away(_))
    }

    pub fn is_shielded(&self, now: u32) -> bool {
        now < self.shielded_until
    }
}

impl State {
    pub fn is_in_a_room(&self) -> bool {
        self.screens == 0
    }

    /// The seats that are shown on this device.
    pub fn screen_seats(&self) -> Range<u8> {
        self.viewer.map_or(0..self.screens, |Seat(seat)| seat..seat.saturating_add(1))
    }

    pub fn index_of(&self, seat: Seat) -> Option<usize> {
        self.players.iter().position(|player| player.seat == seat)
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// Whether someone has the seat and is not away. The dead count.
    pub fn is_in_maze(&self, seat: Seat) -> bool {
        self.player(seat).is_some_and(|player| !player.is_away())
    }

    /// The players, best first.
    pub fn ranked(&self) -> impl Iterator<Item = &Player> {
        self.ranking.iter().filter_map(|&seat| self.player(seat))
    }

    /// When someone who dies or leaves now can be back.
    pub fn return_tick(&self) -> u32 {
        self.now + u32::from(self.tuning.absence)
    }

    pub fn player_at(&self, location: Location) -> Option<usize> {
        self.players.iter().position(|player| player.body.at == location && player.is_alive())
    }

    /// Unless he is dead.
    pub fn stickster_location(&self) -> Option<Location> {
        (self.stickster.mood != Mood::Gone).then_some(self.stickster.body.at)
    }

    pub fn is_free(&self, location: Location) -> bool {
        self.maze.is_floor(location)
            && self.player_at(location).is_none()
            && self.stickster_location() != Some(location)
    }

    pub fn is_splash(&self) -> bool {
        self.now >= self.tuning.round.into()
    }

    pub fn hash(&self) -> u64 {
        let mut sum = Checksum::default();
        let add_location = |sum: &mut Checksum, at: Location| {
            sum.int(at.x).int(at.y).int(at.level);
        };
        sum.int(self.round).int(self.now);
        sum.bytes(self.maze.bytes());
        sum.bytes(self.ranking.iter().map(|seat| seat.0));
        for player in &self.players {
            add_location(&mut sum, player.body.at);
            sum.int(player.is_alive()).int(player.facing as u8).int(player.dots).int(player.tally.score);
        }
        add_location(&mut sum, self.stickster.body.at);
        sum.int(self.stickster.health).int(self.stickster.free_at);
        for dot in &self.dots {
            add_location(&mut sum, dot.at);
        }
        if let Some(chase) = &self.chase {
            chase.add_to(&mut sum);
        }
        self.random.add_to(&mut sum);
        sum.finish()
    }
}
