//! How a game ended.

use crate::engine::panel::Ending;
use crate::games::swamp::rules::{Boat, Outcome, World, lessons};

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
        Outcome::Sunk => ("Sunk", "The black water closes over your hat."),
        Outcome::Caught => ("Caught", "Nobody fears a ghost in a holiday photograph."),
        _ => ("Trapped", "The reeds grow up around one more old story."),
    };
    let story =
        if outcome == Outcome::Won { close.into() } else { format!("{} {close}", cause(world, outcome)) };
    let figures = match world.lesson {
        0 => vec![
            ("Turns", world.turn.to_string()),
            ("Treasures", format!("{} of 3", world.items_held())),
            ("Spooked", world.spooked.to_string()),
        ],
        lessons => vec![("Lessons", format!("{lessons} of {}", lessons::COUNT))],
    };
    Some(Ending { title: title.into(), story, figures, buttons: Vec::new() })
}
