//! What is said at a victory, and at the end.

use crate::engine::panel::{Ending, PanelButton};
use crate::engine::rating::{Meter, Rating};
use crate::engine::words::{counted, listed, paragraph, thousands};
use crate::games::picoteras::action::Action;
use crate::games::picoteras::rules::{Defeat, Outcome, SURVIVAL_YEARS, Task, Victory, View};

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
        Defeat::Beam => "Caught by the beam",
        Defeat::Caught => "Caught by the swarm",
        Defeat::Late => "Out of time",
        Defeat::Shrouded => "The Shroud closed in",
    }
}

/// A mode has more than stars to crash into.
pub fn loss_title(defeat: Defeat, view: &View) -> &'static str {
    let is_in_a_star = view.well.is_some_and(|well| well.in_ring());
    if defeat == Defeat::Crash && !is_in_a_star { "Crashed" } else { defeat_title(defeat) }
}

pub const fn defeat_story(defeat: Defeat) -> &'static str {
    match defeat {
        Defeat::Crash => "The ring fell into a star, and for a moment made it brighter.",
        Defeat::Biosphere => "The last field went grey. The ring turns on, with nobody aboard.",
        Defeat::Energy => "The engines went cold, and then the lamps. The ring drifts in the dark.",
        _ => {
            "The Shroud put out the stars that would have shown the way. The ring is wrapped with the rest, and kept for later."
        }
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
    Ending {
        title,
        is_triumph: !matches!(view.outcome, Some(Outcome::Lost(_))),
        story,
        rating: rating(view, has_cancelled_victory),
        figures: figures(view),
        buttons: if is_offer { offer } else { Vec::new() },
    }
}

fn victory_story(view: &View, victories: &[Victory], highest: Victory) -> String {
    let mut sentences = vec![story_of(highest).to_string()];
    let others = listed(victories.iter().rev().filter(|&&it| it != highest).map(|&it| it.name()));
    if !others.is_empty() {
        sentences.push(format!("Also earned: {others}."));
    }
    if let Some(best) = Victory::best_of(&view.victories).filter(|_| view.multiplier() > highest.multiplier())
    {
        sentences.push(format!(
            "Your {} victory still multiplies your score by {}.",
            best.name(),
            best.multiplier()
        ));
    }
    sentences.push(match view.outcome {
        None => "If you fly on, you must reach another victory, or lose this one.".into(),
        Some(_) => format!("The voyage ends after {}.", counted(view.year, "year")),
    });
    paragraph(sentences)
}

/// The original ranks its victories by their multipliers, so the stars follow those.
fn rating(view: &View, has_cancelled_victory: bool) -> Rating {
    let best = match (view.outcome, Victory::best_of(&view.victories)) {
        (Some(Outcome::Lost(defeat)), _) => {
            return rate_defeat(view, has_cancelled_victory).with_next(advice(defeat, view));
        }
        (Some(Outcome::Graduated), _) | (_, None) => {
            return Rating::learned(Task::Repel as u32 + 1, "tasks done");
        }
        (_, Some(best)) => best,
    };
    let (stars, verdict, next) = match best.multiplier() {
        ..=2 => (1, "A fair victory", "For two stars, win as a Diplomat, a Pacifist or a Survivor."),
        3..=4 => (2, "A great victory", "For three stars, win as a Philosopher."),
        _ => (3, "The greatest victory", ""),
    };
    let rating = Rating::plain(view.final_score(), "point", verdict).with_next(next);
    Rating { meter: Some(Meter::out_of_three(stars)), ..rating }
}

/// Of the two victories that are a matter of distance, it measures the nearer.
fn rate_defeat(view: &View, has_cancelled_victory: bool) -> Rating {
    let (visited, stars) = (view.sky.visited() as u32, view.sky.stars.len() as u32);
    if has_cancelled_victory || view.year >= SURVIVAL_YEARS {
        Rating::plain(view.year as i32, "year", "A victory slipped away")
    } else if view.year * stars > visited * SURVIVAL_YEARS {
        Rating::progress(view.year, SURVIVAL_YEARS, "years survived")
    } else {
        Rating::progress(visited, stars, "stars visited")
    }
}

pub fn advice(defeat: Defeat, view: &View) -> &'static str {
    match defeat {
        Defeat::Biosphere if view.odyssey.is_some() => {
            "Keep life in hand, lead hounds through a ring, and hide from watchers."
        }
        Defeat::Beam => "When your path shows a red cross, speed up or slow down until it goes.",
        Defeat::Caught => "Keep your speed above the swarm’s, and take corners round a star.",
        Defeat::Late => "Start with a longer burn, and aim early.",
        Defeat::Shrouded => "Take your bearings early, since the stars behind you go dark first.",
        Defeat::Crash => "When your path turns red, thrust sideways at once.",
        Defeat::Biosphere => "Heal at a yellow sun, and build sentries before you meet a swarm.",
        Defeat::Energy => "Thrust in short taps, and refuel at a blue giant.",
    }
}

fn figures(view: &View) -> Vec<(&'static str, String)> {
    let score = match view.multiplier() {
        1 => thousands(view.tally.score),
        multiplier => format!("{} × {multiplier}", thousands(view.tally.score)),
    };
    let visited = format!("{}/{}", view.sky.visited(), view.sky.stars.len());
    let is_lost = matches!(view.outcome, Some(Outcome::Lost(_)));
    let mut figures = Vec::from_iter(view.lesson.is_none().then_some(("Points", score)));
    figures.push(("Years", thousands(view.year)));
    figures.extend((!is_lost).then_some(("Visited", visited)));
    figures.extend([("Kills", view.tally.kills.to_string()), ("Hits", view.tally.hits.to_string())]);
    figures
}
