//! The smallest real-time game. It has seats, a bot, split screens, two modes, stages, a second revision of its
//! rules and a second format. Copy it to begin a new game.

use std::fmt;

use curio::engine::checksum::Checksum;
use curio::engine::control::{Control, NamedAction};
use curio::engine::description::{Binding, Description};
use curio::engine::mode::{Mode, Stage, Stages};
use curio::engine::options::OptionValue::Flag;
use curio::engine::options::{Choice, StartOption};
use curio::engine::paint::{Color, Painter};
use curio::engine::panel::{Ending, Panel};
use curio::engine::rating::Rating;
use curio::engine::results::{Moment, Score};
use curio::engine::{
    Advice, Game, GameDefinition, NoRequest, Pace, Pilot, Redraw, Refusal, Revision, Scene, Screen, Seat,
    Status, ensure,
};
use kurbo::Circle;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub struct Race;

/// The name and length of each sprint.
const SPRINTS: [(&str, u32); 3] = [("Dash", 20), ("Straight", 40), ("Bend", 60)];
const LONGEST_STRIDE: u8 = 2;
const RUNNERS: u8 = 3;

fn sprint_mode(wind: StartOption) -> Mode {
    let stage = |(number, (name, length)): (u32, (&str, u32))| Stage {
        number,
        id: name.to_lowercase(),
        name: name.into(),
        chapter: if number < 3 { "Heats" } else { "Final" },
        goals: 1,
        par: Some((length / u32::from(LONGEST_STRIDE)) as i32),
        opened_by: (number > 1).then(|| number - 1),
    };
    let list = (1..).zip(SPRINTS).map(stage).collect();
    let mode = Mode {
        name: "sprint",
        label: "Sprint",
        detail: "Against the clock.",
        short: true,
        bank_size: SPRINTS.len() as u32,
        fewest: true,
        ..Mode::classic("tick", vec![wind])
    };
    mode.with_stages(Stages {
        option: "sprint",
        label: "Sprint",
        measure: "ticks",
        varies_by_seed: false,
        bank_choice: None,
        medals: Vec::new(),
        list,
    })
}

impl GameDefinition for Race {
    const ID: &'static str = "race";
    const FORMAT: u32 = 2;

    type Game = Track;
    type Screen = Runner;
    type Pilot = Pacer;
    type Verdict = Verdict;

    fn describe() -> Description {
        let screens = StartOption::players("screens", (1..=2).map(Choice::number).collect());
        let winds = vec![Choice::new(Flag(false), "Still", ""), Choice::new(Flag(true), "Behind you", "")];
        let wind = StartOption::new("wind", "Wind", winds, Flag(false));
        Description {
            pace: Track::PACE,
            story: ["Ready.", "Steady.", "Go."],
            modes: vec![Mode::classic("metre", vec![screens, wind.clone()]), sprint_mode(wind)],
            actions: vec![Binding::new(Action::Run, "Run", &["Space"])],
            switches: Vec::new(),
            help: Vec::new(),
            mode_help: Vec::new(),
        }
    }

    fn poster(_: &mut dyn Painter) {}

    fn score(view: &Lane) -> Option<Score<Verdict>> {
        let value = if view.is_sprint { view.ticks } else { view.length };
        view.is_home().then(|| Score::new(value as i32, Verdict::Home, &[]))
    }

    fn moment(_: &Lane, _: &()) -> Option<Moment> {
        Some(Moment::Good("Over the line"))
    }

    /// The states of format 1 had no wind and no clock. The engine fills in the options that it lacked.
    fn migrate(record: &mut Value, _from: u32) -> Result<(), Refusal> {
        let steps = record["history"]["steps"].clone();
        for (part, field, value) in [
            ("/start/state", "wind", false.into()),
            ("/start/state", "ticks", 0.into()),
            ("/latest/state", "wind", false.into()),
            ("/latest/state", "ticks", steps),
        ] {
            let fields = record.pointer_mut(part).and_then(Value::as_object_mut);
            fields.ok_or_else(|| Refusal::new("must be an object").within(part))?.insert(field.into(), value);
        }
        Ok(())
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Home,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Home")
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case", deny_unknown_fields)]
pub enum Options {
    Classic { screens: u8, wind: bool },
    Sprint { sprint: u32, wind: bool },
}

/// Runners without a screen are bots.
#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    screens: u8,
    /// It adds one to every stride.
    wind: bool,
    /// An index of `SPRINTS`.
    sprint: Option<usize>,
    ticks: u32,
    pub distances: [u32; RUNNERS as usize],
}

#[derive(Clone)]
pub struct Track {
    pub state: State,
    length: u32,
}

#[derive(Clone, Serialize)]
pub struct Lane {
    distance: u32,
    #[serde(skip)]
    length: u32,
    #[serde(skip)]
    ticks: u32,
    #[serde(skip)]
    is_sprint: bool,
}

impl Lane {
    fn is_home(&self) -> bool {
        self.distance == self.length
    }
}

impl Game for Track {
    const PACE: Pace = Pace::Ticks;
    const RULES: Revision = Revision(2);

