//! The words on the sheet.

use kurbo::Rect;

use crate::games::group::rules::geometry::RADIUS;
use crate::games::group::rules::{Finish, Gate, GateState, Lift, MachineState, Tally, View, seconds};

pub const SAVED: &str = "+1";
pub const FELL: &str = "lost";

/// What a sheet goes by, counted from 0. A file may hold more sheets than a level can.
pub fn letter(sheet: usize) -> char {
    ('A'..='Z').nth(sheet).unwrap_or('?')
}

pub fn finish(view: &View, finish: &Finish, taken: u32) -> String {
    match finish.capacity {
        _ if !view.pool_met => format!("opens at {} left", view.level.engine.finish_pool),
        Some(capacity) if taken >= capacity => "full".into(),
        Some(capacity) => format!("room for {}", capacity - taken),
        None => "home".into(),
    }
}

/// Whether a gate is the floor of its own plate, so that whoever works it falls through.
fn is_trapdoor(gate: &Gate) -> bool {
    let plate = gate.plate.rect();
    let floor = Rect { y1: plate.y0, ..plate }.inflate(RADIUS, RADIUS);
    !gate.bridge && gate.points.iter().all(|spot| floor.contains(spot.point()))
}

pub fn plate(gate: &Gate, state: &GateState) -> String {
    let load = state.load.min(gate.need);
    match (gate.latch, state.active) {
        (_, false) if is_trapdoor(gate) => format!("gives way at {}", gate.need),
        (_, true) if is_trapdoor(gate) => "gave way".into(),
        (true, true) => "stays on".into(),
        (true, false) => format!("step on: {load}/{}", gate.need),
        (false, _) => format!("stay on: {load}/{}", gate.need),
    }
}

pub fn lift(lift: &Lift, state: &MachineState) -> String {
    let load = state.load.min(lift.need);
    match lift.plate {
        Some(_) => format!("stay on: {load}/{}", lift.need),
        None if state.sent => "returns empty".into(),
        None => format!("aboard: {load}/{}", lift.need),
    }
}

pub fn weight(units: f64) -> String {
    ((units * 10.0).round() / 10.0).to_string()
}

pub fn time(view: &View) -> String {
    format!("{:.2} s", seconds(view.tally.tick))
}

/// The time and the counts beside the timeline. At its start there is no moment, and they tell of the whole run.
pub fn timeline(moment: Option<&View>, end: &View) -> (String, String) {
    let Tally { tick, saved, dead, .. } = moment.unwrap_or(end).tally;
    let time = moment.map_or_else(|| format!("Last run: {:.1} s", seconds(tick)), time);
    (time, format!("{saved} home, {dead} lost"))
}

/// `speed` is `None` while the run is held.
pub fn clock(view: &View, speed: Option<&str>) -> String {
    match speed {
        Some(speed) => format!("{} · {speed}", time(view)),
        None => format!("{} · held, tick {}", time(view), view.tally.tick),
    }
}
