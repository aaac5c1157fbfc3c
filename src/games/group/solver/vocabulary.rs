//! The pieces that a level lets the solver use, and every program of a given size that they make.

use crate::engine::grid::Direction;
use crate::games::group::review::shadows;
use crate::games::group::rules::catalogue::Piece;
use crate::games::group::rules::{
    Colour, Condition, Kind, Level, Movement, Program, Rank, Side, Trigger, UnitAction, Way, When,
};

/// In seconds. Each is a multiple of the one before.
pub const PERIODS: [f64; 4] = [0.5, 1.0, 2.0, 4.0];

/// In the order that a trigger lists them: what steers comes before Move, so that it counts at once.
pub const ACTIONS: [UnitAction; 15] = [
    UnitAction::SwitchDirection {},
    UnitAction::ToggleMovement { mode: Movement::Stop },
    UnitAction::ToggleMovement { mode: Movement::Restart },
    UnitAction::ToggleMovement { mode: Movement::Toggle },
    UnitAction::Move { direction: Way::Right },
    UnitAction::Move { direction: Way::Left },
    UnitAction::Jump {},
    UnitAction::Dash { direction: Direction::Right },
    UnitAction::Dash { direction: Direction::Left },
    UnitAction::Dash { direction: Direction::Up },
    UnitAction::Dash { direction: Direction::Down },
    UnitAction::SetFlag { on: true },
    UnitAction::SetFlag { on: false },
    UnitAction::SendSignal {},
    UnitAction::Freeze {},
];

fn every_condition() -> impl Iterator<Item = Condition> {
    let sides = [Side::Sides, Side::Bottom, Side::Top, Side::Any];
    let colliders = [Kind::Terrain, Kind::Unit, Kind::Any]
        .into_iter()
        .flat_map(move |kind| sides.map(|side| Condition::Collider { kind, side }))
        .filter(|&it| it != Condition::Collider { kind: Kind::Any, side: Side::Any });
    ([true, false].map(|member| Condition::Group { member }).into_iter())
        .chain(colliders)
        .chain([Colour::Red, Colour::Blue].map(|colour| Condition::InZone { colour }))
        .chain([true, false].map(|on| Condition::Flag { on }))
        .chain([Rank::First, Rank::Last, Rank::Odd, Rank::Even].map(|is| Condition::Number { is }))
}

pub struct Vocabulary {
    /// An empty trigger for each event, and for each of the timer's periods.
    pub openings: Vec<Trigger>,
    conditions: Vec<Condition>,
    actions: Vec<UnitAction>,
}

impl Vocabulary {
    pub fn of(level: &Level) -> Self {
        let offers = |piece: &Piece| piece.is_offered(&level.palette);
        let has_effect = |action: &UnitAction| match action {
            UnitAction::Jump {} => level.engine.jump_speed > 0.0,
            UnitAction::Dash { .. } => level.engine.dash_speed > 0.0,
            _ => true,
        };
        let openings = When::ALL.into_iter().filter(|event| offers(event.piece())).flat_map(|event| {
            let periods = if event == When::Timer { PERIODS.map(Some).into() } else { vec![None] };
            let opening =
                move |period| Trigger { event, period, conditions: Vec::new(), actions: Vec::new() };
            periods.into_iter().map(opening)
        });
        Self {
            openings: openings.collect(),
            conditions: every_condition().filter(|it| offers(it.piece())).collect(),
            actions: ACTIONS.into_iter().filter(|it| offers(it.piece())).filter(has_effect).collect(),
        }
    }

    pub fn conditions_for(&self, event: When) -> Vec<Condition> {
        let counts = |it: &Condition| event == When::Collision || !matches!(it, Condition::Collider { .. });
        self.conditions.iter().copied().filter(counts).collect()
    }

