//! How a game ended.

use crate::engine::panel::Ending;
use crate::engine::rating::{Rating, Targets};
use crate::games::swamp::rules::{Boat, Outcome, World, lessons};

/// The median of the pilot's wins, and its best tenth: see docs/arcade.md.
const TARGETS: Targets = Targets { unit: "turn", fewest: true, two_stars: 220, three_stars: 155 };

pub fn cause(world: &World, outcome: Outcome) -> String {
    match (outcome, world.watcher()) {
        (Outcome::Caught, Some(human)) => format!("The {} saw you while you had no mana.", human.kind.name()),
        (Outcome::Sunk, _) if world.boat == Some(Boat::Dinghy) => {
            "A dinghy lasts four steps, and you took a fifth.".into()
        }
        (Outcome::Sunk, _) => "Your mana ran out, and the ship with it.".into(),
        _ => "You had no move and no power left.".into(),
    }
}

pub fn of(world: &World) -> Option<Ending> {
    let outcome = world.outcome.filter(|_| world.next_lesson().is_none())?;
    let (title, close) = match outcome {
        Outcome::Won if world.is_lesson() => (
            "You know the swamp",
            "Light harbors, keep mana in hand, spook the thieves, and sail for the flag.",
        ),
        Outcome::Won => (
            "Safe harbor",
            "The rum is poured, the parrot swears, the accordion wheezes. No living soul will find them again.",
        ),
        Outcome::Sunk => ("Your boat sank", "The black water closes over your hat."),
        Outcome::Caught => ("You were caught", "Nobody fears a ghost in a holiday photograph."),
        _ => ("You were trapped", "The reeds grow up around one more old story."),
    };
    let story =
        if outcome == Outcome::Won { close.into() } else { format!("{} {close}", cause(world, outcome)) };
    let spooked = ("Humans spooked", world.spooked.to_string());
    let (rating, figures) = match outcome {
        _ if world.is_lesson() => (Rating::learned(lessons::COUNT as u32, "lessons done"), Vec::new()),
        Outcome::Won => {
            (TARGETS.rate_win(world.turn), vec![("Harbors lit", world.lit_harbors().to_string()), spooked])
        }
        _ => {
            let rating = Rating::progress(world.items_held() as u32, 3, "treasures won back");
            (rating.with_next(advice(world, outcome)), vec![("Turns", world.turn.to_string()), spooked])
        }
    };
    let is_triumph = outcome == Outcome::Won;
    Some(Ending { title: title.into(), is_triumph, story, rating, figures, buttons: Vec::new() })
}

fn advice(world: &World, outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Caught => "Keep 1 mana in hand whenever a human is near.",
        Outcome::Sunk if world.boat == Some(Boat::Dinghy) => {
            "Plan where you will land before you board a dinghy."
        }
        Outcome::Sunk => "Fill your mana before you set sail.",
        _ => "Stay out of dead ends when you have no mana to Spook with.",
    }
}
