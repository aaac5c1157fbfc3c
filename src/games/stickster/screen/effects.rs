//! What lingers after events: lines of text, sparks, stains, fright and old tracker readings.

use kurbo::{BezPath, Vec2};

use super::dread::Dread;
use super::paper::Paper;
use super::sketch::{blob, fill, ragged, shape, stroke};
use super::stains::Stain;
use super::style::{BLUE, GOLD, INK, RED, seat_color};
use super::viewport::{Viewport, point_of};
use crate::engine::paint::{Color, Painter, ease_out, rays};
use crate::engine::random::Random;
use crate::games::stickster::rules::{
    Body, ChaseNews, Event, Life, Location, Sound, TRACKER_PERIOD, TrackerReading, View,
};
use crate::games::stickster::words::news;

const SPARK_TICKS: u32 = 26;
const CAPTION_TICKS: u32 = 130;
const MESSAGE_TICKS: u32 = 480;
const HEADLINE_TICKS: u32 = 100;
const FRIGHT_TICKS: u32 = 40;
const RECOIL_TICKS: f64 = 8.0;
const MAX_LINES: usize = 4;
const MAX_READINGS: usize = 4;
/// Several times what a round makes. Beyond this the oldest go.
const MAX_STAINS: usize = 800;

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
    pub stains: Vec<Stain>,
    pub dread: Dread,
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
            self.add_sound(view, event, events.get(index + 1));
        }
    }

    fn expire(&mut self, view: &View) {
        let now = view.now;
        self.marks.retain(|mark| now < mark.made + SPARK_TICKS);
        self.captions.retain(|line| now < line.until);
        self.messages.retain(|line| now < line.until);
        // The cause of a death stays for as long as the death.
        self.headline.take_if(|line| now >= line.until && view.me.life == Life::Alive);
    }

    fn follow_tracker(&mut self, view: &View) {
        self.dread.follow(view);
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

    /// The sound of a death or a splash is followed by its news, so `next` says whose it is.
    fn add_sound(&mut self, view: &View, event: &Event, next: Option<&Event>) {
        let &Event::Heard { sound, near, bearing, at } = event else { return };
        let now = view.now;
        if let Some(at) = at {
            let color = match (sound, next) {
                (Sound::Death, Some(&Event::Killed { seat, .. })) => seat_color(seat),
                (Sound::Splash, Some(&Event::Chase { news: ChaseNews::Gathered { by } })) => seat_color(by),
                (Sound::Hit | Sound::Scream | Sound::Echo, _) => RED,
                (Sound::Gulp, _) => BLUE,
                _ => INK,
            };
            self.marks.push(Mark { sound, at, color, made: now });
            self.add_stain(view, sound, at, color);
        } else {
            let text = news::caption(sound, near, bearing);
            let color = if sound == Sound::Scream { RED } else { INK };
            add_line(&mut self.captions, Line { text, color, until: now + CAPTION_TICKS });
        }
        if sound == Sound::Scream && near && !view.is_monster() {
            self.frightened_until = now + FRIGHT_TICKS;
        }
    }

    fn add_stain(&mut self, view: &View, sound: Sound, at: Location, color: Color) {
        let (size, alpha) = match sound {
            Sound::Death => (3.0, 0.62),
            Sound::Hit => (1.5, 0.6),
            Sound::Splash => (1.7, 0.3),
            Sound::WallBreak => (1.7, 0.22),
            _ => return,
        };
        if self.stains.len() == MAX_STAINS {
            self.stains.remove(0);
        }
        let color = Paper::numbered(view.paper()).stain(color).alpha(alpha);
        self.stains.push(Stain { at, color, size, made: view.now });
    }

    /// From 1 as whoever is there fires, to 0.
    pub fn recoil(&self, body: &Body, time: f64) -> f64 {
        let is_theirs = |mark: &&Mark| mark.sound == Sound::Shot && [body.at, body.from].contains(&mark.at);
        let shot = self.marks.iter().rfind(is_theirs);
        shot.map_or(0.0, |shot| (1.0 - (time + 1.0 - f64::from(shot.made)) / RECOIL_TICKS).clamp(0.0, 1.0))
    }

    /// From 1 at a near scream, to 0.
    pub fn fright(&self, now: u32) -> f64 {
        f64::from(self.frightened_until.saturating_sub(now)) / f64::from(FRIGHT_TICKS)
    }

    pub fn sparks(&self, to: &mut dyn Painter, viewport: &Viewport, level: u8, time: f64) {
        for mark in self.marks.iter().filter(|mark| mark.at.level == level) {
            let age = (time + 1.0 - f64::from(mark.made)) / f64::from(SPARK_TICKS);
            if (0.0..1.0).contains(&age) {
                mark.draw(to, viewport, age);
            }
        }
    }
}

impl Mark {
    /// `age` is from 0 to 1.
    fn draw(&self, to: &mut dyn Painter, viewport: &Viewport, age: f64) {
        let (count, reach) = match self.sound {
            Sound::WallHit => (5, 0.8),
            Sound::Gulp | Sound::Scribble => (8, 1.1),
            Sound::Hit | Sound::Splash => (12, 1.7),
            Sound::WallBreak | Sound::Tear => (12, 1.6),
            Sound::Death => (26, 3.2),
            Sound::Scream | Sound::Echo => (44, 3.6),
            Sound::Shot | Sound::Climb | Sound::Hush => return,
        };
        let center = viewport.at(point_of(self.at));
        let radius = viewport.tile * reach * ease_out(age);
        let random = &mut Random::new(self.made.into());
        let color = if self.sound == Sound::Splash { GOLD } else { viewport.paper.stain(self.color) };
        let width = viewport.tile * 0.07;
        match self.sound {
            Sound::Scream | Sound::Echo => {
                // It starts clear of his face.
                let radius = radius + viewport.tile;
                let cry = shape(&ragged(random, center, count, [radius, radius * 0.8]));
                stroke(to, &cry, color.alpha(1.0 - age), width);
            }
            Sound::WallHit | Sound::WallBreak | Sound::Tear | Sound::Scribble => {
                let chips = rays(center, count, self.made.into(), [radius * 0.7, radius]);
                stroke(to, &chips, viewport.paper.ink.alpha(1.0 - age), width);
            }
            _ => {
                // Drops are thrown up, and fall back.
                let lift = Vec2::new(0.0, viewport.tile * 2.0 * age * (1.0 - age));
                let mut drops = BezPath::new();
                for place in ragged(random, center - lift, count, [radius, radius * 0.6]) {
                    let size = viewport.tile * (0.1 + 0.16 * random.fraction()) * (1.0 - age * age);
                    drops.extend(blob(&ragged(random, place, 5, [size; 2])));
                }
                fill(to, &drops, color);
            }
        }
    }
}
