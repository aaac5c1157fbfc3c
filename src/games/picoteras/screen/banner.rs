//! A warning across the picture. It shows even with the data hidden.

use kurbo::{Point, Rect};

use super::camera::Camera;
use super::palette::{RED, SPACE, TEXT, lettering};
use super::shapes::square_about;
use crate::engine::paint::{Painter, Pen};
use crate::games::picoteras::rules::Forecast;
use crate::games::picoteras::rules::flight::ASSIST_LIMIT;
use crate::games::picoteras::words::labels;

/// In the instruments' units: the widths at which it fits between the top blocks, and the bottom ones.
const FITS_AT_TOP: f64 = 760.0;
const FITS_AT_BOTTOM: f64 = 480.0;

/// In steps.
const FAR_OFF: usize = 720;

pub struct Banner {
    text: String,
    pub area: Rect,
    urgent: bool,
}

impl Banner {
    pub fn of(camera: &Camera, forecast: &Forecast) -> Option<Self> {
        let habitat = &camera.view.habitat;
        let is_too_fast = habitat.assist && habitat.body.velocity.hypot() > ASSIST_LIMIT;
        let text = labels::impact(forecast, if camera.view.trial.is_some() { "second" } else { "year" })
            .or_else(|| is_too_fast.then(|| labels::TOO_FAST.into()))?;
        // A mode's path often ends in something, far beyond the next burn.
        let is_far_off = forecast.beam.or(forecast.impact()).is_some_and(|steps| steps > FAR_OFF);
        if is_far_off && !camera.view.is_classic() {
            return None;
        }
        let unit = camera.unit;
        let Rect { x1: width, y1: height, .. } = camera.bounds;
        // Between the top blocks, or else the bottom ones, or else under the top ones.
        let y = match width / unit {
            FITS_AT_TOP.. => 28.0 * unit,
            FITS_AT_BOTTOM.. => height - 28.0 * unit,
            _ => 106.0 * unit,
        };
        let area = square_about(Point::new(width / 2.0, y), 0.0)
            .inflate((text.len() as f64 * 4.5 + 14.0) * unit, 15.0 * unit);
        Some(Self {
            text,
            area,
            urgent: (forecast.impact_is_near() || forecast.beam_is_near()) && camera.blink(),
        })
    }

    pub fn draw(&self, to: &mut dyn Painter, camera: &Camera) {
        to.fill(&self.area, SPACE.mix(RED, if self.urgent { 0.5 } else { 0.2 }));
        to.stroke(&self.area, Pen::new(RED, 1.2));
        to.text(&self.text, self.area.center(), lettering(15.0 * camera.unit, TEXT).bold().centered());
    }
}
