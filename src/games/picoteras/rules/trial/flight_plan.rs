//! A flight as the keys that fly it. Its text is a word for each hold, such as `ne40` for up and right through
//! 40 steps, or `c120` for a coast. The spaces between them can be left out.

use std::fmt;

use kurbo::Vec2;
use serde::{Deserialize, Serialize};

use crate::engine::{Refusal, ensure};

/// Five minutes, which is more than any trial allows.
pub const LONGEST_FLIGHT: u32 = 18_000;
/// In reading order round the coast, so that a way's index gives its thrust.
const WAYS: [&str; 9] = ["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    /// Each axis is -1, 0 or 1.
    pub thrust: Vec2,
    pub steps: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct FlightPlan {
    pub holds: Vec<Hold>,
}

pub fn thrusters(thrust: Vec2) -> u32 {
    (thrust.x.abs() + thrust.y.abs()) as u32
}

impl FlightPlan {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let mut plan = Self::default();
        let mut total = 0;
        let is_one_word = |before: &u8, next: &u8| !before.is_ascii_digit() || next.is_ascii_digit();
        for word in text.trim().as_bytes().chunk_by(is_one_word) {
            let word = str::from_utf8(word).unwrap_or_default().trim_start();
            let letters = word.trim_end_matches(|it: char| it.is_ascii_digit());
            let way = WAYS.iter().position(|way| way.eq_ignore_ascii_case(letters));
            let (Some(way), Ok(steps @ 1..)) = (way, word[letters.len()..].parse::<u32>()) else {
                return Err(Refusal::new("is a list of holds, such as \"e40 c120 nw12\"").within("flight"));
            };
            total = steps.saturating_add(total);
            ensure(total <= LONGEST_FLIGHT, "flight", "can last at most 18,000 steps")?;
            plan.add(Vec2::new((way % 3) as f64 - 1.0, (way / 3) as f64 - 1.0), steps);
        }
        Ok(plan)
    }

    pub fn add(&mut self, thrust: Vec2, steps: u32) {
        match self.holds.last_mut() {
            Some(last) if last.thrust == thrust => last.steps += steps,
            _ => self.holds.push(Hold { thrust, steps }),
        }
    }

    /// One for each step.
    pub fn thrusts(&self) -> impl Iterator<Item = Vec2> {
        self.holds.iter().flat_map(|hold| std::iter::repeat_n(hold.thrust, hold.steps as usize))
    }

    pub fn steps(&self) -> u32 {
        self.holds.iter().map(|hold| hold.steps).sum()
    }

    /// One thruster burns one in a step.
    pub fn burnt(&self) -> u32 {
        self.holds.iter().map(|hold| hold.steps * thrusters(hold.thrust)).sum()
    }
}

impl fmt::Display for FlightPlan {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        for (index, Hold { thrust, steps }) in self.holds.iter().enumerate() {
            let way = WAYS[(thrust.x + 3.0 * thrust.y + 4.0) as usize];
            write!(to, "{}{way}{steps}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl TryFrom<String> for FlightPlan {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        Self::read(&text)
    }
}

impl From<FlightPlan> for String {
    fn from(plan: FlightPlan) -> Self {
        plan.to_string()
    }
}
