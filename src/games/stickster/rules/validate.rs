//! Refuses a saved state that could make the rules panic or hang.

use std::ops::RangeInclusive;

use super::state::MAX_SEATS;
use super::{Body, CLIP, Dot, HEALTH, MAX_SCREENS, Player, State, Stickster, Tally, Tuning, Way};
use crate::engine::player_text::is_valid_name;
use crate::engine::{Refusal, Seat, ensure};

const MAX_DOTS: usize = 100;
const MAX_COUNT: u32 = 1_000_000;
/// For his strides and climbs, and the gap between shots.
const PACE_TICKS: RangeInclusive<u16> = 1..=120;

pub fn are_countable(counts: &[u32]) -> bool {
    counts.iter().all(|&count| count <= MAX_COUNT)
}

impl State {
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        self.validate_clock()?;
        self.maze.validate()?;
        ensure(are_countable(&[self.round, self.slain, self.caught]), "round", "a count is too large")?;
        self.validate_players()?;

        let Stickster { body, health, .. } = &self.stickster;
        let is_valid = self.is_valid_body(body) && (1..=HEALTH).contains(health);
        ensure(is_valid, "stickster", "has a bad place or health")?;

        let is_flying =
            |dot: &Dot| self.maze.is_floor(dot.at) && dot.entered <= self.now && !dot.way.is_ladder();
        let are_valid = self.dots.len() <= MAX_DOTS && self.dots.iter().all(is_flying);
        ensure(are_valid, "dots", "must be few, and over floor")
    }

    fn validate_clock(&self) -> Result<(), Refusal> {
        let Tuning { round, his_stride, his_climb, shot_gap, .. } = self.tuning;
        let is_paced = [his_stride, his_climb, shot_gap].iter().all(|ticks| PACE_TICKS.contains(ticks));
        ensure(
            is_paced && round > 0,
            "tuning",
            "his strides and the gap between shots must be 1 to 120 ticks",
        )?;
        ensure(self.now < self.tuning.round_with_splash(), "now", "is past the end of the round")
    }

    fn validate_players(&self) -> Result<(), Refusal> {
        ensure(self.players.is_sorted_by(|a, b| a.seat < b.seat), "players", "must be in order of seat")?;
        for player in &self.players {
            let field = format!("players: seat {}", player.seat.0);
            ensure(self.is_valid_player(player), &field, "has a bad name, place, gun or tally")?;
        }

        let are_seated = self.screen_seats().all(|seat| self.player(Seat(seat)).is_some());
        let is_valid = (1..=MAX_SCREENS.into()).contains(&self.screen_seats().len())
            && self.viewer.is_some() == self.is_in_a_room()
            && are_seated;
        ensure(is_valid, "screens", "must be 1 or 2, each with a player")?;

        let are_ranked = self.players.iter().all(|player| self.ranking.contains(&player.seat));
        ensure(
            are_ranked && self.ranking.len() == self.players.len(),
            "ranking",
            "must list each player once",
        )
    }

    fn is_valid_player(&self, player: &Player) -> bool {
        let Tally { score, kills, deaths, shots, hits, companions_shot, rescues } = player.tally;
        (player.seat.0 < MAX_SEATS || self.is_in_a_room())
            && is_valid_name(&player.name)
            && self.is_valid_body(&player.body)
            && player.dots <= CLIP
            && player.climb.is_none_or(Way::is_ladder)
            && are_countable(&[score.unsigned_abs(), kills, deaths, shots, hits, companions_shot, rescues])
    }

    pub(crate) fn is_valid_body(&self, body: &Body) -> bool {
        self.maze.is_floor(body.at) && body.from.index().is_some() && body.set_out <= self.now
    }
}
