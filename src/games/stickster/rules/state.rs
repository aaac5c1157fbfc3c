//! The whole of a round, as it is saved. Times are ticks since the round began.

use serde::{Deserialize, Serialize};

use super::messages::{MAX_NAME, fits};
use super::{Maze, Place, Way};
use crate::engine::checksum::Checksum;
use crate::engine::random::Random;
use crate::engine::{Refusal, Seat, ensure};

pub const MAX_SEATS: u8 = 12;
pub const CLIP: u8 = 6;
pub const HEALTH: u8 = 6;
const MAX_DOTS: usize = 100;
const MAX_COUNT: u32 = 1_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub bots: u8,
    pub skill: Skill,
    /// At this screen.
    pub players: u8,
    pub lesson: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub const USUAL: Self = Self {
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
}

/// A figure's place, and the stride that brought it there. The tile is its own from the stride's first tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub at: Place,
    pub from: Place,
    pub set_out: u32,
    pub arrives: u32,
}

impl Body {
    pub fn standing(at: Place, now: u32) -> Self {
        Self { at, from: at, set_out: now, arrives: now }
    }

    pub fn stride(&mut self, to: Place, now: u32, ticks: u16) {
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
pub enum Reading {
    NoSignal,
    Level(u8),
    /// His bearing, and his distance rounded up to a multiple of 5.
    Near(Way, u8),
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
    pub tracker: Reading,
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
    pub at: Place,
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
    pub screens: u8,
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
}

impl Player {
    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    pub fn is_shielded(&self, now: u32) -> bool {
        now < self.shielded_until
    }
}

impl State {
    pub fn index_of(&self, seat: Seat) -> Option<usize> {
        self.players.iter().position(|player| player.seat == seat)
    }

    pub fn player_at(&self, place: Place) -> Option<usize> {
        self.players.iter().position(|player| player.body.at == place && player.is_alive())
    }

    /// Unless he is dead.
    pub fn his_place(&self) -> Option<Place> {
        (self.stickster.mood != Mood::Gone).then_some(self.stickster.body.at)
    }

    pub fn is_free(&self, place: Place) -> bool {
        self.maze.is_floor(place) && self.player_at(place).is_none() && self.his_place() != Some(place)
    }

    pub fn is_splash(&self) -> bool {
        self.now >= self.tuning.round.into()
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        let Tuning { round, splash, his_stride, his_climb, shot_gap, .. } = self.tuning;
        let paced = [his_stride, his_climb, shot_gap].iter().all(|ticks| (1..=120).contains(ticks));
        ensure(paced && round > 0, "tuning", "his strides and the gap between shots must be 1 to 120 ticks")?;
        ensure(self.now < u32::from(round) + u32::from(splash), "now", "is past the end of the round")?;
        self.maze.validate()?;
        let stands = |body: &Body| {
            self.maze.is_floor(body.at) && body.from.index().is_some() && body.set_out <= self.now
        };
        let counted = |counts: &[u32]| counts.iter().all(|&count| count <= MAX_COUNT);
        ensure(counted(&[self.round, self.slain, self.caught]), "round", "a count is too large")?;
        ensure(self.players.is_sorted_by(|a, b| a.seat < b.seat), "players", "must be in order of seat")?;
        for player @ Player { tally, .. } in &self.players {
            let Tally { score, kills, deaths, shots, hits, companions_shot, rescues } = *tally;
            let sound = player.seat.0 < MAX_SEATS
                && fits(&player.name, MAX_NAME)
                && stands(&player.body)
                && player.dots <= CLIP
                && player.climb.is_none_or(Way::is_ladder)
                && counted(&[score.unsigned_abs(), kills, deaths, shots, hits, companions_shot, rescues]);
            ensure(
                sound,
                &format!("players: seat {}", player.seat.0),
                "has a bad name, place, gun or tally",
            )?;
        }
        let seated = (0..self.screens).all(|seat| self.index_of(Seat(seat)).is_some());
        ensure((1..=2).contains(&self.screens) && seated, "screens", "must be 1 or 2, each with a player")?;
        let ranked = self.players.iter().all(|player| self.ranking.contains(&player.seat));
        ensure(ranked && self.ranking.len() == self.players.len(), "ranking", "must list each player once")?;
        let Stickster { body, health, .. } = &self.stickster;
        ensure(stands(body) && (1..=HEALTH).contains(health), "stickster", "has a bad place or health")?;
        let flies = |dot: &Dot| self.maze.is_floor(dot.at) && dot.entered <= self.now && !dot.way.is_ladder();
        ensure(
            self.dots.len() <= MAX_DOTS && self.dots.iter().all(flies),
            "dots",
            "must be few, and over floor",
        )
    }

    pub fn hash(&self) -> u64 {
        let mut sum = Checksum::default();
        let place = |sum: &mut Checksum, at: Place| {
            sum.int(at.x).int(at.y).int(at.level);
        };
        sum.int(self.round)
            .int(self.now)
            .bytes(self.maze.bytes())
            .bytes(self.ranking.iter().map(|seat| seat.0));
        for player in &self.players {
            place(&mut sum, player.body.at);
            sum.int(player.is_alive()).int(player.facing as u8).int(player.dots).int(player.tally.score);
        }
        place(&mut sum, self.stickster.body.at);
        sum.int(self.stickster.health).int(self.stickster.free_at);
        self.dots.iter().for_each(|dot| place(&mut sum, dot.at));
        self.random.add_to(&mut sum);
        sum.finish()
    }
}
