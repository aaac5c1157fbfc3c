//! A puzzle's name, aim, cards and ending.

use super::threats::line_name;
use crate::engine::panel::Note;
use crate::engine::words::{counted, thousands};
use crate::games::garden::modes::forecast::{self, Threat};
use crate::games::garden::modes::puzzle::{IN_A_CHAPTER, Puzzle};
use crate::games::garden::rules::{Outcome, PuzzleTerms, Side, Slide, View, Visit};

pub const CHAPTERS: [&str; 5] = ["Riding", "Uncovering", "Starving", "Penning", "Damming"];
pub const AFTER_A_LOSS: &str = "Review shows where it went wrong, and counts as a hint.";
/// For each chapter, and then for the bank.
const SOLVED: [&str; 6] = [
    "The glass carries you home, and dawn pours in.",
    "The black slides away, and the portal shines.",
    "The Foe goes hungry, and the light is yours.",
    "The Foe paces its pen, and you walk through.",
    "The dam holds, and you pass through dry.",
    "The portal opens, and dawn pours in.",
];

pub fn name(terms: PuzzleTerms) -> String {
    Puzzle::field_of(terms.number, "garden")
        .map_or("Puzzle".into(), |name| format!("{}. {name}", terms.number))
}

/// In place of a score that cannot matter.
pub fn standing(side: Side) -> &'static str {
    if side == Side::Keeper { "Safely ahead on points" } else { "Cannot catch you up" }
}

pub fn shut_portal(view: &View) -> Option<Note> {
    let is_on_portal = view.puzzle.is_some() && view.third_portal == Some(view.keeper.at);
    is_on_portal.then(|| Note::warning("The portal stays shut until you are ahead. A tie is not enough."))
}

pub fn lesson(view: &View) -> Option<&'static str> {
    Puzzle::field_of(view.puzzle?.number, "lesson")
}

pub fn aim(view: &View) -> String {
    match view.lead(Side::Keeper) {
        _ if !forecast::do_points_matter(view) => "Reach the blue portal.".into(),
        1.. => "Reach the blue portal, and keep your lead.".into(),
        0 => "Take the lead, and reach the blue portal.".into(),
        lead => format!("You are {} behind. Take the lead, and reach the blue portal.", thousands(-lead)),
    }
}

/// The two lines of the card that counts the turns.
pub fn turns_card(view: &View, terms: PuzzleTerms) -> [String; 2] {
    let left = match terms.last_turn() + 1 - view.turn {
        _ if view.outcome.is_some() => format!("{} played", counted(view.turn, "turn")),
        1 => "Last turn".into(),
        turns => format!("{turns} turns left"),
    };
    [left, format!("Par is {}", terms.par)]
}

/// What a puzzle's third card tells of. It is the gravest thing that the puzzle holds.
#[derive(Clone, Copy)]
pub enum Concern {
    Rogue(Visit),
    FoesPortal,
    Slide(Slide),
}

impl Concern {
    pub fn of(view: &View, terms: PuzzleTerms) -> Self {
        match (terms.rogue, view.slides.first()) {
            (Some(visit), _) => Self::Rogue(visit),
            (_, Some(&slide)) if view.outcome.is_none() && forecast::foe_arrives(view).is_none() => {
                Self::Slide(slide)
            }
            _ => Self::FoesPortal,
        }
    }

    pub fn is_pressing(self, view: &View) -> bool {
        match self {
            Self::Rogue(_) => Threat::to(Side::Keeper, view).is_some_and(|threat| threat.reaches_prey),
            Self::FoesPortal => forecast::foe_arrives(view).is_some(),
            Self::Slide(_) => false,
        }
    }

    pub fn lines(self, view: &View) -> [String; 3] {
        let (name, first, second) = match self {
            Self::Rogue(visit) => match Threat::to(Side::Keeper, view) {
                None if view.outcome.and_then(Outcome::catch).is_some() => {
                    ("The Rogue", "found you".into(), "")
                }
                None if view.rogues > 0 => ("The Rogue", "has come and gone".into(), ""),
                None => ("The Rogue", "never came in".into(), ""),
                Some(Threat { is_due, reaches_prey, .. }) => (
                    "The Rogue",
                    if is_due {
                        "comes after this move,".into()
                    } else {
                        format!("comes after turn {},", visit.turn)
                    },
                    if reaches_prey { "and has a way to you" } else { "with no way to you yet" },
                ),
            },
            Self::FoesPortal => match forecast::foe_arrives(view) {
                Some(turn) => {
                    ("The Foe’s portal", format!("will open on turn {turn},"), "unless you stop it")
                }
                None if view.outcome == Some(Outcome::Portal(Side::Foe)) => {
                    ("The Foe’s portal", "has opened".into(), "")
                }
                None if view.outcome.is_some() => ("The Foe’s portal", "stayed shut".into(), ""),
                None => ("The Foe’s portal", "is out of its reach,".into(), "as things stand"),
            },
            Self::Slide(Slide { turn, line, .. }) => {
                return [
                    "The Garden".into(),
                    format!("slides black into {}", line_name(line)),
                    format!("after turn {turn}"),
                ];
            }
        };
        [name.into(), first, second.into()]
    }

    pub fn in_one_line(self, view: &View) -> String {
        self.lines(view).join(" ")
    }
}

/// The title and the story.
pub fn ending(view: &View, outcome: Outcome) -> Option<(String, String)> {
    let chapter = view.puzzle?.number.checked_sub(1).map(|index| usize::from(index / IN_A_CHAPTER));
    let solved = SOLVED[chapter.unwrap_or(CHAPTERS.len())];
    let is_on_portal = view.third_portal == Some(view.keeper.at);
    let (title, story) = match outcome {
        Outcome::Portal(Side::Keeper) => ("Solved", solved.into()),
        Outcome::Portal(Side::Foe) => {
            ("The Foe got there first", "It reached its own portal, and needed no lead.".into())
        }
        Outcome::Dusk(_) if is_on_portal => {
            let story = format!(
                "You reached the portal, but it opens only if you are ahead. The score is {} to {}.",
                view.keeper.score, view.foe.score
            );
            ("Out of turns", story)
        }
        Outcome::Dusk(_) => ("Out of turns", "The light failed before you reached the portal.".into()),
        _ => return None,
    };
    Some((title.into(), story))
}
