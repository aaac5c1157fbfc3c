//! Victory and Defeat.

use super::{goals, signs};
use crate::engine::panel::{Ending, PanelButton};
use crate::engine::words::paragraph;
use crate::games::group::action::Action;
use crate::games::group::rules::{CAMPAIGN, Failure, GoalState, MAX_TICKS, View};

pub fn of(view: &View) -> Option<Ending> {
    let restart = PanelButton::new(Action::Run, "Restart");
    let edit = PanelButton::new(Action::Edit, "Change behaviour");
    let (title, story, buttons) = match view.goals[0] {
        GoalState::Open => return None,
        GoalState::Met => {
            let onward = PanelButton::new(Action::Continue, "Continue");
            let onward = if view.has_a_goal_in_reach() { onward.primary() } else { onward };
            ("Victory", victory(view), vec![onward, restart, edit])
        }
        GoalState::Failed(because) => ("Defeat", defeat(view, because), vec![edit.primary(), restart]),
    };
    let figures = vec![
        ("Home", view.tally.saved.to_string()),
        ("Lost", view.tally.dead.to_string()),
        ("Time", signs::time(view)),
        ("Pieces", view.program.as_ref()?.pieces().count().to_string()),
    ];
    Some(Ending { title: title.into(), story, figures, buttons })
}

fn victory(view: &View) -> String {
    let story = if view.number == Some(CAMPAIGN.len() as u32) {
        "The last sheet is signed off, and the workshop is empty. They never had a thought but yours."
    } else if view.tally.dead == 0 {
        "One thought between them, and it was enough."
    } else {
        "Some were lost on the way. They never asked why, and it worked."
    };
    let onward = view.has_a_goal_in_reach().then_some("Continue, and the rest may earn you a blue star.");
    paragraph([story].into_iter().chain(onward))
}

fn defeat(view: &View, because: Failure) -> String {
    let cause =
        if view.tally.tick >= MAX_TICKS { "ten minutes went by".into() } else { goals::failure(because) };
    let has_star = view.goals[1..].contains(&GoalState::Met);
    let star = if has_star { "But a blue goal was met, and its star is yours to keep." } else { "" };
    paragraph([&format!("They did just as they were told, and {cause}."), star])
}
