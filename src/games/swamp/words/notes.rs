//! The panel's notes: warnings, news, and what a thing on the board is.

use crate::engine::panel::Note;
use crate::engine::words::counted;
use crate::games::swamp::analysis::Analysis;
use crate::games::swamp::map::{Spot, Terrain};
use crate::games::swamp::rules::{
    Boat, Danger, Deed, Event, Harbor, Human, Item, Kind, Outcome, Power, Voyage, World,
};

pub fn quest() -> Note {
    let text = "Spook humans to win back three treasures, then sail to the flag. Never be seen with no mana.";
    Note::lesson(text)
}

pub fn confirm_loss(outcome: Outcome) -> Note {
    let fate = match outcome {
        Outcome::Sunk => "sink",
        Outcome::Caught => "be seen with no mana",
        _ => "be trapped",
    };
    Note::warning(format!("You would {fate}, and lose. Do it again if you mean it."))
}

/// For a tap on a thing that may have been meant only to read it.
pub fn risky_target(inspection: &Note, power: Power) -> Note {
    let text = format!("{} This {} is risky: tap again if you mean it.", inspection.text, power.name());
    Note::warning(text)
}

pub fn risky_start() -> Note {
    Note::warning("The first step that way is marked as risky. Do it again if you mean it.")
}

pub fn travel_halted() -> Note {
    Note::account("You stop here, since there is something to decide.")
}

pub fn warning(world: &World, deeds: &[Deed], analysis: &Analysis) -> Option<Note> {
    let spare = world.safe_dinghy_steps();
    let text = match world.watcher() {
        _ if world.boat == Some(Boat::Dinghy) && spare == 0 => "One more step will sink the dinghy.".into(),
        Some(human) => format!("The {} sees you. Without mana, you would be caught.", human.kind.name()),
        None if deeds.iter().any(|&deed| analysis.danger(deed) == Danger::Risky) => {
            "On a square marked “?”, you could be seen with no mana, or be left with no safe move.".into()
        }
        None => return None,
    };
    Some(Note::warning(text))
}

pub fn course(world: &World, voyage: &Voyage) -> Option<Note> {
    let text = "Sail back into the harbor. The ship will then wait on that side, with five free steps again.";
    (voyage.puts_in(world) && !world.underfoot().is_land()).then(|| Note::lesson(text))
}

/// The most notable thing in the last turn.
pub fn account(events: &[Event]) -> Option<Note> {
    let recovered = events.iter().find(|event| matches!(event, Event::Recovered(_)));
    let text = recovered.into_iter().chain(events).find_map(|event| {
        Some(match *event {
            Event::Recovered(item) => recovery(item),
            Event::Spooked(human) => format!("The {} flees.", human.kind.name()),
            Event::Acted { deed, .. } if deed.power == Some(Power::Light) => "The lantern catches.".into(),
            Event::PutOut(_) => "An Engineer has put a harbor out.".into(),
            Event::Collided(_) => "Two humans collided, which slows your mana.".into(),
            _ => return None,
        })
    })?;
    Some(if recovered.is_some() { Note::lesson(text) } else { Note::account(text) })
}

pub fn recovery(item: Item) -> String {
    let gift = match item {
        Item::Rum => "You can now hold 6 mana.",
        Item::Parrot => "You can now Swap and Light across the swamp.",
        Item::Accordion => "You can now enter harbors and sail the ship.",
    };
    format!("The {} is yours! {gift}", item.name())
}

/// What the pointer rests on.
pub fn inspect(world: &World, spot: Spot) -> Option<Note> {
    let text = match (world.human_at(spot), world.board[spot]) {
        (Some(human), _) => about_human(world, human),
        (None, Terrain::Goal) => "The goal: arrive with all three treasures to win.".into(),
        (None, Terrain::Islet) => "The islet: land here, then Teleport to the goal.".into(),
        (None, _) => about_harbor(world.harbor_at(spot)?),
    };
    Some(Note::account(text))
}

fn about_human(world: &World, human: &Human) -> String {
    let carried = world.wanted_from(human).map_or("nothing".into(), |item| format!("the {}", item.name()));
    let habit = match human.kind {
        Kind::Performer => ", and hears you behind him",
        Kind::Engineer => ", and puts harbors out",
        _ => "",
    };
    let sight = world.sight_of(human);
    let cost = world.tuning.spook_cost[human.kind as usize];
    format!(
        "The {} sees {sight} squares, and costs {cost} to Spook. He carries {carried}{habit}.",
        human.kind.name()
    )
}

fn about_harbor(harbor: &Harbor) -> String {
    let lantern = harbor.lantern();
    let wait = counted(harbor.wear, "turn");
    match harbor.wear {
        _ if harbor.closed => format!("A {lantern} harbor. It is closed, and opens in {wait}."),
        0 => format!("A {lantern} harbor."),
        _ => format!("A {lantern} harbor. If you use it again within {wait}, it closes for a while."),
    }
}
