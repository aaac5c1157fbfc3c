//! A trial's gates, and the flights that are raced against.

use kurbo::{BezPath, Point, Vec2};

use super::camera::Camera;
use super::labels::Label;
use super::palette::{FLAME, GOLD, GREEN, MUTED, TEXT, lettering};
use super::shapes::{heading, turn};
use crate::engine::paint::{Color, Painter, Pen, polyline};
use crate::engine::ui::Marks;
use crate::games::picoteras::rules::trial::{Gate, GateKind, Run, Trial};
use crate::games::picoteras::rules::{DT, Outcome};
use crate::games::picoteras::words;

/// Steps between the points of a drawn flight.
const GRAIN: usize = 6;
/// A ghost trails this many steps of its flight.
const TAIL: usize = 60;

fn gate(to: &mut dyn Painter, camera: &Camera, gate: &Gate, at: Point, color: Color, is_next: bool) {
    let radius = gate.radius * camera.scale;
    let pen = Pen::new(color, if is_next { 2.6 } else { 1.5 } * camera.unit);
    to.disc(at, radius, color.alpha(if is_next { 0.16 } else { 0.07 }));
    to.ring(at, radius, if gate.speed_limit.is_some() { pen.dashed(radius * 0.26) } else { pen });
    if is_next {
        let mut marks = BezPath::new();
        for mark in 0..4 {
            let outward = turn(f64::from(mark) / 4.0 + 0.125 + camera.time * 0.08);
            marks.dart(at + outward * (radius + 8.0 * camera.unit), outward * (-5.0 * camera.unit));
        }
        to.fill(&marks, color);
    }
}

/// The first `taken` are on the path. Returns their labels.
pub fn draw(to: &mut dyn Painter, camera: &Camera, trial: &Trial, taken: usize) -> Vec<Label> {
    let view = camera.view;
    let passed = trial.run.passed;
    for it in
        trial.course.gates.iter().filter(|it| view.outcome == Some(Outcome::Won) && it.rail.radius == 0.0)
    {
        gate(to, camera, it, camera.place(it.rail.centre), GREEN.alpha(0.75), false);
    }
    let mut labels = Vec::new();
    let mut last = camera.centre;
    for (index, it) in view.gates.iter().enumerate() {
        let body = it.rail.body(camera.year());
        let at = camera.place(body.at);
        let color = if index < taken { GREEN } else { GOLD }.alpha(if index == 0 { 1.0 } else { 0.75 });
        if index > 0 && (index == 1 || camera.is_far()) {
            to.line(last, at, Pen::new(MUTED.alpha(0.3), 1.0).dashed(4.0));
        }
        last = at;
        if camera.shows(at, it.radius) {
            gate(to, camera, it, at, color, index == 0);
        }
        let speed = (view.habitat.body.velocity - body.velocity).hypot();
        let text = words::trial::gate_label(
            it,
            passed + index,
            index + 1 == view.gates.len(),
            (index == 0).then_some(speed),
        );
        let gap = it.radius * camera.scale + if it.kind == GateKind::Skim { 8.0 } else { 4.0 };
        labels.push(Label { text, color: color.opaque(), at, gap, side: Vec2::new(0.0, -1.0), vital: true });
    }
    labels
}

/// Another flight's habitat, where it was at this moment.
pub fn ghost(
    to: &mut dyn Painter,
    camera: &Camera,
    flight: &[Run],
    color: Color,
    name: &str,
) -> Option<Label> {
    let now = (camera.view.clock as usize).min(flight.len().checked_sub(1)?);
    let lag = if now + 1 == flight.len() { 0.0 } else { camera.lag };
    let at = camera.place(flight[now].body.at - flight[now].body.velocity * lag);
    let tail = flight[now.saturating_sub(TAIL)..=now]
        .iter()
        .rev()
        .step_by(GRAIN)
        .map(|run| camera.place(run.body.at));
    to.stroke(&polyline(tail), Pen::new(color.alpha(0.35), 3.0));
    let radius = 9.0 * camera.unit;
    to.ring(at, radius, Pen::new(color.alpha(0.8), 2.5));
    to.disc(at, radius * 0.25, color);
    to.line(
        at - flight[now].thrust * radius,
        at - flight[now].thrust * radius * 2.2,
        Pen::new(FLAME.alpha(0.7), 3.0),
    );
    let is_apart = at.distance(camera.centre) > 3.0 * radius;
    is_apart.then(|| Label {
        text: name.into(),
        color,
        at,
        gap: radius + 3.0,
        side: Vec2::new(0.0, 1.0),
        vital: false,
    })
}

/// A whole flight, thick where it thrusts. As a hint, each thrust has an arrow and its seconds.
pub fn line(to: &mut dyn Painter, camera: &Camera, flight: &[Run], color: Color, is_a_hint: bool) {
    let place = |run: &Run| camera.place(run.body.at);
    to.stroke(&polyline(flight.iter().step_by(GRAIN).map(place)), Pen::new(color.alpha(0.6), 1.2));
    for hold in
        flight.chunk_by(|one, next| one.thrust == next.thrust).filter(|hold| hold[0].thrust != Vec2::ZERO)
    {
        to.stroke(&polyline(hold.iter().map(place)), Pen::new(color, 4.0));
        if is_a_hint {
            let (from, way) = (place(&hold[0]), heading(hold[0].thrust) * camera.unit);
            let mut arrow = BezPath::new();
            arrow.dart(from + way * 20.0, way * 5.0);
            to.line(from, from + way * 18.0, Pen::new(TEXT, 1.5));
            to.fill(&arrow, TEXT);
            to.text(
                &words::labels::tenths(hold.len() as f64 * DT),
                from + way * 37.0,
                lettering(10.0 * camera.unit, TEXT).centered(),
            );
        }
    }
}
