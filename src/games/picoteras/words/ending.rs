//! What is said at a victory, and at the end.

use crate::engine::panel::{Ending, PanelButton};
use crate::engine::words::{counted, listed, paragraph, thousands};
use crate::games::picoteras::action::Action;
use crate::games::picoteras::rules::{Defeat, Outcome, Victory, View};

const fn story_of(victory: Victory) -> &'static str {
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

pub const fn defeat_title(defeat: Defeat) -> &'static str {
    match defeat {
        Defeat::Crash => "Lost in a star",
        Defeat::Biosphere => "The biosphere died",
        Defeat::Energy => "Out of energy",
    }
}

pub const fn defeat_story(defeat: Defeat) -> &'static str {
    match defeat {
        Defeat::Crash => "The ring fell into a star, and for a moment made it brighter.",
        Defeat::Biosphere => "The last field went grey. The ring turns on, with nobody aboard.",
        Defeat::Energy => "The engines went cold, and then the lamps. The ring drifts in the dark.",
    }
}

pub fn of(view: &View, has_cancelled_victory: bool) -> Ending {
    // An offer is about what is new. The last word is about the whole voyage, as its result is.
    let is_offer = view.outcome.is_none();
    let victories = if is_offer { &view.fresh_victories } else { &view.victories };
    let (title, story) = match (view.outcome, Victory::best_of(victories)) {
        (Some(Outcome::Lost(defeat)), _) => {
            let cancelled = has_cancelled_victory.then_some("Your victory is cancelled.");
            (defeat_title(defeat).into(), paragraph([defeat_story(defeat)].into_iter().chain(cancelled)))
        }
        (Some(Outcome::Graduated), _) | (_, None) => {
            let story = "You can orbit, refuel and defend the ring. Out there the swarms roam, and a mistake is final.";
            ("First flight complete".into(), story.into())
        }
        (_, Some(highest)) => {
            (format!("{} victory", highest.name()), victory_story(view, victories, highest))
        }
    };
    let offer = vec![
        PanelButton::new(Action::Continue, "Fly on").primary(),
        PanelButton::new(Action::End, "End the voyage"),
    ];
    Ending { title, story, figures: figures(view), buttons: if is_offer { offer } else { Vec::new() } }
}

fn victory_story(view: &View, victories: &[Victory], highest: Victory) -> String {
    let mut sentences = vec![story_of(highest).to_string()];
    let others = listed(victories.iter().rev().filter(|&&it| it != highest).map(|&it| it.name()));
    if !others.is_empty() {
        sentences.push(format!("Also earned: {others}."));
    }
    if let Some(best) = Victory::best_of(&view.victories).filter(|_| view.multiplier() > highest.multiplier())
    {
        sentences.push(format!("Your {} victory still sets the × {}.", best.name(), best.multiplier()));
    }
    sentences.push(match view.outcome {
        None => {
            "If you fly on, you cannot stop until the next victory, and a defeat will cancel it all.".into()
        }
        Some(_) => format!("The voyage ends after {}.", counted(view.year, "year")),
    });
    paragraph(sentences)
}

fn figures(view: &View) -> Vec<(&'static str, String)> {
    let total = thousands(view.final_score());
    let score = match view.multiplier() {
        1 => total,
        multiplier => format!("{} × {multiplier} = {total}", thousands(view.tally.score)),
    };
    let mut figures = Vec::from_iter(view.lesson.is_none().then_some(("Score", score)));
    figures.extend([
        ("Years", thousands(view.year)),
        ("Stars", format!("{}/{}", view.sky.visited(), view.sky.stars.len())),
        ("Kills", view.tally.kills.to_string()),
        ("Hits taken", view.tally.hits.to_string()),
    ]);
    figures
}
