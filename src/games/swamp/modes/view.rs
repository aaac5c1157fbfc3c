//! All that a player may know, in any mode.

use std::ops::Deref;

use serde::{Serialize, Serializer};

use super::haunt::Run;
use super::night::{Night, Relic};
use super::puzzle::Card;
use crate::games::swamp::map::Spot;
use crate::games::swamp::rules::{Deed, Human, Illegal, Input, Kind, Route, World};

/// Classic hides its humans' routes. A night hides nothing but who will arrive next, and where.
#[derive(Clone, Debug, Serialize)]
pub struct View {
    #[serde(flatten)]
    pub world: World,
    pub legal: Vec<Deed>,
    /// From 1 in a Haunt, and otherwise 0.
    #[serde(rename = "night")]
    pub night_number: u8,
    pub relics: Vec<Relic>,
    pub offer: Vec<Relic>,
    pub par: Option<i32>,
    #[serde(rename = "tonight", serialize_with = "write_tonight")]
    pub night: Option<Night>,
    #[serde(skip)]
    pub run: Option<Run>,
    #[serde(skip)]
    pub card: Option<Card>,
}

/// The night's world is the view's own.
fn write_tonight<S: Serializer>(night: &Option<Night>, serializer: S) -> Result<S::Ok, S::Error> {
    night.as_ref().map(|night| &night.tonight).serialize(serializer)
}

impl Deref for View {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl View {
    pub fn of_classic(mut world: World) -> Self {
        for human in &mut world.humans {
            let dock = human.route.end(human.at).filter(|_| human.kind == Kind::Engineer);
            let threatened = world.harbors.iter().find(|it| it.lit && it.dock.is_some() && it.dock == dock);
            human.bound_for = threatened.map(|harbor| harbor.at);
            human.route = Route::default();
        }
        Self {
            legal: world.deeds(),
            world,
            night_number: 0,
            relics: Vec::new(),
            offer: Vec::new(),
            par: None,
            night: None,
            run: None,
            card: None,
        }
    }

    pub fn of_night(night: &Night, run: Option<&Run>, card: Option<Card>) -> Self {
        Self {
            world: night.world.clone(),
            legal: night.deeds(),
            night_number: run.map_or(0, |run| run.night),
            relics: night.tonight.relics.to_vec(),
            offer: run.map(|run| run.offer.clone()).unwrap_or_default(),
            par: card.map(|card| card.par),
            night: Some(night.clone()),
            run: run.cloned(),
            card,
        }
    }

    pub fn deed(&self, input: Input) -> Result<Deed, Illegal> {
        match &self.night {
            Some(night) => night.deed(input),
            None => self.world.deed(input),
        }
    }

    /// In Classic he sees you. At night he will, if you stay in his beam.
    pub fn is_watched_by(&self, human: &Human) -> bool {
        self.night.as_ref().map_or_else(|| self.is_seen_by(human), |night| night.is_in_beam_of(human))
    }

    /// Some beam falls on the cell.
    pub fn is_watched(&self, spot: Spot) -> bool {
        self.humans.iter().any(|human| match &self.night {
            Some(night) => night.beam(human).any(|it| it == spot),
            None => human.facing.is_some_and(|way| self.gaze(human, way).contains(&spot)),
        })
    }

    pub fn watcher(&self) -> Option<&Human> {
        self.humans.iter().find(|human| self.is_watched_by(human))
    }

    /// Over all the nights of a Haunt.
    pub fn turns(&self) -> i32 {
        self.turn + self.run.as_ref().map_or(0, |run| run.turns)
    }
}
