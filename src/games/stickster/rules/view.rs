//! All that one player can see, hear or read. It is complete in itself, and holds nothing out of sight.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::messages::Happening;
use super::state::CLIP;
use super::{
    Body, ChaseView, Dot, Event, HEALTH, Hunt, Life, Location, Mood, PenKind, Player, RANGE, Sight, Skill,
    Sound, Stance, State, Stickster, Tally, TrackerReading, Tuning, WINNING_SCORE, Way,
};
use crate::engine::Seat;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub tuning: Tuning,
    pub skill: Skill,
    pub lesson: bool,
    pub screens: u8,
    /// It is a spectator who looks through this player's eyes.
    #[serde(skip)]
    pub is_spectator: bool,
    pub round: u32,
    /// The tick about to run.
    pub now: u32,
    /// How many are open.
    pub levels: u8,
    /// The page of a Descent, or the player's level. It is counted from 1.
    pub floor: u8,
    pub me: Me,
    pub tiles: Arc<Sight>,
    /// The other living players in sight.
    pub figures: Vec<Figure>,
    pub stickster: Option<Monster>,
    pub dots: Vec<Dot>,
    pub tracker: TrackerReading,
    /// Best first.
    pub roster: Arc<[Row]>,
    /// The pens to pick from. Play waits until everyone has picked.
    pub offer: Vec<PenKind>,
    /// The score to match in a Skirmish.
    pub par: Option<i32>,
    /// Unset in Classic.
    pub chase: Option<ChaseView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Me {
    #[serde(flatten)]
    pub at: Location,
    pub dots: u8,
    /// Ticks until the gun is full again; 0 if it is.
    pub reload: u32,
    pub life: Life,
    pub figure: Figure,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub seat: Seat,
    pub body: Body,
    pub facing: Way,
    pub shielded: bool,
    pub seized: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monster {
    pub body: Body,
    pub health: u8,
    pub asleep: bool,
    /// Holding someone, or feeding.
    pub gorging: bool,
    pub full_health: u8,
    pub facing: Way,
    pub stance: Stance,
    /// He has split in two.
    pub halved: bool,
}

impl Monster {
    /// Classic's, who always charges.
    pub fn of(him: &Stickster) -> Self {
        Self {
            body: him.body,
            health: him.health,
            asleep: him.mood == Mood::Asleep,
            gorging: matches!(him.mood, Mood::Seizing(_) | Mood::Feeding),
            full_health: HEALTH,
            facing: him.body.from.bearing(him.body.at).unwrap_or(Way::S),
            stance: match him.mood {
                Mood::Seizing(seat) => Stance::Seizing(seat),
                Mood::Feeding => Stance::Feeding,
                _ => Stance::Charging,
            },
            halved: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Row {
    pub seat: Seat,
    pub name: String,
    pub bot: bool,
    pub away: bool,
    pub score: i32,
    /// Shown once the round is over.
    pub tally: Option<Tally>,
}

impl View {
    pub fn ladder_here(&self) -> Option<Way> {
        self.tiles.tile(self.me.at)?.ladder
    }

    pub fn ticks_left(&self) -> u32 {
        self.tuning.ticks_left(self.now)
    }

    /// The splash screen is showing.
    pub fn is_round_over(&self) -> bool {
        self.ticks_left() == 0
    }

    pub fn seat(&self) -> Seat {
        self.me.figure.seat
    }

    /// Whether this player is the Stickster.
    pub fn is_monster(&self) -> bool {
        self.chase.as_ref().is_some_and(|chase| chase.monster == Some(self.seat()))
    }

    /// The Stickster and his other half, as far as they are in sight.
    pub fn monsters(&self) -> impl Iterator<Item = &Monster> {
        self.stickster.iter().chain(self.chase.iter().flat_map(|chase| &chase.twin))
    }

    /// Which paper the maze is drawn on, counted from 1.
    pub fn paper(&self) -> u8 {
        self.chase.as_ref().map_or(self.floor, |chase| chase.paper)
    }

    /// Which ladders lead toward a level.
    pub fn way_to_level(&self, level: u8) -> Way {
        if level < self.me.at.level { Way::Up } else { Way::Down }
    }

    /// Whether the last tick began a stride or a climb, which brings new tiles into sight.
    pub fn has_just_moved(&self) -> bool {
        self.now <= self.me.figure.body.set_out + 1
    }

    pub fn row(&self, seat: Seat) -> Option<&Row> {
        self.roster.iter().find(|row| row.seat == seat)
    }

    pub fn leader(&self) -> Option<&Row> {
        self.roster.first().filter(|row| row.score >= WINNING_SCORE)
    }

    /// The scores as this player lists them: their own first, each with its true rank.
    pub fn standings(&self) -> impl Iterator<Item = (usize, &Row)> {
        let ranked = (1..).zip(self.roster.iter());
        let mine = |(_, row): &(usize, &Row)| row.seat == self.seat();
        ranked.clone().filter(mine).chain(ranked.filter(move |entry| !mine(entry)))
    }
}

impl State {
    pub(super) fn roster(&self) -> Arc<[Row]> {
        let row = |player: &Player| Row {
            seat: player.seat,
            name: player.name.clone(),
            bot: player.bot,
            away: player.is_away(),
            score: player.tally.score,
            tally: self.final_tally(player),
        };
        self.ranked().map(row).collect()
    }

    /// A tally is shown only once the round is over.
    pub fn final_tally(&self, player: &Player) -> Option<Tally> {
        self.is_splash().then_some(player.tally)
    }

    fn is_seized(&self, player: &Player) -> bool {
        self.stickster.mood == Mood::Seizing(player.seat)
    }
}

impl Player {
    fn figure(&self, now: u32, seized: bool) -> Figure {
        let Self { seat, body, facing, .. } = *self;
        Figure { seat, body, facing, shielded: self.is_shielded(now), seized }
    }

    pub fn me(&self, now: u32, seized: bool) -> Me {
        Me {
            at: self.body.at,
            dots: self.dots,
            reload: if self.dots == CLIP { 0 } else { self.refills.saturating_sub(now) },
            life: self.life,
            figure: self.figure(now, seized),
        }
    }
}

impl Hunt {
    /// A seat that nobody holds looks on through the first player's eyes.
    fn player_and_sight(&self, seat: Seat) -> (&Player, Arc<Sight>) {
        let player = &self.state.players[self.state.index_of(seat).unwrap_or(0)];
        let sight = match self.sights.iter().find(|(seat, _)| *seat == player.seat) {
            Some((_, cached)) => cached.clone(),
            None => Arc::new(Sight::new(&self.state.maze, player.body.at)),
        };
        (player, sight)
    }

    pub(crate) fn view_of(&self, seat: Seat) -> View {
        let state = &self.state;
        let (player, sight) = self.player_and_sight(seat);
        let others = state
            .players
            .iter()
            .filter(|other| other.seat != player.seat && other.is_alive() && sight.sees(other.body.at));
        View {
            tuning: state.tuning,
            skill: state.skill,
            lesson: state.lesson,
            screens: state.screens.max(1),
            is_spectator: false,
            round: state.round,
            now: state.now,
            levels: state.maze.levels(),
            floor: player.body.at.level,
            me: player.me(state.now, state.is_seized(player)),
            figures: others.map(|other| other.figure(state.now, state.is_seized(other))).collect(),
            stickster: state
                .stickster_location()
                .filter(|&location| sight.sees(location))
                .map(|_| Monster::of(&state.stickster)),
            dots: state
                .dots
                .iter()
                .filter(|dot| sight.sees(dot.at))
                // How far it has flown would tell where an unseen player stands.
                .map(|&dot| Dot { rolled: false, tiles: 0, ..dot })
                .collect(),
            tracker: player.tracker,
            roster: self.roster.clone().unwrap_or_else(|| state.roster()),
            tiles: sight,
            offer: Vec::new(),
            par: None,
            chase: None,
        }
    }

    pub(crate) fn events_of(&self, seat: Seat) -> Vec<Event> {
        if self.happenings.is_empty() {
            return Vec::new();
        }
        let (player, sight) = self.player_and_sight(seat);
        let here = player.body.at;
        let perceived = |happening: &Happening| match *happening {
            Happening::News(ref event) => Some(event.clone()),
            Happening::Noise(sound, at) => (at.level == here.level).then(|| {
                let seen = sight.sees(at) || (sound == Sound::WallHit && sight.borders(at));
                Event::Heard {
                    sound,
                    near: here.distance(at) <= RANGE,
                    bearing: here.bearing(at),
                    at: seen.then_some(at),
                }
            }),
        };
        self.happenings.iter().filter_map(perceived).collect()
    }
}