    type Options = Options;
    /// A stride's length.
    type Input = u8;
    type Event = ();
    type View = Lane;
    type Saved = State;
    type Refused = Refusal;

    fn start(options: &Options, seed: u64, revision: Revision) -> Result<Self, Refusal> {
        let (screens, wind, sprint) = match *options {
            Options::Classic { screens, wind } => (screens, wind, None),
            Options::Sprint { sprint: 0, wind } => (1, wind, Some((seed % SPRINTS.len() as u64) as usize)),
            Options::Sprint { sprint, wind } => (1, wind, Some(sprint as usize - 1)),
        };
        Self::load(State { screens, wind, sprint, ticks: 0, distances: [0; _] }, revision)
    }

    fn step(&mut self, inputs: &[(Seat, u8)]) -> Result<(), Refusal> {
        let is_stride = |&(seat, stride): &(Seat, u8)| seat.0 < RUNNERS && stride <= LONGEST_STRIDE;
        ensure(inputs.iter().all(is_stride), "input", "is no stride")?;
        self.state.ticks = self.state.ticks.saturating_add(1);
        for &(seat, stride) in inputs {
            let distance = &mut self.state.distances[usize::from(seat.0)];
            *distance = self.length.min(*distance + u32::from(stride) + u32::from(self.state.wind));
        }
        Ok(())
    }

    fn view(&self, seat: Seat) -> Lane {
        Lane {
            distance: self.state.distances.get(usize::from(seat.0)).copied().unwrap_or(0),
            length: self.length,
            ticks: self.state.ticks,
            is_sprint: self.state.sprint.is_some(),
        }
    }

    fn events(&self, _: Seat) -> Vec<()> {
        if self.status() == Status::Won { vec![()] } else { Vec::new() }
    }

    fn status(&self) -> Status {
        if self.state.distances[0] == self.length { Status::Won } else { Status::Playing }
    }

    fn hash(&self) -> u64 {
        self.state
            .distances
            .iter()
            .fold(&mut Checksum::default(), |sum, &distance| sum.int(distance))
            .finish()
    }

    fn save(&self) -> State {
        self.state.clone()
    }

    fn load(state: State, revision: Revision) -> Result<Self, Refusal> {
        let length = match state.sprint {
            Some(index) => SPRINTS.get(index).ok_or_else(|| Refusal::new("is no sprint").within("sprint"))?.1,
            // Revision 2 shortened the classic race.
            None if revision >= Revision(2) => 2400,
            None => 3000,
        };
        ensure((1..=2).contains(&state.screens), "screens", "must be 1 or 2")?;
        ensure(
            state.distances.iter().all(|&distance| distance <= length),
            "distances",
            "must be on the track",
        )?;
        Ok(Self { state, length })
    }

    fn screen_seats(&self) -> Vec<Seat> {
        (0..self.state.screens).map(Seat).collect()
    }

    fn bot_seats(&self) -> Vec<Seat> {
        (self.state.screens..RUNNERS).map(Seat).collect()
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
            Control::Press(_) => *self = Self { held: true, tapped: true },
            Control::Release(_) => self.held = false,
            Control::Pointer(_) => {}
        }
        None
    }

    fn speed(&self, view: &Lane) -> f64 {
        if view.is_home() { 0.0 } else { 1.0 }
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
        let x = scene.frame.width * f64::from(scene.view.distance) / f64::from(scene.view.length);
        to.fill(&scene.frame.bounds(), Color::BLACK);
        to.fill(&Circle::new((x, 20.0), 10.0), Color::WHITE);
    }

    fn panel(&self, scene: &Scene<Track, ()>) -> Panel {
        let ending = scene.view.is_home().then(|| Ending {
            title: "Home".into(),
            is_triumph: true,
            story: "You cross the line.".into(),
            rating: Rating::learned(1, "race run"),
            figures: Vec::new(),
            buttons: Vec::new(),
        });
        Panel { heading: format!("{} metres", scene.view.length), ending, ..Panel::default() }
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
