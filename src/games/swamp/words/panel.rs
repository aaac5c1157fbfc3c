//! The panel's heading, aim, prompt and buttons.

use super::{labels, lesson, night};
use crate::engine::grid::Direction;
use crate::engine::panel::PanelButton;
use crate::engine::words::{counted, paragraph};
use crate::games::swamp::action::Action;
use crate::games::swamp::modes::View;
use crate::games::swamp::orientation::Orientation;
use crate::games::swamp::rules::{Boat, Deed, Item, Kind, Voyage, World, lessons};

pub fn heading(view: &View) -> String {
    match view.lesson {
        0 if view.night.is_some() => night::panel::heading(view),
        0 => format!("Turn {}", view.turn),
        lesson => format!("Lesson {lesson} of {}", lessons::COUNT),
    }
}

pub fn aim(world: &World, voyage: Option<&Voyage>) -> String {
    let moves_ship = world.boat != Some(Boat::Dinghy)
        && voyage.is_some_and(|voyage| voyage.wait == 0 && voyage.puts_in(world));
    let next_goal = next_goal(world, voyage);
    if moves_ship { format!("{next_goal} Re-enter the harbor to move the ship.") } else { next_goal }
}

fn next_goal(world: &World, voyage: Option<&Voyage>) -> String {
    if let Some(aim) = lesson::aim(world) {
        return aim.into();
    }
    let lacking = Item::ALL.into_iter().rev().filter(|&item| !world.holds(item));
    let nearest_won = lacking.max_by_key(|&item| world.scores[item as usize]);
    match (voyage, nearest_won) {
        (Some(&Voyage { wait: wait @ 1.., mana_needed, .. }), _) => {
            format!(
                "Stay out of the harbor for {}, then sail with {mana_needed} mana.",
                counted(wait, "turn")
            )
        }
        // Only a course that you cannot pay for is sure to be the cheapest.
        (Some(&Voyage { mana_needed: needed @ 1.., .. }), _) if needed > world.mana => {
            format!("Sail to the flag: it needs {needed} mana, you have {}.", world.mana)
        }
        (Some(Voyage { mana_needed: 1.., .. }), _) => "You have the mana: follow the course.".into(),
        (Some(_), _) => "Follow the course to the flag.".into(),
        _ if world.boat == Some(Boat::Dinghy) => "Land before the dinghy sinks.".into(),
        _ if world.dinghy.is_some() => "Board the dinghy now, for a new ghost.".into(),
        _ if world.mana < 1 => "Line up with a human, unseen, to charge mana.".into(),
        _ if world.possessed && world.harbors.iter().any(|it| !it.lit) => {
            "Carry your ghost to a dark harbor, and light it.".into()
        }
        (_, Some(_)) if world.humans.iter().all(|human| human.kind == Kind::Tourist) => {
            "Spook Tourists until the thieves come.".into()
        }
        (_, Some(item)) => format!("Spook {}s to win back the {}.", item.carrier().name(), item.name()),
        _ => "Find a way to the flagged harbor.".into(),
    }
}

pub fn prompt(deeds: &[Deed], aiming: bool, touch: bool) -> &'static str {
    match (aiming, deeds.iter().any(|deed| deed.power.is_some()), touch) {
        (true, _, true) => "Tap a power on the board.",
        (true, _, false) => "Press a direction to use its power, or {power} to go back.",
        (_, false, true) => "Tap an arrow or a square to step.",
        (_, false, false) => "Step with {up} {left} {down} {right}, or click a square.",
        (_, true, true) => "Tap a power on the board, or keep walking.",
        (_, true, false) => "Click a power on the board, or press {power} and its direction.",
    }
}

/// The prompt, after how each Spook's cost is made up. A cramped board has no room for that on its tags.
pub fn prompt_with_costs(view: &View, orientation: Orientation, touch: bool) -> String {
    let mut sentences = Vec::new();
    for &deed in &view.legal {
        let Some(cost) = labels::spook_cost(view, deed) else { continue };
        let arrow = match orientation.on_screen(deed.direction) {
            Direction::Up => '▲',
            Direction::Down => '▼',
            Direction::Left => '◄',
            Direction::Right => '►',
        };
        sentences.push(format!("{arrow}\u{a0}{cost}."));
        if let left @ ..=0 = view.mana_after(deed) {
            sentences.push(format!("That leaves mana at {left}."));
        }
    }
    sentences.push(prompt(&view.legal, true, touch).into());
    paragraph(sentences)
}

pub fn powers_button(aiming: bool) -> PanelButton {
    PanelButton::new(Action::Power, "Powers").switched(aiming)
}

/// The figures and powers on the canvas, for those who cannot see it.
pub fn status(view: &View, orientation: Orientation) -> String {
    let [rum, parrot, accordion] = view.scores;
    let standing = match &view.night {
        Some(night) => night::panel::standing(night),
        None => format!("Rum {rum}, Parrot {parrot}, Accordion {accordion}, each of 80."),
    };
    let lit = view.night.as_ref().map_or(view.lit_harbors(), |night| night.lanterns().count() as i32);
    let mut sentences = vec![
        format!("Mana {} of {}.", view.mana, view.most_mana()),
        format!("Harbors lit: {lit}."),
        standing,
    ];
    for &deed in &view.legal {
        let what = deed.power.map_or("Step".into(), |power| labels::tag(view, deed, power));
        sentences.push(format!("{what}, {}.", orientation.on_screen(deed.direction).name()));
    }
    paragraph(sentences)
}
