//! Victory and Defeat.

use super::{chapters, goals, signs};
use crate::engine::panel::{Ending, PanelButton};
use crate::engine::rating::{Meter, Rating};
use crate::engine::words::{capitalized, paragraph};
use crate::games::group::action::Action;
use crate::games::group::rules::{Failure, GoalState, MAX_TICKS, View};

pub fn of(view: &View) -> Option<Ending> {
    let pieces = view.program.as_ref()?.pieces().count();
    let restart = PanelButton::new(Action::Run, "Restart");
    let edit = PanelButton::new(Action::Edit, "Edit the program");
    let mut figures = vec![
        ("Home", view.tally.saved.to_string()),
        ("Lost", view.tally.dead.to_string()),
        ("Time", signs::time(view)),
    ];
    let (title, story, rating, buttons) = match view.goals[0] {
        GoalState::Open => return None,
        GoalState::Met => {
            // The page sets these beside the best known instead.
            if view.par.is_some() {
                figures.clear();
            }
            let onward = PanelButton::new(Action::Continue, "Keep watching");
            let buttons = if view.has_a_goal_in_reach() {
                vec![onward.primary(), edit, restart]
            } else {
                vec![edit, restart, onward]
            };
            ("Level solved".into(), victory(view), rate_victory(view, pieces), buttons)
        }
        GoalState::Failed(because) => {
            figures.push(("Pieces", pieces.to_string()));
            (cause(view, because), defeat(view), rate_defeat(view), vec![edit.primary(), restart])
        }
    };
    let is_triumph = view.goals[0] == GoalState::Met;
    Some(Ending { title, is_triumph, story, rating, figures, buttons })
}

/// A star for each goal. A level of one's own has no par but the size of its solution to the hardest goal met.
fn rate_victory(view: &View, pieces: usize) -> Rating {
    let goals = || view.level.goals.iter().zip(view.goals.iter().map(|&state| state == GoalState::Met));
    let solutions = goals().filter(|(_, is_met)| *is_met).filter_map(|(goal, _)| goal.solution.as_ref());
    let own_par = solutions.map(|solution| solution.program.pieces().count()).max();
    let verdict = match view.par.map(|par| par.pieces as usize).or(own_par) {
        None => "Your program works".into(),
        Some(par) if pieces < par => format!("Beats the par of {par}"),
        Some(par) if pieces == par => format!("Matches the par of {par}"),
        Some(par) => format!("It can be done in {par}"),
    };
    let unmet = goals().find(|(_, is_met)| !is_met);
    Rating {
        meter: Some(Meter::Stars(goals().map(|(_, is_met)| is_met).collect())),
        next: unmet.map_or_else(String::new, |(goal, _)| paragraph([format!("Next goal: {}", goal.text)])),
        unit: if pieces == 1 { "piece used" } else { "pieces used" }.into(),
        ..Rating::plain(pieces as i32, "piece", verdict)
    }
}

/// Of the sheet that failed.
fn rate_defeat(view: &View) -> Rating {
    let view = view.sheets.iter().find(|sheet| sheet.goals[0] == view.goals[0]).unwrap_or(view);
    let goal = &view.level.goals[0];
    let (done, needed, fate) = match goal.counts(view.group_size) {
        (0, kill) => (view.tally.dead, kill, "lost"),
        (save, _) => (view.tally.saved, save, "home"),
    };
    // A run can fail with its count met, and a full bar would then make it look won.
    let rating = if done < needed {
        Rating::progress(done, needed, &format!("units {fate}"))
    } else {
        let rating = Rating::plain(done as i32, "unit", "The goal was missed");
        Rating { unit: format!("{} {fate}", rating.unit), ..rating }
    };
    rating.with_next(paragraph([format!("The goal: {}", goal.text)]))
}

fn victory(view: &View) -> String {
    let story = if let Some(closing) = view.number.and_then(chapters::closing) {
        closing
    } else if view.tally.dead == 0 {
        "One thought between them, and it was enough."
    } else {
        "Some were lost on the way. They never asked why, and it worked."
    };
    let onward = view.has_a_goal_in_reach().then_some("The rest may still earn you a blue star.");
    paragraph([story].into_iter().chain(onward))
}

fn cause(view: &View, because: Failure) -> String {
    if view.tally.tick >= MAX_TICKS {
        "Ten minutes went by".into()
    } else {
        capitalized(&goals::cause(view, because))
    }
}

fn defeat(view: &View) -> String {
    let has_star = view.goals[1..].contains(&GoalState::Met);
    let star = if has_star { "But a blue goal was met, and its star is yours to keep." } else { "" };
    paragraph(["They did exactly as they were told, and it was not what you meant.", star])
}
