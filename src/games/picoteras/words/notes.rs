//! The panel's warnings and news.

use super::{lesson, odyssey, trial};
use crate::engine::panel::Note;
use crate::games::picoteras::rules::{Defeat, Event, Forecast, Kind, Stance, Task, View};

/// A warning or the lesson, for as long as it applies.
pub fn position_note(view: &View, forecast: &Forecast, touch: bool) -> Option<Note> {
    let warning = match view.target().map(|blip| blip.stance) {
        _ if forecast.impact_is_near() => {
            "You are falling into the star. Thrust sideways, or press {assist}."
        }
        _ if let Some(task) = view.lesson => {
            return Some(Note::lesson(lesson::guidance(view, forecast, task, touch)));
        }
        Some(Stance::Hunting) if view.habitat.sentries < 1.0 => {
            "You have no sentries left. Outrun the swarm, at a speed above 2."
        }
        Some(Stance::Hunting) if view.is_outnumbered() => {
            "The swarm is too big. Flee at a speed above 2, and hold {alert} to cover your escape."
        }
        Some(Stance::Hunting) => "A swarm is hunting you. Hold {alert} to send your sentries.",
        Some(Stance::Hostile) => {
            "That swarm is hostile. Keep 5 squares away, or hold {alert} to strike first."
        }
        _ => return None,
    };
    Some(Note::warning(warning))
}

pub fn news(view: &View, event: &Event, ghost: &trial::Ghost) -> Option<Note> {
    let text = match event {
        Event::Gate(gate) => return trial::split(view, *gate, ghost),
        Event::Rewound(Defeat::Crash) => "You hit the star. Here is your last safe orbit: try again.",
        Event::Rewound(Defeat::Energy) => {
            "Your energy ran out. Here is your last safe orbit: try shorter thrusts."
        }
        Event::Rewound(Defeat::Biosphere) if view.lesson == Some(Task::Repel) => {
            "The biosphere died. Try again, and hold {alert} to send your sentries."
        }
        Event::Rewound(Defeat::Biosphere) => "The biosphere died. Here is your last safe orbit: try again.",
        Event::Critical(Kind::Blue) => "Energy is under 10%. At 0 the voyage ends.",
        Event::Critical(_) if view.is_in_a_fight() && !view.is_outnumbered() => {
            "The biosphere is under 10%. Hold {alert} to send your sentries."
        }
        Event::Critical(_) => "The biosphere is under 10%. Below 1% the voyage ends.",
        Event::Contact { hostile: false } if !view.is_in_a_fight() => {
            return Some(Note::hint("That swarm is neutral. It will leave you alone, if you let it be."));
        }
        _ => return odyssey::news(event),
    };
    Some(Note::warning(text))
}
