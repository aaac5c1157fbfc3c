//! Everything that the panel says.

use super::layout::Layout;
use super::plans::Plans;
use super::{lesson, tags};
use crate::engine::grid::Direction;
use crate::engine::panel::{Ending, Note, NoteKind};
use crate::engine::words::counted;
use crate::games::swamp::map::{Spot, Terrain};
use crate::games::swamp::rules::danger::Danger;
use crate::games::swamp::rules::voyage::Voyage;
use crate::games::swamp::rules::{Boat, Deed, Event, Item, Kind, Outcome, Power, World, lessons};

pub fn heading(world: &World) -> String {
    match world.lesson {
        0 => format!("Turn {}", world.turn),
        lesson => format!("Lesson {lesson} of {}", lessons::COUNT),
    }
}

pub fn aim(world: &World, voyage: Option<&Voyage>) -> String {
    let moves_ship = world.boat != Some(Boat::Dinghy)
        && voyage.is_some_and(|voyage| voyage.wait == 0 && voyage.puts_in(world));
    errand(world, voyage) + if moves_ship { " Re-enter the harbor to move the ship." } else { "" }
}

fn errand(world: &World, voyage: Option<&Voyage>) -> String {
    if let Some(aim) = lesson::aim(world) {
        return aim.into();
    }
    let lacking = Item::ALL.into_iter().rev().filter(|&item| !world.holds(item));
    let nearest_won = lacking.max_by_key(|&item| world.scores[item as usize]);
    match (voyage, nearest_won) {
        (Some(&Voyage { wait: wait @ 1.., mana_needed, .. }), _) => {
            format!("Let the harbor rest {}, then sail with {mana_needed} mana.", counted(wait, "turn"))
        }
        // Only a course that you cannot pay for is sure to be the cheapest.
        (Some(&Voyage { mana_needed: needed @ 1.., .. }), _) if needed > world.mana => {
            format!("Sail to the flag: it needs {needed} mana, you have {}.", world.mana)
        }
        (Some(Voyage { mana_needed: 1.., .. }), _) => "You have the mana: follow the course.".into(),
        (Some(_), _) => "Follow the course to the flag.".into(),
        _ if world.boat == Some(Boat::Dinghy) => "Land before the dinghy sinks.".into(),
        _ if world.dinghy.is_some() => "Board the dinghy now, for a new ghost.".into(),
        _ if world.mana < 1 => "Stay unseen, in line with a human, to charge.".into(),
        _ if world.possessed && world.harbors.iter().any(|it| !it.lit) => {
            "Carry your ghost to a dark harbor, and light it.".into()
        }
        (_, Some(_)) if world.humans.iter().all(|human| human.kind == Kind::Tourist) => {
            "Spook Tourists, to draw out the thieves.".into()
        }
        (_, Some(item)) => format!("Spook {}s to win back the {}.", item.carrier().name(), item.name()),
        _ => "Find a way to the flagged harbor.".into(),
    }
}

pub fn prompt(deeds: &[Deed], aiming: bool, touch: bool) -> &'static str {
    match (aiming, deeds.iter().any(|deed| deed.power.is_some()), touch) {
        (true, _, true) => "Tap a tag.",
        (true, _, false) => "Press a direction to use its power, or {power} to go back.",
        (_, false, true) => "Step with the pad, or tap a cell.",
        (_, false, false) => "Step with {up} {left} {down} {right}, or click a cell.",
        (_, true, true) => "Tap a tag to use its power, or step on.",
        (_, true, false) => "For a power, click its tag, or press {power} and its direction.",
    }
}

/// How each Spook's cost is made up, after the arrow on its tag.
pub fn sums(world: &World, deeds: &[Deed], layout: &Layout) -> String {
    let arrow = |deed: Deed| match layout.on_screen(deed.direction) {
        Direction::Up => '▲',
        Direction::Down => '▼',
        Direction::Left => '◄',
        Direction::Right => '►',
    };
    let debt = |deed: Deed| match tags::mana_after(world, deed) {
        1.. => String::new(),
        left => format!("That leaves mana at {left}. "),
    };
    deeds
        .iter()
        .filter_map(|&deed| Some(format!("{}\u{a0}{}. {}", arrow(deed), tags::sum(world, deed)?, debt(deed))))
        .collect()
}

pub fn quest() -> Note {
    let text = "Spook humans to win back three treasures, then sail to the flag. Never be seen with no mana.";
    Note::new(NoteKind::Lesson, text)
}

pub fn second_thoughts(outcome: Outcome) -> Note {
    let fate = match outcome {
        Outcome::Sunk => "sink",
        Outcome::Caught => "be seen with no mana",
        _ => "be trapped",
    };
    Note::new(NoteKind::Warning, format!("You would {fate}, and lose. Do it again if you mean it."))
}

