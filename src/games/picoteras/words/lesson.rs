//! What First flight says.

use crate::games::picoteras::rules::{Forecast, Kind, Task, View};

pub const ASSIST_AT_WORK: &str = "The assist is easing you into orbit. Any thrust takes over.";
/// The speed above which the lesson says to slow down.
const TOO_FAST: f64 = 3.0;

pub fn aim(task: Task) -> String {
    let aim = match task {
        Task::Watch => "Watch one orbit",
        Task::Stretch => "Stretch the orbit",
        Task::Escape => "Leave the sun’s pull",
        Task::Aim => "Aim beside the blue giant",
        Task::Brake => "Brake into orbit",
        Task::Refuel => "Fill your energy",
        Task::Build => "Build 12 sentries",
        Task::Repel => "Repel the swarm",
    };
    format!("{} of 8 · {aim}", task as u32 + 1)
}

/// How to go on with a task, from where the habitat is now.
pub fn guidance(view: &View, forecast: &Forecast, task: Task, touch: bool) -> &'static str {
    let is_too_fast = view.habitat.body.velocity.hypot() > TOO_FAST;
    match task {
        _ if view.habitat.assist && task != Task::Repel => ASSIST_AT_WORK,
        Task::Watch => {
            "You are the small wheel in the middle, and the green line is your future. Coasting is free."
        }
        Task::Stretch if touch => {
            "Hold the pad or the picture to thrust along the gold arrow, until “farthest 3” appears."
        }
        Task::Stretch => {
            "Thrust along the gold arrow with {up} {left} {down} {right}. Push the “farthest” mark past 3."
        }
        Task::Escape | Task::Aim | Task::Brake if is_too_fast => {
            "Too fast to stop at a star, and thrust costs energy. Follow the gold arrow to slow down."
        }
        Task::Escape => {
            "Thrust whenever the gold arrow shows, and coast when it does not. Hold {slow} to slow time."
        }
        Task::Aim if forecast.is_aimed_at(task.star(&view.sky)) => {
            "Well aimed: the closest mark is 1 to 2 from the blue star. Now coast."
        }
        Task::Aim => "Tap along the gold arrow until the closest mark is 1 to 2 from the blue star.",
        Task::Brake => {
            "Coast to the closest mark, then brake until the path is green. Or, near the star, press {assist}."
        }
        Task::Refuel => "Inside its dashed ring a blue giant refills ENR. Press {fast} to hurry the years.",
        Task::Build if forecast.harvests && view.filling() == Some(Kind::Red) => {
            "In orbit, and building: twelve are 37% of SWR. Press {fast} to hurry the years."
        }
        Task::Build => {
            "Follow the gold arrow to the red dwarf. When you are near it, press {assist} to orbit."
        }
        Task::Repel => {
            "Each drone that reaches you halves BIO. Hold {alert}, and your sentries will meet them."
        }
    }
}