    pub fn actions_for(&self, event: When) -> Vec<UnitAction> {
        let is_allowed = |it: &UnitAction| it.piece().ban.is_none_or(|ban| ban.event != event);
        self.actions.iter().copied().filter(is_allowed).collect()
    }

    fn triggers(&self, size: usize) -> Vec<Trigger> {
        let mut triggers = Vec::new();
        for opening in &self.openings {
            for asked in 0..size {
                let all_actions =
                    selections(&self.actions_for(opening.event), size - 1 - asked, actions_clash);
                for conditions in selections(&self.conditions_for(opening.event), asked, conditions_clash) {
                    triggers.extend(all_actions.iter().map(|actions| Trigger {
                        conditions: conditions.clone(),
                        actions: actions.clone(),
                        ..*opening
                    }));
                }
            }
        }
        triggers
    }

    /// Every program of exactly `size` pieces in which no piece is plainly idle.
    pub fn programs(&self, size: usize) -> Vec<Program> {
        let by_size: Vec<Vec<Trigger>> = (0..=size).map(|size| self.triggers(size)).collect();
        let mut programs = Vec::new();
        complete(&mut Program::default(), size, &by_size, &mut programs);
        programs
    }
}

/// Only the order of one event's triggers matters, so events come in a fixed order.
fn complete(start: &mut Program, pieces_left: usize, by_size: &[Vec<Trigger>], found: &mut Vec<Program>) {
    if pieces_left == 0 && is_worth_trying(start) {
        found.push(start.clone());
    }
    // A bare event does nothing, so a trigger has two pieces or more.
    for size in 2..=pieces_left {
        for trigger in &by_size[size] {
            if start.triggers.last().is_none_or(|last| last.event <= trigger.event) {
                start.triggers.push(trigger.clone());
                complete(start, pieces_left - size, by_size, found);
                start.triggers.pop();
            }
        }
    }
}

/// Each way to take `count` of the items, in their order, of which no two clash.
fn selections<T: Copy>(items: &[T], count: usize, clash: fn(T, T) -> bool) -> Vec<Vec<T>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |(index, &last): (usize, &T)| {
        let starts = selections(&items[..index], count - 1, clash).into_iter();
        let fitting = starts.filter(move |start| start.iter().all(|&earlier| !clash(earlier, last)));
        fitting.map(move |start| [start, vec![last]].concat())
    };
    items.iter().enumerate().flat_map(ending_at).collect()
}

fn actions_clash(first: UnitAction, second: UnitAction) -> bool {
    first.piece().name == second.piece().name
}

fn conditions_clash(first: Condition, second: Condition) -> bool {
    let can_pair = matches!(first, Condition::Collider { .. } | Condition::InZone { .. });
    first == second || (first.piece().name == second.piece().name && !can_pair)
}

fn has_clash<T: Copy>(items: &[T], clash: fn(T, T) -> bool) -> bool {
    (0..items.len()).any(|later| items[..later].iter().any(|&earlier| clash(earlier, items[later])))
}

/// Whether it has at most one timer, and no piece that could be taken out with no effect on any level.
pub fn is_worth_trying(program: &Program) -> bool {
    let triggers = &program.triggers;
    let has = |name: &str| program.pieces().any(|piece| piece.name == name);
    let is_idle = |(index, trigger): (usize, &Trigger)| {
        let blocks_another = triggers[index + 1..].iter().any(|later| later.event == trigger.event);
        triggers[..index].iter().any(|earlier| shadows(earlier, trigger))
            || (trigger.actions.is_empty() && !blocks_another)
            || has_clash(&trigger.actions, actions_clash)
            || has_clash(&trigger.conditions, conditions_clash)
    };
    triggers.iter().filter(|trigger| trigger.event == When::Timer).count() <= 1
        && !triggers.iter().enumerate().any(is_idle)
        && (has("move") || !(has("switch_direction") || has("toggle_movement")))
        && has("flag") == has("set_flag")
        && has("signal") == has("send_signal")
}