/// For a tap on a thing that may have been meant only to read it.
pub fn risky_target(reading: &Note, power: Power) -> Note {
    let text = format!("{} This {} is risky: tap again if you mean it.", reading.text, power.name());
    Note::new(NoteKind::Warning, text)
}

pub fn warning(world: &World, deeds: &[Deed], plans: &Plans) -> Option<Note> {
    let spare = world.safe_dinghy_steps();
    let text = match world.watcher() {
        _ if world.boat == Some(Boat::Dinghy) && spare == 0 => "One more step will sink the dinghy.".into(),
        Some(human) => format!("The {} sees you. Without mana, you would be caught.", human.kind.name()),
        None if deeds.iter().any(|&deed| plans.danger(deed) == Danger::Risky) => {
            "Amber “?”: you could be seen with no mana, or be left with no safe move.".into()
        }
        None => return None,
    };
    Some(Note::new(NoteKind::Warning, text))
}

pub fn course(world: &World, voyage: &Voyage) -> Option<Note> {
    let text =
        "The course sails back into a harbor: the ship then waits on that side, with five free steps again.";
    (voyage.puts_in(world) && !world.underfoot().is_land()).then(|| Note::new(NoteKind::Lesson, text))
}

/// The most notable thing in the last turn.
pub fn account(events: &[Event]) -> Option<Note> {
    let recovered = events.iter().find(|event| matches!(event, Event::Recovered(_)));
    let text = recovered.into_iter().chain(events).find_map(|event| {
        Some(match *event {
            Event::Recovered(item) => format!("The {} is yours! {}", item.name(), gift(item)),
            Event::Spooked(human) => format!("The {} flees.", human.kind.name()),
            Event::Acted { deed, .. } if deed.power == Some(Power::Light) => "The lantern catches.".into(),
            Event::PutOut(_) => "An Engineer has put a harbor out.".into(),
            Event::Collided(_) => "Two humans collided, which drags on your mana.".into(),
            _ => return None,
        })
    })?;
    Some(Note::new(if recovered.is_some() { NoteKind::Lesson } else { NoteKind::Account }, text))
}

pub fn gift(item: Item) -> &'static str {
    match item {
        Item::Rum => "You can now hold 6 mana.",
        Item::Parrot => "You can now Swap and Light across the swamp.",
        Item::Accordion => "You can now enter harbors and sail the ship.",
    }
}

/// What the pointer rests on.
pub fn inspect(world: &World, spot: Spot) -> Option<Note> {
    let text = if let Some(human) = world.human_at(spot) {
        let burden = human.kind.item().filter(|&item| !world.holds(item));
        let burden = burden.map_or("nothing".into(), |item| format!("the {}", item.name()));
        let habit = match human.kind {
            Kind::Performer => ", and hears you behind him",
            Kind::Engineer => ", and puts harbors out",
            _ => "",
        };
        let cost = world.tuning.spook_cost[human.kind as usize];
        format!(
            "{}: sight {}, base cost {cost}. Carries {burden}{habit}.",
            human.kind.name(),
            world.sight_of(human)
        )
    } else {
        match (world.board[spot], world.harbor_at(spot)) {
            (Terrain::Goal, _) => "The goal: arrive with all three treasures to win.".into(),
            (Terrain::Islet, _) => "The islet: land here, then Teleport to the goal.".into(),
            (_, Some(it)) => {
                let (lantern, wait) = (if it.lit { "lit" } else { "dark" }, counted(it.wear, "turn"));
                match (it.closed, it.wear) {
                    (true, _) => format!("A {lantern} harbor. It is closed, and opens in {wait}."),
                    (_, 0) => format!("A {lantern} harbor."),
                    _ => format!("A {lantern} harbor. Used again within {wait}, it closes for a while."),
                }
            }
            _ => return None,
        }
    };
    Some(Note::new(NoteKind::Account, text))
}

/// The figures and powers on the canvas, for those who cannot see it.
pub fn status(world: &World, deeds: &[Deed], name_of: &dyn Fn(Deed) -> &'static str) -> String {
    let [rum, parrot, accordion] = world.scores;
    let mut text = format!(
        "Mana {} of {}. Harbors lit: {}. Rum {rum}, Parrot {parrot}, Accordion {accordion}, each of 80.",
        world.mana,
        world.most_mana(),
        world.lit_harbors()
    );
    for &deed in deeds {
        let action = deed.power.map_or("Step".into(), |power| tags::wording(world, deed, power));
        text += &format!(" {action}, {}.", name_of(deed));
    }
    text
}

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

pub fn ending(world: &World) -> Option<Ending> {
    let outcome = world.outcome.filter(|_| world.next_lesson().is_none())?;
    let (title, close) = match outcome {
        Outcome::Won if world.lesson > 0 => (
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
