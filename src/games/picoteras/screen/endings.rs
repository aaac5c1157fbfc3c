//! What is said at a victory, and at the end.

use super::chronicle::Chronicle;
use crate::engine::panel::{Ending, PanelButton};
use crate::engine::words::{counted, thousands};
use crate::games::picoteras::action::Action;
use crate::games::picoteras::rules::{Defeat, Outcome, Victory, View};

pub const fn name(victory: Victory) -> &'static str {
    ["Warrior", "Exterminator", "Explorer", "Conqueror", "Diplomat", "Pacifist", "Survivor", "Philosopher"]
        [victory as usize]
}

const fn tale(victory: Victory) -> &'static str {
    match victory {
        Victory::Warrior => {
            "The last hostile swarm is dust. Children will grow up without the sound of the alert."
        }
        Victory::Exterminator => "No machine moves between the stars. The sky is yours, and very quiet.",
        Victory::Explorer => "Every star has shone on your fields. The map has no blank left on it.",
        Victory::Conqueror => "Every star is charted, and nothing that hates you is left among them.",
        Victory::Diplomat => "The war is over, and every gentle swarm has been greeted and spared.",
        Victory::Pacifist => "You saw every star, and never once killed to do it.",
        Victory::Survivor => "Two thousand years on, the ring still turns. Home is a word in old songs.",
        Victory::Philosopher => {
            "All is seen, the war is ended, the strangers are friends, and still the ring turns."
        }
    }
}

/// The one that is worth most. Of equals, it is the last earned.
pub fn best_of(victories: &[Victory]) -> Option<Victory> {
    victories.iter().copied().max_by_key(|victory| victory.multiplier())
}

/// Its title, and what happened.
pub const fn downfall(defeat: Defeat) -> (&'static str, &'static str) {
    match defeat {
        Defeat::Crash => ("Lost in a star", "The ring fell into a star, and for a moment made it brighter."),
        Defeat::Biosphere => {
            ("The biosphere died", "The last field went grey. The ring turns on, with nobody aboard.")
        }
        Defeat::Energy => {
            ("Out of energy", "The engines went cold, and then the lamps. The ring drifts in the dark.")
        }
    }
}

pub(super) fn ending(view: &View, chronicle: &Chronicle) -> Ending {
    let mut figures = vec![
        ("Years", thousands(view.year)),
        ("Stars", format!("{}/{}", view.sky.visited(), view.sky.stars.len())),
        ("Kills", view.tally.kills.to_string()),
        ("Hits taken", view.tally.hits.to_string()),
    ];
    let mut buttons = Vec::new();
    // An offer is about what is new. The last word is about the whole voyage, as its result is.
    let victories = if view.outcome.is_none() { &view.fresh_victories } else { &view.victories };
    let (title, story) = match (view.outcome, best_of(victories)) {
        (Some(Outcome::Lost(defeat)), _) => {
            let (title, story) = downfall(defeat);
            let cancelled =
                if chronicle.has_cancelled_victory() { " Your victory is cancelled." } else { "" };
            (title.into(), [story, cancelled].concat())
        }
        (Some(Outcome::Graduated), _) | (_, None) => {
            let story = "You can orbit, refuel and defend the ring. Out there the swarms roam, and a mistake is final.";
            ("First flight complete".into(), story.into())
        }
        (outcome, Some(highest)) => {
            let mut story = String::from(tale(highest));
            let others: Vec<_> =
                victories.iter().rev().filter(|&&it| it != highest).map(|&it| name(it)).collect();
            if !others.is_empty() {
                story += &format!(" Also earned: {}.", others.join(", "));
            }
            if let Some(best) = best_of(&view.victories).filter(|_| view.multiplier() > highest.multiplier())
            {
                story += &format!(" Your {} victory still sets the × {}.", name(best), best.multiplier());
            }
            if outcome.is_none() {
                story += " If you fly on, you cannot stop until the next victory, and a defeat will cancel it all.";
                buttons = vec![
                    PanelButton::new(Action::Continue, "Fly on").primary(),
                    PanelButton::new(Action::End, "End the voyage"),
                ];
            } else {
                story += &format!(" The voyage ends after {}.", counted(view.year, "year"));
            }
            ([name(highest), " victory"].concat(), story)
        }
    };
    if view.lesson.is_none() {
        let total = thousands(view.final_score());
        let score = match view.multiplier() {
            1 => total,
            multiplier => format!("{} × {multiplier} = {total}", thousands(view.tally.score)),
        };
        figures.insert(0, ("Score", score));
    }
    Ending { title, story, figures, buttons }
}
