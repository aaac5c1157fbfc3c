//! What can be said of a program before it runs.

use super::rules::{Condition, Engine, Kind, Program, Side, Trigger, UnitAction, View, When, ticks};

/// What is amiss with a trigger.
#[derive(Clone, Copy)]
pub enum Flaw {
    /// The trigger at this index always fits first.
    Shadowed(usize),
    BlocksLaterTriggers,
    SteersWithoutMove,
    TouchOutsideCollision,
    /// The title of an action that the level gives no strength.
    Powerless(&'static str),
}

/// The next thing to do in the first level.
#[derive(Clone, Copy)]
pub enum Coaching {
    AddTrigger,
    AddMove,
    Run,
}

impl Coaching {
    pub fn of(program: &Program, view: &View) -> Option<Self> {
        if view.number != Some(1) || view.program.is_some() {
            return None;
        }
        match &program.triggers[..] {
            [] => Some(Self::AddTrigger),
            [only] if !only.has_move() => Some(Self::AddMove),
            [_] => Some(Self::Run),
            _ => None,
        }
    }

    /// The editor's name for the control to point at.
    pub fn control(self) -> &'static str {
        match self {
            Self::AddTrigger => "trigger",
            Self::AddMove => "action",
            Self::Run => "run",
        }
    }
}

impl Flaw {
    pub fn of(triggers: &[Trigger], index: usize, engine: &Engine) -> Option<Self> {
        let trigger = &triggers[index];
        let has_rivals = triggers[index + 1..].iter().any(|later| later.event == trigger.event);
        let steers = |action: &UnitAction| {
            matches!(action, UnitAction::SwitchDirection {} | UnitAction::ToggleMovement { .. })
        };
        let tests_touch = trigger.conditions.iter().any(|it| matches!(it, Condition::Collider { .. }));
        if let Some(earlier) = triggers[..index].iter().position(|earlier| shadows(earlier, trigger)) {
            Some(Self::Shadowed(earlier))
        } else if trigger.actions.is_empty() && has_rivals {
            Some(Self::BlocksLaterTriggers)
        } else if trigger.actions.iter().any(steers) && !triggers.iter().any(Trigger::has_move) {
            Some(Self::SteersWithoutMove)
        } else if tests_touch && trigger.event != When::Collision {
            Some(Self::TouchOutsideCollision)
        } else {
            let powerless = trigger.actions.iter().find(|action| is_powerless(action, engine));
            powerless.map(|action| Self::Powerless(action.piece().title))
        }
    }
}

fn is_powerless(action: &UnitAction, engine: &Engine) -> bool {
    match action {
        // With a top speed of 0, Move can still brake.
        UnitAction::Move { .. } => engine.spin_accel == 0.0,
        UnitAction::Jump {} => engine.jump_speed == 0.0,
        UnitAction::Dash { .. } => engine.dash_speed == 0.0,
        _ => false,
    }
}

/// Whether `earlier` fits whenever `later` does.
pub fn shadows(earlier: &Trigger, later: &Trigger) -> bool {
    let rings_too = earlier
        .period
        .zip(later.period)
        .is_none_or(|(first, second)| ticks(second).is_multiple_of(ticks(first)));
    let implied = |wanted: &Condition| match *wanted {
        Condition::Collider { kind: Kind::Any, side: Side::Any } => true,
        Condition::Collider { .. } if later.event != When::Collision => true,
        Condition::Collider { kind, side } => later.conditions.iter().any(|known| {
            matches!(*known, Condition::Collider { kind: known_kind, side: known_side }
                if [Kind::Any, known_kind].contains(&kind) && [Side::Any, known_side].contains(&side))
        }),
        _ => later.conditions.contains(wanted),
    };
    earlier.event == later.event && rings_too && earlier.conditions.iter().all(implied)
}
