//! What is said before, during and after a trial.

use kurbo::Vec2;

use super::ending::{advice, loss_title};
use super::labels::tenths;
use crate::engine::panel::{Ending, Note};
use crate::engine::rating::{Meter, Rating};
use crate::engine::words::capitalized;
use crate::games::picoteras::rules::trial::{ENERGY_A_STEP, Effort, Gate, GateKind, Medal, Run, Trial};
use crate::games::picoteras::rules::{DT, Forecast, Outcome, View};

pub const CHAPTERS: [&str; 6] =
    ["Open space", "Close passes", "Worlds on rails", "Beams and dust", "The hunted", "Black holes"];
pub const FOR_MEDAL: [&str; 3] = ["for bronze", "for silver", "for gold"];
pub const PAR: &str = "par";
pub const PAR_LINE: &str =
    "The gold line is the par flight. Thrust the way of each arrow, for the seconds beside it.";
/// A crash or a beam is warned of from this many steps off.
const WARNING_STEPS: usize = 480;
const BANK_TIP: &str = "Fly through the gates in order. Let the stars do the turning.";

pub const fn medal_name(medal: Medal) -> &'static str {
    ["bronze", "silver", "gold"][medal as usize]
}

fn seconds(effort: Effort) -> String {
    format!("{}.{:02}", effort.hundredths() / 100, effort.hundredths() % 100)
}

fn energy(effort: Effort) -> String {
    tenths(f64::from(effort.burnt) * ENERGY_A_STEP)
}

fn terms(limit: Effort) -> String {
    format!("{} s on {} energy", seconds(limit), energy(limit))
}

/// `speed` is the habitat's beside the gate's, for the next gate.
pub fn gate_label(gate: &Gate, index: usize, is_last: bool, speed: Option<f64>) -> String {
    let name = if is_last { "finish".into() } else { (index + 1).to_string() };
    let verb = match gate.kind {
        GateKind::Hoop => return name,
        GateKind::Skim => "skim",
        GateKind::Berth => "speed under 0.6",
        GateKind::Catch => "catch",
    };
    match gate.speed_limit.zip(speed) {
        Some((limit, speed)) if speed > limit => {
            format!("{name} · slow by {}", tenths((speed - limit).max(0.1)))
        }
        _ => format!("{name} · {verb}"),
    }
}

pub fn heading(trial: &Trial) -> String {
    match trial.number {
        0 => trial.course.name.clone(),
        number => format!("{number} · {}", trial.course.name),
    }
}

pub fn status(trial: &Trial) -> String {
    format!(
        "{} of {} gates, in {}. Try {}.",
        trial.run.passed,
        trial.course.gates.len(),
        terms(trial.effort()),
        trial.tries
    )
}

pub fn aim(view: &View, trial: &Trial, is_waiting: bool) -> String {
    let medal = trial.medal_in_reach().unwrap_or(Medal::Bronze);
    match trial.run.outcome {
        Some(Outcome::Lost(defeat)) => loss_title(defeat, view).into(),
        _ if is_waiting => format!("Gold: {}", terms(trial.limit(Medal::Gold))),
        _ => format!(
            "Gate {} of {}, for {}",
            trial.run.passed + 1,
            trial.course.gates.len(),
            medal_name(medal)
        ),
    }
}

pub fn prompt(trial: &Trial, is_waiting: bool, is_lined_up: bool, touch: bool) -> String {
    let tip = if trial.course.tip.is_empty() { BANK_TIP } else { &trial.course.tip };
    match trial.gates_left().first().map(|gate| gate.kind) {
        _ if is_waiting => format!("{tip} The clock starts with your first thrust."),
        _ if is_lined_up && trial.gates_left().len() == 1 => {
            "The last gate is green. Coast home, or spend what is left on speed.".into()
        }
        _ if is_lined_up => {
            "The gate is green, so you will pass it. Coast, or aim for the next one too.".into()
        }
        Some(GateKind::Berth) => "Aim at the berth, and thrust backward until it turns green.".into(),
        Some(GateKind::Catch) => "Bring the planet’s outline close to your path, and match its speed.".into(),
        _ if touch => "Tap an arrow until the gate turns green. Hold {slow} to slow time.".into(),
        _ => "Tap {up} {left} {down} {right} until the gate turns green. Hold {slow} to slow time.".into(),
    }
}

