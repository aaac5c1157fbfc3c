//! What First flight says.

use crate::games::picoteras::rules::{Forecast, Kind, Task, View};

pub const ASSIST_AT_WORK: &str = "The assist is steering you into orbit. Thrust to take over.";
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
            "You are the small wheel, and the green line is your path ahead. Just watch for a moment."
        }
        Task::Stretch if touch => {
            "Hold the arrow buttons that point the gold arrow’s way. A “farthest” mark appears: take it past 3."
        }
        Task::Stretch => {
            "Thrust along the gold arrow with {up} {left} {down} {right}. A “farthest” mark appears: take it past 3."
        }
        Task::Escape | Task::Aim | Task::Brake if is_too_fast => {
            "You are going too fast to stop at a star. Thrust along the gold arrow to slow down."
        }
        Task::Escape => {
            "Thrust whenever the gold arrow shows, and coast when it does not. Hold {slow} to slow time."
        }
        Task::Aim if forecast.is_aimed_at(task.star(&view.sky)) => {
            "Well aimed: you will pass close to the blue star. Now let go, and coast."
        }
        Task::Aim => "Hold or tap as the gold arrow says, until the “closest” mark reads 1 to 2.",
        Task::Brake => {
            "At the “closest” mark, thrust backward until the path is green. Or press {assist} near the star."
        }
        Task::Refuel => {
            "A blue giant refills your energy inside its dashed ring. Press {fast} to speed up time."
        }
        Task::Build if forecast.harvests && view.filling() == Some(Kind::Red) => {
            "The star is building sentries to defend you. Wait until SWR reads 12, or press {fast} to speed up time."
        }
        Task::Build => {
            "Follow the gold arrow to the red dwarf. When you are near it, press {assist} to orbit."
        }
        Task::Repel => {
            "Each drone that hits you halves your life, the BIO gauge. Hold {alert} to send your sentries at them."
        }
    }
}
