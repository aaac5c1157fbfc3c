//! Picks the mode. Classic is played by `rules` alone; the Haunt and the puzzles are made of nights.

mod boardwalks;
pub mod haunt;
pub mod night;
pub mod puzzle;
mod view;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::haunt::{Haunt, RANKS, Run};
use self::night::{Night, Tonight};
use self::puzzle::{Card, Puzzle};
pub use self::view::View;
use super::map::Spot;
use super::rules::{Event, Illegal, Input, Outcome, State, World, lessons};
use crate::engine::checksum::Checksum;
use crate::engine::random::Random;
use crate::engine::{Game, Pace, Refusal, Revision, Seat, Status, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ModeName {
    Classic,
    Haunt,
    Puzzle,
}

/// `lesson` is for Classic, `rank` for a Haunt, and `puzzle` for a puzzle.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Options {
    pub mode: ModeName,
    /// Five tiny boards in place of a full game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<u8>,
    /// 0 picks one from the bank by the seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<u8>,
}

/// The optional fields are those of a Haunt or a puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    pub world: World,
    pub rumors: Vec<Spot>,
    pub deck: Vec<Spot>,
    pub random: Random,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tonight: Option<Tonight>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<Run>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Card>,
}

impl From<State> for Saved {
    fn from(State { world, rumors, deck, random }: State) -> Self {
        Self { world, rumors, deck, random, tonight: None, run: None, puzzle: None }
    }
}

#[derive(Clone, Debug)]
pub enum Play {
    Classic(State),
    Haunt(Haunt),
    Puzzle(Night, Card),
}

#[derive(Clone, Debug)]
pub struct Swamp {
    play: Play,
    /// Of the last step.
    events: Vec<Event>,
}

impl From<Play> for Swamp {
    fn from(play: Play) -> Self {
        Self { play, events: Vec::new() }
    }
}

impl Play {
    fn world(&self) -> &World {
        match self {
            Self::Classic(state) => &state.world,
            Self::Haunt(Haunt { night, .. }) | Self::Puzzle(night, _) => night,
        }
    }
}

impl Game for Swamp {
    const PACE: Pace = Pace::Turns;
    const RULES: Revision = Revision(1);

    type Options = Options;
    type Input = Input;
    type Event = Event;
    type View = View;
    type Saved = Saved;
    type Refused = Illegal;

    fn start(options: &Options, seed: u64, _: Revision) -> Result<Self, Refusal> {
        let Options { mode, lesson, rank, puzzle } = *options;
        Ok(Self::from(match (mode, lesson, rank, puzzle) {
            (ModeName::Classic, Some(true), None, None) => Play::Classic(lessons::begin(lessons::LIGHT)),
            (ModeName::Classic, _, None, None) => Play::Classic(State::generate(seed)),
            (ModeName::Haunt, None, Some(rank), None) => {
                ensure((1..=RANKS).contains(&rank), "rank", "must be from 1 to 8")?;
                Play::Haunt(Haunt::new(rank, seed))
            }
            (ModeName::Puzzle, None, None, Some(number)) => {
                let Puzzle { night, solution, .. } = Puzzle::picked(number, seed)?;
                Play::Puzzle(night, Card { number, par: solution.len() as i32 })
            }
            _ => {
                return Err(Refusal::new(
                    "lesson is for mode classic, rank for haunt, and puzzle for puzzle",
                ));
            }
        }))
    }

    fn step(&mut self, inputs: &[(Seat, Input)]) -> Result<(), Illegal> {
        let [(Seat(0), input)] = *inputs else { return Err(Illegal::NoWaiting) };
        let mut events = Vec::new();
        match &mut self.play {
            Play::Classic(state) => match (input, state.world.next_lesson()) {
                (Input::Next, Some(lesson)) => *state = lessons::begin(lesson),
                _ => state.play(state.world.deed(input)?, &mut events),
            },
            Play::Haunt(haunt) => haunt.step(input, &mut events)?,
            Play::Puzzle(night, _) => night.play(night.deed(input)?, &mut events),
        }
        self.events = events;
        Ok(())
    }

    fn view(&self, _: Seat) -> View {
        match &self.play {
            Play::Classic(state) => View::of_classic(state.world.clone()),
            Play::Haunt(haunt) => View::of_night(&haunt.night, Some(&haunt.run), None),
            Play::Puzzle(night, card) => View::of_night(night, None, Some(*card)),
        }
    }

    fn events(&self, _: Seat) -> Vec<Event> {
        self.events.clone()
    }

    fn status(&self) -> Status {
        let world = self.play.world();
        match world.outcome {
            Some(Outcome::Won) => Status::Won,
            None | Some(Outcome::Cleared) => Status::Playing,
            Some(_) if world.is_lesson() => Status::Playing,
            Some(_) => Status::Lost,
        }
    }

    fn hash(&self) -> u64 {
        let mut sum = Checksum::default();
        let (night, random) = match &self.play {
            Play::Classic(state) => return state.hash(),
            Play::Haunt(Haunt { night, run, random }) => {
                run.add_to(&mut sum);
                (night, random.clone())
            }
            Play::Puzzle(night, card) => {
                sum.int(card.number).int(card.par);
                (night, Random::new(0))
            }
        };
        night.add_to(&mut sum);
        sum.int(State::new(night.world.clone(), random).hash() as i64).finish()
    }

    fn save(&self) -> Saved {
        let of_night = |Night { world, tonight }, random| Saved {
            tonight: Some(tonight),
            ..State::new(world, random).into()
        };
        match self.play.clone() {
            Play::Classic(state) => state.into(),
            Play::Haunt(Haunt { night, run, random }) => Saved { run: Some(run), ..of_night(night, random) },
            Play::Puzzle(night, card) => Saved { puzzle: Some(card), ..of_night(night, Random::new(0)) },
        }
    }

    fn load(saved: Saved, _: Revision) -> Result<Self, Refusal> {
        let Saved { world, rumors, deck, random, tonight, run, puzzle } = saved;
        let Some(tonight) = tonight else {
            ensure(run.is_none() && puzzle.is_none(), "tonight", "is missing")?;
            let state = State { world, rumors, deck, random };
            state.validate()?;
            return Ok(Play::Classic(state).into());
        };
        let night = Night { world, tonight };
        night.validate()?;
        Ok(Self::from(match (run, puzzle) {
            (Some(run), None) => {
                run.validate(&night).map_err(|refusal| refusal.within("run"))?;
                Play::Haunt(Haunt { night, run, random })
            }
            (None, Some(card)) => {
                card.validate(&night).map_err(|refusal| refusal.within("puzzle"))?;
                Play::Puzzle(night, card)
            }
            _ => return Err(Refusal::new("a night belongs to either a run or a puzzle")),
        }))
    }

    fn measures(&self) -> Vec<(&'static str, u32)> {
        let Play::Haunt(Haunt { night, run, .. }) = &self.play else { return Vec::new() };
        let cleared = run.night - u8::from(!matches!(night.outcome, Some(Outcome::Won | Outcome::Cleared)));
        vec![
            ("nights_cleared", cleared.into()),
            ("plain_steps", run.steps as u32),
            ("powers", run.powers as u32),
        ]
    }
}
