//! What lingers of past ticks: blots, sparks, captions, messages and old tracker readings.

use super::figures;
use super::style::{INK, RED, seat_color};
use super::viewport::{Viewport, point_of};
use crate::engine::paint::{Color, Layer, Painter, Pen, ease_out, rays};
use crate::games::stickster::rules::{Event, Life, Location, Sound, TRACKER_PERIOD, TrackerReading, View};
use crate::games::stickster::words::news;

const SPARK_TICKS: u32 = 20;
const BLOT_TICKS: u32 = 900;
const CAPTION_TICKS: u32 = 130;
const MESSAGE_TICKS: u32 = 480;
const HEADLINE_TICKS: u32 = 100;
const FRIGHT_TICKS: u32 = 40;
const FLASH_TICKS: u32 = 4;
const MAX_LINES: usize = 4;
const MAX_READINGS: usize = 4;
/// The most that the darkness changes in a tick.
const DARKENING: f64 = 0.012;
const LIGHTENING: f64 = 0.006;

pub struct Line {
    pub text: String,
    pub color: Color,
    until: u32,
}

/// Where a sound was seen to come from.
struct Mark {
    sound: Sound,
    at: Location,
    color: Color,
    made: u32,
}

#[derive(Default)]
pub struct Effects {
    marks: Vec<Mark>,
    pub captions: Vec<Line>,
    pub messages: Vec<Line>,
    pub headline: Option<Line>,
    /// The tracker's latest, oldest first.
    pub readings: Vec<TrackerReading>,
    frightened_until: u32,
    flash_until: u32,
    /// How far the paper beyond sight has darkened, as he closes in.
    pub darkness: f64,
}

fn add_line(lines: &mut Vec<Line>, line: Line) {
    lines.retain(|old| old.text != line.text);
    if lines.len() == MAX_LINES {
        lines.remove(0);
    }
    lines.push(line);
}

impl Effects {
    pub fn post(&mut self, view: &View, text: String, color: Color) {
        add_line(&mut self.messages, Line { text, color, until: view.now + MESSAGE_TICKS });
    }

    /// Only the messages stay, since one may have come in the last moment of the old round.
    pub fn into_next_round(self, view: &View) -> Self {
        let mut next = Self::default();
        for line in self.messages {
            next.post(view, line.text, line.color);
        }
        next
    }

    pub fn follow(&mut self, view: &View, events: &[Event]) {
        self.expire(view);
        self.follow_tracker(view);
        for (index, event) in events.iter().enumerate() {
            self.add_news(view, event);
            self.add_sound(view.now, event, events.get(index + 1));
        }
    }

    fn expire(&mut self, view: &View) {
        let now = view.now;
        let lifetime = |mark: &Mark| if mark.sound == Sound::Death { BLOT_TICKS } else { SPARK_TICKS };
        self.marks.retain(|mark| now < mark.made + lifetime(mark));
        self.captions.retain(|line| now < line.until);
        self.messages.retain(|line| now < line.until);
        // The cause of a death stays for as long as the death.
        self.headline.take_if(|line| now >= line.until && view.me.life == Life::Alive);
    }

    fn follow_tracker(&mut self, view: &View) {
        let darkness = match view.tracker {
            reading if reading.is_very_close() => 0.7,
            reading if reading.is_close() => 0.4,
            _ => 0.0,
        };
        self.darkness += (darkness - self.darkness).clamp(-LIGHTENING, DARKENING);

        let was_just_read = view.now % TRACKER_PERIOD == 1;
        if was_just_read {
            if self.readings.len() == MAX_READINGS {
                self.readings.remove(0);
            }
            self.readings.push(view.tracker);
        }
    }

    fn add_news(&mut self, view: &View, event: &Event) {
        if let Some(text) = news::message(view, event) {
            let color = match *event {
                Event::Said { seat, .. } => seat_color(seat),
                Event::Killed { by: None, .. } => RED,
                _ => INK,
            };
            self.post(view, text, color);
        }
        if let Some(text) = news::headline(view, event) {
            let color = if news::is_good(view, event) { seat_color(view.seat()) } else { RED };
            self.headline = Some(Line { text, color, until: view.now + HEADLINE_TICKS });
        }
    }

    /// A death's sound is followed by its news, so `next` says whose it is.
    fn add_sound(&mut self, now: u32, event: &Event, next: Option<&Event>) {
        let &Event::Heard { sound, near, bearing, at } = event else { return };
        if let Some(at) = at {
            let color = match next {
                Some(&Event::Killed { seat, .. }) => seat_color(seat),
                _ if sound == Sound::Hit => RED,
                _ => INK,
            };
            self.marks.push(Mark { sound, at, color, made: now });
        } else {
            let text = news::caption(sound, near, bearing);
            let color = if sound == Sound::Scream { RED } else { INK };
            add_line(&mut self.captions, Line { text, color, until: now + CAPTION_TICKS });
        }
        if sound == Sound::Shot && bearing.is_none() {
            self.flash_until = now + FLASH_TICKS;
        }
        if sound == Sound::Scream && near {
            self.frightened_until = now + FRIGHT_TICKS;
        }
    }

    pub fn is_firing(&self, now: u32) -> bool {
        now < self.flash_until
    }

    /// From 1 at a near scream, to 0.
    pub fn fright(&self, now: u32) -> f64 {
        f64::from(self.frightened_until.saturating_sub(now)) / f64::from(FRIGHT_TICKS)
    }

    pub fn blots(&self, to: &mut dyn Painter, viewport: &Viewport, view: &View) {
        for mark in self.marks.iter().filter(|mark| mark.sound == Sound::Death && view.tiles.sees(mark.at)) {
            let left = 1.0 - f64::from(view.now - mark.made) / f64::from(BLOT_TICKS);
            let layer = Layer::faded((left * 1.5).min(0.8));
            to.within(layer, |to| figures::blot(to, viewport, point_of(mark.at), mark.color));
        }
    }

    pub fn sparks(&self, to: &mut dyn Painter, viewport: &Viewport, level: u8, time: f64) {
        for mark in self.marks.iter().filter(|mark| mark.at.level == level) {
            let age = (time + 1.0 - f64::from(mark.made)) / f64::from(SPARK_TICKS);
            let (count, reach) = match mark.sound {
                Sound::WallHit => (5, 0.6),
                Sound::Hit => (9, 1.4),
                Sound::WallBreak => (10, 1.3),
                Sound::Death => (14, 2.2),
                Sound::Scream => (22, 3.6),
                _ => continue,
            };
            if age < 1.0 {
                let radius = viewport.tile * reach * ease_out(age);
                let burst =
                    rays(viewport.at(point_of(mark.at)), count, mark.made.into(), [radius * 0.7, radius]);
                to.stroke(&burst, Pen::new(mark.color.alpha(1.0 - age), viewport.tile * 0.06));
            }
        }
    }
}
