//! The kinds of human, and what they carry.

use serde::{Deserialize, Serialize};

use crate::engine::grid::Direction;
use crate::games::swamp::map::Spot;

/// Classic has the first four, which are in order of rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Tourist,
    Scout,
    Performer,
    Engineer,
    Hunter,
    Priest,
    Photographer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Rum,
    Parrot,
    Accordion,
}

impl Kind {
    pub const IN_CLASSIC: usize = 4;
    pub const ALL: [Self; 7] = [
        Self::Tourist,
        Self::Scout,
        Self::Performer,
        Self::Engineer,
        Self::Hunter,
        Self::Priest,
        Self::Photographer,
    ];

    pub fn item(self) -> Option<Item> {
        Item::ALL.into_iter().find(|item| item.carrier() == self)
    }
}

impl Item {
    pub const ALL: [Self; 3] = [Self::Rum, Self::Parrot, Self::Accordion];

    pub fn carrier(self) -> Kind {
        match self {
            Self::Rum => Kind::Scout,
            Self::Parrot => Kind::Engineer,
            Self::Accordion => Kind::Performer,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Human {
    pub kind: Kind,
    pub at: Spot,
    pub facing: Option<Direction>,
    /// Where he last noticed you, until he next acts.
    pub alert: Option<Spot>,
    /// Classic leaves it out of a view. At night it is his next step alone, and is shown.
    #[serde(default, skip_serializing_if = "Route::is_empty")]
    pub route: Route,
    /// Only in a view: the lit harbor that an Engineer is on his way to put out.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub bound_for: Option<Spot>,
    /// At night: he is the thief, or the adversary.
    #[serde(default, skip_serializing_if = "is_default")]
    pub marked: bool,
    /// At night: for this many turns he neither looks nor steps.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dazed: u8,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Human {
    pub fn new(kind: Kind, at: Spot) -> Self {
        let route = Route::default();
        Self { kind, at, facing: None, alert: None, route, bound_for: None, marked: false, dazed: 0 }
    }
}

/// Steps still to take, two bits each so that a human is copied without allocating. Saved as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "Vec<Direction>", try_from = "Vec<Direction>")]
pub struct Route {
    /// The next step is lowest.
    steps: u128,
    pub length: u8,
}

impl Route {
    /// More than the longest walk on any map.
    pub const LONGEST: u8 = 64;

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn push(&mut self, step: Direction) {
        self.steps |= (step as u128) << (2 * self.length);
        self.length += 1;
    }

    pub fn pop(&mut self) -> Option<Direction> {
        self.length = self.length.checked_sub(1)?;
        let step = Direction::ALL[(self.steps & 3) as usize];
        self.steps >>= 2;
        Some(step)
    }

    pub fn steps(mut self) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || self.pop())
    }

    pub fn end(self, from: Spot) -> Option<Spot> {
        (!self.is_empty()).then(|| self.steps().fold(from, Spot::toward))
    }
}

impl From<Route> for Vec<Direction> {
    fn from(route: Route) -> Self {
        route.steps().collect()
    }
}

impl TryFrom<Vec<Direction>> for Route {
    type Error = &'static str;

    fn try_from(steps: Vec<Direction>) -> Result<Self, Self::Error> {
        if steps.len() > Self::LONGEST.into() {
            return Err("has more than 64 steps");
        }
        let mut route = Self::default();
        steps.into_iter().for_each(|step| route.push(step));
        Ok(route)
    }
}
