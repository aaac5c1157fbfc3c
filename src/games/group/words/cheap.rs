//! What the workshop says of its search for cheap solutions.

use serde::Serialize;
use ts_rs::TS;

use crate::engine::words::thousands;
use crate::games::group::cheap::{CheapSearch, Warning};
use crate::games::group::rules::{Solution, seconds};
use crate::games::group::solver::Win;

#[derive(Debug, Serialize, TS)]
pub struct SearchNews {
    pub tried: u32,
    pub total: u32,
    pub goals: Vec<GoalNews>,
    /// The id of a level of ours that these findings solve.
    pub solved: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct GoalNews {
    pub finding: String,
    /// Set if the goal is too cheaply met.
    pub warning: Option<String>,
    /// The smallest winner.
    pub solution: Option<Solution>,
}

fn warning(warning: Warning) -> String {
    match warning {
        Warning::Trivial => "That is so small that a player may win without thinking.".into(),
        Warning::SmallerThanOwn(own) => format!("That is cheaper than your own solution of {own} pieces."),
        Warning::ComesWithGreen => "The smallest program that wins the level meets this goal too.".into(),
        Warning::Common(winners, listed) => {
            let [winners, listed] = [winners, listed].map(|count| thousands(count as i32));
            format!("It is easy to hit upon: {winners} of the {listed} small programs tried meet it.")
        }
    }
}

fn finding(Win { pieces, ticks, solution, .. }: &Win) -> String {
    let group = solution.group_size.map(|size| format!(", with a group of {size}")).unwrap_or_default();
    let time = seconds(*ticks);
    match pieces {
        0 => format!("Met by an empty program, in {time:.1} s{group}."),
        _ => format!("Met by {pieces} pieces, in {time:.1} s{group}."),
    }
}

pub fn news(search: &CheapSearch) -> SearchNews {
    let (tried, total) = search.progress();
    let none = if tried < total { "Nothing found so far." } else { "Nothing that was tried meets it." };
    let goals = search.winners().map(|winner| GoalNews {
        finding: winner.map_or_else(|| none.into(), |(win, _)| finding(win)),
        warning: winner.and_then(|(_, flaw)| flaw).map(warning),
        solution: winner.map(|(win, _)| win.solution.clone()),
    });
    let solved = search.gives_away.clone().filter(|_| search.winners().any(|winner| winner.is_some()));
    SearchNews { tried, total, goals: goals.collect(), solved }
}
