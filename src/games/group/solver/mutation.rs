//! Makes a program a little different, to reach sizes at which there are too many to list.

use super::vocabulary::{PERIODS, Vocabulary, is_worth_trying};
use crate::engine::random::Random;
use crate::games::group::rules::{Program, Trigger};

const MOST_PIECES: usize = 20;
const MOST_CHANGES: u32 = 3;

/// A program that the level can run, a few changes away from `parent`. `None` if the changes spoilt it.
pub fn mutate(parent: &Program, words: &Vocabulary, random: &mut Random) -> Option<Program> {
    let mut child = parent.clone();
    for _ in 0..=random.below(MOST_CHANGES) {
        change(&mut child.triggers, words, random);
    }
    // A stored solution may have any period, and the solver keeps to its own.
    for period in child.triggers.iter_mut().filter_map(|trigger| trigger.period.as_mut()) {
        let gap = |other: &f64| (*period - other).abs();
        *period = PERIODS.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    }
    let is_sound = child.pieces().count() <= MOST_PIECES && child.validate(None).is_ok();
    (is_sound && is_worth_trying(&child)).then_some(child)
}

fn change(triggers: &mut Vec<Trigger>, words: &Vocabulary, random: &mut Random) {
    if triggers.is_empty() || random.below(4) == 0 {
        let trigger = new_trigger(words, random);
        return insert(triggers, Some(&trigger), random);
    }
    let index = random.below(triggers.len() as u32) as usize;
    let trigger = &mut triggers[index];
    let conditions = words.conditions_for(trigger.event);
    let actions = words.actions_for(trigger.event);
    match random.below(9) {
        0 => insert(&mut trigger.conditions, random.pick(&conditions), random),
        1 => insert(&mut trigger.actions, random.pick(&actions), random),
        2 => drop(random.take(&mut trigger.conditions)),
        3 => drop(random.take(&mut trigger.actions)),
        4 => {
            random.take(&mut trigger.conditions);
            insert(&mut trigger.conditions, random.pick(&conditions), random);
        }
        5 => {
            random.take(&mut trigger.actions);
            insert(&mut trigger.actions, random.pick(&actions), random);
        }
        6 => {
            let Trigger { event, period, .. } = new_trigger(words, random);
            trigger.event = event;
            trigger.period = period;
        }
        7 => {
            let moved = triggers.remove(index);
            insert(triggers, Some(&moved), random);
        }
        _ => drop(triggers.remove(index)),
    }
}

fn new_trigger(words: &Vocabulary, random: &mut Random) -> Trigger {
    let mut trigger = random.pick(&words.openings).expect("every level offers the original's events").clone();
    if random.below(2) == 0 {
        trigger.conditions.extend(random.pick(&words.conditions_for(trigger.event)));
    }
    trigger.actions.extend(random.pick(&words.actions_for(trigger.event)));
    trigger
}

fn insert<T: Clone>(list: &mut Vec<T>, item: Option<&T>, random: &mut Random) {
    if let Some(item) = item {
        list.insert(random.below(list.len() as u32 + 1) as usize, item.clone());
    }
}
