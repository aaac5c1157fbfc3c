//! What a Descent or a Skirmish teaches: each new thing once, when it first matters, and one at a time.

use serde::{Deserialize, Serialize};

use super::rules::{
    CLIP, ChaseMode, ChaseNews, ChaseView, Event, PenKind, STRAY, Stance, ThingKind, Trick, View,
};

const READING_TICKS: u16 = 360;
/// The aim shows for this long between two tips, unless the second is pressing.
const REST_TICKS: u16 = 120;
/// Even a pressing tip lets the last one be glanced at for this long.
const GLANCE_TICKS: u16 = 120;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tip {
    Running,
    Scoring,
    Charge,
    Gaze,
    Inkwell,
    EmptyGun,
    Anger,
    Ladder,
    Trick(Trick),
    Spared,
    Stray,
    Redrawing,
    Pen(PenKind),
    // For whoever plays the Stickster.
    Hunting,
    Ambush,
    Diving,
    Clawing,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tips {
    /// The latest is last.
    taught: Vec<Tip>,
    /// Ticks since the latest.
    age: u16,
}

impl Tips {
    pub fn is_empty(&self) -> bool {
        self.taught.is_empty()
    }

    pub fn showing(&self) -> Option<Tip> {
        self.taught.last().copied().filter(|_| self.age < READING_TICKS)
    }

    pub fn follow(&mut self, view: &View, events: &[Event]) {
        let Some(chase) = &view.chase else { return };
        if chase.picking.is_some() || view.is_round_over() {
            self.age = u16::MAX;
            return;
        }
        // The first tip says how to move, and stays until the player has.
        let body = view.me.figure.body;
        if self.taught != [Tip::Running] || body.from != body.at {
            self.age = self.age.saturating_add(1);
        }
        let mut due = of_the_moment(view, chase, events);
        if self.age >= GLANCE_TICKS {
            due.extend(pressing(view, chase));
        }
        if self.is_empty() || self.age >= READING_TICKS + REST_TICKS {
            due.extend(if view.is_monster() { for_the_monster() } else { for_a_runner(view, chase) });
        }
        if let Some(tip) = due.into_iter().find(|tip| !self.taught.contains(tip)) {
            self.taught.push(tip);
            self.age = 0;
        }
    }
}

fn those_due(tips: &[(Tip, bool)]) -> Vec<Tip> {
    tips.iter().filter(|(_, is_due)| *is_due).map(|&(tip, _)| tip).collect()
}

/// These tell of something that has just happened to a runner.
fn of_the_moment(view: &View, chase: &ChaseView, events: &[Event]) -> Vec<Tip> {
    let is_told = |news| events.contains(&Event::Chase { news });
    those_due(&[
        (Tip::Trick(chase.trick), is_told(ChaseNews::TrickShown(chase.trick))),
        (Tip::Spared, is_told(ChaseNews::Spared { seat: view.seat() })),
        (Tip::Redrawing, view.roster.len() > 1 && !chase.fallen.is_empty()),
    ])
}

/// These cannot wait for the last tip to be read through.
fn pressing(view: &View, chase: &ChaseView) -> Vec<Tip> {
    if view.is_monster() {
        return Vec::new();
    }
    those_due(&[
        (Tip::Trick(Trick::Fury), chase.is_fight()),
        (Tip::Ladder, chase.places_of(ThingKind::Ladder).next().is_some()),
        (Tip::EmptyGun, view.me.dots == 0),
        (Tip::Charge, view.monsters().any(|him| him.stance.has_seen_prey())),
    ])
}

fn for_a_runner(view: &View, chase: &ChaseView) -> Vec<Tip> {
    let is_skirmish = chase.mode == ChaseMode::Skirmish;
    // Any other pen of a Descent was explained as it was picked.
    let pen = chase.pen_in_hand().or(chase.pens.first().copied().filter(|_| is_skirmish));
    let mut due = those_due(&[(Tip::Running, true)]);
    due.extend(pen.map(Tip::Pen));
    due.extend(those_due(&[
        (Tip::Scoring, is_skirmish),
        // He may be this very stray, and the tip must not tell.
        (Tip::Stray, view.figures.iter().any(|figure| figure.seat == STRAY)),
        (Tip::Trick(Trick::Footprints), true),
        (Tip::Gaze, chase.monster.is_none() && view.monsters().any(|him| him.stance == Stance::Tracking)),
        (Tip::Inkwell, view.me.dots <= CLIP / 2),
        (Tip::Anger, chase.anger > 0),
    ]));
    due
}

fn for_the_monster() -> Vec<Tip> {
    vec![Tip::Hunting, Tip::Ambush, Tip::Diving, Tip::Clawing]
}
