//! What the five lessons say.

use super::ending;
use crate::engine::panel::{Note, PanelButton};
use crate::games::swamp::action::Action;
use crate::games::swamp::analysis::Analysis;
use crate::games::swamp::orientation::Orientation;
use crate::games::swamp::rules::{Approach, Deed, Outcome, Power, World, lessons};

struct Lesson {
    aim: &'static str,
    /// How to go about it.
    guide: &'static str,
    /// What it showed.
    moral: &'static str,
}

const LESSONS: [Lesson; lessons::COUNT as usize] = [
    Lesson {
        aim: "Light the harbor.",
        guide: "You are the pirate. The little violet ghost with you can light one harbor, so walk to the end of the boardwalk.",
        moral: "Lit! That gave you 1 mana, which pays for your powers. Each lit harbor makes mana charge faster.",
    },
    Lesson {
        aim: "Spook the Scout from behind.",
        guide: "Spook scares a human away, from any distance along a straight boardwalk. Get in line behind him.",
        moral: "A Spook costs 2 mana less from behind, and 1 less from the side. Spook enough Scouts to win back the Rum.",
    },
    Lesson {
        aim: "Charge your mana to 3.",
        guide: "Mana charges whenever you step in line with a human. That works across water too, where he cannot see you.",
        moral: "Your mana is full. Always keep some: if a human sees you while you have none, you lose.",
    },
    Lesson {
        aim: "Ride the dinghy, and light the harbor.",
        guide: "The dinghy has gone. Keep walking by the water, and another will come.",
        moral: "New ghosts come slowly. They come much sooner while you are seen or out of mana.",
    },
    Lesson {
        aim: "Sail to the flagged harbor.",
        guide: "With the Accordion you can enter a harbor and take its ship. After five free steps each costs 1 mana, and at 0 you sink.",
        moral: "",
    },
];

fn current(world: &World) -> Option<&'static Lesson> {
    LESSONS.get((world.lesson as usize).checked_sub(1)?)
}

pub fn aim(world: &World) -> Option<&'static str> {
    current(world).map(|lesson| lesson.aim)
}

/// In the aim's place, once the board is finished.
pub fn outcome(world: &World) -> &'static str {
    if world.outcome == Some(Outcome::Learned) { "Well done." } else { "Not this time." }
}

pub fn next_button(world: &World) -> PanelButton {
    let label = if world.outcome == Some(Outcome::Learned) { "Next lesson" } else { "Try again" };
    PanelButton::new(Action::Next, label).primary()
}

pub fn note(world: &World, analysis: &Analysis, orientation: Orientation, touch: bool) -> Option<Note> {
    let lesson = current(world)?;
    Some(match world.outcome {
        _ if world.is_dead_end() => Note::warning(dead_end(world)),
        Some(Outcome::Learned) => Note::lesson(lesson.moral),
        Some(outcome) => Note::warning(ending::cause(world, outcome)),
        None => {
            let costly = analysis.offered.iter().find_map(|&deed| costly_spook(world, deed));
            let next_step = costly
                .or_else(|| use_power(world, analysis, touch))
                .or_else(|| crossing(world, analysis, orientation));
            Note::lesson(next_step.unwrap_or_else(|| lesson.guide.into()))
        }
    })
}

fn costly_spook(world: &World, deed: Deed) -> Option<String> {
    let human = world.human_at(deed.target).filter(|_| deed.power == Some(Power::Spook))?;
    let stance = match world.spook_cost(human, deed.direction).approach {
        Approach::Front => "He faces you",
        Approach::Side => "You are at his side",
        Approach::Behind => return None,
    };
    let advice = "Step out of his way and get behind him, and it is free.";
    Some(format!("{stance}, so a Spook costs {}. {advice}", deed.cost))
}

fn use_power(world: &World, analysis: &Analysis, touch: bool) -> Option<String> {
    let is_wanted = matches!(world.lesson, lessons::LIGHT | lessons::SPOOK) || analysis.crossing.is_some();
    let name = analysis.offered.iter().find_map(|deed| deed.power).filter(|_| is_wanted)?.name();
    Some(if touch {
        format!("Now tap the “{name}” label on the board.")
    } else {
        format!("Now click “{name}” on the board, or press {{power}} and then the direction.")
    })
}

fn dead_end(world: &World) -> &'static str {
    if world.possessed {
        "You landed on the wrong shore, and no dinghy comes while a ghost is with you."
    } else {
        "The last dinghy has gone without you."
    }
}

/// The next step of the dinghy's lesson, in the screen's own directions.
fn crossing(world: &World, analysis: &Analysis, orientation: Orientation) -> Option<String> {
    let Some(step) = analysis.crossing.as_ref().and_then(|deeds| deeds.first()) else {
        let text = match (world.boat, world.dinghy) {
            _ if world.lesson != lessons::DINGHY => return None,
            (Some(_), _) => "The harbor’s shore is now too far for this dinghy. Land, and try again.",
            (_, Some(_)) => "This dinghy could not reach the harbor’s shore. Walk on, and another will come.",
            _ => return None,
        };
        return Some(text.into());
    };
    let way = orientation.on_screen(step.direction).name();
    Some(match (world.boat, world.dinghy) {
        (_, Some(_)) => {
            format!("Step {way}, into the dinghy. It brings a new ghost, but waits only one turn.")
        }
        (Some(_), _) => {
            format!("Step {way}, toward the shore that has the harbor. A dinghy lasts four steps.")
        }
        _ => format!("Step {way}, and carry the ghost to the harbor."),
    })
}
