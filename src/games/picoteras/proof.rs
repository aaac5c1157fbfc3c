//! Plays the modes out with any player, and checks their files for `curio check`.

use super::pilot::lazy::{Shaky, Still, Straight};
use super::pilot::tracker::SHORTEST_HOLD;
use super::rules::odyssey::tale::{self, Effect, Tale};
use super::rules::trial::{self, Course, Medal, Trial};
use super::rules::{Event, View, Voyage};
use crate::engine::text::has_heading;
use crate::engine::words::counted;
use crate::engine::{Game, Pilot, Refusal, Seat, ensure};

/// The speeds at which flying straight is tried.
const STRAIGHT_SPEEDS: [f64; 8] = [0.8, 1.1, 1.4, 1.7, 2.0, 2.4, 2.8, 3.4];

/// Plays to the first outcome, and shows `watch` each step.
pub fn play_out(
    mut game: Voyage,
    mut player: impl Pilot<Voyage>,
    mut watch: impl FnMut(&View, &[Event]),
) -> View {
    loop {
        let (view, events) = (game.view(Seat(0)), game.events(Seat(0)));
        watch(&view, &events);
        player.observe(&view, &events);
        let advice = player.choose(&view).filter(|_| view.outcome.is_none());
        if advice.is_none_or(|advice| game.step(&[(Seat(0), advice.input)]).is_err()) {
            return view;
        }
    }
}

/// What a player's first try earns.
pub fn medal_of(course: &Course, player: impl Pilot<Voyage>) -> Option<Medal> {
    let game = Voyage::load(Trial::start(0, course.clone()).ok()?, Voyage::RULES).ok()?;
    play_out(game, player, |_, _| {}).trial?.medal()
}

pub fn coasting_medal(course: &Course) -> Option<Medal> {
    medal_of(course, Still)
}

/// The best at any speed.
pub fn straight_medal(course: &Course) -> Option<Medal> {
    STRAIGHT_SPEEDS.into_iter().filter_map(|speed| medal_of(course, Straight::new(speed, false))).max()
}

/// Whether a hand that is up to 4 steps early or late earns at least silver, with this seed for its errors.
pub fn shaky_earns_silver(course: &Course, seed: u64) -> bool {
    medal_of(course, Shaky::new(seed)) >= Some(Medal::Silver)
}

fn check_courses(text: &str) -> Result<String, Refusal> {
    let courses = Course::read_all(text)?;
    for course in &courses {
        let is_playable = course.flight.holds.iter().all(|hold| hold.steps >= SHORTEST_HOLD);
        let held = ensure(is_playable, "flight", "every hold must last at least 6 steps");
        course.par_line().and(held).map_err(|refusal| refusal.within(&course.name))?;
    }
    Ok(format!("{}, each with a flight that passes every gate", counted(courses.len() as u32, "trial")))
}

fn check_tales(text: &str) -> Result<String, Refusal> {
    let tales = Tale::read_all(text)?;
    for tale in &tales {
        for effect in tale.choices.iter().flat_map(|choice| &choice.effects) {
            if let Effect::Echo(_, title) = effect {
                let is_there = tales.iter().any(|echo| echo.title == *title && echo.place.is_none());
                ensure(
                    is_there,
                    tale.title,
                    &format!("its echo \"{title}\" must be a tale with no \"at:\""),
                )?;
            }
        }
    }
    Ok(format!("{} for the odyssey", counted(tales.len() as u32, "tale")))
}

pub fn check(text: &str) -> Option<Result<String, Refusal>> {
    if has_heading(text, trial::HEADING) {
        Some(check_courses(text))
    } else {
        has_heading(text, tale::HEADING).then(|| check_tales(text))
    }
}
