//! What a step and a shift would lead to, as far as the view can tell.

use super::route;
use crate::engine::grid::Cell;
use crate::engine::random::Random;
use crate::games::garden::rules::dark::{self, Dark};
use crate::games::garden::rules::{Phase, Side, View, foe};

/// Worths, in turns of travel.
const CORNER: f64 = 40.0;
const VICTORY: f64 = 200.0;
const DEATH: f64 = 40.0;
/// Danger that will only matter on some later turn.
const LINGERING_DANGER: f64 = 2.0;
/// For each recent turn begun on the same square. The dark only grows, so dithering loses.
const DITHERING: f64 = 0.7;
const POINTS_PER_TURN_BEHIND: f64 = 70.0;
const POINTS_PER_TURN_AHEAD: f64 = 400.0;
/// A lead that the Foe cannot wipe out in a turn or two.
const SAFE_LEAD: f64 = 150.0;
/// The Foe's points bring the Rogue nearer, as well as cutting the lead.
const FOE_POINTS_PER_TURN: f64 = 150.0;

/// How many turns of the Garden are imagined when the Rogue is due.
const SAMPLES: u32 = 48;

/// The game after the mover's whole turn and the Foe's reply.
pub struct Projection {
    pub after: View,
    /// The chance that the turn opened the third portal.
    pub winning: f64,
    pub rogue_due: bool,
    /// The chance that the Rogue finds the Keeper. Only a rough one, until `sample_the_garden`.
    pub danger: f64,
    pub turns_to_go: f64,
    side: Side,
}

impl Projection {
    pub fn of(view: &View, step: Option<Cell>, row: Option<i32>) -> Self {
        let mut after = view.clone();
        let side = view.mover;
        let mut winning = 0.0;
        if view.phase == Phase::Step {
            if let Some(to) = step {
                after.imagine_step(side, to);
            }
            winning += arrive(&mut after, side);
        }
        if let Some(row) = row {
            after.imagine_shift(row);
            winning += (1.0 - winning) * arrive(&mut after, side);
        }
        if side == Side::Keeper {
            foe_replies(&mut after);
        }
        let rogue_due = view.rogue_called || view.tuning.calls_rogue(view.foe.score, after.foe.score);
        let danger = after.rogue_odds().chance();
        let turns_to_go = route::turns(&after, side);
        Self { after, winning, rogue_due, danger, turns_to_go, side }
    }

    /// The Garden moves before the Rogue, and may join dark regions or part them.
    pub fn sample_the_garden(&mut self) {
        let View { board, keeper, foe, tuning, turn, .. } = &self.after;
        // Every projection of a turn meets the same shifts, so that luck does not rank them.
        let mut random = Random::new(u64::from(*turn));
        let mut total = 0.0;
        for _ in 0..SAMPLES {
            let mut board = board.clone();
            for line in dark::draw_lines(&mut random, tuning.garden_lines, tuning.size, [keeper.at, foe.at]) {
                line.darken(&mut board);
            }
            total += Dark { board: &board, ..self.after.dark() }.odds(keeper.at).chance();
        }
        self.danger = total / f64::from(SAMPLES);
    }

    /// `trail` is where the Keeper began its last few turns.
    pub fn worth(&self, trail: &[Cell]) -> f64 {
        let here = self.after.figure(self.side).at;
        let dithering = DITHERING * trail.iter().filter(|&&cell| cell == here).count() as f64;
        let lead = self.after.lead(self.side) as f64;
        let standing = lead.min(SAFE_LEAD) / POINTS_PER_TURN_BEHIND + lead / POINTS_PER_TURN_AHEAD;
        let danger = self.danger * if self.rogue_due { DEATH } else { LINGERING_DANGER };
        let rogue = danger + f64::from(self.after.foe.score) / FOE_POINTS_PER_TURN;
        let progress =
            f64::from(self.after.figure(self.side).portals) * CORNER - self.turns_to_go - dithering;
        self.winning * VICTORY + progress + standing + if self.side == Side::Keeper { -rogue } else { rogue }
    }
}

/// Imagines a check of the portals, and returns the chance that it wins.
fn arrive(view: &mut View, side: Side) -> f64 {
    let figure = *view.figure(side);
    if view.next_corner(side) == Some(figure.at) {
        view.figure_mut(side).portals += 1;
    }
    let ahead = view.lead(side) > 0;
    match &mut view.notebook {
        Some(notebook) if ahead && notebook.candidates.contains(&figure.at) => {
            let chance = 1.0 / notebook.candidates.len() as f64;
            notebook.candidates.retain(|&cell| cell != figure.at);
            chance
        }
        _ => 0.0,
    }
}

fn foe_replies(view: &mut View) {
    let target = view.foe_target().cell(view.rings().first().copied());
    if let Some(to) = foe::step(&view.board, view.foe.at, target) {
        view.imagine_step(Side::Foe, to);
    }
    if view.tuning.foe_shifts
        && !view.two_players
        && let Some(row) = foe::spiteful_row(&view.board, view.keeper.at, view.foe.at)
    {
        view.imagine_shift(row);
    }
}
