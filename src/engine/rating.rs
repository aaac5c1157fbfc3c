//! How good a result was, as an ending shows it. Nothing here is stored, or changes how results rank.

use serde::Serialize;
use ts_rs::TS;

use super::words::thousands;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Rating {
    /// The one large figure, such as "1,772" or "2 of 3".
    pub figure: String,
    /// What it counts, such as "points".
    pub unit: String,
    pub meter: Option<Meter>,
    /// How good that is, in a few words.
    pub verdict: String,
    /// What to aim for next time, as a sentence. It may be empty.
    pub next: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Meter {
    /// Whether each was earned.
    Stars(Vec<bool>),
    /// How much of the way to a win was gone, in percent.
    Progress(u32),
}

impl Meter {
    pub fn out_of_three(earned: usize) -> Self {
        Self::Stars((0..3).map(|star| star < earned).collect())
    }
}

/// The figures that earn more than a win's one star. A mode with a par gives that as one of them.
#[derive(Clone, Copy, Debug)]
pub struct Targets {
    pub unit: &'static str,
    /// A lower figure is a better one.
    pub fewest: bool,
    pub two_stars: i32,
    pub three_stars: i32,
}

impl Targets {
    /// For a win with this figure.
    pub fn stars(self, value: i32) -> u8 {
        let reaches = |target| if self.fewest { value <= target } else { value >= target };
        1 + u8::from(reaches(self.two_stars)) + u8::from(reaches(self.three_stars))
    }

    pub fn rate_win(self, value: i32) -> Rating {
        let stars = self.stars(value);
        let (verdict, next) = match stars {
            3 => ("A superb win", String::new()),
            2 => ("A strong win", self.aim(self.three_stars, "three")),
            _ => ("A fair win", self.aim(self.two_stars, "two")),
        };
        let meter = Some(Meter::out_of_three(stars.into()));
        Rating { meter, next, ..Rating::plain(value, self.unit, verdict) }
    }

    fn aim(self, target: i32, stars: &str) -> String {
        let amount = format!("{} {}", thousands(target), plural(target, self.unit));
        if self.fewest {
            format!("Win within {amount} for {stars} stars.")
        } else {
            format!("Win with {amount} for {stars} stars.")
        }
    }
}

impl Rating {
    /// A figure with no stars.
    pub fn plain(value: i32, unit: &str, verdict: impl Into<String>) -> Self {
        Self {
            figure: thousands(value),
            unit: plural(value, unit),
            meter: None,
            verdict: verdict.into(),
            next: String::new(),
        }
    }

    /// How far a game got, as in "2 of 3 portals opened".
    pub fn progress(done: u32, needed: u32, unit: &str) -> Self {
        let percent = (100 * done).checked_div(needed).map_or(100, |percent| percent.min(100));
        let verdict = match percent {
            0 => "Not this time",
            1..50 => "A start",
            50..75 => "Well on the way",
            _ => "So close",
        };
        Self {
            figure: format!("{} of {}", thousands(done), thousands(needed)),
            unit: unit.into(),
            meter: Some(Meter::Progress(percent)),
            verdict: verdict.into(),
            next: String::new(),
        }
    }

    /// A lesson that is over, which is never graded.
    pub fn learned(steps: u32, unit: &str) -> Self {
        Self { verdict: "Ready to play".into(), ..Self::progress(steps, steps, unit) }
    }

    pub fn with_next(self, next: impl Into<String>) -> Self {
        Self { next: next.into(), ..self }
    }
}

fn plural(count: i32, unit: &str) -> String {
    if count == 1 { unit.into() } else { format!("{unit}s") }
}