/// Why the try has failed, or soon will.
pub fn trouble(view: &View, trial: &Trial, forecast: &Forecast, has_missed: bool) -> Option<Note> {
    let warning = match view.outcome {
        Some(Outcome::Lost(defeat)) => {
            return Some(Note::warning(format!("{} Press {{retry}} to fly again.", advice(defeat, view))));
        }
        _ if has_missed => "You have missed the gate. Turn back for it, or press {retry} to start again.",
        _ if !trial.can_afford(Vec2::new(1.0, 1.0)) => {
            "The tank is empty. Unless every gate is green, press {retry} to start again."
        }
        _ if forecast.beam.is_some_and(|steps| steps < WARNING_STEPS) => {
            "A beam will catch you at the red cross. Speed up, or slow down."
        }
        _ if forecast.impact().is_some_and(|steps| steps < WARNING_STEPS) => {
            "You will crash at the red cross. Thrust sideways."
        }
        _ => return None,
    };
    Some(Note::warning(warning))
}

pub fn slipped(trial: &Trial, lost: Medal) -> Note {
    let spent = if trial.run.clock > trial.limit(lost).steps { "time" } else { "energy" };
    Note::warning(format!(
        "That was all the {spent} for {}. The gauge now counts down the next medal’s.",
        medal_name(lost)
    ))
}

/// The flight that a trial is raced against, if the page has given one.
#[derive(Default)]
pub struct Ghost {
    pub flight: Vec<Run>,
    /// The name of the friend who flew it. Without one, it is the player's best.
    pub rival: Option<String>,
}

impl Ghost {
    pub fn name(&self) -> &str {
        self.rival.as_deref().unwrap_or("your best")
    }

    pub fn gauge_label(&self) -> &'static str {
        if self.rival.is_some() { "BEAT" } else { "BEST" }
    }
}

/// How a gate was reached, beside the ghost.
pub fn split(view: &View, gate: usize, ghost: &Ghost) -> Option<Note> {
    let (now, then) = (view.trial.as_ref()?.run, ghost.flight.iter().find(|run| run.passed > gate)?);
    let time = tenths(f64::from(then.clock.abs_diff(now.clock)) * DT);
    let energy = tenths(f64::from(then.burnt.abs_diff(now.burnt)) * ENERGY_A_STEP);
    let side = if now.clock <= then.clock { "ahead of" } else { "behind" };
    let thrift = if now.burnt <= then.burnt { "less" } else { "more" };
    let name = ghost.name();
    Some(Note::account(format!("Gate {}: {time} s {side} {name}, on {energy} {thrift} energy.", gate + 1)))
}

pub fn ending(trial: &Trial) -> Ending {
    let medal = trial.medal().unwrap_or(Medal::Bronze);
    let (effort, par) = (trial.effort(), trial.course.par());
    let story = match medal {
        Medal::Bronze => "Every gate is behind you, and the pilots’ school has your name on file.",
        Medal::Silver => "A clean flight. The instructors stop talking to watch the end of it.",
        Medal::Gold => "A fine, spare flight. This one will be taught.",
    };
    let (verdict, next) = match Medal::ALL.get(medal as usize + 1) {
        Some(&better) => {
            let limit = trial.limit(better);
            let verdict = match (effort.steps > limit.steps, effort.burnt > limit.burnt) {
                (true, true) => "There is time and energy to be saved",
                (true, false) => "Thrifty, but slow",
                _ => "Quick, but thirsty",
            };
            (verdict, format!("For {}, finish within {}.", medal_name(better), terms(limit)))
        }
        None if effort.is_within(par) => ("Par, on both counts", String::new()),
        None => ("Quick and thrifty", format!("Par is {}.", terms(par))),
    };
    let meter = Some(Meter::out_of_three(medal as usize + 1));
    Ending {
        title: capitalized(medal_name(medal)),
        is_triumph: true,
        story: story.into(),
        rating: Rating {
            figure: seconds(effort),
            unit: "seconds".into(),
            meter,
            verdict: verdict.into(),
            next,
        },
        figures: vec![("Energy", energy(effort)), ("Tries", trial.tries.to_string())],
        buttons: Vec::new(),
    }
}
