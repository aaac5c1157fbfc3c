//! What the panel tells a player to do, in play and in the lesson.

use super::{chase, endings};
use crate::engine::panel::literally;
use crate::games::stickster::lesson::{STEPS, Step};
use crate::games::stickster::rules::{Life, Row, TrackerReading, View, Way};
use crate::rooms::words::person;

pub fn prompt(view: &View, touch: bool) -> String {
    if view.is_round_over() {
        return format!("{}.", literally(&endings::result(view)));
    }
    if let Some(chase) = &view.chase {
        return chase::prompt(view, chase, touch);
    }
    let is_shared = view.screens > 1;
    match (is_shared, touch) {
        (true, true) => {
            "You each have half the screen. To climb, stand on a ladder and tap the left stick.".into()
        }
        (true, false) => "Blue: {n} {w} {s} {e}, {fire} fires. \
                          Green: {n2} {w2} {s2} {e2}, {fire2} fires, {up2} {down2} climb."
            .into(),
        _ if view.me.life != Life::Alive => "Dying costs no points. You will be back in a moment.".into(),
        (false, true) => advice(view).into(),
        (false, false) => format!("{} {{fire}} fires.", advice(view)),
    }
}

pub fn watching(row: &Row, is_waiting: bool) -> String {
    let name = literally(&person(&row.name));
    if is_waiting {
        format!("Every place is taken. You are watching {name} until one is free.")
    } else {
        format!("You are watching {name}.")
    }
}

fn advice(view: &View) -> &'static str {
    match view.tracker {
        _ if view.me.dots == 0 => "Your gun is empty. Run until it refills.",
        _ if view.stickster.is_some_and(|him| !him.asleep) => {
            "There he is! Line up, and hit him three times."
        }
        TrackerReading::NoSignal if view.levels > 1 => {
            "He will be back in a moment. Wait in a room or a long corridor."
        }
        TrackerReading::NoSignal => "He is not here yet. Wait in a room or a long corridor.",
        TrackerReading::Level(level) => match view.way_to_level(level) {
            way if view.ladder_here() == Some(way) => "This ladder leads his way. Climb it.",
            Way::Up => "He is above you. Find a ladder with no hole, or wait for him.",
            _ => "He is below you. Find a ladder in a hole, or wait for him.",
        },
        reading if reading.is_close() => "He is close. Face the way that he will come.",
        TrackerReading::Near(..) => "Follow the red arrow. Three straight hits kill him.",
    }
}

pub fn lesson(step: Step, was_caught: bool, view: &View, touch: bool) -> String {
    format!("{}/{} · {}", step as usize + 1, STEPS.len(), guidance(step, was_caught, view, touch))
}

fn guidance(step: Step, was_caught: bool, view: &View, touch: bool) -> &'static str {
    let is_shared = view.screens > 1;
    match step {
        Step::Move => match (is_shared, touch) {
            (false, false) => "Move with {n} {w} {s} {e}. The Stickster is asleep, so look around.",
            (false, true) => "Drag the left circle to move. The Stickster is asleep, so look around.",
            (true, false) => {
                "Blue moves with {n} {w} {s} {e}, and Green with {n2} {w2} {s2} {e2}. A shot wakes him."
            }
            (true, true) => "Drag on the left of your half of the screen to move. A shot wakes him.",
        },
        Step::Fire => match (is_shared, touch) {
            (false, false) => {
                "Find a long corridor, then press {fire} to shoot the way you face. The noise wakes him."
            }
            (false, true) => {
                "Find a long corridor. Drag the right circle to aim, and let go to fire and wake him."
            }
            (true, false) => "Blue fires with {fire}, and Green with {fire2}. You can hit each other.",
            (true, true) => "Drag on the right of your half to aim, and let go to fire.",
        },
        Step::Tracker | Step::Kill if was_caught => {
            "He caught you, and you start afresh. Face the red arrow, and hit him three times."
        }
        Step::Tracker if is_shared => {
            "Your six shots refill in three seconds. Each of you has a red arrow that points to him."
        }
        Step::Tracker => {
            "Your six shots refill in three seconds. The red arrow shows where he is, and how far."
        }
        Step::Kill => {
            "He is coming. Wait at the end of a long corridor, and hit him three times, straight on."
        }
        Step::Climb => match (is_shared, touch) {
            (false, _) => ladder_lesson(view, touch),
            (true, false) => {
                "Ladders join the levels. \
                 On one, Blue climbs with {up} {down}, and Green with {up2} {down2}."
            }
            (true, true) => "Ladders join the levels. Stand on one, and tap your left stick to climb.",
        },
        Step::Farewell => "That is all there is to know. The top score after ten minutes wins.",
    }
}

/// He and the player may each be on any level by now, so the ladder to look for follows the tracker.
fn ladder_lesson(view: &View, touch: bool) -> &'static str {
    match view.tracker {
        TrackerReading::Near(..) => "He is on your level. Follow the red arrow, or try a ladder.",
        TrackerReading::NoSignal if view.me.at.level == view.levels => {
            "He comes back on the lowest level, which is this one. Find a long corridor."
        }
        TrackerReading::NoSignal if touch => {
            "He will be back below you. Find a ladder in a hole, stand on it and tap “climb”."
        }
        TrackerReading::NoSignal => {
            "He will be back below you. Find a ladder in a hole, stand on it and press {down}."
        }
        TrackerReading::Level(level) => match (view.way_to_level(level), touch) {
            (Way::Up, true) => "He is above you. Find a ladder with no hole, stand on it and tap “climb”.",
            (Way::Up, false) => "He is above you. Find a ladder with no hole, stand on it and press {up}.",
            (_, true) => "He is below you. Find a ladder in a hole, stand on it and tap “climb”.",
            (_, false) => "He is below you. Find a ladder in a hole, stand on it and press {down}.",
        },
    }
}
