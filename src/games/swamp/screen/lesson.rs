//! What the five lessons say.

use super::layout::Layout;
use super::plans::Plans;
use super::words;
use crate::engine::panel::{Note, NoteKind};
use crate::games::swamp::rules::{Outcome, Power, World, lessons};

/// Each lesson's aim, how to go about it, and what it showed.
const LESSONS: [[&str; 3]; lessons::COUNT as usize] = [
    [
        "Light the harbor.",
        "A little violet ghost possesses you, and it can light one harbor. Walk it to the end of the boardwalk.",
        "Lit! That gave you 1 mana, and every lit harbor makes mana charge faster.",
    ],
    [
        "Spook the Scout from behind.",
        "Spook reaches any distance along a straight boardwalk. Get in line while his back is turned.",
        "Spooking costs 2 less from behind, and 1 less from the side. Enough Scouts give up the Rum.",
    ],
    [
        "Charge your mana to 3.",
        "Mana charges on each turn that you end in line with a human, even across water, where he cannot see you.",
        "Full! Keep some in hand: if a human sees you while you have none, you are caught.",
    ],
    [
        "Ride the dinghy, and light the harbor.",
        "The dinghy has gone. Keep walking by the water, and another will come.",
        "Ghosts come slowly, but far sooner while you are seen or out of mana.",
    ],
    [
        "Sail to the flagged harbor.",
        "The Accordion opens harbors, where a ship waits. Five steps are free; each after that costs 1 mana, and at 0 you sink.",
        "",
    ],
];

fn lesson_text(world: &World) -> Option<&'static [&'static str; 3]> {
    LESSONS.get((world.lesson as usize).checked_sub(1)?)
}

pub fn aim(world: &World) -> Option<&'static str> {
    lesson_text(world).map(|[aim, ..]| *aim)
}

pub fn note(world: &World, plans: &Plans, layout: &Layout, touch: bool) -> Option<Note> {
    let [_, guide, moral] = lesson_text(world)?;
    let deeds = &plans.offered;
    let power =
        deeds.iter().find_map(|deed| deed.power).filter(|_| world.lesson < 3 || plans.crossing.is_some());
    let unsurprised = deeds.iter().filter(|deed| deed.power == Some(Power::Spook)).find_map(|deed| {
        let cost = world.spook_cost(world.human_at(deed.target)?, deed.direction);
        Some((["He faces you", "You are at his side"].get(cost.surprise as usize)?, deed.cost))
    });
    let text = match (world.outcome, power, unsurprised) {
        _ if world.is_dead_end() => return Some(Note::new(NoteKind::Warning, dead_end(world))),
        (Some(Outcome::Learned), ..) => (*moral).into(),
        (Some(outcome), ..) => return Some(Note::new(NoteKind::Warning, words::cause(world, outcome))),
        (None, _, Some((stance, cost))) => {
            format!(
                "{stance}, so a Spook costs {cost}. Step out of his way and get behind him, and it is free."
            )
        }
        (None, Some(power), _) if touch => format!("Now tap the {} tag.", power.name()),
        (None, Some(power), _) => {
            format!("Now {}: press {{power}} and then its direction, or click its tag.", power.name())
        }
        (None, None, _) => crossing(world, plans, layout).unwrap_or_else(|| (*guide).into()),
    };
    Some(Note::new(NoteKind::Lesson, text))
}

fn dead_end(world: &World) -> &'static str {
    match world.possessed {
        true => "You landed on the wrong shore, and no dinghy comes while you are possessed.",
        false => "The last dinghy has gone without you.",
    }
}

/// The next step of the dinghy's lesson, in the screen's own directions.
fn crossing(world: &World, plans: &Plans, layout: &Layout) -> Option<String> {
    let Some(step) = plans.crossing.as_ref().and_then(|deeds| deeds.first()) else {
        let text = match (world.boat, world.dinghy) {
            _ if world.lesson != lessons::DINGHY => return None,
            (Some(_), _) => "The harbor’s shore is now too far for this dinghy. Land, and try again.",
            (_, Some(_)) => "This dinghy could not reach the harbor’s shore. Walk on, and another will come.",
            _ => return None,
        };
        return Some(text.into());
    };
    let way = layout.on_screen(step.direction).name();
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
