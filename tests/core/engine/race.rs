//! The smallest real-time game, with seats, a bot and split screens. Copy it to begin a new game.

use curio::engine::checksum::Checksum;
use curio::engine::control::{Control, NamedAction};
use curio::engine::description::{Binding, Choice, Description, StartOption, Value};
use curio::engine::paint::{Color, Painter};
use curio::engine::panel::Panel;
use curio::engine::results::{Moment, Score};
use curio::engine::{
    Advice, Game, GameDefinition, NoRequest, Pace, Pilot, Redraw, Refusal, Scene, Screen, Seat, Status,
    ensure,
};
use kurbo::Circle;
use serde::{Deserialize, Serialize};

pub struct Race;

impl GameDefinition for Race {
    const ID: &'static str = "race";

    type Game = Track;
    type Screen = Runner;
    type Pilot = Pacer;

    fn describe() -> Description {
        let one = Value::Number(1);
        let choices = vec![Choice::new(one, "One", ""), Choice::new(Value::Number(2), "Two", "")];
        Description {
            pace: Track::PACE,
            story: ["Ready.", "Steady.", "Go."],
            options: vec![StartOption {
                name: "screens",
                label: "Players",
                choices,
                default: one,
                first: one,
                once: false,
            }],
            actions: vec![Binding::new(Action::Run, "Run", &["Space"])],
            switches: Vec::new(),
            help: Vec::new(),
            ambience: Default::default(),
        }
    }

    fn poster(_: &mut dyn Painter) {}

    fn score(view: &Lane) -> Option<Score> {
        (view.distance == LENGTH).then(|| Score::new(LENGTH as i32, "Home", &[]))
    }

    fn moment(_: &Lane, _: &()) -> Option<Moment> {
        Some(Moment::Good("Over the line"))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Options {
    screens: u8,
}

/// Three runners; those without a screen are bots.
#[derive(Clone, Serialize, Deserialize)]
pub struct Track {
    screens: u8,
    pub distances: [u32; 3],
}

#[derive(Clone, Serialize)]
pub struct Lane {
    distance: u32,
}

const LENGTH: u32 = 3000;

impl Game for Track {
    const PACE: Pace = Pace::Ticks;
    const RULES: u32 = 1;

    type Options = Options;
    /// A stride's length.
    type Input = u8;
    type Event = ();
    type View = Lane;
    type Saved = Self;
    type Refused = Refusal;

    fn start(options: &Options, _: u64) -> Result<Self, Refusal> {
        Self::load(Self { screens: options.screens, distances: [0; 3] })
    }

    fn step(&mut self, inputs: &[(Seat, u8)]) -> Result<(), Refusal> {
        ensure(inputs.iter().all(|&(seat, stride)| seat.0 < 3 && stride <= 2), "input", "is no stride")?;
        for &(seat, stride) in inputs {
            let distance = &mut self.distances[usize::from(seat.0)];
            *distance = LENGTH.min(*distance + u32::from(stride));
        }
        Ok(())
    }

    fn view(&self, seat: Seat) -> Lane {
        Lane { distance: self.distances.get(usize::from(seat.0)).copied().unwrap_or(0) }
    }

    fn events(&self, _: Seat) -> Vec<()> {
        if self.status() == Status::Won { vec![()] } else { Vec::new() }
    }

    fn status(&self) -> Status {
        if self.distances[0] == LENGTH { Status::Won } else { Status::Playing }
    }

    fn hash(&self) -> u64 {
        self.distances.iter().fold(&mut Checksum::default(), |sum, &distance| sum.int(distance)).finish()
    }

    fn save(&self) -> Self {
        self.clone()
    }

    fn load(saved: Self) -> Result<Self, Refusal> {
        ensure((1..=2).contains(&saved.screens), "screens", "must be 1 or 2")?;
        ensure(
            saved.distances.iter().all(|&distance| distance <= LENGTH),
            "distances",
            "must be on the track",
        )?;
        Ok(saved)
    }

    fn screen_seats(&self) -> Vec<Seat> {
        (0..self.screens).map(Seat).collect()
    }

    fn bot_seats(&self) -> Vec<Seat> {
        (self.screens..3).map(Seat).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Run,
}

impl NamedAction for Action {}

#[derive(Default)]
pub struct Runner {
    held: bool,
    tapped: bool,
}

impl Screen<Track> for Runner {
    type Notes = ();
    type Action = Action;
    type Request = NoRequest;

    fn new(_: &Lane) -> Self {
        Self::default()
    }

    fn control(&mut self, _: &mut Scene<Track, ()>, control: Control<Action>) -> Option<u8> {
        match control {
            Control::Press(_) => (self.held, self.tapped) = (true, true),
            Control::Release(_) => self.held = false,
            Control::Pointer(_) => {}
        }
        None
    }

    fn speed(&self, _: &Lane) -> f64 {
        1.0
    }

    fn tick(&mut self, _: &Lane) -> Option<u8> {
        (std::mem::take(&mut self.tapped) || self.held).then_some(1)
    }

    fn observe(&mut self, _: &mut Scene<Track, ()>, _: &[()]) {}
    fn refused(&mut self, _: &mut Scene<Track, ()>, _: &Refusal) {}
    fn advised(&mut self, _: &mut Scene<Track, ()>, _: Advice<u8>) {}

    fn animate(&mut self, _: &mut Scene<Track, ()>, _: f64) -> Redraw {
        Redraw::Still
    }

    fn render(&self, scene: &Scene<Track, ()>, to: &mut dyn Painter) {
        let x = scene.frame.width * f64::from(scene.view.distance) / f64::from(LENGTH);
        to.fill(&Circle::new((x, 20.0), 10.0), Color::WHITE);
    }

    fn panel(&self, _: &Scene<Track, ()>) -> Panel {
        Panel::default()
    }
}

/// Changes its stride every 50 ticks, so it depends on its memory.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Pacer {
    ticks: u8,
}

impl Pilot<Track> for Pacer {
    type Reason = &'static str;

    fn observe(&mut self, _: &Lane, _: &[()]) {
        self.ticks = (self.ticks % 100) + 1;
    }

    fn choose(&self, _: &Lane) -> Option<Advice<u8, Self::Reason>> {
        Some(Advice { input: if self.ticks <= 50 { 2 } else { 1 }, reason: "Run." })
    }
}
