//! Teaches each new thing in a line, on the first turns of the night that brings it.

use super::{names, notes};
use crate::engine::panel::Note;
use crate::games::swamp::modes::View;
use crate::games::swamp::modes::haunt::{PERFORMERS_NIGHT, Twist, Waters};
use crate::games::swamp::modes::night::Aim;
use crate::games::swamp::modes::puzzle::Puzzle;
use crate::games::swamp::rules::{Kind, Power};

/// How long each line stays.
const TURNS_A_LINE: i32 = 2;

const SWAP: &str = "Swap with anyone in line across the water. It is free.";
const FIRST_NIGHT: [&str; 5] = [
    "End a move in a yellow beam and you lose 1 mana; with none, you are caught. White arrows show each next step.",
    "Spook along a boardwalk: he flees, and you take his place. It is cheaper from the side, and cheapest from behind.",
    "With 1 mana you can Spook at any price, and go into debt. A pink price would leave you with none.",
    SWAP,
    "Mana charges while you are in line with a human, and faster for each harbor that you light.",
];

/// A puzzle from the bank may be the first that someone plays, so each of its turns explains one thing in it.
fn bank_line(view: &View) -> String {
    let relic = view.relics.last().map(|relic| format!("{}: {}", relic.name(), relic.effect()));
    let can_swap = view.legal.iter().any(|deed| deed.power == Some(Power::Swap));
    let mut lines = Vec::from_iter(relic);
    let habits = view.humans.iter().map(|human| notes::habit(human.kind));
    let unusual = habits.filter(|&habit| habit != notes::WALKING_RULE);
    for line in unusual.chain(can_swap.then_some(SWAP)).chain([notes::WALKING_RULE]) {
        if !lines.iter().any(|known| known == line) {
            lines.push(line.into());
        }
    }
    lines.swap_remove((view.turn - 1) as usize % lines.len())
}

pub fn note(view: &View) -> Option<Note> {
    let Some(run) = &view.run else {
        let own = Puzzle::lesson_of(view.card?.number);
        return Some(Note::lesson(own.map_or_else(|| bank_line(view), String::from)));
    };
    let script = run.script();
    let mut lines: Vec<String> = match (script.aim, script.adversary) {
        (_, Some(kind)) => {
            let name = names::adversary(kind);
            vec![format!("{name} returns after each fright, and calls for help."), notes::habit(kind).into()]
        }
        (Aim::Lanterns, _) => [Kind::Engineer, Kind::Priest].map(|kind| notes::habit(kind).into()).into(),
        (Aim::Ferry, _) => vec![notes::LOST_GHOST.into(), notes::habit(Kind::Photographer).into()],
        (Aim::Hunt, _) => vec![notes::habit(Kind::Hunter).into()],
        _ if run.rank == 1 => FIRST_NIGHT.map(String::from).into(),
        _ => vec![format!("New at rank {}: {}.", run.rank, names::twist(run.rank))],
    };
    let waters = match script.waters {
        Waters::Reeds => notes::REEDS,
        Waters::Tides => notes::LOW_BOARDS,
        Waters::Rafts => notes::RIVER,
    };
    lines.insert(lines.len().min(2), waters.into());
    let first_performer = if Twist::Crowd.is_at(run.rank) { 1 } else { PERFORMERS_NIGHT };
    lines.extend((run.night == first_performer).then(|| notes::habit(Kind::Performer).into()));
    lines.into_iter().nth(((view.turn - 1) / TURNS_A_LINE) as usize).map(Note::lesson)
}
