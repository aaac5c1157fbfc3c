//! Refuses a saved chase that could make the rules panic or hang.

use std::ops::RangeInclusive;

use super::temper::{MAX_ANGER, MAX_HEALTH};
use crate::engine::{Refusal, ensure};
use crate::games::stickster::rules::{
    Chase, Location, PAGES, PenKind, Pressure, Runner, SIDE, Stalker, State, Tuning, are_countable,
};

/// Far more than a page of the most players can come to hold.
const MAX_THINGS: usize = 1000;
const SIDES: RangeInclusive<i32> = 7..=SIDE;

pub fn validate(state: &State, chase: &Chase) -> Result<(), Refusal> {
    let is_on_page = |at: Location| at.level == 1 && at.is_inside_the_rim();
    let is_page = state.maze.levels() == 1 && SIDES.contains(&chase.side.into()) && is_on_page(chase.start);
    ensure(is_page, "side", "the maze must be one page")?;
    ensure(
        [chase.floor, chase.paper].iter().all(|it| (1..=PAGES).contains(it)),
        "floor",
        "must be from 1 to 8",
    )?;
    ensure(chase.anger.max(chase.least_anger) <= MAX_ANGER, "anger", "must be at most 8")?;
    ensure(chase.tricks.len() <= PAGES.into(), "tricks", "must be at most 8")?;
    let is_tuned = Tuning { round: state.tuning.round, ..super::TUNING } == state.tuning;
    ensure(is_tuned, "tuning", "is not that of this mode")?;

    let Pressure { ticks, near, idle, gap, longest_gap } = chase.pressure;
    let par = chase.par.map_or(0, i32::unsigned_abs);
    let counts = [
        chase.hunger,
        ticks,
        near,
        idle,
        gap,
        longest_gap,
        chase.tricks_played,
        chase.points.unsigned_abs(),
        par,
    ];
    ensure(are_countable(&counts), "pressure", "a count is too large")?;

    let is_valid_stalker = |him: &Stalker| {
        state.is_valid_body(&him.body)
            && !him.facing.is_ladder()
            && him.health <= him.full_health
            && him.full_health <= MAX_HEALTH
            && him.goal.is_none_or(is_on_page)
    };
    let are_valid = (1..=2).contains(&chase.stalkers.len()) && chase.stalkers.iter().all(is_valid_stalker);
    ensure(are_valid, "stalkers", "must be one or two, each with a sound place and health")?;

    let is_valid_runner = |runner: &Runner| {
        runner.pens.len().max(runner.offer.len()) <= PenKind::ALL.len()
            && is_on_page(runner.haunt.0)
            && are_countable(&[runner.fell_at.unwrap_or(0), runner.redrawing])
    };
    let are_seated = chase.runners.iter().map(|it| it.seat).eq(state.players.iter().map(|it| it.seat));
    let are_level = state.players.iter().all(|player| !player.facing.is_ladder());
    let are_valid = are_seated && are_level && chase.runners.iter().all(is_valid_runner);
    ensure(are_valid, "runners", "there must be a sound one for each player")?;

    let places = chase.things.iter().map(|thing| thing.at).chain(chase.prints.iter().map(|print| print.at));
    let mut places = places.chain(chase.last_noise).chain(chase.thrown_to);
    let are_few = chase.things.len().max(chase.prints.len()) <= MAX_THINGS;
    let are_flat = chase.prints.iter().all(|print| !print.way.is_ladder());
    ensure(are_few && are_flat && places.all(is_on_page), "things", "must be few, and on the page")
}
