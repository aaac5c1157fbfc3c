//! How near the picture is: the usual view, close on a star that is being lived off, or the whole of a mode's sky.

use kurbo::{Point, Rect, Vec2};

use crate::engine::Frame;
use crate::engine::paint::ease_out;
use crate::games::picoteras::rules::odyssey::{MIDDLE, SPAN};
use crate::games::picoteras::rules::trial::Gate;
use crate::games::picoteras::rules::{Stance, View};

/// Across the picture's shorter side, in Classic and in the modes, whose bodies reach farther.
const SQUARES_ACROSS: [f64; 2] = [20.0, 25.0];
const SQUARES_WHEN_CLOSE: f64 = 11.5;
/// A very long window is cut to this many times the squares, so that no well could show at both its ends.
const LONGEST: f64 = 2.5;
/// The view stays wide while a swarm that could attack is within this.
const WARY_RANGE: f64 = 9.0;
/// In squares, round a whole sky.
const MARGIN: f64 = 4.5;
/// In milliseconds.
const CLOSING_IN: f64 = 1100.0;
const OTHER_MOVES: f64 = 500.0;
const LEANING: f64 = 1200.0;
/// Of the picture's width or height.
const MOST_LEAN: f64 = 0.3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shot {
    #[default]
    Usual,
    Close,
    Whole,
}

/// Where the habitat is drawn, and the pixels to a square.
#[derive(Clone, Copy)]
pub struct Focus {
    pub centre: Point,
    pub scale: f64,
    /// The habitat's radius.
    pub habitat: f64,
}

fn whole_sky(view: &View) -> Rect {
    let Some(trial) = &view.trial else {
        return Rect::from_center_size(MIDDLE.to_point(), (SPAN, SPAN));
    };
    let course = &trial.course;
    let around = |at: Vec2, reach: f64| Rect::from_center_size(at.to_point(), (2.0 * reach, 2.0 * reach));
    let mut area = around(course.start.at, 0.0);
    for gate in &course.gates {
        area = area.union(around(gate.rail.centre, gate.rail.radius));
    }
    course.swarm.map_or(area, |(at, _)| area.union(around(at, 0.0)))
}

impl Shot {
    /// Close, if there is a reason to be at this star and none to look about.
    pub fn of(view: &View, is_in_orbit: bool) -> Self {
        let is_harmless = |stance| matches!(stance, Stance::Neutral | Stance::Friend | Stance::Baffled);
        let is_wary = view.swarms.iter().any(|blip| blip.range < WARY_RANGE && !is_harmless(blip.stance));
        let is_refilling = is_in_orbit && view.filling().is_some() && !is_wary;
        if view.has_a_tale() || is_refilling { Self::Close } else { Self::Usual }
    }

    pub fn focus(self, view: &View, frame: &Frame) -> Focus {
        let middle = frame.bounds().center();
        let (short, long) = (frame.width.min(frame.height), frame.width.max(frame.height));
        let fitting = |squares: f64| short.max(long / LONGEST) / squares;
        let usual = fitting(SQUARES_ACROSS[usize::from(!view.is_classic())]);
        let habitat = (usual * 0.5).max(11.5);
        match self {
            Self::Usual => Focus { centre: middle, scale: usual, habitat },
            Self::Close => {
                // A tale's card stands to the right, or below.
                let aside = if frame.width > frame.height {
                    Vec2::new(-0.22 * long, 0.0)
                } else {
                    Vec2::new(0.0, -0.27 * long)
                };
                let centre = if view.has_a_tale() { middle + aside } else { middle };
                Focus { centre, scale: fitting(SQUARES_WHEN_CLOSE), habitat: habitat * 1.7 }
            }
            Self::Whole => {
                let area = whole_sky(view).inflate(MARGIN, MARGIN);
                let scale = (frame.width / area.width()).min(frame.height / area.height()).min(usual);
                let centre = middle + (view.habitat.body.at - area.center().to_vec2()) * scale;
                Focus { centre, scale, habitat: (scale * 0.7).max(6.0).min(habitat) }
            }
        }
    }
}

/// Halfway to the next two gates, so far as that leaves the habitat well inside the picture.
fn lean(view: &View, frame: &Frame) -> Vec2 {
    let way = |gate: &Gate| gate.rail.at_step(view.clock).at - view.habitat.body.at;
    let Some(next) = view.gates.first().filter(|_| !frame.reduced_motion) else { return Vec2::ZERO };
    let wanted =
        (way(next) + way(view.gates.get(1).unwrap_or(next))) * (Shot::Usual.focus(view, frame).scale / 4.0);
    let within = |length: f64, side: f64| length.min(side * MOST_LEAN).max(-side * MOST_LEAN);
    Vec2::new(within(wanted.x, frame.width), within(wanted.y, frame.height))
}

#[derive(Default)]
pub struct Lens {
    /// What was shown as the move began, and how far the move has gone.
    from: Option<(Focus, f64)>,
    pub shot: Shot,
    shown: Option<Focus>,
    has_a_tale: bool,
    /// In pixels: how far the usual view leans toward a trial's next gates.
    lean: Vec2,
}

impl Lens {
    pub fn aim(&mut self, shot: Shot, view: &View, frame: &Frame, elapsed: f64) {
        let had_a_tale = std::mem::replace(&mut self.has_a_tale, view.has_a_tale());
        if std::mem::replace(&mut self.shot, shot) != shot || had_a_tale != self.has_a_tale {
            self.from = self.shown.filter(|_| !frame.reduced_motion).map(|shown| (shown, 0.0));
        }
        let length = if shot == Shot::Close { CLOSING_IN } else { OTHER_MOVES };
        self.from =
            self.from.map(|(from, gone)| (from, gone + elapsed / length)).filter(|&(_, gone)| gone < 1.0);
        let share = if view.clock == 0 { 1.0 } else { (elapsed / LEANING).min(1.0) };
        self.lean = self.lean.lerp(lean(view, frame), share);
        self.shown = Some(self.focus(view, frame));
    }

    pub fn is_moving(&self) -> bool {
        self.from.is_some()
    }

    pub fn focus(&self, view: &View, frame: &Frame) -> Focus {
        let mut to = self.shot.focus(view, frame);
        if self.shot == Shot::Usual {
            to.centre -= self.lean;
        }
        let Some((from, gone)) = self.from else { return to };
        let share = ease_out(gone * gone * (3.0 - 2.0 * gone));
        let between = |from: f64, to: f64| from + (to - from) * share;
        let centre = from.centre.lerp(to.centre, share);
        Focus { centre, scale: between(from.scale, to.scale), habitat: between(from.habitat, to.habitat) }
    }

    /// The scale to draw the sky's sprites at. During a move they are stretched, rather than drawn anew each frame.
    pub fn sprite_scale(&self, view: &View, frame: &Frame) -> f64 {
        let scale = self.shot.focus(view, frame).scale;
        self.from.map_or(scale, |(from, _)| from.scale.min(scale))
    }
}
