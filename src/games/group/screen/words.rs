//! Everything that the game says in words.

use super::review::moves;
use crate::engine::panel::{Ending, PanelButton};
use crate::games::group::action::Action;
use crate::games::group::rules::{Failure, Goal, GoalState, MAX_TICKS, Program, View};

/// Ticks after which a run is probably going nowhere.
const STUCK: u32 = 90 * 60;

pub fn heading(view: &View) -> String {
    view.number.map_or_else(|| view.level.name.clone(), |number| format!("{number} · {}", view.level.name))
}

pub fn prompt<'a>(view: &'a View, draft: &Program, touch: bool, inspecting: bool) -> &'a str {
    let is_first = view.number == Some(1);
    match view.program {
        None if view.level.brief.is_empty() => "Write the program that they will all obey, and run it.",
        None => &view.level.brief,
        Some(_) if view.over => "This run is over.",
        Some(_) if is_first && draft.triggers.iter().all(|it| it.actions.is_empty()) => {
            "Nothing tells them what to do. Press Edit, and add an action."
        }
        Some(_) if is_first && !draft.triggers.iter().any(moves) => {
            "They roll only if they Move. Press Edit, and add it."
        }
        Some(_) if view.tally.tick > STUCK => "Stuck? Press Edit, and try another idea.",
        Some(_) if inspecting && touch => "Tap the sheet to let this unit go.",
        Some(_) if inspecting => "Click the sheet to let this unit go.",
        Some(_) if is_first => "Cards light up as units obey them. A few may fall in: keep watching.",
        Some(_) if touch => "Tap a unit to inspect it.",
        Some(_) => "Click a unit, or press {inspect}, to inspect it.",
    }
}

pub fn clock(view: &View) -> String {
    format!("{:.2} s", f64::from(view.tally.tick) / 60.0)
}

pub fn failure(failure: Failure) -> String {
    match failure {
        Failure::TooManyLost => "too many were lost".into(),
        Failure::TooManySaved => "too many came home".into(),
        Failure::OutOfTime => "time ran out".into(),
        Failure::GroupTooSmall => "the group is too small".into(),
        Failure::GroupTooLarge => "the group is too large".into(),
        Failure::Forbidden(piece) => format!("the program uses {piece}"),
        Failure::PropUsed => "a spring or gate was used".into(),
    }
}

/// The counts so far, or why the goal has failed.
pub fn progress(view: &View, goal: &Goal, verdict: GoalState) -> String {
    if let GoalState::Failed(because) = verdict {
        return failure(because);
    }
    let (save, kill) = goal.counts(view.group_size);
    let count =
        |have: u32, need: u32, word: &str| (need > 0).then(|| format!("{}/{need} {word}", have.min(need)));
    let left = goal
        .time_limit
        .filter(|_| verdict == GoalState::Open)
        .map(|limit| limit - f64::from(view.tally.tick) / 60.0);
    let parts = [
        count(view.tally.saved, save, "home"),
        count(view.tally.dead, kill, "lost"),
        left.map(|left| format!("{:.0} s", left.ceil())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn status(view: &View) -> String {
    let (home, lost, out) = (view.tally.saved, view.tally.dead, view.units.len());
    format!("{home} home, {lost} lost and {out} rolling, of {} units.", view.group_size)
}

pub fn ending(view: &View) -> Option<Ending> {
    let stars = view.goals[1..].iter().filter(|&&verdict| verdict == GoalState::Met).count();
    let moving = view.units.iter().filter(|unit| unit.vx.hypot(unit.vy) > 0.05).count() as u32;
    let hopeful = view.tally.saved + moving + view.stock.iter().sum::<u32>();
    let in_reach = |(goal, &verdict): (&Goal, &GoalState)| {
        verdict == GoalState::Open && goal.counts(view.group_size).0 <= hopeful
    };
    let still_open = !view.over && view.level.goals.iter().zip(&view.goals).any(in_reach);
    let (restart, edit) =
        (PanelButton::new(Action::Run, "Restart"), PanelButton::new(Action::Edit, "Change behaviour"));
    let (title, story, buttons) = match view.goals[0] {
        GoalState::Open => return None,
        GoalState::Met => {
            let onward = if still_open { " Continue, and the rest may earn you a blue star." } else { "" };
            let story = match (view.number, view.tally.dead) {
                (Some(16), _) => {
                    "The last sheet is signed off, and the workshop is empty. They never had a thought but yours."
                }
                (_, 0) => "One thought between them, and it was enough.",
                _ => "Some were lost on the way. They never asked why, and it worked.",
            };
            let story = format!("{story}{onward}");
            (
                "Victory",
                story,
                vec![
                    PanelButton { primary: still_open, ..PanelButton::new(Action::Continue, "Continue") },
                    restart,
                    edit,
                ],
            )
        }
        GoalState::Failed(because) => {
            let cause =
                if view.tally.tick >= MAX_TICKS { "ten minutes went by".into() } else { failure(because) };
            let kept =
                if stars > 0 { " But a blue goal was met, and its star is yours to keep." } else { "" };
            (
                "Defeat",
                format!("They did just as they were told, and {cause}.{kept}"),
                vec![edit.primary(), restart],
            )
        }
    };
    let figures = vec![
        ("Home", view.tally.saved.to_string()),
        ("Lost", view.tally.dead.to_string()),
        ("Time", clock(view)),
        ("Pieces", view.program.as_ref()?.pieces().count().to_string()),
    ];
    Some(Ending { title: title.into(), story, figures, buttons })
}
