//! Held keys, latched taps, and the speed of time.

use kurbo::{Point, Vec2};

use crate::engine::control::{Pointer, PointerPhase};
use crate::engine::grid::Direction;
use crate::engine::panel::PanelButton;
use crate::games::picoteras::action::Action;
use crate::games::picoteras::rules::odyssey::{Odyssey, Slot};
use crate::games::picoteras::rules::{Event, IMMINENT_STEPS, Input, Kind, LOW_LEVEL, View};
use crate::games::picoteras::words::odyssey::SHROUD_WARNING;

const SLOW: f64 = 0.25;
/// Each press of fast-forward multiplies the speed by this, up to the fastest.
const WARP_STEP: u32 = 4;
const FASTEST: u32 = 16;

/// Steps between looks at the alarms, each of which needs a forecast.
const WATCH_EVERY: u32 = 10;
/// A new task begins in slow time for this many steps, which is five seconds to read it in.
const NEW_TASK_STEPS: u32 = 75;
/// A pointer this many pixels from the habitat points nowhere.
const DEAD_ZONE: f64 = 14.0;

/// What the buttons depend on, besides the view.
pub struct Moment {
    pub is_charting: bool,
    pub is_waiting: bool,
    pub can_decide: bool,
    /// A trial's gate has been passed by.
    pub has_missed: bool,
}

#[derive(Default)]
pub struct Controls {
    held: Input,
    /// Pressed since the last step, so that a short tap still counts.
    tapped: Input,
    /// A finger or the mouse held on the picture, and the keys that it stands for.
    pointer: Option<(i32, Input)>,
    slow: bool,
    /// Steps left in which to read a new task.
    slow_steps_left: u32,
    warp: u32,
    /// What `alarms` last gave.
    alarms: u32,
    pub shows_path: bool,
    pub shows_data: bool,
}

fn set_key(input: &mut Input, action: Action, is_down: bool) {
    match action {
        Action::Arrow(Direction::Left) => input.left = is_down,
        Action::Arrow(Direction::Right) => input.right = is_down,
        Action::Arrow(Direction::Up) => input.up = is_down,
        Action::Arrow(Direction::Down) => input.down = is_down,
        Action::Alert => input.alert = is_down,
        Action::Drive => input.drive = is_down,
        _ => {}
    }
}

fn either(one: Input, other: Input) -> Input {
    Input {
        left: one.left || other.left,
        right: one.right || other.right,
        up: one.up || other.up,
        down: one.down || other.down,
        alert: one.alert || other.alert,
        assist: one.assist || other.assist,
        drive: one.drive || other.drive,
        decision: None,
    }
}

/// One bit for each state of affairs whose beginning ends fast-forward.
fn alarms(view: &View) -> u32 {
    let mut bits = 0;
    let mut add = |holds: bool| bits = bits << 1 | u32::from(holds);
    let forecast = view.forecast(IMMINENT_STEPS + WATCH_EVERY as usize);
    add(forecast.crashes || forecast.beam.is_some());
    add(view.hunters_within(view.tuning.launch_range) > 0);
    add(view.well.is_some());
    if let Some(odyssey) = &view.odyssey {
        add(view.well.is_some_and(|well| well.in_ring()) && view.filling().is_none());
        add(odyssey.years_until_dark(view.habitat.body.at) < SHROUD_WARNING);
    }
    for kind in Kind::ALL {
        add(view.habitat.level(kind) < LOW_LEVEL);
        add(view.habitat.level(kind) >= 100.0);
    }
    bits
}

impl Controls {
    pub fn new() -> Self {
        Self { warp: 1, shows_path: true, shows_data: true, ..Self::default() }
    }

    pub fn press(&mut self, view: &View, action: Action) {
        match action {
            Action::Assist => self.tapped.assist = true,
            Action::Slow => self.slow = true,
            Action::Fast => {
                self.slow_steps_left = 0;
                self.warp = if self.warp < FASTEST { self.warp * WARP_STEP } else { 1 };
                self.alarms = alarms(view);
            }
            Action::Path => self.shows_path ^= true,
            Action::Overlay => self.shows_data ^= true,
            _ => {
                set_key(&mut self.held, action, true);
                set_key(&mut self.tapped, action, true);
            }
        }
    }

    pub fn release(&mut self, action: Action) {
        self.slow &= action != Action::Slow;
        set_key(&mut self.held, action, false);
    }

    /// Forgets whatever is held, as when time is stopped.
    pub fn let_go(&mut self) {
        (self.held, self.tapped, self.pointer) = (Input::default(), Input::default(), None);
    }

