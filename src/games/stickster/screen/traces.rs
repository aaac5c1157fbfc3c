//! What lingers of past ticks: blots, sparks, captions, messages and old tracker readings.

use super::page::{self, INK, Page, RED};
use super::{figures, words};
use crate::engine::paint::{Color, Layer, Painter, Pen, ease_out, rays};
use crate::games::stickster::rules::{Event, Life, Place, Reading, Sound, View};

/// Lifetimes, in ticks.
const SPARK: u32 = 20;
const BLOT: u32 = 900;
const CAPTION: u32 = 130;
const MESSAGE: u32 = 480;
const HEADLINE: u32 = 100;
const FRIGHT: u32 = 40;
const FLASH: u32 = 4;
const MAX_LINES: usize = 4;

pub struct Line {
    pub text: String,
    pub color: Color,
    until: u32,
}

#[derive(Default)]
pub struct Traces {
    /// Each with the tick that made it.
    marks: Vec<(Sound, Place, Color, u32)>,
    pub captions: Vec<Line>,
    pub messages: Vec<Line>,
    pub headline: Option<Line>,
    /// The tracker's last three readings, oldest first.
    pub readings: Vec<Reading>,
    frightened_until: u32,
    flash_until: u32,
    /// How far the page beyond sight has darkened, as he closes in.
    pub dread: f64,
}

fn add(lines: &mut Vec<Line>, line: Line) {
    lines.retain(|old| old.text != line.text);
    lines.drain(..(lines.len() + 1).saturating_sub(MAX_LINES));
    lines.push(line);
}

impl Traces {
    pub fn post(&mut self, view: &View, text: String, color: Color) {
        add(&mut self.messages, Line { text, color, until: view.now + MESSAGE });
    }

    /// Only the messages stay, since one may have come in the last moment of the old round.
    pub fn into_next_round(self, view: &View) -> Self {
        let mut next = Self::default();
        self.messages.into_iter().for_each(|line| next.post(view, line.text, line.color));
        next
    }

    pub fn follow(&mut self, view: &View, events: &[Event]) {
        let now = view.now;
        self.marks.retain(|&(sound, .., made)| now < made + if sound == Sound::Death { BLOT } else { SPARK });
        self.captions.retain(|line| now < line.until);
        self.messages.retain(|line| now < line.until);
        // The cause of a death stays for as long as the death.
        self.headline.take_if(|line| now >= line.until && view.me.life == Life::Alive);
        let dread = match view.tracker {
            Reading::Near(_, ..=5) => 0.7,
            Reading::Near(_, ..=10) => 0.4,
            _ => 0.0,
        };
        self.dread += (dread - self.dread).clamp(-0.006, 0.012);
        if now % 30 == 1 {
            self.readings.drain(..self.readings.len().saturating_sub(3));
            self.readings.push(view.tracker);
        }
        for (index, event) in events.iter().enumerate() {
            let &Event::Heard { sound, near, bearing, at } = event else {
                words::news(view, event).into_iter().for_each(|(text, color)| self.post(view, text, color));
                if let Some((text, color)) = words::headline(view, event) {
                    self.headline = Some(Line { text, color, until: now + HEADLINE });
                }
                continue;
            };
            // A death's noise is followed by its news.
            let color = match events.get(index + 1) {
                Some(&Event::Killed { seat, .. }) => page::pen(seat),
                _ if sound == Sound::Hit => RED,
                _ => INK,
            };
            match at {
                Some(at) => self.marks.push((sound, at, color, now)),
                None => {
                    let color = if sound == Sound::Scream { RED } else { INK };
                    add(
                        &mut self.captions,
                        Line { text: words::caption(sound, near, bearing), color, until: now + CAPTION },
                    );
                }
            }
            if sound == Sound::Shot && bearing.is_none() {
                self.flash_until = now + FLASH;
            }
            if sound == Sound::Scream && near {
                self.frightened_until = now + FRIGHT;
            }
        }
    }

    pub fn is_firing(&self, now: u32) -> bool {
        now < self.flash_until
    }

    /// From 1 at a near scream, to 0.
    pub fn fright(&self, now: u32) -> f64 {
        f64::from(self.frightened_until.saturating_sub(now)) / f64::from(FRIGHT)
    }

    pub fn blots(&self, to: &mut dyn Painter, page: &Page, view: &View) {
        for &(_, at, color, made) in
            self.marks.iter().filter(|mark| mark.0 == Sound::Death && view.tiles.sees(mark.1))
        {
            let left = 1.0 - f64::from(view.now - made) / f64::from(BLOT);
            to.within(Layer::faded((left * 1.5).min(0.8)), |to| {
                figures::blot(to, page, page::spot(at), color)
            });
        }
    }

    pub fn sparks(&self, to: &mut dyn Painter, page: &Page, level: u8, time: f64) {
        for &(sound, at, color, made) in self.marks.iter().filter(|mark| mark.1.level == level) {
            let age = (time + 1.0 - f64::from(made)) / f64::from(SPARK);
            let (count, reach) = match sound {
                Sound::WallHit => (5, 0.6),
                Sound::Hit => (9, 1.4),
                Sound::WallBreak => (10, 1.3),
                Sound::Death => (14, 2.2),
                Sound::Scream => (22, 3.6),
                Sound::Shot | Sound::Climb => continue,
            };
            if age < 1.0 {
                let radius = page.tile * reach * ease_out(age);
                let burst = rays(page.at(page::spot(at)), count, made.into(), [radius * 0.7, radius]);
                to.stroke(&burst, Pen::new(color.alpha(1.0 - age), page.tile * 0.06));
            }
        }
    }
}