    pub fn point(&mut self, pointer: &Pointer, habitat: Point) {
        let way = pointer.at() - habitat;
        let keys = Input::toward(if way.hypot() > DEAD_ZONE { way } else { Vec2::ZERO });
        let is_steering = self.pointer.is_some_and(|(id, _)| id == pointer.id);
        match pointer.phase {
            PointerPhase::Down => {
                self.pointer = Some((pointer.id, keys));
                self.tapped = either(self.tapped, keys);
            }
            PointerPhase::Move if is_steering => self.pointer = Some((pointer.id, keys)),
            _ if is_steering => self.pointer = None,
            _ => {}
        }
    }

    fn pressed(&self) -> Input {
        either(either(self.held, self.tapped), self.pointer.unwrap_or_default().1)
    }

    pub fn is_thrusting(&self) -> bool {
        self.pressed().steers()
    }

    /// The next step's input.
    pub fn take(&mut self) -> Input {
        let input = self.pressed();
        self.tapped = Input::default();
        if input.steers() || input.drive {
            self.warp = 1;
        }
        input
    }

    pub fn speed(&self) -> f64 {
        if self.slow || self.slow_steps_left > 0 { SLOW } else { self.warp.into() }
    }

    /// Ends fast-forward when something needs the player, and slows time for a new task.
    pub fn watch(&mut self, view: &View, events: &[Event]) {
        let has_new_task =
            events.iter().any(|event| matches!(event, Event::Learned | Event::Rewound(_) | Event::Grazed));
        self.slow_steps_left =
            if has_new_task { NEW_TASK_STEPS } else { self.slow_steps_left.saturating_sub(1) };
        if events.contains(&Event::Retried) {
            self.let_go();
        }
        if view.is_halted() || view.clock == 0 {
            self.pointer = None;
            self.warp = 1;
        }
        if self.warp > 1 && (view.clock.is_multiple_of(WATCH_EVERY) || !events.is_empty()) {
            let before = std::mem::replace(&mut self.alarms, alarms(view));
            let is_news = |event: &Event| {
                matches!(
                    event,
                    Event::Contact { .. } | Event::Hunted { .. } | Event::Learned | Event::Gate(_)
                )
            };
            if self.alarms & !before != 0 || events.iter().any(is_news) {
                self.warp = 1;
            }
        }
    }

    /// `is_waiting` for a trial to be started, and `can_decide` once a tale has been arrived at.
    pub fn buttons(&self, view: &View, moment: Moment) -> Vec<PanelButton> {
        let Moment { is_charting, is_waiting, can_decide, has_missed } = moment;
        let switch = |action, label: &str, on| PanelButton::new(action, label).switched(on);
        let path = switch(Action::Path, "Path", self.shows_path);
        let slow = switch(Action::Slow, "Slow", self.slow);
        let assist = switch(Action::Assist, "Assist", view.habitat.assist);
        let data = switch(Action::Overlay, "Data", self.shows_data);
        let fast = switch(
            Action::Fast,
            &if self.warp > 1 { format!("×{}", self.warp) } else { "Fast".into() },
            self.warp > 1,
        );
        let has_a_decoy = view.odyssey.as_ref().is_some_and(Odyssey::has_a_decoy_ready);
        let alert = switch(Action::Alert, if has_a_decoy { "Decoy" } else { "Alert" }, self.held.alert);
        let chart = switch(Action::Chart, "Chart", is_charting);
        let retry = PanelButton::new(Action::Retry, "Retry");
        match &view.odyssey {
            Some(_) if view.has_a_tale() => [chart]
                .into_iter()
                .chain(can_decide.then(|| PanelButton::new(Action::Alert, "Decide").primary()))
                .collect(),
            Some(_) if is_charting => vec![PanelButton::new(Action::Chart, "Fly on").primary()],
            Some(odyssey) => {
                let drive = odyssey.fitted(Slot::Drive).filter(|module| module.is_held() && self.shows_data);
                let drive = drive.map(|_| switch(Action::Drive, "Drive", self.held.drive));
                vec![chart, slow, assist, drive.unwrap_or(data), fast, alert]
            }
            None if view.trial.is_none() => vec![path, slow, assist, data, fast, alert],
            None if is_waiting => vec![chart, data, slow, PanelButton::new(Action::Alert, "Go"), fast],
            None if view.is_halted() => vec![retry.primary()],
            None => vec![chart, data, slow, PanelButton { primary: has_missed, ..retry }, fast],
        }
    }
}
